"""A sweep's analysis as tables at full precision."""

from collections.abc import Sequence
from itertools import product

from runtale.render.outline import Sheet
from runtale.sweeps.analysis import Analysis
from runtale.sweeps.results import Explanation, Transfer

SHEET_NAMES = (
    "importance",
    "effects",
    "pairs",
    "excluded",
    "data-size",
    "failure-causes",
    "healthy",
    "breakdown",
)
_IMPORTANCE = ("name", "column", "importance", "share", "share_low", "share_high", "verdict")
_EFFECT = ("label", "value", "effect", "low", "high", "runs")
_SIZE = ("runs", "error", "error_spread", "agreement", "agreement_spread")


def analysis_sheets(analysis: Analysis, run: int | None) -> dict[str, Sheet]:
    sheets: dict[str, Sheet] = {
        "importance": _fields(analysis.hyperparameters, _IMPORTANCE),
        "effects": [
            ("hyperparameter", *_EFFECT),
            *(
                (item.name, *row)
                for item in analysis.hyperparameters
                for row in _fields(item.effect, _EFFECT)[1:]
            ),
        ],
        "pairs": _pairs(analysis),
        "excluded": [("column", "reason"), *analysis.excluded.items()],
    }
    if curve := analysis.views.data_size:
        sheets["data-size"] = _fields(curve.points, _SIZE)
    if failures := analysis.views.failures:
        for name, view in (("failure-causes", failures.causes), ("healthy", failures.healthy)):
            if view:
                sheets[name] = _fields(view.hyperparameters, _IMPORTANCE)
    if analysis.has_runs:
        breakdown = analysis.breakdown(run)
        terms = [
            ("(average)", "", breakdown.baseline),
            *(
                (" × ".join(c.names), " × ".join(c.values), c.effect)
                for c in breakdown.contributions
            ),
            ("(not explained)", "", breakdown.residual),
        ]
        sheets["breakdown"] = [
            ("run", "term", "value", "effect"),
            *((breakdown.run.label, *term) for term in terms),
        ]
    return sheets


def transfer_sheets(transfer: Transfer) -> dict[str, Sheet]:
    rows = [
        (source, target, transfer.correlation[i][j])
        for (i, source), (j, target) in product(enumerate(transfer.names), repeat=2)
    ]
    return {"transfer": [("fitted_on", "tested_on", "rank_correlation"), *rows]}


def _fields(items: Sequence[object], names: Sequence[str]) -> Sheet:
    return [names, *([getattr(item, name) for name in names] for item in items)]


def _pairs(explanation: Explanation) -> Sheet:
    rows = [
        (*pair.names, pair.importance, row, column, pair.effect[i][j], pair.runs[i][j])
        for pair in explanation.pairs
        for (i, row), (j, column) in product(enumerate(pair.rows), enumerate(pair.columns))
    ]
    return [
        ("first", "second", "importance", "first_value", "second_value", "effect", "runs"),
        *rows,
    ]
