"""Puts the views of one fit together as an `Analysis`."""

from contextlib import suppress
from dataclasses import replace

from runtale.errors import InputError
from runtale.sweeps.analysis import Analysis, Views
from runtale.sweeps.model.evidence import Evidence
from runtale.sweeps.model.records import Records, left_out
from runtale.sweeps.planning.plan import DEFAULT_RUNS
from runtale.sweeps.planning.planner import Planner
from runtale.sweeps.results import Explanation, RunCounts
from runtale.sweeps.sweep import Sweep
from runtale.sweeps.views import near_best, summary
from runtale.sweeps.views.advice import Adviser
from runtale.sweeps.views.best import find_best, rank
from runtale.sweeps.views.cautions import cap_note, cautions
from runtale.sweeps.views.confounding import find_confounded
from runtale.sweeps.views.importance import Explainer
from runtale.sweeps.views.risks import find_casualties, find_risks
from runtale.sweeps.views.tabulation import tabulate
from runtale.sweeps.views.trade_off import find_trade_off


def assemble(sweep: Sweep, records: Records, explainer: Explainer) -> Analysis:
    """Nothing is advised in a first look, or while it is not known which way is good."""
    design, surrogate, fit = explainer.design, explainer.surrogate, explainer.fit
    found = _with_confounding(explainer.explanation(), find_confounded(records, design))
    ranking, casualties = rank(records, surrogate), find_casualties(records, design)
    best = find_best(sweep, records, design, ranking, explainer.held_out if fit.reliable else None)
    risks, table, plan = find_risks(records, casualties), tabulate(records, design, fit), None
    kind = table.kind if table else None
    changes = table.levels if table and kind == "one_at_a_time" else ()
    unadvised, views = (*records.contexts, *sweep.doubtful), Views()
    if explainer.checked and sweep.direction_known:
        adviser = Adviser(sweep, records, surrogate, ranking, fit, risks, changes)
        found = replace(found, hyperparameters=tuple(map(adviser.advised, found.hyperparameters)))
        plan = Planner(records, surrogate, found, widen=True).plan(DEFAULT_RUNS)
        if rivals := {column: sweep.directions[column] for column in sweep.rivals}:
            with suppress(InputError):  # too few runs have them all
                views.trade_off = find_trade_off(records, rivals)
    chosen = [item for item in found.hyperparameters if item.column not in unadvised]
    sentences = [
        summary.trust_sentence(fit, sweep.objective),
        "What follows is read from the runs themselves." if table and not fit.ranks else None,
        near_best.best_sentence(best, sweep.objective)
        if sweep.direction_known
        else summary.both_ends(records),
        *(near_best.tabulation_sentences(table, sweep.objective, records.sign) if table else ()),
        *near_best.stake_sentences(
            [] if changes else chosen, sweep.objective, kind == "grid", fit.reliable
        ),
        summary.what_went_wrong(records, casualties, risks) if sweep.direction_known else None,
        cap_note(records, design),
        views.trade_off and views.trade_off.summary,
        plan and plan.summary,
        *summary.whole_space(found),
    ]
    used = {item.column for item in found.hyperparameters}
    constant = [column for column in records.names if column not in used]
    return Analysis(
        **vars(found),
        objective=sweep.objective,
        direction=sweep.direction,
        sentences=tuple(sentence for sentence in sentences if isinstance(sentence, str)),
        runs=RunCounts(len(records.states), fit.runs, left_out(records)),
        best=best,
        adaptive=records.adaptive,
        warnings=(*sweep.warnings, *cautions(sweep, records, design, found)),
        tool=sweep.tool,
        guesses=tuple(sweep.guesses),
        excluded=sweep.excluded | dict.fromkeys(constant, "the same in every finished run"),
        outcomes=tuple(sweep.outcomes),
        roles=sweep.roles,
        declared=sweep.declared,
        direction_known=sweep.direction_known,
        risks=risks,
        tabulation=table,
        plan=plan,
        views=views,
        evidence=Evidence.of(records, fit.transform, explainer.model, surrogate),
        source=sweep.source,
    )


def _with_confounding(found: Explanation, contexts: dict[str, str]) -> Explanation:
    items = (
        replace(item, confounded_with=context, verdict="confounded", share_low=0.0, share_high=1.0)
        if (context := contexts.get(item.column))
        else item
        for item in found.hyperparameters
    )
    return replace(found, hyperparameters=tuple(items))
