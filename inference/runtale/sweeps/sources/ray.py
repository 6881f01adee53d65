"""Ray Tune's `get_dataframe()`, its joined `result.json` files, and its status table."""

from runtale.sweeps.sources.source import Source


class Ray(Source):
    name = "Ray Tune"
    progress = frozenset({"iter"})

    def wrote(self, keys: set[str]) -> bool:
        own = keys & {"time_total_s", "trial_name"}
        return bool(own) or {"trial_id", "training_iteration"} <= keys
