"""Decides whether the extra words in scores' names are classes, models, or neither."""

import re
from collections import Counter
from dataclasses import replace

from runtale.metrics import default_term, is_baseline, looks_like_model
from runtale.scorecards.reading.class_rows import FIELDS
from runtale.scorecards.reading.evaluation import Evaluation
from runtale.scorecards.reading.labels import is_negative
from runtale.scorecards.reading.numbers import finest
from runtale.scorecards.scorecard import ClassScores, Score
from runtale.wording import quoted

_CLASS = re.compile(r"(?i)^(?:class|label)[\s_:]+")
_OF = re.compile(r"(?i)accuracy of\b")


def by_subject(parts: list[Evaluation]) -> tuple[list[Evaluation], list[Evaluation]]:
    """The parts to go on with, and those that have no place beside them."""
    plain, about = ([p for p in parts if bool(p.subject) is has] for has in (False, True))
    keys = Counter(key for _, key in {(p.subject, key) for p in about for key in p.scores})
    if max(keys.values(), default=1) == 1:
        kept = set(map(id, plain + _fitting(about, plain) or about))
        dropped = [p for p in about if id(p) not in kept]
        return [_without_subject(part) for part in parts if id(part) in kept], dropped
    repeated = {key for key in keys if keys[key] > 1}
    classes = [part for part in about if repeated & part.scores.keys()]
    are_named_so = all(_CLASS.match(part.subject) for part in classes)
    is_each = len(classes) > 2 and all(_OF.match(p.labels.get("accuracy", "")) for p in classes)
    if are_named_so or ((is_each or repeated <= {*FIELDS}) and not any(map(_is_model, classes))):
        others, dropped = by_subject(
            [p for p in parts if not (p.subject and repeated & {*p.scores})]
        )
        return [*others, _class_rows(classes)], dropped
    rivals = [replace(part, name=part.subject, subject="") for part in about]
    values = [part.values().items() for part in about]
    if all(any(part.values().items() <= own for own in values) for part in plain):
        return rivals, []  # "Best accuracy" repeats a model's
    return plain, about


def is_for_reference(subject: str) -> bool:
    return is_baseline(subject) or "baseline" in subject.casefold()


def _is_model(part: Evaluation) -> bool:
    return looks_like_model(part.subject)


def _fitting(about: list[Evaluation], plain: list[Evaluation]) -> list[Evaluation]:
    """Lone scores that can stand for the model's own: not a second model's, nor the negatives'."""
    taken = {key for part in plain for key in part.scores}
    model = next((p.subject for p in about if _is_model(p) and not is_for_reference(p.subject)), "")
    return [
        part
        for part in about
        if not taken & part.scores.keys()
        and not is_for_reference(part.subject)
        and not is_negative(_CLASS.sub("", part.subject))
        and (part.subject == model or not _is_model(part))
    ]


def _without_subject(part: Evaluation) -> Evaluation:
    terms = ", ".join(score.term for score in part.scores.values())
    note = f"The {terms} is the one given for {quoted(part.subject)}."
    return part.noting(note, subject="") if part.subject else part


def _class_rows(parts: list[Evaluation]) -> Evaluation:
    columns: dict[str, dict[str, Score]] = {}
    for part in parts:
        for key, score in part.scores.items():
            columns.setdefault(key, {})[_CLASS.sub("", part.subject)] = score
    if "recall" not in columns and "accuracy" in columns:  # the share of a class that is got right
        columns["recall"] = columns.pop("accuracy")
    per_class = tuple(
        ClassScores(
            label,
            **{f: columns[f][label].value for f in FIELDS if label in columns.get(f, ())},
            support=None,
        )
        for label in dict.fromkeys(label for column in columns.values() for label in column)
    )
    return Evaluation(
        per_class=per_class,
        class_decimals=finest(s.decimals for part in parts for s in part.scores.values()),
        by_class={key: column for key, column in columns.items() if key not in FIELDS},
        name=parts[-1].name,
        split=parts[-1].split,
    )


def with_class_columns(parts: list[Evaluation]) -> list[Evaluation]:
    """A table whose "models" are the classes of the report before it gives more of their scores."""
    kept: list[Evaluation] = []
    for part in parts:
        if kept and part.models and part.models.keys() == {row.name for row in kept[-1].per_class}:
            columns = {
                key: {
                    name: Score(values[key], default_term(key), score.decimals)
                    for name, values in part.models.items()
                    if key in values
                }
                for key, score in part.scores.items()
            }
            kept[-1] = replace(kept[-1], by_class=kept[-1].by_class | columns)
        else:
            kept.append(part)
    return kept
