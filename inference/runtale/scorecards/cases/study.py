"""Adds to an evaluation what follows from its cases, once its positive class is known."""

from dataclasses import replace

import numpy as np

from runtale.errors import InputError
from runtale.metrics import default_term
from runtale.progress import Progress, portion
from runtale.scorecards.cases.cases import Cases
from runtale.scorecards.cases.influence import LOSS_KEYS, RANKING_KEYS, estimate, interval
from runtale.scorecards.cases.tally import with_matrix
from runtale.scorecards.cases.thresholds import study_thresholds
from runtale.scorecards.cells import Cells, label_scores
from runtale.scorecards.intervals import counted_intervals, stated_intervals
from runtale.scorecards.reading.derivation import with_settled_classes
from runtale.scorecards.reading.evaluation import Evaluation
from runtale.scorecards.reading.options import Options
from runtale.scorecards.scorecard import Score
from runtale.scorecards.views import Goal
from runtale.wording import counted, number, quoted


def _lacking(card: Evaluation) -> str:
    """Why it has no threshold to move."""
    if len(card.classes) > 2:
        return f"needs two classes, and the input has {len(card.classes):,}."
    if card.predictions and card.predictions.scores is not None:
        return "needs cases of both classes, and probabilities with three or more different values."
    return "needs a probability or a score for each case. Give the columns y_true and y_prob."


def positive_place(card: Evaluation) -> int | None:
    return card.classes.index(card.positive) if card.positive in card.classes else None


def at_threshold(card: Evaluation, threshold: float | None) -> Evaluation:
    cases, positive = card.predictions, positive_place(card)
    if threshold is None:
        if cases and cases.rule and cases.cut is None and positive is not None:
            raise InputError(
                "The table has true labels, and scores on a scale of their own. Give the "
                "threshold from which a case is flagged, or add a column y_pred.",
                "threshold",
            )
        return card
    if cases is None or cases.scores is None or positive is None:
        raise InputError(f"A threshold {_lacking(card)}")
    if cases.are_probabilities and not 0 <= threshold <= 1:
        raise InputError(f"The threshold is {threshold:g}, but probabilities run from 0 to 1.")
    scores = cases.scores[:, positive]
    answer = np.where(np.isnan(scores), -1, np.where(scores >= threshold, positive, 1 - positive))
    if lost := int((np.isnan(scores) & (cases.answer >= 0)).sum()):
        card = card.warning(f"{counted(lost, 'row')} without a probability did not count.")
    kind = "probability" if cases.are_probabilities else "score"
    rule = (
        f"A case counts as predicted {quoted(card.positive)} where its {kind} of that class is "
        f"{number(threshold, 15)} or more, as you asked."
    )
    notes = (*(note for note in card.guesses if note != cases.rule), rule)
    card = with_matrix(replace(card, guesses=notes), replace(cases, answer=answer, rule=rule))
    return with_settled_classes(replace(card, per_class=()))


def all_scores(cells: Cells, cases: Cases | None, card: Evaluation) -> dict[str, float]:
    """Those of the answers in `cells`, and those of the probabilities in `cases`."""
    (truth, answer), positive = cells.keys, positive_place(card)
    counted = label_scores(cells.sizes[None], truth, answer, len(card.classes), positive)
    found = {key: float(values[0]) for key, values in counted.items()}
    for key in (*RANKING_KEYS, *LOSS_KEYS) if cases and cases.scores is not None else ():
        if cases and (one := estimate(key, cases.scored(), positive)):
            found[key] = one.value
    return found


def with_intervals(card: Evaluation) -> Evaluation:
    """And with the PR AUC, and the other scores that a ranking or a requirement may name."""
    if not card.confusion or (card.relative and not card.predictions):
        recall = None if card.multilabel else card.value("macro_recall")
        unstated = {} if recall is None else {"balanced_accuracy": recall}
        return replace(card, intervals=stated_intervals(card), unstated=unstated)
    cases, positive = card.predictions, positive_place(card)
    cells = cases.answered().cells() if cases else Cells.of_matrix(card.confusion)
    scores, unstated = dict(card.scores), all_scores(cells, None, card)
    intervals = counted_intervals(cells, len(card.classes), positive, scores)
    if cases and cases.scores is not None:
        scored = cases.scored()
        for key in (*RANKING_KEYS, *LOSS_KEYS):
            if (found := estimate(key, scored, positive)) and key in LOSS_KEYS:
                unstated[key] = found.value
            elif found:
                scores.setdefault(key, Score(found.value, default_term(key)))
                intervals |= {key: span} if (span := interval(found, scored)) else {}
    return replace(card, scores=scores, intervals=intervals, unstated=unstated)


def with_views(card: Evaluation, options: Options, progress: Progress) -> Evaluation:
    cases, positive = card.predictions and card.predictions.answered(), positive_place(card)
    if options.by and cases is None:
        raise InputError(
            f"Scores for each {quoted(options.by)} need a row for each case. Give a table with "
            "the columns y_true, y_pred and that one."
        )
    if cases and cases.scores is not None and positive is not None:
        progress(0.2, "Trying thresholds")
        found = study_thresholds(
            cases.scored(), card.classes, positive, options.goal, options.threshold
        )
        card = replace(card, thresholds=found)
    if options.goal != Goal() and card.thresholds is None:
        raise InputError(f"Choosing a threshold {_lacking(card)}")
    if cases is None:
        return card
    # These import SciPy and pandas, which typed scores must not wait for.
    from runtale.scorecards.cases.calibration import study_calibration
    from runtale.scorecards.cases.groups import study_groups
    from runtale.scorecards.cases.slices import study_slices

    if cases.are_probabilities:
        card = replace(card, calibration=study_calibration(cases.scored(), card.classes, positive))
    if options.by:
        card = replace(card, groups=study_groups(cases, options.by, len(card.classes), positive))
    searching = portion(progress, 0.3, 1) or progress
    return replace(card, slices=study_slices(cases, card.classes, positive, searching))
