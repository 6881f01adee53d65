"""Where the model does worse, against the rest."""

from runtale.render import figures
from runtale.render.cards.parts import BY_WEIGHT, dots, share_axis
from runtale.render.figures import figure, row_axis
from runtale.render.outline import Block, Figure, Paragraph, Plot, Section, Sheet, Tabular
from runtale.scorecards.findings.models import p_value
from runtale.scorecards.views import Rate, Slice, Slices
from runtale.wording import counted, listed, named, quoted, share


def section(found: Slices) -> Section:
    searched = f"{counted(len(found.searched), 'column')} ({named(found.searched, 4)})"
    text = f"In {searched}, no slice was confirmed to be worse. A small one can go unseen."
    if found.weak:
        text = (
            f"An EBM looked for errors in {searched}. Each slice was confirmed on cases that "
            f"did not find it, and its p allows for all that were tried."
        ) + f" {BY_WEIGHT}" * found.weighted
    skipped = [f"{quoted(name)} ({why})" for name, why in found.skipped.items()]
    sentences = [text] * bool(found.searched) + [f"Left out: {listed(skipped, 8)}."] * bool(skipped)
    blocks: list[Block] = [Paragraph(" ".join(sentences))]
    if found.weak:
        header = [
            "Where",
            "Wrong",
            "Elsewhere",
            *["Recall", "Recall elsewhere"] * bool(found.positive),
            "Test",
        ]
        rows = [_row(weak, bool(found.positive)) for weak in found.weak]
        plot = Plot("Errors in each slice", _plot(found), "Bars are 95% intervals.")
        blocks += [Tabular(header, rows, range(1, len(header))), plot]
    return Section("slices", "Where it fails", blocks)


def _counted(rate: Rate | None) -> str:
    return f"{rate.count:,} of {rate.cases:,} ({share(rate.value)})" if rate else ""


def _row(weak: Slice, with_recall: bool) -> list[str]:
    elsewhere = share(weak.recall_elsewhere.value) if weak.recall_elsewhere else ""
    recalls = [_counted(weak.recall), elsewhere] * with_recall
    errors = _counted(weak.errors), share(weak.errors_elsewhere.value)
    return [weak.name, *errors, *recalls, p_value(weak.p_value)]


def _failures(weak: Slice) -> tuple[Rate, ...]:
    """Its errors or its misses, whichever it was confirmed on, and those elsewhere."""
    if not (weak.by_misses and weak.recall and weak.recall_elsewhere):
        return weak.errors, weak.errors_elsewhere
    recalls = weak.recall, weak.recall_elsewhere
    return tuple(
        Rate(r.cases - r.count, r.cases, 1 - r.value, 1 - r.high, 1 - r.low) for r in recalls
    )


def _plot(found: Slices) -> Figure:
    names = [f"{weak.name} ({'missed' if weak.by_misses else 'wrong'})" for weak in found.weak]
    styles = ("In the slice", figures.ORANGE, "diamond"), ("Elsewhere", figures.BLUE, "circle")
    traces = []
    for side, (name, colour, symbol) in enumerate(styles):
        rates = [_failures(weak)[side] for weak in found.weak]
        values, intervals = [r.value for r in rates], [(r.low, r.high) for r in rates]
        marker = {"color": colour, "symbol": symbol, "size": 11}
        traces.append(dots(values, intervals, [name] * len(rates), name=name, marker=marker))
    y = row_axis(names) | {
        "ticktext": [figures.label(name.replace("_", " "), 22, 4) for name in names]
    }
    x = share_axis("Share wrong, or missed", rangemode="tozero")
    return figure(traces, x, y, 110 + 64 * len(names), legend=figures.LEGEND)


def sheet(found: Slices) -> Sheet:
    rows: Sheet = [
        [
            "slice",
            "cases",
            "errors",
            "error_rate",
            "error_rate_elsewhere",
            "recall",
            "recall_elsewhere",
            "p_value",
        ]
    ]
    for weak in found.weak:
        rates = weak.errors, weak.errors_elsewhere, weak.recall, weak.recall_elsewhere
        values = (rate.value if rate else None for rate in rates)
        rows.append([weak.name, weak.errors.cases, weak.errors.count, *values, weak.p_value])
    return rows
