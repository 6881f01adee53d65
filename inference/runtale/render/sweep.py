"""The outline of a sweep's analysis."""

import re
from collections.abc import Sequence

from runtale.render import sweep_plots as plots
from runtale.render.outline import (
    Alert,
    Block,
    Bullets,
    Folded,
    Grid,
    Outline,
    Paragraph,
    Plot,
    Section,
    Table,
    Tone,
)
from runtale.render.sweep_sheets import analysis_sheets, transfer_sheets
from runtale.sweeps.analysis import Analysis
from runtale.sweeps.results import (
    TRUST_LABELS,
    VERDICT_LABELS,
    Explanation,
    Hyperparameter,
    Transfer,
    Trust,
)
from runtale.sweeps.wording import count, listing, number, percent, run_names, tally

OPEN_EFFECTS, OPEN_PAIRS, MOST_PAIRS = 6, 2, 10
_TONES: dict[Trust, Tone] = {"good": "good", "fair": "caution", "pending": "note"}


def sweep_outline(
    analysis: Analysis,
    source: str = "",
    transfer: Transfer | None = None,
    run: int | None = None,
    credit: str = "",
) -> Outline:
    """Shows the views computed so far. `run` is the row to break down, by default the best."""
    fit = analysis.fit
    summary = Bullets(re.split(r"(?<=\.) (?=[A-Z\d])", analysis.summary))
    trust = TRUST_LABELS[fit.trust].capitalize()
    sections = [
        _importance(analysis),
        _effects(analysis),
        _pairs(analysis),
        _failures(analysis),
        _data_size(analysis),
        _transfer(transfer) if transfer else None,
        _reading(analysis, credit),
        _run(analysis, run),
    ]
    return Outline(
        source=source,
        headline=_headline(analysis),
        badge=Alert(trust, _TONES.get(fit.trust, "grave")),
        facts=[
            f"{analysis.runs.used:,} of {count(analysis.runs.total, 'run')} used",
            f"{'higher' if _sign(analysis) > 0 else 'lower'} {analysis.objective} is better",
        ],
        answer=[
            Grid([_shares("Importance", analysis), summary]) if _ranks(analysis) else summary,
            *(Alert(warning, "caution") for warning in analysis.warnings),
        ],
        sections=[section for section in sections if section],
        sheets=analysis_sheets(analysis, run) | (transfer_sheets(transfer) if transfer else {}),
    )


def transfer_outline(transfer: Transfer) -> Outline:
    section = _transfer(transfer)
    facts = [count(len(transfer.names), "sweep")]
    return Outline("", section.title, None, facts, section.blocks, [], transfer_sheets(transfer))


def _sign(analysis: Analysis) -> int:
    return 1 if analysis.direction == "maximize" else -1


def _ranks(explanation: Explanation) -> bool:
    return explanation.fit.reliable or explanation.fit.trust == "pending"


def _headline(analysis: Analysis) -> str:
    if analysis.fit.trust == "pending":
        return f"A first look at {analysis.objective}"
    if not analysis.fit.reliable:
        return f"This sweep cannot tell what matters for {analysis.objective}"
    names = [item.name for item in analysis.hyperparameters if item.verdict == "important"]
    if not names:
        return f"No single hyperparameter stands out for {analysis.objective}"
    return f"What mattered for {analysis.objective}: {listing(names, most=4)}"


def _shares(title: str, explanation: Explanation) -> Plot:
    caption = "Lines are 90% intervals. A grey bar cannot be told from noise."
    if explanation.fit.trust == "pending":
        caption = "Not checked yet: the intervals are on their way."
    if len(explanation.hyperparameters) > plots.MOST_BARS:
        caption += f" The largest {plots.MOST_BARS} of {len(explanation.hyperparameters)}."
    return Plot(title, plots.importance_plot(explanation.hyperparameters), caption)


def _unless_unreliable(analysis: Analysis, blocks: Sequence[Block]) -> Sequence[Block]:
    return blocks if _ranks(analysis) else [Folded("Show, although it may be noise", blocks)]


def _some_open(figures: Sequence[Plot], shown: int, noun: str) -> list[Block]:
    rest = figures[shown:]
    more = [Folded(count(len(rest), f"more {noun}"), [Grid(rest)])] if rest else []
    return [Grid(figures[:shown]), *more]


def _importance(analysis: Analysis) -> Section:
    rows = [
        [
            item.name,
            percent(item.share),
            plots.interval(item),
            VERDICT_LABELS[item.verdict],
            number(item.importance, 3),
            item.best if item.verdict in ("important", "minor") else "",
        ]
        for item in analysis.hyperparameters
    ]
    header = ["Hyperparameter", "Share", "90% interval", "Verdict", "Mean effect", "Did best at"]
    return Section(
        "importance",
        "Importance, in numbers",
        _unless_unreliable(analysis, [Table(header, rows, numeric=(1, 2, 4))]),
        "The share is a hyperparameter's part of the variation that the model explains. The mean "
        f"effect is how far it moves {analysis.fit.units} by itself, up or down, in a typical run.",
    )


def _effects(analysis: Analysis) -> Section:
    units, y_range = analysis.fit.units, plots.effect_range(analysis.hyperparameters)
    figures = [
        Plot(item.name, plots.effect_plot(item, units, y_range), _effect_caption(item))
        for item in analysis.hyperparameters
        if item.effect
    ]
    return Section(
        "effects",
        "What each value did",
        _unless_unreliable(analysis, _some_open(figures, OPEN_EFFECTS, "hyperparameter")),
        f"How much each value adds to the average {units}, with a 90% band: "
        f"{'higher' if _sign(analysis) > 0 else 'lower'} is better. All plots share one scale.",
    )


def _effect_caption(item: Hyperparameter) -> str:
    parts = [f"{VERDICT_LABELS[item.verdict].capitalize()}."]
    if item.best_at_edge:
        parts.append(f"The best value is the {item.best_at_edge} tried.")
    if item.condition:
        parts.append(f"Only where {item.condition}.")
    if item.inseparable_from:
        parts.append(f"Always moved with {listing(item.inseparable_from)}: this is their sum.")
    return " ".join(parts)


def _pairs(analysis: Analysis) -> Section | None:
    pairs = analysis.pairs[:MOST_PAIRS]
    limit = max((abs(v or 0) for pair in pairs for row in pair.effect for v in row), default=0)
    if not limit:
        return None
    units = analysis.fit.units
    figures = [
        Plot(
            " × ".join(pair.names),
            plots.pair_plot(pair, units, _sign(analysis), limit),
            f"{VERDICT_LABELS[pair.verdict].capitalize()}. "
            f"Mean effect {number(pair.importance, 3)}.",
        )
        for pair in pairs
    ]
    return Section(
        "pairs",
        "Pairs that act together",
        _unless_unreliable(analysis, _some_open(figures, OPEN_PAIRS, "pair")),
        f"What two values add to {units} together, beyond their separate effects. Blue is better, "
        "orange is worse, and a blank cell was never tried.",
    )


def _failures(analysis: Analysis) -> Section | None:
    failures = analysis.views.failures
    if failures is None:
        return None
    views = {"What makes runs go wrong": failures.causes, "Among healthy runs": failures.healthy}
    figures = [_shares(title, view) for title, view in views.items() if view and view.fit.reliable]
    blocks: list[Block] = [Paragraph(failures.summary)]
    return Section("failures", "Runs that went wrong", blocks + [Grid(figures)] * bool(figures))


def _data_size(analysis: Analysis) -> Section | None:
    curve = analysis.views.data_size
    if curve is None:
        return None
    blocks: list[Block] = [Paragraph(curve.summary)]
    if curve.points:
        error, agreement = plots.size_plots(curve, analysis.fit.units)
        spread = "The band is one standard deviation between refits."
        figures = [
            Plot("Error on runs held out", error, f"Lower is better. {spread}"),
            Plot("Agreement with the full ranking", agreement, "1 is the same order."),
        ]
        blocks.append(Grid(figures))
    return Section("data-size", "Were there enough runs?", blocks)


def _transfer(transfer: Transfer) -> Section:
    rows = [
        [name, *("" if value is None else f"{value:.2f}" for value in row)]
        for name, row in zip(transfer.names, transfer.correlation, strict=True)
    ]
    table = Table(["Fitted on", *transfer.names], rows, range(1, len(rows) + 1))
    plot = Plot(
        "Rank correlation of predicted and real results",
        plots.transfer_plot(transfer),
        "1 ranks the runs perfectly, and 0 no better than chance. The diagonal is cross-validated.",
    )
    blocks: list[Block] = [
        Paragraph(transfer.summary),
        plot,
        Folded("As a table", [table], in_terminal=True),
    ]
    return Section("transfer", "Does it carry over to other sweeps?", blocks)


def _run(analysis: Analysis, run: int | None) -> Section | None:
    if not analysis.has_runs:
        return None
    breakdown, units = analysis.breakdown(run), analysis.fit.units
    is_best = breakdown.run.index == analysis.best.run.index
    name = run_names([breakdown.run.label])
    steps = [(step, plots.signed(effect)) for step, effect in plots.breakdown_steps(breakdown)]
    plot = Plot(
        f"From the average run to {name}",
        plots.breakdown_plot(breakdown, units, _sign(analysis)),
        "Blue helped, and orange hurt.",
    )
    settings = [Table(["Setting", "Value"], [*analysis.best.settings.items()])] * is_best
    blocks: list[Block] = [
        Paragraph(
            f"The average {units} is {number(breakdown.baseline, 4)}. For {name} the model expects "
            f"{number(breakdown.predicted, 4)}, and the result was {number(breakdown.actual, 4)}."
        ),
        Grid([*_unless_unreliable(analysis, [plot]), *settings]),
        Folded("Its terms, as a table", [Table(["Term", f"Change in {units}"], steps, (1,))]),
    ]
    return Section("run", "The best run" if is_best else f"One run: {name}", blocks)


def _reading(analysis: Analysis, credit: str) -> Section:
    way = "maximised" if _sign(analysis) > 0 else "minimised"
    items = [f"The objective, {analysis.objective}, is {way}.", *analysis.guesses]
    if analysis.runs.left_out:
        items.append(f"Runs left out: {tally(analysis.runs.left_out)}.")
    if credit:
        items.append(credit)
    blocks = [Bullets(items), *excluded_columns(analysis.excluded)]
    return Section("reading", "How the sweep was read", blocks)


def excluded_columns(reasons: dict[str, str]) -> list[Block]:
    table = Table(["Column", "Why it is left out"], [*reasons.items()])
    title = f"{count(len(reasons), 'column')} left out"
    return [Folded(title, [table], in_terminal=True)] if reasons else []
