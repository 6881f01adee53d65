"""Columns that are neither settings nor outcomes: repeats, contexts and constraints."""

import re

import numpy as np
import pandas as pd

from runtale.metrics import vocabulary
from runtale.quantities import MODIFIERS
from runtale.sweeps.columns.column import Column, Mask
from runtale.sweeps.columns.names import key_of

_REPEAT = re.compile(
    r"(?!n_|num_|use_)(?:(?:.+_)?(?:seed|random_state)|(?:cv_|outer_|inner_)?fold|repeat|rep|"
    r"repetition|replicate|replication|resample|cv_split)(?:_(?:id|idx|index|no|num|number|value))?"
)
_COUNTERS = vocabulary(
    "iter iteration run trial split id id2 run_id run_no run_idx split_id split_idx"
)
_DATA = re.compile(
    r"(?:data_?set|data|task|benchmark|corpus|env|environment|instance|problem|lang_pair|"
    r"language_pair)(?:_(?:name|id|version))?"
)
_CODE = re.compile(
    r"(?:.+_)?(?:commit|git_(?:sha|hash|rev|revision)|code_version)(?:_(?:id|hash|sha))?"
)
_CONSTRAINT = re.compile(r"constraints?(?:_.+)?|(?:is_)?(?:in)?feasible|(?:.+_)?violation")
_NUMBER = re.compile(r"-?(?:\d+\.?\d*(?:e[-+]?\d+)?|inf)")


def is_repeat(column: Column) -> bool:
    is_fold = bool(column.examples) and all(
        re.fullmatch(r"(?i)(fold|repeat|bootstrap)_?\d+", x) for x in column.examples
    )
    return is_fold or _REPEAT.fullmatch(column.name.key.rpartition("__")[2]) is not None


def counts_repeats(column: Column, settings: list[Column]) -> bool:
    """Whether a column such as "iter" has each of its few values in every configuration."""
    if (
        column.name.key not in _COUNTERS
        or not column.looks_chosen
        or column.distinct < 2
        or not settings
    ):
        return False
    numbers = np.unique(column.scores)
    if not (np.diff(numbers) == 1).all() or numbers[0] not in (0, 1):
        return False
    configurations = pd.DataFrame({c.title: c.groups for c in settings[:50]})
    groups = configurations.groupby(list(configurations)).ngroup()
    seen = pd.Series(column.groups).groupby(groups).agg(["nunique", "size"])
    return bool(
        (seen["nunique"] == seen["size"]).all() and (seen["size"] == column.distinct).mean() > 0.8
    )


def names_data(column: Column) -> bool:
    return bool(_DATA.fullmatch(column.name.key) and column.looks_chosen)


def names_code(column: Column) -> bool:
    return bool(_CODE.fullmatch(column.name.key))


def is_constraint(column: Column) -> bool:
    name = column.name
    if column.prefix == "setting" or name.words & (MODIFIERS - {"constraint"}):
        return False
    return bool(_CONSTRAINT.fullmatch(name.key)) and satisfied(column) is not None


def satisfied(column: Column) -> Mask | None:
    """Which runs keep a constraint: a true flag, or numbers of at most 0, as Optuna has them."""
    is_breach = bool(column.name.words & {"infeasible", "violation", "violated"})
    is_flag = {key_of(text) for text in column.examples} <= {
        "0",
        "1",
        "0_0",
        "1_0",
    } and "feasible" in column.name.key
    kept = []
    for level in map(str, column.levels):
        word, numbers = level.casefold(), _NUMBER.findall(re.sub(r"float\d+", "", level))
        if word in ("true", "yes", "false", "no"):
            kept.append((word in ("true", "yes")) != is_breach)
        elif is_flag and numbers:
            kept.append(bool(float(numbers[0])) != is_breach)
        elif numbers and not re.search("[a-df-z]", re.sub(r"inf|np\.float\d+", "", word)):
            kept.append(max(map(float, numbers)) <= 0)
        elif word in ("", "nan", "none"):
            kept.append(True)
        else:
            return None
    return np.array(kept, bool)[column.codes]
