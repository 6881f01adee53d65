"""A few plain sentences, computed from the result."""

from collections.abc import Iterator

from runtale.sweeps.results import Best, Explanation, Fit, Hyperparameter, Run, run_names
from runtale.sweeps.sweep import Sweep
from runtale.wording import counted, listed, number, rough_share

NAMED = 3  # hyperparameters described one by one
NEGLIGIBLE = 0.05  # an upper bound under this share means "leave it alone"


def summarise(
    explanation: Explanation, sweep: Sweep, note: str | None, best: Best, other_end: Run | None
) -> tuple[str, ...]:
    """A doubt about the fit comes first, and no ranking follows it.

    `other_end` is the best run the other way, where nothing settles the direction.
    """
    fit = explanation.fit
    sentences = [trust_sentence(fit, sweep.objective), note]
    if fit.reliable:
        # No value is advised of what nobody chooses, or while it is not known which way is good.
        advised = [h for h in leading(explanation) if sweep.roles.get(h.column) != "context"]
        advised = [h for h in advised if h.column not in sweep.doubtful and other_end is None]
        sentences += [ranking_sentence(explanation), _good_values(advised), _edges(advised)]
        sentences += [_interactions(explanation), *_the_rest(explanation)]
    if other_end is None:
        sentences.append(_best_run(best, sweep.objective))
    else:
        sentences.append(_both_ends(best.run, other_end, sweep.objective))
    if fit.reliable:
        sentences.append("These are associations within this sweep, not proof of cause.")
    return tuple(filter(None, sentences))


def summarise_in_doubt(
    whole: Explanation, without: Explanation | None, doubted: list[Hyperparameter], objective: str
) -> list[str]:
    names = listed(item.name for item in doubted)
    sentences = [
        f"{rough_share(sum(item.share for item in doubted))} of the credit goes to {names}, which "
        "may have been measured and not chosen: give it the role of outcome or of setting."
    ]
    answers = [("As a setting", whole), *([("Without it", without)] if without else [])]
    for case, answer in answers:
        told = (
            ranking_sentence(answer)
            if answer.fit.reliable
            else trust_sentence(answer.fit, objective)
        )
        sentences.append(f"{case}: {told[0].lower()}{told[1:]}")
    return sentences


def _both_ends(first: Run, second: Run, objective: str) -> str:
    low, high = sorted((first, second), key=lambda run: run.score)
    return (
        f"The file does not say which way {objective} is better, so set the direction: if lower, "
        f"the best run is {run_names([low.label])} ({number(low.score)}); if higher, it is "
        f"{run_names([high.label])} ({number(high.score)})."
    )


def trust_sentence(fit: Fit, objective: str) -> str:
    runs = counted(fit.runs, "run")
    if fit.configurations < fit.runs:
        runs += f" of {counted(fit.configurations, 'configuration')}"
    if fit.trust == "pending":
        return f"This is a first look at {runs}: the fit has not been checked yet."
    if fit.trust == "too_few_runs" or fit.cv_r2 is None:
        return f"There are too few runs to rank the hyperparameters: only {runs}."
    r2 = f"cross-validated R² {min(fit.cv_r2, 0.99):z.2f}{' or more' * (fit.cv_r2 > 0.99)}"
    if fit.trust == "poor":
        return (
            f"There is no reliable pattern: across {runs}, the hyperparameters barely predict "
            f"{objective} ({r2}), so they are not ranked."
        )
    if fit.trust == "fair":
        return (
            f"Across {runs}, the hyperparameters predict {objective} only in part ({r2}), so "
            "take what follows as a rough guide."
        )
    return f"Across {runs}, the hyperparameters predict {objective} well ({r2})."


def leading(explanation: Explanation) -> list[Hyperparameter]:
    """The important hyperparameters, largest first, with one for each inseparable group."""
    found: list[Hyperparameter] = []
    for item in explanation.hyperparameters:
        if item.verdict == "important" and not any(item.name in h.inseparable_from for h in found):
            found.append(item)
    return sorted(found, key=lambda item: -_joint_share(item))


def ranking_sentence(explanation: Explanation) -> str:
    leaders = leading(explanation)
    if not leaders:
        return "No single hyperparameter stands out from noise."
    first, *others = leaders
    shares = [f"{_title(item)} ({rough_share(_joint_share(item))})" for item in others[: NAMED - 1]]
    lead = f"{_title(first)} ({rough_share(_joint_share(first))} of the explained variation)"
    # An order is claimed only where the leader's interval clears every other estimate.
    rivals = [h.share for h in explanation.hyperparameters if h is not first]
    doubtful = [h.name for h in explanation.hyperparameters if h.share > _joint_share(first)]
    if doubtful:
        return (
            f"What clearly mattered was {listed([lead, *shares])}; {listed(doubtful)} may matter "
            "more, but that is uncertain."
        )
    clear = (first.share_low or 0) > max(rivals, default=0)
    if clear or (first.inseparable_from and not shares):
        return f"What mattered most was {lead}{f', then {listed(shares)}' if shares else ''}."
    if shares:
        return f"What mattered most, in no certain order, was {listed([lead, *shares])}."
    return f"Only {lead} clearly mattered."


def _joint_share(item: Hyperparameter) -> float:
    return item.share * (1 + len(item.inseparable_from))


def _title(item: Hyperparameter) -> str:
    if item.inseparable_from:
        return f"{item.name} together with {listed(item.inseparable_from)}"
    return item.name


def _has_own_effect(item: Hyperparameter) -> bool:
    """False for one that acts only through a pair: it has no best value of its own."""
    return any((point.low or 0) > 0 or (point.high or 0) < 0 for point in item.effect)


def _good_values(leaders: list[Hyperparameter]) -> str:
    values = [
        f"{item.name} at {item.best}{f' (where {item.condition})' if item.condition else ''}"
        for item in leaders[:NAMED]
        if _has_own_effect(item)
    ]
    return f"On average, runs did best with {'; '.join(values)}." if values else ""


def _edges(leaders: list[Hyperparameter]) -> str:
    at_edge = [item for item in leaders if item.best_at_edge and _has_own_effect(item)]
    edges = [f"{item.name} (the {item.best_at_edge})" for item in at_edge]
    if not edges:
        return ""
    return (
        f"The best value lies at the edge of the range tried for {listed(edges)}, so a wider "
        "range may do better."
    )


def _interactions(explanation: Explanation) -> str:
    pairs = [pair.names for pair in explanation.pairs if pair.verdict == "important"][:2]
    clauses = [f"of {first} depends on {second}" for first, second in pairs]
    return f"The effect {', and that '.join(clauses)}." if pairs else ""


def _the_rest(explanation: Explanation) -> Iterator[str]:
    items = explanation.hyperparameters
    if idle := [h.name for h in items if h.share_high is not None and h.share_high < NEGLIGIBLE]:
        yield f"Within the ranges tried, {listed(idle)} can be left alone."
    if unclear := [h.name for h in items if h.verdict == "noise" and h.name not in idle]:
        yield f"The effect of {listed(unclear)} cannot be told from noise."


def _best_run(best: Best, objective: str) -> str:
    sentence = (
        f"The best run is {run_names([best.run.label])}, with {objective} {number(best.run.score)}"
    )
    if not best.ties:
        return f"{sentence}."
    sentence += f"; {run_names([run.label for run in best.ties])} cannot be told from it"
    if best.cheapest and best.cheapest.cost is not None:
        seconds = number(best.cheapest.cost, 3)
        sentence += f", and the cheapest is {run_names([best.cheapest.label])} ({seconds} s)"
    return f"{sentence}."
