"""What makes runs fail or collapse, and what matters among the healthy ones."""

from itertools import product

import numpy as np

from runtale.sweeps.model.records import Records, left_out
from runtale.sweeps.model.target import Target, choose_target, collapse_threshold, variance_held
from runtale.sweeps.model.terms import Model
from runtale.sweeps.model.validation import Design
from runtale.sweeps.progress import Progress, portion
from runtale.sweeps.results import Explanation, Failures, tally
from runtale.sweeps.sweep import RunState
from runtale.sweeps.views import effects
from runtale.sweeps.views.importance import Explainer
from runtale.sweeps.views.summary import leading, ranking_sentence, trust_sentence
from runtale.wording import counted, listed, number, rough_share

GONE_WRONG: tuple[RunState, ...] = ("failed", "pruned", "non_finite")
FEWEST_TO_EXPLAIN = 3

Values = tuple[str, np.ndarray]  # of one hyperparameter: in words, and as a mask of runs


def explain_failures(records: Records, progress: Progress | None = None) -> Failures:
    finished = records.rows("finished")
    threshold, collapsed = _collapsed(records)
    counts: dict[str, int] = {
        state: n for state, n in left_out(records).items() if state in GONE_WRONG
    }
    if collapsed.any():
        counts["collapsed"] = int(collapsed.sum())
    if not counts:
        return Failures({}, None, None, None, "No run failed, was pruned or collapsed.")
    ended = records.rows("finished", *GONE_WRONG)
    sentences = [f"Of {counted(len(ended), 'run')} that ended, {tally(counts)}."]
    if threshold is not None:
        sentences.append(f"Collapsed means {_beyond(records, threshold)}.")
    wrong = ~np.isin(ended, finished[~collapsed])
    causes, said = _causes(records, ended, wrong, portion(progress, 0, 0.5))
    sentences.append(said)
    healthy = None
    if collapsed.any():
        healthy, said = _healthy(records, finished[~collapsed], portion(progress, 0.5, 1))
        sentences.append(said)
    return Failures(counts, threshold, causes, healthy, " ".join(sentences))


def collapse_note(records: Records) -> str | None:
    """For the main summary, where collapsed runs shape the result."""
    threshold, collapsed = _collapsed(records)
    held = variance_held(records.scores_of(records.rows("finished")))[collapsed].sum()
    if threshold is None or held < 0.5:
        return None
    return (
        f"{counted(int(collapsed.sum()), 'run')} collapsed ({_beyond(records, threshold)}), making "
        f"up {rough_share(held)} of the variance, so what matters among healthy runs may differ."
    )


def _collapsed(records: Records) -> tuple[float | None, np.ndarray]:
    scores = records.scores_of(records.rows("finished"))
    threshold = collapse_threshold(scores, records.sign)
    if threshold is None:
        return None, np.zeros(len(scores), dtype=bool)
    return threshold, records.sign * scores < records.sign * threshold


def _beyond(records: Records, threshold: float) -> str:
    return f"{records.objective} {'below' if records.sign > 0 else 'above'} {number(threshold, 4)}"


def _causes(
    records: Records, rows: np.ndarray, wrong: np.ndarray, progress: Progress | None
) -> tuple[Explanation | None, str]:
    target = Target(100.0 * wrong, "none", "chance of going wrong (%)")
    design = records.design(rows, target.values)
    if design is None or wrong.sum() < FEWEST_TO_EXPLAIN:
        return None, "That is too few to look for a cause."
    explainer = Explainer(design, target, records.settings_of(rows), sign=-1).check(progress)
    causes = explainer.explanation()
    leaders = leading(causes)[:2]
    if not leaders:
        return causes, "No hyperparameter reliably predicts which runs go wrong."
    said = f"Going wrong is tied most to {listed([item.name for item in leaders])}"
    # Plain counts in the riskiest region, which the reader can check against the file.
    choices = [_riskiest_values(design, explainer.model, item.column) for item in leaders]
    region = max(product(*choices), key=lambda region: _separation(_inside(region), wrong))
    risky = _inside(region)
    if _separation(risky, wrong) > 0:
        said += (
            f": with {' and '.join(text for text, mask in region if not mask.all())}, "
            f"{wrong[risky].sum():,} of {counted(int(risky.sum()), 'run')} went wrong, against "
            f"{wrong[~risky].sum():,} of the other {(~risky).sum():,}"
        )
    return causes, f"{said}."


def _riskiest_values(design: Design, model: Model, column: str) -> list[Values]:
    """All values, then ever fewer of them, the safest dropped first."""
    index = design.space.index(column)
    cells, axis = design.cells[:, index], design.space.axes[index]
    tried = np.unique(cells[cells < axis.active_cells]).tolist()
    by_risk = sorted(tried, key=lambda cell: model.tables[index,][cell])
    return [
        (f"{axis.name} at {effects.describe_cells(axis, kept, tried)}", np.isin(cells, kept))
        for kept in (by_risk[dropped:] for dropped in range(len(tried)))
    ]


def _inside(region: tuple[Values, ...]) -> np.ndarray:
    return np.logical_and.reduce([mask for _, mask in region])


def _separation(inside: np.ndarray, wrong: np.ndarray) -> float:
    """In proportion to the correlation between being inside and going wrong."""
    return float(np.mean(inside * (wrong - wrong.mean())) / (inside.std() or np.inf))


def _healthy(
    records: Records, rows: np.ndarray, progress: Progress | None
) -> tuple[Explanation | None, str]:
    target = choose_target(records.scores_of(rows), records.objective)
    design = records.design(rows, target.values)
    if design is None:
        return None, "The healthy runs are too few, or too alike, to compare."
    explainer = Explainer(design, target, records.settings_of(rows), records.sign).check(progress)
    healthy = explainer.explanation()
    said = [trust_sentence(healthy.fit, target.units)]
    if healthy.fit.reliable:
        said.append(ranking_sentence(healthy))
    return healthy, f"Among the healthy runs alone: {said[0][0].lower()}{' '.join(said)[1:]}"
