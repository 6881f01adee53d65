"""A Keras log whose early stopping put back the weights of an earlier epoch."""

import re

from runtale.scorecards.reading.evaluation import Restatement

_RESTORED = re.compile(r"Restoring model weights from the end of the best epoch: (\d+)\.?")
_HELD_OUT = re.compile(r"val_\w+: [\d.]+")


def restate_text(text: str) -> Restatement | None:
    before, _, after = text.rpartition("Restoring model weights")
    if not (restored := _RESTORED.match(text, len(before))):
        return None
    _, found, rest = before.rpartition(f"Epoch {restored[1]}/")
    scores = _HELD_OUT.findall(re.split(r"Epoch \d+/", rest)[0]) if found else []
    if not scores:
        return None
    note = f"Early stopping restored the weights of epoch {restored[1]}."
    ending = after.partition("\n")[2]
    lines = f"{before}\n\nRestored weights\n{' - '.join(scores)}\n{ending}"
    return Restatement(lines, "the log of a Keras model", (note,))
