"""Plain sentences on the fit, the whole space and what went wrong."""

from collections.abc import Iterator, Sequence

from runtale.sweeps.model.records import Records
from runtale.sweeps.model.validation import FAIR_R2
from runtale.sweeps.results import Explanation, Fit, Hyperparameter, Risk, run_names, tally
from runtale.sweeps.views.risks import Casualties
from runtale.wording import counted, listed, number, rough_share

NAMED = 3  # hyperparameters described one by one


def whole_space(explanation: Explanation) -> Iterator[str]:
    if not explanation.fit.reliable:
        return
    ranking = ranking_sentence(explanation)
    yield f"Over the whole space, {ranking[0].lower()}{ranking[1:]}"
    if pairs := [pair.names for pair in explanation.pairs if pair.verdict == "important"][:2]:
        clauses = [f"of {first} depends on {second}" for first, second in pairs]
        yield f"The effect {', and that '.join(clauses)}."
    yield "These are associations within this sweep, not proof of cause."


def what_went_wrong(records: Records, casualties: Casualties, risks: Sequence[Risk]) -> str | None:
    if not (counts := {kind: len(rows) for kind, rows in casualties.by_kind.items()}):
        return None
    ended = counted(len(records.rows("finished", "failed", "non_finite")), "run")
    limit = "" if casualties.threshold is None else f" ({beyond(records, casualties.threshold)})"
    where = f": with {risk_clauses(risks)}" if risks else ", and no simple rule tells which"
    return f"Of {ended}, {tally(counts)}{limit}{where}."


def risk_clauses(risks: Sequence[Risk]) -> str:
    first, *others = risks
    return "; with ".join(
        [
            f"{first.region}, {first.wrong:,} of {counted(first.runs, 'run')} went wrong, against "
            f"{first.other_wrong:,} of the other {first.other_runs:,}",
            *(f"{risk.region}, {risk.wrong:,} of {risk.runs:,} did" for risk in others),
        ]
    )


def beyond(records: Records, threshold: float) -> str:
    return f"{records.objective} {'below' if records.sign > 0 else 'above'} {number(threshold, 4)}"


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


def both_ends(records: Records) -> str:
    rows, objective = records.rows("finished"), records.objective
    rows = rows[records.eligible(rows)]
    scores = records.scores_of(rows)
    low, high = (records.run(rows[end]) for end in (scores.argmin(), scores.argmax()))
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
        if fit.cv_r2 < FAIR_R2:
            r2 = f"cross-validated rank correlation {fit.cv_rank:z.2f}, but R² {fit.cv_r2:z.2f}"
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
