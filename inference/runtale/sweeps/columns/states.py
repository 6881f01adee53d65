"""Which runs finished."""

import re

import numpy as np

from runtale.metrics import vocabulary
from runtale.sweeps.columns.column import Column, Mask
from runtale.sweeps.columns.names import key_of
from runtale.sweeps.sweep import RunState
from runtale.wording import named

_WORDS: dict[RunState, frozenset[str]] = {
    "finished": vocabulary(
        "complete completed finished done success successful succeeded ok terminated passed"
    ),
    "failed": vocabulary(
        "fail failed failure crashed crash error errored killed oom out_of_memory timeout "
        "timed_out aborted cancelled canceled abandoned invalid preempted interrupted diverged"
    ),
    "pruned": vocabulary("pruned stopped"),
    "running": vocabulary(
        "running waiting pending queued scheduled paused new in_progress planned todo unfinished"
    ),
}
_NEVER_NEGATIVE = vocabulary("acc accuracy auc f1 precision recall loss error rmse mse mae")
_STATE_COLUMN = re.compile(r"((run|trial|job|info|result)_)?(state|status)")


def state_of(text: str) -> RunState | None:
    key = re.sub(r"^(trial_?state|run_?status|status)_", "", key_of(text))
    for word in (key, key.partition("_")[0]):
        for state, words in _WORDS.items():
            if word in words:
                return state
    return None


def holds_states(column: Column) -> bool:
    if not _STATE_COLUMN.fullmatch(column.key):
        return False
    return "status" in column.key or any(map(state_of, column.examples))


def _marked_as_failed(objective: Column) -> Mask:
    """Scripts log -1 or -999 for a run that gave no score."""
    marked = np.isin(objective.scores, (-1, -99, -999, -9999))
    is_positive = bool(objective.name.words & _NEVER_NEGATIVE) and "neg" not in objective.name.words
    return marked & (is_positive and not (objective.scores[~marked] < 0).any())


def run_states(objective: Column, state: Column | None) -> tuple[list[RunState], list[str]]:
    """Each run's state, and warnings about what was left out or not understood."""
    scores = objective.scores
    stated: list[RunState | None] = [None] * len(scores)
    warnings = []
    if state:
        meanings = [state_of(str(level)) for level in state.levels]
        stated = [meanings[code] for code in state.codes.tolist()]
        if unknown := [text for text in state.examples if not state_of(text)]:
            warnings.append(
                f'In "{state.title}", the meaning of {named(unknown)} is not known. '
                "Those runs count as finished if they have a score."
            )
    if (marked := _marked_as_failed(objective)).any():
        stated = ["failed" if mark else given for given, mark in zip(stated, marked, strict=True)]
        warnings.append(
            f'"{objective.title}" cannot be {scores[marked][0]:g}, so those runs count as failed.'
        )
    states: list[RunState] = []
    unread: dict[str, None] = {}
    for given, score, text in zip(stated, scores.tolist(), objective.texts(), strict=True):
        if given and given != "finished":
            states.append(given)
        elif np.isfinite(score):
            states.append("finished")
        elif np.isinf(score) or text.lower().lstrip("-") == "nan":
            states.append("non_finite")
        else:
            written = state_of(text)
            states.append(written if written and written != "finished" else "no_score")
            if text and not written and text.lower() not in ("none", "null", "na", "n/a", "-"):
                unread[text] = None
    if unread:
        warnings.append(
            f'"{objective.title}" holds {named(unread)} in place of a number, so those runs have '
            "no score. Correct the cells to include them."
        )
    scored = int(np.isfinite(scores[(np.array(stated, object) == "failed") & ~marked]).sum())
    if state and scored:
        warnings.append(
            f"{scored} of the failed runs {'has' if scored == 1 else 'have'} a score, which may be "
            f'from part-way through. To count every scored run as finished, ignore "{state.title}".'
        )
    return states, warnings
