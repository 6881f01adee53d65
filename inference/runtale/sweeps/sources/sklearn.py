"""A fitted scikit-learn search, and its `cv_results_` in any form."""

import re
from dataclasses import replace
from typing import Any, ClassVar

import numpy as np

from runtale.errors import InputError
from runtale.sweeps.columns.cells import dictionary
from runtale.sweeps.columns.names import key_of
from runtale.sweeps.sources.source import Log, Source
from runtale.tables import Table, read_table
from runtale.tables.table import Cell


class ScikitLearn(Source):
    name = "scikit-learn"
    searches = unscored_runs_failed = True  # it scores a fit that raised as NaN
    own_scores = r"mean_test_.*"
    maximised = r"(mean|split\d+)_(test|train)_.*"
    progress = frozenset({"iter"})
    records: ClassVar = {"params": "repeats all the settings in one cell"}

    def open(self, given: Any, study: str | None) -> Log | None:
        if hasattr(type(given), "fit") and not hasattr(given, "cv_results_"):
            raise InputError("This estimator has no `cv_results_`. Fit a search first.")
        results = getattr(given, "cv_results_", given)
        if not isinstance(results, dict) or not any(map(np.ma.isMA, results.values())):
            return None
        # None is a value there, and a masked cell is not in that grid.
        columns = {key: ["None" if c is None else c for c in results[key]] for key in results}
        return Log(read_table(columns), objective=f"mean_test_{getattr(given, 'refit', '')}")

    def wrote(self, keys: set[str]) -> bool:
        scored = any(re.match(r"(mean|std|rank|split\d+)_(test|train)_.", key) for key in keys)
        return scored and any(key.startswith("param_") for key in keys)

    def mend(self, table: Table) -> Table:
        """A column is empty both for None and for "not in this grid". "params" knows which."""
        if not self.wrote(set(map(key_of, table.header))):
            return table
        frame = table.frame.astype(object)
        packed = next((frame[title] for title in frame if key_of(title) == "params"), ())
        nones = list(map(_set_to_none, packed))
        for title in (title for title in table.header if key_of(title).startswith("param_")):
            if f"params.{title[6:]}" in frame:  # JSON has both, as columns
                frame[title] = frame.pop(f"params.{title[6:]}")
            elif nones:
                frame.loc[[key_of(title[6:]) in keys for keys in nones], title] = "None"
        return replace(table, frame=frame)


def _set_to_none(cell: Cell) -> set[str]:
    return {key_of(key) for key, value in dictionary(cell).items() if str(value).lower() == "none"}
