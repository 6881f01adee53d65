"""The columns that say how long each run took, and how far it trained."""

from runtale.sweeps.readers import cells, names
from runtale.sweeps.readers.column import Column

_WHOLE_RUN = ("duration", "runtime", "time_total_s", "total_time_s", "mean_fit_time")
_PARTS = {"per", "this", "since", "step", "batch", "epoch", "iter", "score", "predict", "latency"}
_PARTS |= {"inference", "infer", "decode", "decoding"} | names.VALIDATION | names.TEST
_OTHER_UNITS = names.vocabulary("ms us ns m min mins minute minutes h hr hrs hour hours day days")
_BUDGETS = ("n_resources", "training_iteration")


def cost_column(measures: list[Column]) -> str | None:
    """A column of the seconds that the whole run took."""
    times = [
        column
        for column in measures
        if column.name.is_resource
        and column.name.words & names.TIMES
        and not column.name.words & _PARTS
        and (not column.name.words & _OTHER_UNITS or cells.seconds(column.examples[0]))
    ]
    best = min(
        times,
        key=lambda column: (
            column.name.key not in _WHOLE_RUN,
            not column.name.words & {"total", "fit", "train", "training"},
        ),
        default=None,
    )
    return best.title if best else None


def budget_column(progress: list[Column]) -> str | None:
    """The best epoch is not a budget: training went on after it."""
    trained = [column for column in progress if not column.name.words & {"best", "to", "since"}]
    best = min(
        trained,
        key=lambda c: (c.name.key not in _BUDGETS, not c.name.words & {"epoch", "epochs"}),
        default=None,
    )
    return best.title if best else None
