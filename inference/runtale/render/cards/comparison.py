"""Several models, and how far the leader is ahead."""

from runtale.metrics import default_term
from runtale.render.cards.parts import dot_plot, is_share, title
from runtale.render.outline import Block, Grid, Paragraph, Plot, Section, Sheet, Tabular
from runtale.scorecards.findings.models import p_value
from runtale.scorecards.scorecard import Score, written
from runtale.scorecards.views import Comparison, Lead
from runtale.wording import quoted

MOST_PLOTTED = 20


def _keys(found: Comparison) -> list[str]:
    keys = (key for scores in found.models.values() for key in scores)
    return list(dict.fromkeys([found.metric, *keys]))


def section(found: Comparison) -> Section:
    keys, metric = _keys(found), found.metric
    averages = "weighted_", *["macro_"] * ({"precision", "recall"} <= set(keys))
    if len(keys) > 7:
        keys = [key for key in keys if key == metric or not key.startswith(averages)]
    rows = [
        [name, *(written(key, Score(scores[key], "")) if key in scores else "" for key in keys)]
        for name, scores in found.models.items()
    ]
    names = [name for name, scores in found.models.items() if metric in scores][:MOST_PLOTTED]
    values = [found.models[name][metric] for name in names]
    figure = dot_plot(metric, names, values, [*map(found.intervals.get, names)])
    caption = "Bars show how uncertain each score is by itself." * bool(found.intervals)
    if any(lead.cases for lead in found.leads):
        caption += " A gap on the same cases can be clear though they overlap."
    shared = (
        f" The scores are of the {found.shared:,} cases that all answered." if found.shared else ""
    )
    blocks: list[Block] = [
        Paragraph(f"They are ranked by {default_term(metric)}, {found.reason}.{shared}"),
        Tabular(["Model", *map(title, keys)], rows, numeric=range(1, len(keys) + 1)),
    ]
    if tested := [lead for lead in found.leads if lead.test != "none"]:
        is_paired = any(lead.cases for lead in tested)
        header = [
            quoted(found.leader),
            "Lead",
            "95% interval",
            *["Fixed", "Broken"] * is_paired,
            "Verdict",
        ]
        leads = [_row(lead, metric, is_paired) for lead in tested]
        blocks.append(Tabular(header, leads, range(1, len(header) - 1)))
    return Section(
        "models", "The models, best first", [*blocks, Grid([Plot(title(metric), figure, caption)])]
    )


def _row(lead: Lead, metric: str, is_paired: bool) -> list[str]:
    def points(gap: float) -> str:
        return f"{gap * 100:.1f}" if is_share(metric) else f"{gap:.3f}"

    interval = " to ".join(map(points, lead.interval or ()))
    counts = ["" if n is None else f"{n:,}" for n in (lead.fixed, lead.broken)] * is_paired
    verdict = "clear" if lead.clear else "could be noise"
    verdict += "" if lead.p_value is None else f" ({p_value(lead.p_value)})"
    return [
        f"Against {lead.rival}",
        points(lead.gap) + " points" * is_share(metric),
        interval,
        *counts,
        verdict,
    ]


def sheet(found: Comparison) -> Sheet:
    keys = list(dict.fromkeys(key for scores in found.models.values() for key in scores))
    return [("model", *keys), *([name, *map(s.get, keys)] for name, s in found.models.items())]
