"""Which outcome the sweep was after, and which way."""

import re

import numpy as np

from runtale.errors import InputError
from runtale.metrics import Direction
from runtale.sweeps.columns import names
from runtale.sweeps.columns.bookkeeping import start_order
from runtale.sweeps.columns.column import Column, Floats
from runtale.sweeps.columns.roles import Role
from runtale.sweeps.sources.source import Source
from runtale.sweeps.sweep import RunState
from runtale.wording import named

_BETTER = {"maximize": "higher", "minimize": "lower"}
_LIST = re.compile(r"\[[^][]*\d")


def choose_objective(
    columns: list[Column], roles: dict[str, Role], source: Source
) -> tuple[Column, str, bool]:
    """The objective, a sentence that says why, and whether that is little more than a guess."""
    own = [c for c in columns if source.own_scores and re.fullmatch(source.own_scores, c.key)]
    scores = own or [column for column in columns if roles[column.title].kind == "score"]
    if scores:
        # Optuna's CSV sorts its objectives by name, so their order in a study must not matter.
        counts = {column.title: int(np.isfinite(column.scores).sum()) for column in scores}
        enough = max(counts.values()) / 2
        ranked = sorted(sorted(own, key=lambda c: c.key) or scores, key=preference)
        best, *rest = sorted(ranked, key=lambda c: (c.distinct < 2, counts[c.title] < enough))
        why = f"the score that {source.name} records" if own else "the likeliest score by its name"
        if not own and (leading := _sorted_by(best, rest, columns)):
            best, rest = leading, [column for column in (best, *rest) if column is not leading]
            why = "by which the rows are sorted"
        others = [column.title for column in rest if column.distinct > 1]
        unnamed = not own and not best.name.is_metric
        why = "the likeliest of the outcomes" if unnamed else why
        choices = f" It could also be {named(others, last='or')}." if others else ""
        return best, f'The objective is "{best.title}", {why}.{choices}', unnamed
    numeric = [column for column in columns if column.is_numeric and column.distinct > 1]
    for kind in ("unknown", "resource"):
        if fits := [column for column in numeric if roles[column.title].kind == kind]:
            last = min(reversed(fits), key=lambda column: column.looks_chosen)
            why = f'No column is named like a score, so "{last.title}" is taken as the objective.'
            return last, f"{why} Name the objective if that is wrong.", True
    for column in columns:
        if column.name.is_metric and any(map(_LIST.match, column.examples[:1])):
            raise InputError(
                f'"{column.title}" holds a list in each row, and a run needs one score. Give the '
                "last, the best or the mean of each list, or a row for each of its epochs."
            )
    advice = "A sweep needs a header, a row for each run, and a column of numbers to explain."
    if numeric:
        advice = (
            f"Name the objective: the columns of numbers are {named(c.title for c in numeric)}."
        )
    raise InputError(f"No column looks like a score. {advice}")


def _sorted_by(best: Column, rest: list[Column], columns: list[Column]) -> Column | None:
    """The one score, of those as likely as `best`, that puts the best run first."""

    def is_sorted(column: Column) -> bool:
        sign = -1 if column.name.direction == "minimize" else 1
        scores = sign * column.scores[np.isfinite(column.scores)]
        return column.distinct >= 8 and bool((scores[1:] <= scores[:-1]).all())

    if not best.name.is_metric or is_sorted(best):
        return None
    rivals = [c for c in rest if preference(c)[:4] == preference(best)[:4] and is_sorted(c)]
    # Along a single setting, a score may fall of itself.
    settings = [c for c in columns if c.looks_chosen and c.distinct > 1 and not c.name.is_metric]
    return rivals[0] if len(rivals) == 1 and len(settings) > 1 else None


def preference(column: Column) -> tuple[bool, bool, bool, int, int, bool, bool, bool]:
    """Training scores last, measures of quality before losses, and validation before test."""
    words, family = column.name.words, column.name.metric_family
    held_out = 0 if words & names.VALIDATION or family == 0 else 1 if words & names.TEST else 2
    return (
        family is None,
        bool(words & names.TRAINING) and held_out == 2,
        (family or 0) >= names.LOSSES and "score" not in words,
        held_out,
        family or 0,
        not words & names.SUMMARIES,
        "/" in column.title,
        "mae" in words,
    )


def choose_direction(
    objective: Column, columns: list[Column], source: Source, states: list[RunState]
) -> tuple[Direction, str, bool]:
    """For a file that does not state it: the direction, why, and whether it is doubtful."""
    title = objective.title
    if source.maximised and re.fullmatch(source.maximised, objective.key):
        why = f'Higher "{title}" is better: {source.name} maximises every score, negating losses.'
        return "maximize", why, False
    scores = np.where(np.array(states) == "finished", objective.scores, np.nan)
    direction, evidence = _by_ranking(scores, columns) or _by_name(objective, columns) or (None, "")
    doubtful = direction is None
    if direction is None:
        direction, evidence = _by_values(objective, scores, states, source, start_order(columns))
    sentence = (
        f"The file does not give the direction. It is assumed that {_BETTER[direction]} "
        f'"{title}" is better, {evidence}.'
    )
    return direction, sentence + " Set the direction if that is wrong." * doubtful, doubtful


def _by_ranking(scores: Floats, columns: list[Column]) -> tuple[Direction, str] | None:
    for column in columns:
        if column.key in ("rank", "ranking") and column.is_numeric:
            agreement, count = column.follows(scores)
            if abs(agreement) > 0.99 and count > 5:
                return "minimize" if agreement > 0 else "maximize", f'as "{column.title}" shows'
    return None


def _by_name(objective: Column, columns: list[Column]) -> tuple[Direction, str] | None:
    if objective.name.direction:
        return objective.name.direction, "from its name"
    for column in columns:
        if column.name.is_metric and column.name.direction and column.is_numeric:
            both = np.isfinite(column.scores) & np.isfinite(objective.scores)
            if both.sum() > 2 and np.allclose(column.scores[both], objective.scores[both], atol=0):
                return column.name.direction, f'because it equals "{column.title}"'
    return None


def _by_values(
    objective: Column, scores: Floats, states: list[RunState], source: Source, order: Floats | None
) -> tuple[Direction, str]:
    if source.usual_direction and order is not None:
        trend, count = objective.follows(np.where(np.isnan(scores), np.nan, order))
        if abs(trend) * count**0.5 > 2.3:
            return "maximize" if trend > 0 else "minimize", "because later trials moved that way"
    finished = scores[np.isfinite(scores)]
    low, middle, high = np.quantile(finished, [0.05, 0.5, 0.95])
    pruned = objective.scores[(np.array(states) == "pruned") & np.isfinite(objective.scores)]
    if len(pruned) >= 5 and abs((below := np.mean(pruned < middle)) - 0.5) > 0.3:
        return "maximize" if below > 0.5 else "minimize", "because pruned runs lie the other way"
    if finished.min() >= 0 and finished.max() <= 1 and middle > 0.5:
        return "maximize", "because its values look like an accuracy"
    if max(middle - low, high - middle) > 2 * min(middle - low, high - middle):
        direction: Direction = "maximize" if middle - low > high - middle else "minimize"
        return direction, "because most runs crowd at that end"
    if source.usual_direction and order is not None:
        return source.usual_direction, f"as is {source.name}'s default"
    return "maximize", "with nothing to go on"
