"""The outline of a sweep's analysis: the answer, then each view."""

from dataclasses import replace
from importlib import import_module
from pkgutil import iter_modules
from typing import Any

from runtale.render import views
from runtale.render.outline import Alert, Bullets, Grid, Outline, Section, Tone
from runtale.render.views import breakdown, data_size, failures, next_sweep, stakes, trade_off
from runtale.render.views.importance import shares_plot
from runtale.render.views.transfer import transfer_section, transfer_sheet
from runtale.sweeps.analysis import Analysis
from runtale.sweeps.planning.plan import Plan
from runtale.sweeps.results import (
    TRUST_LABELS,
    Breakdown,
    DataSize,
    Failures,
    TradeOff,
    Transfer,
    Trust,
)
from runtale.sweeps.views.near_best import by_stake
from runtale.wording import counted, listed

_FOUND = (import_module(f"{views.__name__}.{file.name}") for file in iter_modules(views.__path__))
VIEWS = sorted(_FOUND, key=lambda view: view.PLACE)
SHEETS = {name: make for view in VIEWS for name, make in view.SHEETS.items()}
_TONES: dict[Trust, Tone] = {"good": "good", "fair": "caution", "pending": "note"}
_NEXT_SLOT, _SUMMARY_SLOT = 0, 1


def sweep_outline(analysis: Analysis, source: str = "", **choices: Any) -> Outline:
    """Shows the views computed so far. `choices` are the other fields of `Shown`."""
    shown, fit = views.Shown(analysis, **choices), analysis.fit
    summary = Bullets(analysis.sentences)
    used = f"{analysis.runs.used:,} of {counted(analysis.runs.total, 'run')} used"
    answer = Grid([shares_plot("Importance", analysis), summary]) if fit.ranks else summary
    if stakes.is_shown(shown):
        answer = Grid([stakes.stakes_plot(shown), summary])
    is_better = "is better" if analysis.direction_known else "is only assumed to be better"
    sections = enumerate((view.section(shown) for view in VIEWS), _SUMMARY_SLOT + 1)
    return Outline(
        source=source,
        headline=_headline(analysis),
        badge=Alert(TRUST_LABELS[fit.trust].capitalize(), _TONES.get(fit.trust, "grave")),
        facts=[used, f"{shown.better} {analysis.objective} {is_better}"],
        answer=[answer, *(Alert(warning, "caution") for warning in analysis.warnings)],
        sections=[replace(section, slot=slot) for slot, section in sections if section],
        sheets={name: sheet for name, make in SHEETS.items() if (sheet := make(shown))},
    )


def in_short(outline: Outline, analysis: Analysis) -> Outline:
    """The best run, what is at stake and the next step, with the whole summary as a section."""
    # The first sentence is on trust, which the badge tells as well where all is well.
    first = analysis.sentences[analysis.fit.trust == "good" : 3]
    short = Bullets(
        list(dict.fromkeys([*first, *([analysis.plan.summary] if analysis.plan else [])]))
    )
    lead, *alerts = outline.answer
    lead = Grid([short, lead.blocks[0]]) if isinstance(lead, Grid) else short
    summary = Bullets(analysis.sentences)
    whole = Section("summary", "The whole summary", [summary], slot=_SUMMARY_SLOT)
    own = (replace(one, slot=_NEXT_SLOT) if one.key == "next" else one for one in outline.sections)
    sections = sorted([whole, *own], key=lambda section: section.slot)
    return replace(outline, answer=[lead, *alerts], sections=sections)


def transfer_outline(transfer: Transfer) -> Outline:
    section, sheets = transfer_section(transfer), {"transfer": transfer_sheet(transfer)}
    facts = [counted(len(transfer.names), "sweep")]
    return Outline("", section.title, None, facts, section.blocks, [], sheets)


def view_section(view: Breakdown | DataSize | Failures | Plan | TradeOff) -> Section:
    """One view by itself, as a notebook shows it."""
    match view:
        case Breakdown():
            return breakdown.breakdown_section(view)
        case DataSize():
            return data_size.data_size_section(view)
        case Failures():
            return failures.failures_section(view)
        case TradeOff():
            return trade_off.trade_off_section(view)
    return Section("next", "The next sweep", next_sweep.plan_blocks(view, in_terminal=False))


def _headline(analysis: Analysis) -> str:
    if analysis.fit.trust == "pending":
        return f"A first look at {analysis.objective}"
    if tune := [item.name for item in by_stake(analysis.hyperparameters) if item.advice == "tune"]:
        return f"What matters for {analysis.objective} near the best run: {listed(tune, most=4)}"
    if not analysis.fit.reliable:
        if analysis.tabulation:
            return f"What the runs show of {analysis.objective}"
        return f"This sweep cannot tell what matters for {analysis.objective}"
    if analysis.doubtful:
        return f"Check first whether {analysis.doubtful} is a setting or an outcome"
    names = [item.name for item in analysis.hyperparameters if item.verdict == "important"]
    if not names:
        return f"No single hyperparameter stands out for {analysis.objective}"
    return f"What mattered for {analysis.objective}: {listed(names, most=4)}"
