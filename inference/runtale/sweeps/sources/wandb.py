"""The runs table of Weights & Biases, and its API's `config` and `summary` dictionaries."""

from runtale.errors import InputError
from runtale.sweeps.columns.names import Prefixes
from runtale.sweeps.sources.source import Source
from runtale.sweeps.sources.table import likely_prefixes
from runtale.tables import Table


class WandB(Source):
    name = "Weights & Biases"
    tracks = True

    def wrote(self, keys: set[str]) -> bool:
        own = keys & {"state", "created", "runtime", "sweep", "user", "tags"}
        from_api = keys & {"summary_runtime", "summary_timestamp", "summary_wandb_runtime"}
        return ("name" in keys and len(own) > 2) or bool(from_api)

    def mend(self, table: Table) -> Table:
        if any(title.upper().endswith("__MIN") for title in table.header):
            raise InputError(
                "This is the export of a Weights & Biases chart, with a row for each step, not for "
                "each run. Export the runs table instead: open Runs, then Download, then CSV."
            )
        return table

    def prefixes(self, found: Prefixes) -> Prefixes:
        """Where no setting has one, "metric.name" is a key of the configuration."""
        found = likely_prefixes(found)
        return found if any(kind == "setting" for kind, _ in found.values()) else {}
