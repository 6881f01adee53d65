"""Which tool wrote a table, and what its prefixes declare."""

import re
from dataclasses import dataclass

from runtale.sweeps.readers.names import Name, key_of

OPTUNA = "Optuna"
SKLEARN = "scikit-learn"
RAY = "Ray Tune"
MLFLOW = "MLflow"
WANDB = "Weights & Biases"
TABLE = "table"

_PREFIXES = {
    "setting": r"params?|parameters?|config|hparams?|hyper[_ ]?param(?:eter)?s?|hps?|misc.vals",
    "metric": r"metrics?|summary(?:.metrics)?|results?|last.result",
    "attribute": r"user.?attr(?:s|ibutes?)",
    "record": r"tags?(?=\.)|system.attrs|distributions|info(?=\.)",
}
_PREFIX = re.compile(
    "(?:"
    + "|".join(f"(?P<{kind}>{names})" for kind, names in _PREFIXES.items())
    + r")[_./: ]+(.+)",
    re.IGNORECASE | re.DOTALL,
)
# "param_count" and "config_id" have no prefix: that is their whole name.
_NOT_A_NAME = {"count", "id", "name", "file", "path", "m", "k", "b", "millions", "hash", "number"}
_NOT_A_NAME |= {"total", "trainable", "frozen", "active", "size", "bytes"}
OPTUNA_OBJECTIVE = re.compile(r"values?(_.+)?|objective_\d+")
_SKLEARN_SCORE = re.compile(r"(mean|std|rank|split\d+)_(test|train)_.+")


@dataclass(frozen=True)
class Layout:
    tool: str
    kinds: dict[str, str]  # column -> the kind of its prefix, a key of _PREFIXES
    short_names: dict[str, str]  # every column -> its name without a prefix

    @property
    def declares_settings(self) -> bool:
        return "setting" in self.kinds.values()

    @property
    def searched_settings(self) -> bool:
        """Whether the declared settings are what the tool chose, not whatever a script logged."""
        return self.declares_settings and self.tool in (OPTUNA, SKLEARN)


def find_layout(header: list[str]) -> Layout:
    matches = {title: match for title in header if (match := _PREFIX.fullmatch(title))}
    kinds = {title: next(k for k in _PREFIXES if match[k]) for title, match in matches.items()}
    settings = [title for title, kind in kinds.items() if kind == "setting"]
    tool = _find_tool({key_of(title) for title in header}, [key_of(title) for title in settings])
    if tool in (TABLE, WANDB):
        named = [t for t in settings if key_of(matches[t][len(_PREFIXES) + 1]) not in _NOT_A_NAME]
        dotted = [title for title in settings if re.match(r"[a-zA-Z]+[./]", title)]
        # PyTorch's own example for TensorBoard logs its metrics as "hparam/accuracy".
        all_metrics = all(Name(title).metric_family is not None for title in settings)
        if all_metrics or (len(named) < 2 and not dotted):
            kinds = {title: kind for title, kind in kinds.items() if kind != "setting"}
        elif not dotted:
            # The prefix itself reads as a count of parameters, so only what follows it is judged.
            used = {t for t in kinds if Name(matches[t][len(_PREFIXES) + 1]).is_resource}
            kinds = {
                title: kind
                for title, kind in kinds.items()
                if title not in used and (kind != "setting" or title in named)
            }
    if tool == WANDB and not any(kind == "setting" for kind in kinds.values()):
        kinds = {}  # "metric.name" is a key of the configuration
    if tool == MLFLOW:  # its own prefixes are dotted, and its UI export has none
        kinds = {title: kind for title, kind in kinds.items() if not re.match(r"\w+_", title)}
    short_names = {t: matches[t][len(_PREFIXES) + 1] if t in kinds else t for t in header}
    return Layout(tool, kinds, short_names)


def _find_tool(keys: set[str], settings: list[str]) -> str:
    prefixes = {key.partition("_")[0] for key in settings}
    if "param" in prefixes and any(_SKLEARN_SCORE.fullmatch(key) for key in keys):
        return SKLEARN
    if {"trial_id", "training_iteration"} <= keys or {"time_total_s", "trial_name"} & keys:
        return RAY
    if "run_id" in keys and keys & {"source_type", "experiment_id", "artifact_uri", "start_time"}:
        return MLFLOW
    scored = any(OPTUNA_OBJECTIVE.fullmatch(key) for key in keys)
    if (scored or "number" in keys) and "datetime_start" in keys:
        return OPTUNA
    if scored and prefixes & {"param", "params"} and keys & {"number", "state", "value"}:
        return OPTUNA
    if "name" in keys and len(keys & {"state", "created", "runtime", "sweep", "user", "tags"}) > 2:
        return WANDB
    if keys & {"summary_runtime", "summary_timestamp", "summary_wandb_runtime"}:
        return WANDB
    return TABLE
