"""Joins an evaluation with the user's options into a Scorecard."""

from dataclasses import fields, replace
from functools import partial

from runtale.errors import InputError
from runtale.progress import Progress
from runtale.redaction import Masks, clean, printable
from runtale.scorecards.cases.study import at_threshold, with_intervals, with_views
from runtale.scorecards.comparison import with_leader
from runtale.scorecards.history import with_history
from runtale.scorecards.reading.derivation import with_derived_scores, with_settled_classes
from runtale.scorecards.reading.evaluation import Evaluation
from runtale.scorecards.reading.labels import (
    conventional_positive,
    find_label,
    likely_positive,
)
from runtale.scorecards.reading.options import Options
from runtale.scorecards.reading.orientation import oriented
from runtale.scorecards.reading.scores import with_checked_scale, with_settled_names
from runtale.scorecards.reading.sections import names_model
from runtale.scorecards.scorecard import Rating, Scorecard
from runtale.tables.table import distinct_names
from runtale.wording import counted, listed, named, quoted

_MOST_UNREAD = 50
Renamed = dict[str, str]  # the name shown for each class of the source


def assemble(card: Evaluation, options: Options, progress: Progress) -> Scorecard:
    if options.rank_by and not card.rivals:
        raise InputError(
            "The input holds one model, so there is nothing to rank. Give several prediction "
            "columns, a column of models, or several files to compare."
        )
    settle = partial(_settled, options=options)
    card = with_leader(card, options, settle) if card.rivals else settle(card)
    if not card.scores:
        raise InputError("The report has too few rows to give a score. Give the whole report.")
    card = with_history(with_views(_with_unread(card), options, progress))
    guesses = f"The input was read as {card.format}.", *map(clean, card.guesses)
    name = clean(card.name) if names_model(card.name) else ""
    card = replace(card, name=name, guesses=guesses, ratings=_ratings(card, options))
    return Scorecard(**{field.name: getattr(card, field.name) for field in fields(Scorecard)})


def _settled(card: Evaluation, options: Options) -> Evaluation:
    """One model's results, with every score that follows from them."""
    card = with_settled_classes(oriented(with_settled_names(with_checked_scale(card)), options))
    card, renamed = _with_names(replace(card, balanced=options.balanced), options)
    card = _with_positive(_with_shares(card, options, renamed), options, renamed)
    card = with_derived_scores(at_threshold(card, options.threshold))
    return _without_false_counts(with_intervals(card))


def _without_false_counts(card: Evaluation) -> Evaluation:
    """A matrix of shares or weights gives every score, but no number of cases."""
    if not card.relative:
        return card
    rows = tuple(replace(row, support=None if row.support else 0) for row in card.per_class)
    return replace(card, confusion=None, per_class=rows)


def _with_unread(card: Evaluation) -> Evaluation:
    has_counts = bool(card.confusion or card.relative or (card.per_class and card.shares))
    in_percent = any(value > 1 for value in card.unmarked.values())
    items = [item for item in card.leftovers if in_percent or not item.among_percentages]
    grave = [u for u in items if not (u.harmless or (u.from_counts and has_counts))]
    texts = list(dict.fromkeys(item.text for item in (*grave, *items)))
    if len(texts) > _MOST_UNREAD:
        texts[_MOST_UNREAD:] = [counted(len(texts) - _MOST_UNREAD, "more part")]
    return replace(card, unread=tuple(map(clean, texts)), incomplete=bool(grave))


def _with_names(card: Evaluation, options: Options) -> tuple[Evaluation, Renamed]:
    own = card.classes
    given = options.classes or (() if own else options.counted)
    if options.counts and not (own or given or card.per_class):
        given = _stand_in_names(options.counts, options.positive or card.positive)
        card = card.noting(f"The classes have no names, so they are called {named(given)}.")
    if not own and given and len(given) <= len(card.per_class):
        raise InputError(
            "The report has rows missing, so they cannot be named. Give it whole.", "classes"
        )
    if own and given and len(given) != len(own):
        raise InputError(
            f"There are {len(given):,} names, but the input has {len(own):,} classes "
            f"({named(own)}). Give one name for each, in that order.",
            "classes",
        )
    own = own or given
    matched = [find_label(name, given) or "" for name in own] if given else own
    if "" in matched or len(set(matched)) < len(own):
        pairs = (f"{quoted(old)} is {quoted(new)}" for old, new in zip(own, given, strict=True))
        card, matched = card.noting(f"The classes were named in order: {listed(pairs)}."), given
    renamed = dict(
        zip(own, distinct_names(map(printable, map(Masks().hide, matched))), strict=True)
    )
    rows = (replace(row, name=renamed.get(row.name) or clean(row.name)) for row in card.per_class)
    by_class = {
        key: {renamed.get(name, name): score for name, score in column.items()}
        for key, column in card.by_class.items()
    }
    card = replace(card, by_class=by_class, probability_of=renamed.get(card.probability_of or ""))
    return replace(card, classes=tuple(renamed.values()), per_class=tuple(rows)), renamed


def _stand_in_names(sizes: tuple[float, ...], positive: str | None) -> tuple[str, ...]:
    """A positive class that has a name is the rarer of two, or else the second."""
    names = tuple(f"class {place}" for place in range(1, len(sizes) + 1))
    if len(sizes) != 2 or not positive or find_label(positive, names):
        return names
    return (positive, f"not {positive}") if sizes[0] < sizes[1] else (f"not {positive}", positive)


def _class_named(label: str, card: Evaluation, renamed: Renamed) -> str | None:
    return find_label(label, card.classes) or renamed.get(find_label(label, list(renamed)) or "")


def _with_shares(card: Evaluation, options: Options, renamed: Renamed) -> Evaluation:
    """From the source's own counts, else the user's."""
    given = options.counts
    if given and not card.classes:
        raise InputError(
            "The report has rows missing. Give it whole, or name every class.", "class_counts"
        )
    if options.counted:
        by_class = dict(
            zip((_class_named(n, card, renamed) for n in options.counted), given, strict=True)
        )
        fits = by_class.keys() == set(card.classes) and len(by_class) == len(given)
        given = tuple(by_class[name] for name in card.classes) if fits else ()
    if options.counts and len(given) != len(card.classes):
        raise InputError(
            f"The sizes are of {named(options.counted) or f'{len(given):,} classes'}, but the "
            f"classes are {named(card.classes)}. Give one count for each class.",
            "class_counts",
        )
    own = [float(row.support) for row in card.per_class if row.support is not None]
    if card.multilabel:
        return card
    if len(own) == len(card.classes) and any(own):
        if any(abs(a / sum(given) - b / sum(own)) > 0.01 for a, b in zip(given, own, strict=False)):
            card = card.warning(
                "The class sizes that you gave differ from the input's own, which were used."
            )
        given = tuple(own)
    # Whole numbers that add up to 100 may well be percentages.
    elif given and all(count.is_integer() for count in given) and sum(given) not in (1, 100):
        rows = [replace(row, support=int(n)) for row, n in zip(card.per_class, given, strict=False)]
        whole = tuple(rows) if len(rows) == len(given) else card.per_class
        card = replace(card, cases=int(sum(given)), per_class=whole)
    return replace(card, shares=tuple(count / sum(given) for count in given) or None)


def _with_positive(card: Evaluation, options: Options, renamed: Renamed) -> Evaluation:
    label = options.positive or card.positive
    if label and not card.classes and not card.per_class:
        label = clean(label)
        unnamed = f"The other class has no name, so it is called {quoted(f'not {label}')}."
        card = card.noting(unnamed, classes=(f"not {label}", label))
    classes, shares = card.classes, card.shares
    name = _class_named(label, card, renamed) if label else None
    if options.positive and (name is None or len(classes) != 2):
        cause = "is not one of" if name is None else "needs two classes, but the input has"
        raise InputError(
            f"The positive class {quoted(options.positive)} {cause} the classes "
            f"{named(classes or [row.name for row in card.per_class])}. "
            + ("Name one of them." if len(classes) == 2 else "Leave the positive class out.")
        )
    if len(classes) != 2:
        return replace(card, positive=None)
    if name:
        reason = "as you said" if options.positive else "as the source says"
    elif not conventional_positive(classes) and (old := conventional_positive([*renamed])):
        name, reason = renamed[old], "by convention"
    else:
        name, reason = likely_positive(classes, shares)
    return card.noting(f"The positive class is {quoted(name)}, {reason}.", positive=name)


def _ratings(card: Evaluation, options: Options) -> dict[str, Rating]:
    """A rating for "recall" serves the average that stands in for it."""
    ratings = {}
    for key, rating in options.ratings.items():
        stand_ins = (key, f"macro_{key}", f"weighted_{key}", f"micro_{key}")
        if (rated := next((k for k in stand_ins if k in card.scores), None)) is None:
            terms = listed((score.term for score in card.scores.values()), 8)
            raise InputError(
                f"{key} is rated, but the scores are {terms}. Rate only those.", "ratings"
            )
        if rated == key or rated not in options.ratings:
            ratings[rated] = rating
    return ratings
