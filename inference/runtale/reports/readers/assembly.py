"""Joins a reading with the user's options into a Scorecard."""

from dataclasses import replace

from runtale.errors import InputError
from runtale.redaction import Masks, clean, printable
from runtale.reports.counts import flipped
from runtale.reports.readers.derivation import derive_scores, settle_classes
from runtale.reports.readers.labels import conventional_positive, find_label, label_key
from runtale.reports.readers.options import Options
from runtale.reports.readers.reading import Reading
from runtale.reports.readers.scores import check_scale
from runtale.reports.scorecard import Rating, Scorecard
from runtale.reports.wording import listed, names, quoted
from runtale.tables.table import distinct_names

_FORMATS = {
    "scores": "named scores",
    "hf_trainer_json": "the results of a Hugging Face Trainer",
    "sklearn_text": "a printed classification report",
    "sklearn_json": "a classification report",
    "class_report": "a table of scores for each class",
    "confusion_matrix": "a confusion matrix",
    "predictions": "predictions with their true labels",
    "model_comparison": "a comparison of models",
    "caret_text": "the output of caret's confusionMatrix",
    "weka_text": "the output of Weka",
}


def assemble(reading: Reading, options: Options) -> Scorecard:
    check_scale(reading)
    _orient(reading, options)
    settle_classes(reading)
    renamed = _name_classes(reading, options)
    counts = _class_counts(reading, options, renamed)
    positive = _positive(reading, options, counts, renamed)
    derive_scores(reading, positive)
    if not reading.scores:
        raise InputError("The report has too few rows to give a score. Give the whole report.")
    card = Scorecard(
        scores=reading.scores,
        classes=reading.classes,
        positive=positive,
        shares=tuple(count / sum(counts) for count in counts) or None,
        cases=reading.cases,
        balanced=options.balanced,
        multilabel=reading.multilabel,
        per_class=reading.per_class,
        confusion=reading.confusion,
        ratings=_ratings(reading, options),
        models=dict(
            zip(distinct_names(map(clean, reading.models)), reading.models.values(), strict=True)
        ),
        format=reading.format,
        class_decimals=reading.class_decimals,
        class_meanings=reading.class_meanings,
        ranked_by=reading.ranked_by,
        split=reading.split,
        training_scores=reading.training_scores,
    )
    guesses = [f"The input was read as {_FORMATS[reading.format]}.", *reading.guesses]
    return replace(
        card,
        guesses=tuple(dict.fromkeys(map(clean, guesses))),
        warnings=tuple(dict.fromkeys(map(clean, reading.warnings))),
    )


def _orient(reading: Reading, options: Options) -> None:
    axis, _, reason = reading.orientation.partition(", ")
    if reading.confusion is None:
        if options.transpose:
            raise InputError("The input has no confusion matrix of counts to flip. Drop transpose.")
        return
    flip = options.transpose
    if flip:
        reason = "as you asked"
    elif options.counts and reason != "as its labels say":
        given = sorted(options.counts)
        rows, columns = (
            sorted(map(sum, m)) for m in (reading.confusion, flipped(reading.confusion))
        )
        if flip := bool(axis) and given == columns != rows:
            reason = "because their totals are the class counts that you gave"
    if flip:
        reading.confusion = flipped(reading.confusion)
        axis = {"rows": "columns", "columns": "rows"}.get(axis, "")
    if axis and not reading.per_class:
        reading.guesses.append(f"The true classes are the matrix's {axis}, {reason}.")
    elif flip:
        reading.guesses.append("The true labels and the predictions were swapped, as you asked.")
        reading.per_class = ()


def _name_classes(reading: Reading, options: Options) -> dict[str, str]:
    """Applies the user's class names, and returns the new name of each class in the source."""
    own = reading.classes
    given = options.classes or (() if own else options.counted)
    if not own:
        if given and len(given) <= len(reading.per_class):
            raise InputError(
                "The report has rows missing, so classes cannot name them. Give it whole."
            )
        reading.classes = tuple(map(clean, given))
        reading.per_class = tuple(replace(row, name=clean(row.name)) for row in reading.per_class)
        return {}
    if given and len(given) != len(own):
        raise InputError(
            f"classes has {len(given):,} names, but the input has {len(own):,} classes "
            f"({names(own)}). Give one name for each, in that order."
        )
    matched = [find_label(name, given) for name in own] if given else list(own)
    if None in matched or len(set(matched)) < len(own):
        matched = list(given)
        pairs = (f"{quoted(old)} is {quoted(new)}" for old, new in zip(own, given, strict=True))
        reading.guesses.append(f"The classes were named in order: {listed(pairs)}.")
    masks = Masks()
    renamed = {
        old: printable(masks.hide(new)) for old, new in zip(own, matched, strict=True) if new
    }
    reading.classes = tuple(renamed.values())
    reading.per_class = tuple(replace(row, name=renamed[row.name]) for row in reading.per_class)
    return renamed


def _class_named(label: str, reading: Reading, renamed: dict[str, str]) -> str | None:
    return find_label(label, reading.classes) or renamed.get(find_label(label, list(renamed)) or "")


def _class_counts(reading: Reading, options: Options, renamed: dict[str, str]) -> tuple[float, ...]:
    """The size of each class: the source's own, else the user's."""
    given = options.counts
    if given and not reading.classes:
        raise InputError("class_counts has no class names. Pass a dict, or pass classes as well.")
    if options.counted:
        by_class = {
            _class_named(n, reading, renamed): c
            for n, c in zip(options.counted, given, strict=True)
        }
        fits = by_class.keys() == set(reading.classes) and len(by_class) == len(given)
        given = tuple(by_class[name] for name in reading.classes) if fits else ()
    if options.counts and len(given) != len(reading.classes):
        raise InputError(
            f"class_counts has {names(options.counted) or f'{len(given):,} counts'}, but the "
            f"classes are {names(reading.classes)}. Give one count for each class."
        )
    own = tuple(row.support for row in reading.per_class if row.support is not None)
    if reading.multilabel:
        return ()
    if reading.classes and len(own) == len(reading.classes) and sum(own):
        if any(abs(a / sum(given) - b / sum(own)) > 0.01 for a, b in zip(given, own, strict=False)):
            reading.warnings.append(
                "class_counts differs from the input's own counts, which were used."
            )
        return own
    # Whole numbers that add up to 100 may well be percentages.
    if given and all(count.is_integer() for count in given) and sum(given) not in (1, 100):
        reading.cases = int(sum(given))
        if len(reading.per_class) == len(given):
            rows = zip(reading.per_class, given, strict=True)
            reading.per_class = tuple(replace(row, support=int(count)) for row, count in rows)
    return given


def _positive(
    reading: Reading, options: Options, counts: tuple[float, ...], renamed: dict[str, str]
) -> str | None:
    label = options.positive or reading.positive
    if label and not reading.classes and not reading.per_class:
        reading.classes = (clean(f"not {label}"), label := clean(label))
        reading.guesses.append(
            f"The other class has no name, so it is called {quoted(f'not {label}')}."
        )
    classes = reading.classes
    named = _class_named(label, reading, renamed) if label else None
    if options.positive and (named is None or len(classes) != 2):
        cause = "is not one of" if named is None else "needs two classes, but the input has"
        raise InputError(
            f"The positive class {quoted(options.positive)} {cause} the classes "
            f"{names(classes or [row.name for row in reading.per_class])}. "
            + ("Name one of them." if len(classes) == 2 else "Leave the positive class out.")
        )
    if len(classes) != 2:
        return None
    if named:
        reason = "as you said" if options.positive else "as the source says"
    elif named := conventional_positive(classes) or renamed.get(
        conventional_positive(list(renamed)) or ""
    ):
        reason = "by convention"
    elif counts and counts[0] != counts[1]:
        named, reason = classes[counts.index(min(counts))], "because it is the rarer one"
    else:
        negated = label_key(classes[1]).startswith(("not ", "not_", "non", "no ", "no_"))
        named, reason = (
            classes[not negated],
            "by its name" if negated else "because it comes second",
        )
    reading.guesses.append(f"The positive class is {quoted(named)}, {reason}.")
    return named


def _ratings(reading: Reading, options: Options) -> dict[str, Rating]:
    """A rating for "recall" serves the average that stands in for it."""
    ratings = {}
    for key, rating in options.ratings.items():
        stand_ins = (key, f"macro_{key}", f"weighted_{key}", f"micro_{key}")
        if (rated := next((k for k in stand_ins if k in reading.scores), None)) is None:
            terms = listed((score.term for score in reading.scores.values()), 8)
            raise InputError(f"ratings has {key}, but the scores are {terms}. Rate only those.")
        if rated == key or rated not in options.ratings:
            ratings[rated] = rating
    return ratings
