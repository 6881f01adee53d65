"""The opening of a narration that compares several models."""

from runtale.metrics import default_term, is_baseline
from runtale.narrator.plan.fact import Fact, Judgement, fact
from runtale.narrator.plan.sides import Side
from runtale.scorecards.counts import is_beyond_luck
from runtale.scorecards.findings.finding import shown_value
from runtale.scorecards.findings.models import TIE, p_value
from runtale.scorecards.scorecard import Scorecard
from runtale.scorecards.views import Lead
from runtale.wording import article_for, quoted, share

_WIDE_RECALL_GAP = 0.1
_SPELT = {2: "two", 3: "three", 4: "four", 5: "five"}


def ahead(card: Scorecard) -> Fact | None:
    if not (found := card.comparison) or not found.leads or is_baseline(found.leads[0].rival):
        return None
    key, rival = found.metric, found.leads[0].rival
    term = card.scores[key].term if key in card.scores else default_term(key)
    ours, theirs = (shown_value(key, found.models[name][key]) for name in (found.leader, rival))
    scores = f"{article_for(term)} {term} of {ours}"
    return fact("ahead", "leading_model", scores=scores, other=theirs, rival=quoted(rival))


def among_rivals(card: Scorecard, own: Judgement, side: Side | None) -> Judgement | None:
    """Which model leads and how surely, and then the weightiest of what is known of it."""
    if not card.comparison or not (reason := ahead(card)):
        return None
    lead = card.comparison.leads[0]
    is_tie = not lead.clear and (lead.test != "none" or lead.gap < TIE)
    count = sum(not is_baseline(name) for name in card.models)
    verdict = fact("tie" if is_tie else "leader", models=f"the {_SPELT.get(count, count)} models")
    more = own.grounds
    if recalls := _recalls(card, lead, side):
        more = [recalls, *(one for one in more if "missed_cases" not in one.tells)]
    # The opening has given one score, and a bare list of others would repeat it.
    more = [one for one in more if one.kind not in ("scores", "gets_right", "ranks_well")]
    more.sort(key=lambda one: one.kind != "dummy_unbeaten")
    is_content = own.step.kind in ("confirm", "review_errors", "get_matrix")
    step = fact("choose_by_cost") if is_tie and is_content else own.step
    gap = None if is_tie and lead.gap < TIE else _gap(lead)
    return Judgement(verdict, reason, (gap, *more), step)


def _gap(lead: Lead) -> Fact:
    if not lead.clear:
        return fact("gap_untested" if lead.test == "none" else "gap_noise")
    if lead.test == "influence":  # of the ranking, which errors at one threshold say nothing of
        return fact("gap_real")
    # A lead in another score may come with hardly fewer errors, and then those prove nothing.
    if not lead.fixed or lead.broken is None or not is_beyond_luck(lead.fixed, lead.broken):
        return fact("gap_real")
    new = {0: "no new ones", 1: "1 new one"}.get(lead.broken, f"{lead.broken:,} new ones")
    new += f" ({p_value(lead.p_value)})" if lead.p_value and lead.test == "mcnemar" else ""
    return fact("gap_paired", fixed=f"{lead.fixed:,}", broken=new)


def _recalls(card: Scorecard, lead: Lead, side: Side | None) -> Fact | None:
    theirs = card.models[lead.rival].get("recall")
    if not (side and side.found and side.is_positive) or theirs is None:
        return None
    is_told = card.comparison and card.comparison.metric == "recall"
    if is_told or abs(side.recall - theirs) < _WIDE_RECALL_GAP:
        return None
    found = f"{share(side.recall)} of the {side.cases}"
    found += " at its present threshold" * (card.thresholds is not None and side.recall < theirs)
    return fact(
        "two_recalls", "missed_cases", found=found, other=share(theirs), rival=quoted(lead.rival)
    )
