"""Findings about a comparison of several models."""

import math
from collections.abc import Iterator

from runtale.metrics import default_term, is_baseline, metric_for
from runtale.scorecards.findings.finding import Finding
from runtale.scorecards.ratings import METRICS, metric_of
from runtale.scorecards.scorecard import Score, Scorecard, percent
from runtale.wording import listed, named, quoted

_TIE = 0.01  # where the size of the test set is unknown


def _written(key: str, value: float) -> str:
    is_share = metric_for(key).low == 0 and metric_for(key).high == 1
    return percent(Score(value, "", 2 if value == 1 else None)) if is_share else f"{value:.3g}"


def _term(card: Scorecard, key: str) -> str:
    return card.scores[key].term if key in card.scores else default_term(key)


def _column(card: Scorecard, key: str) -> dict[str, float]:
    return {name: s[key] for name, s in card.models.items() if key in s and not is_baseline(name)}


def leading_model(card: Scorecard) -> Iterator[Finding]:
    key = card.ranked_by
    if key is None or not (column := _column(card, key)):
        return
    (leader, best), *rest = column.items()
    text = f"{quoted(leader)} has the best {_term(card, key)}, {_written(key, best)}"
    dummy = next(
        (s[key] for name, s in card.models.items() if key in s and is_baseline(name)), None
    )
    if dummy is not None and dummy >= best and metric_for(key).higher_is_better:
        yield Finding(
            "no_better_than_baseline",
            f"No model beats the baseline that ignores its input, whose {_term(card, key)} is "
            f"{_written(key, dummy)}.",
            "grave",
        )
    elif dummy is not None:
        text += f", against {_written(key, dummy)} for the baseline that ignores its input"
    if rest:
        text += f". {_lead(card, key, best, dict(rest))}"
    yield Finding("leading_model", f"{text}.", "note")


def _lead(card: Scorecard, key: str, best: float, rest: dict[str, float]) -> str:
    """Whether the gap to the other models could be noise."""
    second, value = next(iter(rest.items()))
    next_best = f"{quoted(second)} comes next, with {_written(key, value)}"
    if card.cases and key == "accuracy":
        # Treating the two as independent overstates the noise, since they share their cases.
        noise = 1.96 * math.sqrt((best * (1 - best) + value * (1 - value)) / card.cases)
        verdict = "could be noise" if best - value <= noise else "is too wide to be noise"
        return f"{next_best}; on {card.cases:,} cases, that gap {verdict}"
    if tied := [name for name, other in rest.items() if abs(best - other) < _TIE]:
        verb = "is" if len(tied) == 1 else "are"
        return f"{named(tied)} {verb} within one point, so practically tied: the gap could be noise"
    gap = abs(best - value)
    if key != "accuracy":
        return f"{next_best}; without repeated runs, that gap may or may not be noise"
    needed = 1.96**2 * (best * (1 - best) + value * (1 - value)) / gap**2
    return (
        f"{next_best}; that gap could be noise unless the test set has more than about "
        f"{float(f'{max(needed, 10):.2g}'):,.0f} cases"
    )


def other_leaders(card: Scorecard) -> Iterator[Finding]:
    leads = []
    for key, score in card.scores.items():
        column = _column(card, key)
        if column and metric_of(key) in METRICS and max(column.values()) >= score.value + _TIE:
            name = max(column, key=lambda name: column[name])
            leads.append(f"{quoted(name)} on {score.term} ({_written(key, column[name])})")
    if leads:
        yield Finding("other_leaders", f"Other scores have other leaders: {listed(leads)}.")
