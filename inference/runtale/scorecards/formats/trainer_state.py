"""A Hugging Face Trainer's state, which names the checkpoint that it kept."""

import re
from typing import Any

from runtale.metrics import identify
from runtale.scorecards.reading.choice import choose
from runtale.scorecards.reading.evaluation import Evaluation, Restatement
from runtale.scorecards.reading.numbers import read_count
from runtale.scorecards.reading.scores import read_entries
from runtale.scorecards.reading.structured import flat, records_in


def restate_mapping(data: dict[str, Any]) -> Restatement | None:
    if "log_history" not in data:
        return None
    log = [
        record
        for record in map(flat, records_in(data["log_history"]))
        if any(map(identify, record))
    ]
    folder = re.search(r"checkpoint-(\d+)\W*$", str(flat(data).get("best_model_checkpoint")))
    step = read_count(folder[1] if folder else flat(data).get("best_global_step", ""))
    at_best = [record for record in log if step and read_count(record.get("step", "")) == step]
    if not at_best:
        return None
    notes = [f"The scores are those of step {step}, the checkpoint that the Trainer names as best."]
    scores = {key: cell for record in reversed(at_best) for key, cell in record.items()}
    rest = {
        key: value
        for key, value in data.items()
        if key not in ("log_history", "stateful_callbacks")
    }
    # A last evaluation repeats the best one, where the Trainer loaded it at the end.
    steps: dict[str, Evaluation] = {}
    for record in log:
        name = f"step {read_count(record.get('step', ''))}"
        steps.setdefault(name, choose(read_entries(record.items(), name)))
    history = tuple(step.as_step() for step in steps.values() if step)
    return Restatement(rest | scores, "the state of a Hugging Face Trainer", tuple(notes), history)
