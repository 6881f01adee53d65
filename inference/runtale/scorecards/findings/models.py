"""Findings about a comparison of several models."""

from collections.abc import Iterator

from runtale.metrics import default_term, is_baseline, metric_for
from runtale.scorecards.findings.finding import Finding, shown_value
from runtale.scorecards.ratings import METRICS, balance, metric_of
from runtale.scorecards.scorecard import Scorecard
from runtale.scorecards.views import Lead
from runtale.wording import counted, listed, named, quoted

TIE = 0.01  # where nothing says how large the noise is


def _term(card: Scorecard, key: str) -> str:
    return card.scores[key].term if key in card.scores else default_term(key)


def _column(card: Scorecard, key: str, dummies: bool = False) -> dict[str, float]:
    return {n: s[key] for n, s in card.models.items() if key in s and is_baseline(n) == dummies}


def _unbeaten_dummy(card: Scorecard, key: str) -> float | None:
    best, dummy = (max(_column(card, key, side).values(), default=None) for side in (False, True))
    is_unbeaten = best is not None and dummy is not None and dummy >= best
    return dummy if is_unbeaten and metric_for(key).higher_is_better else None


def unbeaten_dummy(card: Scorecard) -> Iterator[Finding]:
    if not card.comparison:
        return
    key = card.comparison.metric
    if (dummy := _unbeaten_dummy(card, key)) is not None:
        yield Finding(
            "no_better_than_baseline",
            f"No model beats the baseline that ignores its input, whose {_term(card, key)} is "
            f"{shown_value(key, dummy)}.",
            "grave",
        )
    elif (dummy := _unbeaten_dummy(card, "accuracy")) is not None:
        yield Finding(
            "no_better_than_baseline",
            f"No model beats the accuracy of {shown_value('accuracy', dummy)} that the baseline "
            f"reaches by ignoring its input, so accuracy means nothing here. Go by the "
            f"{_term(card, key)}.",
            "caution",
        )


def leading_model(card: Scorecard) -> Iterator[Finding]:
    found = card.comparison
    if not found or not (column := _column(card, key := found.metric)):
        return
    best = column[found.leader]
    text = f"{quoted(found.leader)} has the best {_term(card, key)}, {shown_value(key, best)}"
    text += f", on the {found.shared:,} cases that every model answered" if found.shared else ""
    dummies = _column(card, key, True).values()
    if dummies and _unbeaten_dummy(card, key) is None:
        text += (
            f", against {shown_value(key, max(dummies))} for the baseline that ignores its input"
        )
    if found.leads:
        lead = found.leads[0]
        if lead.test == "none":
            text += (
                f". {_untested(key, best, {n: v for n, v in column.items() if n != found.leader})}"
            )
        elif column[lead.rival] == best:
            text += f". {quoted(lead.rival)} has the same"
        else:
            text += (
                f". {quoted(lead.rival)} comes next, with {shown_value(key, column[lead.rival])}"
            )
            text += f". {_tested(lead, card)}"
        if lead.clear and (close := [one.rival for one in found.leads if not one.clear]):
            text += f". Its lead over {named(close)} could be noise, though"
    if unranked := [name for name, scores in card.models.items() if key not in scores]:
        text += f". There is no {_term(card, key)} to rank {named(unranked, last='or')} by"
    yield Finding("leading_model", f"{text}.", "note")


def p_value(value: float) -> str:
    if value < 0.001:
        return "p < 0.001"
    return f"p = {value:.3f}" if value < 0.1 else f"p = {value:.2f}"


def _tested(lead: Lead, card: Scorecard) -> str:
    cases, verdict = card.cases, "is too wide to be noise" if lead.clear else "could be noise"
    if lead.p_value is not None:
        verdict += f" ({p_value(lead.p_value)})"
    if lead.cases is not None:
        shared = counted(lead.cases, "case") + " that both answered" * (lead.cases != cases)
        shared += ", at their present thresholds" * (lead.test == "influence")
        text = (
            f"That gap {verdict}. On the same {shared}, the leader fixes {lead.fixed:,} of that "
            f"model's errors and breaks {lead.broken:,} of its right answers"
        )
        if lead.fixed_positives is not None and balance(card) == "imbalanced":
            text += (
                f"; of the {quoted(card.positive)} cases, it fixes {lead.fixed_positives:,} and "
                f"breaks {lead.broken_positives:,}"
            )
        return text
    basis = {"folds": "Fold by fold", "spread": "Given their spreads"}.get(lead.test)
    return f"{basis or (f'On {cases:,} cases' if cases else 'By their counts')}, that gap {verdict}"


def _untested(key: str, best: float, rest: dict[str, float]) -> str:
    second, value = next(iter(rest.items()))
    next_best = f"{quoted(second)} comes next, with {shown_value(key, value)}"
    if tied := [name for name, other in rest.items() if abs(best - other) < TIE]:
        verb = "is" if len(tied) == 1 else "are"
        return f"{named(tied)} {verb} within one point, so practically tied: the gap could be noise"
    if key != "accuracy":
        return f"{next_best}; without a spread or the predictions, that gap cannot be tested"
    needed = 1.96**2 * (best * (1 - best) + value * (1 - value)) / (best - value) ** 2
    return (
        f"{next_best}; that gap could be noise unless the test set has more than about "
        f"{float(f'{max(needed, 10):.2g}'):,.0f} cases"
    )


def other_leaders(card: Scorecard) -> Iterator[Finding]:
    leads: dict[str, list[str]] = {}
    keys = [key for key in card.scores if key in METRICS]
    is_enough = card.positive and {"precision", "recall"} <= set(keys)
    for key in keys if is_enough else [key for key in card.scores if metric_of(key) in METRICS]:
        column, score = _column(card, key), card.scores[key]
        if column and max(column.values()) >= next(iter(column.values())) + TIE:
            name = max(column, key=lambda name: column[name])
            leads.setdefault(name, []).append(f"{score.term} ({shown_value(key, column[name])})")
    if leads:
        told = "; ".join(f"{quoted(name)} on {listed(own)}" for name, own in leads.items())
        yield Finding("other_leaders", f"Other scores have other leaders: {told}.")
