"""MLflow's `search_runs()`, and the CSV of its UI."""

import re

from runtale.sweeps.columns.names import Prefixes
from runtale.sweeps.sources.source import Source


class MLflow(Source):
    name = "MLflow"
    tracks = True
    records = dict.fromkeys(("models", "dataset", "version"), "is a record that the tool keeps")

    def wrote(self, keys: set[str]) -> bool:
        own = {"source_type", "experiment_id", "artifact_uri", "start_time"}
        return "run_id" in keys and bool(keys & own)

    def prefixes(self, found: Prefixes) -> Prefixes:
        """Its own are dotted, and its UI export has none."""
        return {title: found[title] for title in found if not re.match(r"\w+_", title)}
