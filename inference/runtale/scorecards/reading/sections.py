"""Which of a text's scores, tables and matrices belong together, by where they stand."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from itertools import groupby

from runtale.metrics import looks_like_model
from runtale.scorecards.counts import rounding
from runtale.scorecards.reading.choice import heading_split, is_progress, is_step, own_words
from runtale.scorecards.reading.class_rows import FIELDS, summary_of
from runtale.scorecards.reading.evaluation import NAMED_SCORES, Evaluation

_CONTRASTS = {"before", "after", "without", "baseline", "tuned", "untuned", "old", "new"}


@dataclass(frozen=True)
class Placed:
    part: Evaluation
    prefix: str  # what its line says before it
    heading: str


def grouped(placed: list[Placed]) -> Iterator[Evaluation]:
    """Parts of one evaluation get one name."""
    return _under_headings(_with_splits(_with_steps(_with_classes(placed))))


def _with_classes(placed: list[Placed]) -> list[Evaluation]:
    """Beside an overall line, lines of precision and recall under other names are classes."""
    classes = {one.prefix for one in placed if _may_be_class(one)}
    overall = [one for one in placed if not one.prefix or summary_of(one.prefix)]
    if len(classes) < 2 or not any(one.part.scores.keys() & {*FIELDS} for one in overall):
        return [one.part for one in placed]
    parts = []
    for one in placed:
        if _may_be_class(one):
            parts.append(replace(one.part, name=one.heading, subject=f"class {one.prefix}"))
        else:
            parts.append(
                replace(one.part, name=one.heading) if summary_of(one.prefix) else one.part
            )
    return parts


def _may_be_class(one: Placed) -> bool:
    name, keys = one.prefix, one.part.scores.keys()
    if not name or one.part.subject or len(keys) < 2 or not keys <= {*FIELDS}:
        return False
    return not (heading_split(name) or summary_of(name) or is_step(name) or looks_like_model(name))


def _with_steps(parts: list[Evaluation]) -> list[Evaluation]:
    """Marks a log's steps. Keras prints `evaluate()` under the last epoch, but it is no step."""
    marked = [replace(part, logged=part.logged or is_progress(part.name)) for part in parts]
    last = max((i for i, part in enumerate(parts) if part.split == "validation"), default=0)
    if not last or parts[last - 1].split or not is_progress(step := parts[last].name):
        return marked
    for index in range(last + 1, len(parts)):
        if parts[index].name == step == parts[last - 1].name and not parts[index].split:
            marked[index] = replace(parts[index], name="")
    return marked


def _with_splits(parts: list[Evaluation]) -> list[Evaluation]:
    """Gives unlabelled parts the split that their place or their accuracy shows."""
    held_out = [index for index, part in enumerate(parts) if part.split not in (None, "training")]
    placed: list[Evaluation] = []
    labelled: Evaluation | None = None
    for index, part in enumerate(parts):
        if part.split:
            labelled = part
        elif labelled and labelled.name == part.name:
            is_before_held_out = bool(held_out) and index < held_out[-1]
            if is_before_held_out if labelled.split == "training" else _goes_with(labelled, part):
                part = replace(part, split=labelled.split)
        placed.append(part)
    return placed


def _goes_with(held_out: Evaluation, part: Evaluation) -> bool:
    """The rest of a model's test scores, or a matrix or report that has the same accuracy."""
    if held_out.split == "test" and part.name and not held_out.conflicts_with(part):
        return True
    stated, counted = held_out.values().get("accuracy"), part.values().get("accuracy")
    if stated is None or counted is None or not (part.confusion or part.per_class):
        return False
    slack = max((rounding(score.decimals) for score in held_out.scores.values()), default=0)
    return abs(stated - counted) <= 2 * slack + rounding(part.class_decimals)


def _under_headings(parts: list[Evaluation]) -> Iterator[Evaluation]:
    """A heading starts a new evaluation if what follows repeats a score, or is another model's."""
    seen: list[Evaluation] = []
    for _, group in groupby(parts, key=lambda part: part.name):
        section = list(group)
        is_rival = seen and _are_rivals(seen[0].name, section[0].name)
        if is_rival or any(_repeats(new, old) for new in section[:50] for old in seen[-50:]):
            seen = []
        seen += section
        yield from (replace(part, name=seen[0].name) for part in section)


def names_model(heading: str) -> bool:
    """ "Model performance" names none."""
    own = [word for word in own_words(heading) if word not in ("model", "classifier")]
    return (
        len(own) < 4
        and looks_like_model(heading)
        and (looks_like_model(" ".join(own)) or any(len(w) < 3 for w in own))
    )


def _are_rivals(first: str, second: str) -> bool:
    """Two models' names, or two sides of one thing, as "before tuning" and "after tuning" are."""
    one, other = set(own_words(first)), set(own_words(second))
    if one <= other or other <= one:
        return False
    return bool((one ^ other) & _CONTRASTS) or (names_model(first) and names_model(second))


def _repeats(new: Evaluation, old: Evaluation) -> bool:
    if (new.split, new.subject) != (old.split, old.subject) or not (new and old):
        return False
    both_typed = new.format == old.format == NAMED_SCORES
    return new.conflicts_with(old) or (both_typed and bool(new.scores.keys() & old.scores.keys()))
