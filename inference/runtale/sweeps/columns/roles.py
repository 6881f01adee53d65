"""Tell settings from outcomes. An outcome taken for a setting would explain everything, falsely.

Evidence is taken in order of strength: the tool's prefixes, the name, then the place in the table
and the values.
"""

import re
from dataclasses import dataclass
from typing import Literal

import numpy as np

from runtale.quantities import SPREADS, STEPS, TIMES
from runtale.redaction import MASK
from runtale.sweeps.columns import cells, names, purposes
from runtale.sweeps.columns.bookkeeping import record_reason
from runtale.sweeps.columns.column import Column
from runtale.sweeps.columns.derived import COMPUTED, is_round
from runtale.sweeps.sources.source import Source

# A score, resource or progress may be the objective; a detail is an outcome that may not.
Kind = Literal[
    "setting", "unknown", "score", "resource", "progress", "detail", "record",
    "repeat", "context", "constraint",
]  # fmt: skip
MEASURES = ("score", "resource", "progress")
OUTCOMES = (*MEASURES, "detail")


@dataclass(frozen=True)
class Role:
    kind: Kind
    reason: str = ""  # why it is no hyperparameter; reads on from the column's name
    is_stated: bool = False  # by the user or a search, so that no guess may change it


_SETTING = Role("setting")
_UNKNOWN = Role("unknown")
_SCORE = Role("score", "is an outcome of the run, not a setting")
_PROGRESS = Role("progress", "says how far training went, which is an outcome")
CHOSEN = Role("setting", is_stated=True)
REPEAT = Role("repeat", "numbers the repeats of one configuration")
CONSTRAINT = Role("constraint", "says whether a run may be the best")
BY_PLACE = Role("score", "stands among the outcomes, so is taken for one")
_TOOL_PROGRESS = names.vocabulary(
    "training_iteration iterations_since_restore timesteps_total episodes_total n_resources "
    "global_step trainer_global_step timesteps_since_restore tuner_epochs round_epochs rung"
)
_VERDICTS = names.vocabulary(
    "result outcome verdict success failed error exception overfit overfitting overfitted "
    "converged diverged stopped pruned best winner selected pareto improved rank grade passed"
)
# What one method is given, another finds: k-means its clusters, and DBSCAN its own.
MAY_BE_FOUND = STEPS | names.vocabulary(
    "clusters components topics features estimators trees leaves nodes depth neighbors neighbours"
)
_LOGGED_SETTINGS = {"lr", "learning", "momentum", "epsilon", "temperature", "norm"} | STEPS


def assign_roles(columns: list[Column], source: Source, objective: str | None) -> dict[str, Role]:
    """The role of each column. Those that nothing speaks for or against stay "unknown"."""
    declared = declares_settings(columns)
    roles = {c.title: _role_by_name(c, source, declared, len(columns)) for c in columns}
    if objective is not None and roles[objective].kind not in MEASURES:
        roles[objective] = _SCORE
    if not declared:
        _find_logged_settings(columns, roles, source.tracks)
        _find_statistics(columns, roles)
        _doubt_late_ratios(columns, roles)
        _place_unknown_columns(columns, roles, source.tracks)
    settings = [c for c in columns if roles[c.title].kind in ("setting", "unknown", "context")]
    chosen = [column for column in settings if column.looks_chosen or column.name.is_setting]
    for column in (c for c in columns if c.title != objective and c.prefix != "setting"):
        if purposes.counts_repeats(column, [c for c in chosen if c is not column]):
            roles[column.title] = REPEAT
    return roles


def declares_settings(columns: list[Column]) -> bool:
    return any(column.prefix == "setting" for column in columns)


def _role_by_name(column: Column, source: Source, declared: bool, width: int) -> Role:
    prefix, name = column.prefix, column.name
    if column.examples and all(text.startswith(MASK) for text in column.examples):
        return Role("record", "holds a credential, which is never shown")
    if purposes.is_repeat(column) and prefix != "metric":
        return REPEAT
    if purposes.is_constraint(column):
        return CONSTRAINT
    if prefix == "setting" and source.searches:
        return CHOSEN
    if purposes.names_code(column):
        return Role("context", "says which code ran, which is nobody's choice")
    if purposes.names_data(column) and column.key not in source.records:
        return Role("context")
    if prefix == "setting":
        return _check_declared_setting(column)
    if prefix == "record":
        return Role("record", "is a tag or a record that the tool keeps")
    if name.key in _TOOL_PROGRESS | source.progress or name.text == "_step" or prefix == "step":
        return _PROGRESS
    if reason := record_reason(column) or source.records.get(column.key):
        return Role("record", reason)
    if outcome := _outcome_by_name(column):
        return outcome
    if column.is_counter and name.key in ("iter", "iteration"):
        return Role("record", "counts the rows, like an id")
    is_unmarked = source.name == "table" and name.may_be_setting
    is_unmarked = is_unmarked and (column.looks_chosen or not name.words & MAY_BE_FOUND)
    if prefix or (declared and not is_unmarked):
        if not column.is_numeric or (name.may_be_setting and prefix != "metric"):
            return Role("record", "is not among the parameters that the file declares")
        return _PROGRESS if name.words & STEPS else _SCORE
    if not column.is_numeric:
        return _check_text_setting(column)
    if column.is_counter and not name.may_be_setting and width > 2:
        return Role("record", "counts the rows, like an id")
    # "loss_weight" is a setting, but a name that holds a metric is worth a second look.
    return _SETTING if name.is_setting and not name.mentions_metric else _UNKNOWN


def _outcome_by_name(column: Column) -> Role | None:
    name = column.name
    words = name.words
    is_metric = name.is_metric
    if not column.is_numeric:
        texts = column.examples
        if words & TIMES and name.is_resource and any(":" in text for text in texts):
            return Role("detail", "is a time, which is an outcome")
        if name.key.removeprefix("is_").removeprefix("early_") in _VERDICTS or name.is_hindsight:
            return Role("detail", "is a verdict on the run, not a setting")
        measured = is_metric or words & {"confusion", "history", "predictions", "curve"}
        if measured and not column.looks_chosen and all(re.search(r"\d", t) for t in texts):
            return Role("detail", "holds results, not a setting")
        return None
    if _is_namesake(column):
        return None
    if words & {"rank", "ranking", "place", "position"} and not name.may_be_setting:
        if words & names.SUMMARIES and "test" not in words:
            return _SCORE
        return Role("detail", "ranks the runs by their score")
    qualified = words & (names.VALIDATION | names.TEST | names.TRAINING) and not name.may_be_setting
    if words & SPREADS and (is_metric or name.is_resource or qualified or len(words) == 1):
        return Role("detail", "is the spread of an outcome")
    if name.is_part and (is_metric or qualified or not column.looks_chosen):
        return Role("detail", "is the score of one fold, class or repeat")
    if name.is_resource and not (is_metric and not words & TIMES):
        return Role("resource", "measures what the run used, which is an outcome")
    if is_metric:
        return _SCORE
    if name.is_hindsight:
        return _PROGRESS if words & STEPS else _SCORE
    averaged = name.key.startswith(("avg_", "mean_", "average_", "median_"))
    # A score may take few values, but seldom round ones.
    is_fine = qualified and any(re.fullmatch(r"0[.,](?!\d*5$)\d{3,}", t) for t in column.examples)
    if (qualified or averaged or words <= names.SUMMARIES) and (is_fine or not column.looks_chosen):
        return _SCORE
    return None


def _is_namesake(column: Column) -> bool:
    """Settings that share a name with an outcome: a precision of 16, a rank of 8, an SVM's cost."""
    scores = np.unique(column.scores[np.isfinite(column.scores)])
    key = column.name.key
    if key in ("precision", "trainer_precision", "mixed_precision", "f1", "f2", "tp", "memory"):
        return bool(np.isin(scores, 2 ** np.arange(1, 21)).all())
    if key == "rank":
        # A ranking starts at 1 and leaves gaps only after ties.
        ranks = np.sort(column.scores[np.isfinite(column.scores)])
        dense = np.array_equal(scores, np.arange(1, len(scores) + 1)) and not column.looks_chosen
        by_ties = np.array_equal(np.searchsorted(ranks, scores) + 1, scores)
        return column.looks_chosen and not dense and not by_ties
    is_limit = key.startswith(("max_", "min_")) and column.name.metric_family is None
    return (is_limit or key == "cost") and column.looks_chosen


def _check_declared_setting(column: Column) -> Role:
    """Scripts log ids, paths and even results among their parameters."""
    if reason := record_reason(column, declared_setting=True):
        return Role("record", reason)
    name = column.name
    if name.key.startswith("best_"):
        return Role("detail", "was picked after training, so it is an outcome")
    if not column.is_numeric:
        return _check_text_setting(column)
    measured = name.is_metric or name.is_resource or name.is_hindsight
    if measured and not name.may_be_setting and not column.looks_chosen:
        return _outcome_by_name(column) or _SETTING
    return _SETTING


def _check_text_setting(column: Column) -> Role:
    texts = column.examples
    may_be_tried_once = column.name.may_be_setting or "model" in column.name.words
    if column.is_unique and (column.distinct > 12 or not may_be_tried_once):
        return Role("record", "has different text in nearly every run, like a name")
    if not column.looks_chosen and texts and all(map(cells.is_dictionary, texts)):
        return Role("record", "holds a whole structure in each cell")
    return _SETTING


def _find_logged_settings(columns: list[Column], roles: dict[str, Role], tracker: bool) -> None:
    """Trackers log the epoch and the decayed learning rate as they go, beside the scores."""
    scored = [column.title for column in columns if roles[column.title].kind == "score"]
    sections = {title.partition("/")[0] for title in scored if "/" in title}
    has_epochs = any(column.name.words & {"epochs"} for column in columns)
    rates = [column for column in columns if column.name.words & {"lr", "learning"}]
    for column, sides in zip(columns, _neighbours(columns, roles), strict=True):
        name = column.name
        if roles[column.title].kind not in ("setting", "unknown") or not column.is_numeric:
            continue
        section, slash, _ = column.title.partition("/")
        in_section = slash and section in sections
        planned = name.is_setting or (name.may_be_setting and column.looks_chosen)
        apart = sides != ("setting", "setting")
        is_logged = in_section and apart and (name.words & _LOGGED_SETTINGS or not planned)
        is_late = tracker and sides[0] == "outcome" and column in rates[1:]
        is_second_rate = is_late and name.key in ("lr", "learning_rate")
        is_lightnings_rate = tracker and column.title.startswith("lr-")
        if name.key in ("epoch", "step", "iteration", "iter"):
            is_setting = _is_round(column) and not ((tracker and apart) or has_epochs)
            roles[column.title] = _SETTING if is_setting else _PROGRESS
        elif in_section and name.words & (STEPS - {"epochs", "steps"}):
            roles[column.title] = _PROGRESS
        elif is_logged or is_second_rate or is_lightnings_rate:
            roles[column.title] = Role("detail", "was logged during training, not set before it")


def _find_statistics(columns: list[Column], roles: dict[str, Role]) -> None:
    """A "max_gap" sounds like a limit, but with a "mean_gap" it sums up a measurement."""
    parts = {column.title: column.name.key.partition("_")[::2] for column in columns}
    means = {stem for kind, stem in parts.values() if kind in ("mean", "avg", "average")}
    both = means & {stem for kind, stem in parts.values() if kind in ("min", "max")}
    for title, (kind, stem) in parts.items():
        if stem and stem in both and roles[title].kind == "unknown":
            if kind in ("min", "max"):
                roles[title] = Role("detail", "is the least or the most of an outcome")
            elif kind in ("mean", "avg", "average"):
                roles[title] = _SCORE


def _doubt_late_ratios(columns: list[Column], roles: dict[str, Role]) -> None:
    """After a grid and its score, a ratio with values such as 3.9407 is no setting by its name."""
    kinds = [roles[column.title].kind for column in columns]
    first = kinds.index("score") if "score" in kinds else len(kinds)
    leading = [c for c in columns[:first] if roles[c.title].kind == "setting"]
    if not leading or not all(column.looks_chosen for column in leading):
        return
    for column in columns[first:]:
        if roles[column.title].kind == "setting" and column.name.words & COMPUTED:
            values = column.scores[np.isfinite(column.scores)][:200]
            if not all(map(is_round, values)):
                roles[column.title] = _UNKNOWN


def _is_round(column: Column) -> bool:
    scores = column.scores[np.isfinite(column.scores)]
    counts_from_zero = np.all(scores % 5 == 4)  # the last of ten epochs is logged as 9
    return (column.distinct <= 5 and not counts_from_zero) or bool(np.all(scores % 5 == 0))


def _neighbours(columns: list[Column], roles: dict[str, Role]) -> list[tuple[str, str]]:
    """For each column, whether the nearest sure column on each side is a setting or an outcome."""

    def scan(ordered: list[Column]) -> list[str]:
        seen, nearest = [], "edge"
        for column in ordered:
            seen.append(nearest)
            kind = roles[column.title].kind
            if kind == "score" and column.examples:
                nearest = "outcome"
            elif kind == "setting" and column.examples and "/" not in column.title:
                nearest = "setting"
        return seen

    return list(zip(scan(columns), reversed(scan(columns[::-1])), strict=True))


def _place_unknown_columns(columns: list[Column], roles: dict[str, Role], tracker: bool) -> None:
    """Tables keep their outcomes together, so a number that stands among them is one of them."""
    keys = [column.key for column in columns if roles[column.title].kind != "record"]
    if len(keys) > 4 and keys == sorted(keys):
        return  # an alphabetical order says nothing
    neighbours = _neighbours(columns, roles)
    kinds = [roles[column.title].kind for column in columns]
    first_score = kinds.index("score") if "score" in kinds else len(kinds)
    settings_lead = any(kind in ("setting", "unknown") for kind in kinds[:first_score])
    restart = _alphabet_restart(columns, kinds, first_score) if tracker else first_score
    for position, (column, sides) in enumerate(zip(columns, neighbours, strict=True)):
        if kinds[position] != "unknown" or (
            column.looks_chosen and not (tracker and settings_lead)
        ):
            continue
        trailing = sides == ("outcome", "edge") and settings_lead
        if trailing or sides == ("outcome", "outcome") or restart <= position < first_score:
            roles[column.title] = BY_PLACE


def _alphabet_restart(columns: list[Column], kinds: list[Kind], first_score: int) -> int:
    """Trackers list the settings from A to Z, then the metrics from A to Z again."""
    start = first_score
    if start == len(columns):
        return start
    while (
        start > 0 and kinds[start - 1] != "setting" and columns[start - 1].key <= columns[start].key
    ):
        start -= 1
    before = [column.key for column in columns[max(start - 3, 0) : start]]
    restarts = len(before) > 1 and before[-2] <= before[-1] > columns[start].key
    return start if restarts else first_score
