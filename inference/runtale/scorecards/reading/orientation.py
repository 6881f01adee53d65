"""Which way round a matrix lies, and whose a lone probability is."""

from dataclasses import replace

from runtale.errors import InputError
from runtale.scorecards.cases.tally import with_matrix
from runtale.scorecards.counts import class_scores, flipped, rounding
from runtale.scorecards.reading.derivation import with_settled_classes
from runtale.scorecards.reading.evaluation import Evaluation
from runtale.scorecards.reading.labels import (
    CONTRARY_BELOW,
    find_label,
)
from runtale.scorecards.reading.options import Options
from runtale.wording import named, quoted


def with_owner(card: Evaluation, options: Options) -> Evaluation:
    """A lone probability is the positive class's, unless it plainly rises with the other class."""
    if card.reread is None:
        if options.probability_of:
            raise InputError(
                "The input has no lone column of probabilities that the predictions come from, so "
                "it is no class's. Leave that choice out."
            )
        return card
    label = options.probability_of or options.positive
    if label is None:
        return card
    names = dict(zip(options.classes, card.classes, strict=False))
    owner = find_label(label, card.classes) or names.get(find_label(label, options.classes) or "")
    if owner is None and options.probability_of:
        raise InputError(
            f"The probabilities cannot be those of {quoted(label)}: the classes are "
            f"{named(card.classes)}. Name one of them."
        )
    other = card.reread(owner) if owner else None
    is_plausible = other and (other.value("auc") or 0) > CONTRARY_BELOW
    return other if other and (options.probability_of or is_plausible) else card


def oriented(card: Evaluation, options: Options) -> Evaluation:
    if card.confusion is None and card.truth_axis:
        return _oriented_shares(card, options)
    if card.confusion is None:
        if options.transpose:
            raise InputError("The input has no confusion matrix of counts to flip.", "transpose")
        return card
    flip, axis, reason = options.transpose, card.truth_axis, card.axis_guess or "as its labels say"
    rows, columns = (sorted(map(sum, m)) for m in (card.confusion, flipped(card.confusion)))
    is_open = flip is None and bool(card.axis_guess)
    if flip:
        reason = "as you asked"
    elif flip := is_open and sorted(options.counts) == columns != rows and not card.per_class:
        reason = "because their totals are the class sizes that you gave"
    elif flip := is_open and _fits_better_flipped(card):
        reason = "because the scores beside it then fit"
    if flip:
        axis = "" if card.per_class else {"rows": "columns", "columns": "rows"}.get(axis, "")
        card = replace(_swapped(card), transposed=True)
    if axis and not card.per_class:
        return card.noting(f"The true classes are the matrix's {axis}, {reason}.")
    swapped = "The true labels and the predictions were swapped, as you asked."
    return card.noting(swapped) if flip else card


def _swapped(card: Evaluation) -> Evaluation:
    """Probabilities, and scores such as the AUC, were of the old truth, so they go."""
    if not card.predictions:
        if card.per_class and (matched := with_settled_classes(card)).confusion:
            card = matched  # the report beside the matrix has its names, and its way round
        # Where only the layout was in doubt, what is written beside the matrix still holds.
        scores = card.scores if card.axis_guess and not card.per_class else {}
        confusion = flipped(card.confusion or ())
        return replace(card, confusion=confusion, per_class=(), scores=scores)
    cases = card.predictions.answered()
    cases = replace(cases, truth=cases.answer, answer=cases.truth, scores=None, rule="")
    notes = tuple(note for note in card.guesses if not note.startswith("The AUC"))
    return with_matrix(replace(card, scores={}, guesses=notes), cases)


def _fits_better_flipped(card: Evaluation) -> bool:
    if (
        not card.confusion
        or len(card.classes) != 2
        or (recall := card.scores.get("recall")) is None
    ):
        return False
    rows, slack = class_scores(card.classes, card.confusion), 2 * rounding(recall.decimals)
    as_it_is, turned = (
        any(abs(getattr(row, key) - recall.value) <= slack for row in rows)
        for key in ("recall", "precision")
    )
    return turned and not as_it_is and not card.per_class


def _oriented_shares(card: Evaluation, options: Options) -> Evaluation:
    """Shares of each true class are recalls, and shares of each predicted class are precisions."""
    if options.transpose and not (card.axis_guess and card.truth_axis == "columns"):
        rows = tuple(replace(r, precision=r.recall, recall=r.precision) for r in card.per_class)
        card = replace(card, per_class=rows)
    axis, key = (
        ("true", "recall") if card.per_class[0].recall is not None else ("predicted", "precision")
    )
    note = f"The confusion matrix holds shares of each {axis} class, so it gives {key} only."
    if card.axis_guess and not options.transpose:
        return card.noting(
            f"The true classes are the matrix's {card.truth_axis}, {card.axis_guess}.", note
        )
    return card.noting(note)
