"""Any other table of runs: TensorBoard's, a spreadsheet, a DataFrame, dicts and lists."""

import re
from collections.abc import Mapping
from typing import Any

import numpy as np
import pandas as pd

from runtale.errors import InputError
from runtale.metrics import vocabulary
from runtale.sweeps.columns.names import Name, Prefixes, key_of
from runtale.sweeps.sources.source import Log, Source
from runtale.sweeps.sources.unreadable import refuse_unreadable
from runtale.tables import Document, read_table

# "param_count" and "config_id" have no prefix: that is their whole name.
_NOT_A_NAME = vocabulary(
    "count id name file path m k b millions hash number total trainable frozen active size bytes"
)


class AnyTable(Source):
    name = "table"

    def wrote(self, keys: set[str]) -> bool:
        return True

    def open(self, given: Any, study: str | None) -> Log:
        refuse_unreadable(given)
        if isinstance(given, Mapping):
            fits = all(isinstance(c, list | tuple | np.ndarray | pd.Series) for c in given.values())
            if not fits or len(set(map(len, given.values()))) != 1:
                raise InputError("A dictionary must hold a list for each column, of one length.")
        elif not isinstance(given, Document | pd.DataFrame) and not _are_records(given):
            raise InputError(
                f"A sweep cannot be read from a value of type {type(given).__name__}. Pass a "
                "path, a DataFrame, an Optuna study or a fitted scikit-learn search."
            )
        return Log(read_table(given))

    def prefixes(self, found: Prefixes) -> Prefixes:
        return likely_prefixes(found)


def _are_records(given: object) -> bool:
    return isinstance(given, list | tuple) and all(isinstance(row, dict) for row in given)


def likely_prefixes(found: Prefixes) -> Prefixes:
    # Alone, "metric_key" and "summary_token" are whole names too.
    marked = [title for title, (kind, _) in found.items() if kind == "metric"]
    if not any(
        re.match(r"[a-zA-Z]+[./]", title) or Name(found[title][1]).is_metric for title in marked
    ):
        found = {title: found[title] for title in found.keys() - marked}
    settings = {title for title, (kind, _) in found.items() if kind == "setting"}
    doubtful = {title for title in settings if key_of(found[title][1]) in _NOT_A_NAME}
    dotted = any(re.match(r"[a-zA-Z]+[./]", title) for title in settings)
    # PyTorch's own example for TensorBoard logs its metrics as "hparam/accuracy".
    if all(Name(t).is_metric for t in settings) or (len(settings - doubtful) < 2 and not dotted):
        return {title: found[title] for title in found.keys() - settings}
    # The prefix itself reads as a count of parameters, so only what follows it is judged.
    doubtful |= {title for title, (_, rest) in found.items() if Name(rest).is_resource}
    return found if dotted else {title: found[title] for title in found.keys() - doubtful}
