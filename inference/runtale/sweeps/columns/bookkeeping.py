"""Columns that keep the books: ids, names, dates, states and notes."""

import re
from collections.abc import Sequence

import numpy as np

from runtale.metrics import vocabulary
from runtale.sweeps.columns import cells
from runtale.sweeps.columns.column import Column
from runtale.sweeps.columns.states import holds_states

_RUN = "run|trial|experiment|exp|job|session_group|sweep|config|study|task|attempt|arm|test|row"
RUN_IDS = (
    "trial_id",
    "run_id",
    "run_uuid",
    "trial",
    "run",
    "run_name",
    "trial_number",
    "trial_index",
)
_NAME = re.compile(r"(tags_)?(mlflow_)?(run_?|trial_|experiment_|exp_|display_|arm_)?name|label")
_NUMBER = re.compile(
    rf"({_RUN})_?(id|uuid|no|nr|num|number|index|idx)|number|run|trial|experiment|exp|"
    r"id|tid|no|nr|s_no|sr_no|sl_no|index|idx|level_0|uuid"
)
_OTHER_ID = re.compile(rf"(.+_)?(parent|{_RUN}|wandb|slurm|process)_?(id|name|tag)|(.+_)?uuid|pid")
_START = re.compile(r"datetime_start|start(ed)?(_?time|_at)?|created(_at)?|date|datetime|timestamp")
_MOMENT = re.compile(
    r"(.+_)?(date|datetime|timestamp)(_.+)?|(start|end|finish|book|refresh|creation)_?time|wall_time|"
    r"(created|updated|started|ended|finished|completed)(_at)?"
)
_NOTES = vocabulary(
    "note notes comment comments remark remarks description desc observation observations "
    "conclusion todo tags commentaire kommentar bemerkung notas observaciones"
)
_ENVIRONMENT = vocabulary(
    "user who username author owner host hostname node_ip ip loc sweep group job_type "
    "project entity source_type source_name source github version_id "
    "artifact_uri lifecycle_stage logdir checkpoint_dir_name should_checkpoint done url link "
    "gpu_id gpu_ids device_id master_port port local_rank cuda_visible_devices "
    "gpu_type gpu_count generation_method generation_node"
)
_PLACES = vocabulary("path dir directory folder file filename checkpoint ckpt url uri")
_TOOLS = ("wandb_", "tuner_", "mlflow_", "comet_", "neptune_", "clearml_", "sys_", "monitoring_")
_HASH = re.compile(r"(?=.*\d)(?=.*[a-f])[0-9a-f-]{8,}")


def record_reason(column: Column, declared_setting: bool = False) -> str | None:
    """Why the column is bookkeeping, or None if it is not."""
    key, words = column.name.key, column.name.words
    examples = column.examples
    if not column.title or re.fullmatch(r"unnamed_\d+(_\d+)?", key):
        return "has no name, like a row index"
    if column.title in ("#", ".config") or _OTHER_ID.fullmatch(key) or _NUMBER.fullmatch(key):
        is_level = key in ("task_name", "task_id", "config_name", "test_name")
        if not (is_level and column.looks_chosen):
            return "identifies the run"
    if _NAME.fullmatch(key) and not (declared_setting and column.looks_chosen):
        return "names the run"
    if holds_states(column):
        return "says whether the run finished"
    if _MOMENT.fullmatch(key) and not (declared_setting and column.looks_chosen):
        return "is a date or time of day"
    if not declared_setting and (key in _ENVIRONMENT or key.startswith(_TOOLS)):
        return "records how, where or by whom the run was made"
    if not examples:
        return None
    if key.endswith("hash") and not column.is_numeric:
        return "identifies the run"
    if words & {"id", "seed", "hash"}:
        return "differs in every run, like an id" if column.is_unique else None
    if column.is_numeric:
        known = column.name.may_be_setting or column.name.is_metric
        scores = column.scores[column.filled]
        if column.is_unique and not known and np.all((scores > 1.2e9) & (scores < 2.2e9)):
            return "is a date or time of day"
        return None
    if words & _NOTES:
        return "holds notes"
    if sum(map(cells.is_date, examples)) > len(examples) * 0.8 and not declared_setting:
        return "is a date or time of day"
    if words & _PLACES and not column.looks_chosen:
        return "says where the run was saved"
    if column.is_unique and all(_HASH.fullmatch(text[:100]) for text in examples):
        return "identifies the run"
    return None


def run_labels(columns: list[Column], rows: Sequence[int]) -> list[str]:
    """Each run's name, else its number, else its row below the header."""
    named = [column for column in columns if _NAME.fullmatch(column.key)]
    numbered = [c for c in columns if _NUMBER.fullmatch(c.key) or c.title == "#"]
    indexes = [column for column in columns[:1] if not column.title]
    labels = [f"row {row + 1}" for row in rows]
    usable = [c for c in named + numbered + indexes if c.distinct > len(rows) / 2]
    for column in reversed(usable[:2]):
        texts = zip(column.texts(), column.filled, labels, strict=True)
        labels = [text if filled else label for text, filled, label in texts]
    return labels


def start_order(columns: list[Column]) -> np.ndarray | None:
    """A number for each run that grows with the time it started, where the file tells."""
    for column in columns:
        if column.key in ("number", "trial_number", "trial_index") and column.is_numeric:
            return column.scores
    for column in columns:
        if _START.fullmatch(column.key) and column.filled.all():
            if column.is_numeric:
                return column.scores
            # Only year-first dates sort as text; 01/02/2024 could be either way round.
            if all(re.match(r"\d{4}-\d\d-\d\d", level) for level in column.examples):
                return np.unique(column.texts(), return_inverse=True)[1] * 1.0
    return None
