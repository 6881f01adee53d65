"""What an unfinished run keeps in its folder's `checkpoints/`, so that it can carry on."""

import hashlib
import json
import shutil
import time
from collections.abc import Sequence
from dataclasses import asdict
from pathlib import Path
from typing import Any

from transformers import TrainerCallback

from runtale.errors import InputError
from runtale.files import write_atomically
from training.data.narrations import Narrated
from training.narrator.checkpoint import RECORD_FILE, Checkpoint
from training.narrator.recipes import Recipe

CHECKPOINTS = "checkpoints"
START = f"{CHECKPOINTS}/start"  # the model and the tokenizer before the first step
_TIMES_FILE = "times.json"
# On a shared machine, only the processor's time says what a run costs.
_CLOCKS = {"seconds": time.monotonic, "cpu_seconds": time.process_time}


def claim(
    folder: Path, recipe: Recipe, training: Sequence[Narrated], start: Checkpoint | None
) -> None:
    """Refuses a folder that holds anything but this very run."""
    inputs = hashlib.sha256()
    for item in training:
        scores = {name: score.value for name, score in item.card.scores.items()}
        inputs.update(json.dumps([scores, item.narration]).encode())
    for parameter in start.generator.parameters() if start else ():
        inputs.update(parameter.detach().cpu().numpy().tobytes())
    marks = {
        "recipe.json": (json.dumps(asdict(recipe)), "other settings"),
        "inputs.sha256": (inputs.hexdigest(), "other narrations, or another starting model"),
    }
    kept = folder / CHECKPOINTS
    try:
        if folder.exists() and any(folder.iterdir()) and not kept.is_dir():
            held = "a finished run" if (folder / RECORD_FILE).is_file() else "other files"
            raise InputError(f"{folder} holds {held}. Choose another folder.")
        kept.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        raise InputError(f"Cannot use {folder}: {error.strerror}. Choose another folder.") from None
    for name, (wanted, difference) in marks.items():
        if not (kept / name).is_file():
            write_atomically(kept / name, wanted)
        elif (kept / name).read_text() != wanted:
            raise InputError(f"{folder} holds a run with {difference}. Choose another folder.")


def last_checkpoint(folder: Path) -> Path | None:
    """The Trainer writes its state last, so a save that was cut short is passed over."""
    steps = {}
    for state in (folder / CHECKPOINTS).glob("checkpoint-*/trainer_state.json"):
        try:
            steps[json.loads(state.read_bytes())["global_step"]] = state.parent
        except ValueError:
            continue
    return steps[max(steps)] if steps else None


def remove_checkpoints(folder: Path) -> None:
    """Frees what only an unfinished run needs: about seven times the size of the model."""
    for path in [*(folder / CHECKPOINTS).glob("checkpoint-*"), folder / START]:
        shutil.rmtree(path, ignore_errors=True)


class Stopwatch(TrainerCallback):
    """Counts the training time across interruptions, without the steps that they lost."""

    def __init__(self, resumed: Path | None) -> None:
        kept = resumed / _TIMES_FILE if resumed else None
        before = json.loads(kept.read_bytes()) if kept and kept.is_file() else {}
        self._zeros = {name: clock() - before.get(name, 0) for name, clock in _CLOCKS.items()}

    def times(self) -> dict[str, float]:
        return {name: round(clock() - self._zeros[name], 1) for name, clock in _CLOCKS.items()}

    def on_save(self, args: Any, state: Any, control: Any, **_: Any) -> None:
        if state.is_world_process_zero:
            saved = Path(args.output_dir) / f"checkpoint-{state.global_step}"
            write_atomically(saved / _TIMES_FILE, json.dumps(self.times()))
