"""Small inputs that the tests of the outputs, the command and the app share."""

import csv
import io
import math
import random

MARKUP = '<img src=x onerror="window.ran=1">'
FORMULA = "=SUM(A1)|*b*"
TEMPLATE = "${window.ran=1}{{x}}"
MATRIX = "true \\ predicted,ok,fraud\nok,900,50\nfraud,10,40\n"


def sweep_csv(runs=40, seed=0, names=("lr", "optimizer"), levels=("adam", "sgd")):
    """val_accuracy rises with the first column alone, and val_loss follows the second alone."""
    draw = random.Random(seed)
    stream = io.StringIO()
    writer = csv.writer(stream, lineterminator="\n")
    writer.writerow([*names, "val_accuracy", "val_loss"])
    for _ in range(runs):
        rate, level = round(10 ** draw.uniform(-4, -1), 6), draw.randrange(2)
        accuracy = 0.95 + 0.05 * math.log10(rate) + draw.gauss(0, 0.004)
        loss = 0.5 + 0.2 * level + draw.gauss(0, 0.01)
        writer.writerow([rate, levels[level], f"{accuracy:.4f}", f"{loss:.4f}"])
    return stream.getvalue()


def hostile_sweep():
    return sweep_csv(names=(MARKUP, FORMULA), levels=(TEMPLATE, "@SUM(1)"))
