"""Made-up tables and narrations, in the public data set's two schemas."""

import json
import random

from training.data.narrations import TEST_FILE, TRAIN_FILE

PERSONAL = {"user_ip": "192.0.2.17", "redeem_code": "PAY-12345"}


def _scores(count, seed):
    rng = random.Random(seed)
    return [[rng.randrange(7500, 9500) / 100 for _ in range(3)] for _ in range(count)]


def _narration(scores, first, second):
    return (
        "The model has an accuracy of {}%, a recall of {}% and a precision of {}%. ".format(*scores)
        + f"It was trained to tell {first} from {second}."
    )


def training_rows():
    return [
        {
            "metrics": ["Accuracy", "Recall", "Precision"],
            "values": [f"{score}%" for score in scores],
            "rates": ["HIGH"] * 3,
            "classes": ["#CA", "#CB"],
            "dataset_attribute": ["is_balanced"],
            "narration": _narration(scores, "#CA", "#CB"),
        }
        for scores in _scores(30, seed=0)
    ]


def held_out_rows():
    names = ("Accuracy", "Sensivity ", "Precision")
    return [
        {
            "metrics_values": json.dumps(
                json.dumps({n: {"Model A": s} for n, s in zip(names, scores, strict=True)})
            ),
            "imetric_score_rate": json.dumps(dict(zip(names, "543", strict=True))),
            "dataset_info": "<b>C1</b> and <b>C2</b>",
            "is_dataset_balanced": 1,
            "narration": _narration(scores, "C1", "C2"),
            **PERSONAL,
        }
        for scores in _scores(2, seed=1)
    ]


def write_data(folder):
    (folder / "narrations").mkdir()
    for name, rows in ((TRAIN_FILE, training_rows()), (TEST_FILE, held_out_rows())):
        (folder / "narrations" / name).write_text(json.dumps(rows))
    return folder
