"""Whatever comes in, the outcome is a sound scorecard with findings, or an InputError."""

import random
import re

import pytest

from runtale.errors import InputError
from runtale.metrics import metric_for
from runtale.scorecards.api import read_scorecard
from runtale.scorecards.findings import find
from runtale.tables import Document
from tests.scorecards.test_caret_and_weka import CARET, CARET_WRAPPED, WEKA
from tests.scorecards.test_class_reports import OLD_REPORT, REPORTS, UNNAMED, Evaluation
from tests.scorecards.test_named_scores import COMPARISONS, SAME_SCORES

ODD = [
    "",
    "0",
    "1",
    "-1",
    "nan",
    "1e999",
    "99",
    "%",
    ",",
    "\n",
    " ",
    "\t",
    "[",
    "]",
    "{",
    '"',
    ":",
    "|",
    "accuracy",
    "support",
    "macro avg",
    "Total",
    "test",
    "²",
    "9" * 40,
    "0.5",
    "null",
]
KEYS = [
    "accuracy",
    "precision",
    "recall",
    "f1-score",
    "support",
    "macro avg",
    "auc",
    "mcc",
    "test",
    "a",
    "b",
    "labels",
    "confusion_matrix",
    "y_true",
    "y_pred",
    "prob",
    "columns",
    "data",
    0,
    1,
]
OPTIONS = [{}] * 6 + [
    {"transpose": True},
    {"classes": ["x", "y"]},
    {"positive": "1"},
    {"class_counts": {"0": 5, "1": 0}},
]


def check(source, **options):
    try:
        card = read_scorecard(source, **options)
    except InputError:
        return False
    assert card.scores
    for key, score in card.scores.items():
        assert metric_for(key).low <= score.value <= metric_for(key).high
    assert (card.positive in card.classes) == (len(card.classes) == 2)
    assert not card.shares or len(card.shares) == len(card.classes)
    assert all(finding.text.endswith(".") for finding in find(card))
    return True


def seeds():
    forms = [write(Evaluation(2)) for write in (REPORTS["notebook"], *UNNAMED.values())]
    run = Evaluation(3)
    forms += [
        write(run)
        for name, write in REPORTS.items()
        if "Parquet" not in name and "xlsx" not in name
    ]
    forms += [*SAME_SCORES, *COMPARISONS, CARET, CARET_WRAPPED, WEKA, OLD_REPORT]
    forms += [
        "y_true,y_pred,prob\n0,0,0.1\n1,1,0.8\n1,0,0.4\n0,1,0.6",
        "label,p_a,p_b\na,.9,.1\nb,.3,.7",
    ]
    return [form[:1500] for form in forms if isinstance(form, str)]


def mutate(text, rng):
    pieces = (
        re.findall(r"[\w.]+|\W", text) if rng.random() < 0.7 else text.splitlines(keepends=True)
    )
    for _ in range(rng.randint(1, 4)):
        at = rng.randrange(len(pieces) + 1)
        pieces[at : at + rng.choice([0, 1, 1, 3])] = [rng.choice(rng.choice([ODD, pieces or ODD]))]
    return "".join(pieces)


def nested(rng, depth=0):
    kind = rng.random() * (0.5 if depth == 0 else 1) + 0.2 * depth
    if kind < 0.45:
        return {rng.choice(KEYS): nested(rng, depth + 1) for _ in range(rng.randint(0, 5))}
    if kind < 0.65:
        return [nested(rng, depth + 1) for _ in range(rng.randint(0, 3))]
    return rng.choice([0, 1, 0.5, 0.93, 0.01, 7, 55, None, True, "a", float("nan"), 10**5000])


def test_damaged_files():
    rng, texts = random.Random(0), seeds()
    documents = (Document("file", mutate(rng.choice(texts), rng).encode()) for _ in range(1500))
    assert sum(check(document, **rng.choice(OPTIONS)) for document in documents) > 300


def test_random_bytes():
    rng = random.Random(0)
    assert not any(check(Document("file", rng.randbytes(rng.randint(0, 200)))) for _ in range(300))


def test_random_nested_data():
    rng = random.Random(0)
    assert sum(check(nested(rng), **rng.choice(OPTIONS)) for _ in range(1500)) > 100


def test_data_that_contains_itself_is_refused():
    data = {}
    data["results"] = data
    with pytest.raises(InputError, match="nested"):
        read_scorecard(data)


def test_yaml_is_never_run_or_expanded(tmp_path):
    marker = tmp_path / "ran"
    check(f"run:\n  accuracy: !!python/object/apply:os.mkdir ['{marker}']\n")
    assert not marker.exists()
    levels = [
        f"l{n + 1}: &l{n + 1}\n  " + "\n  ".join(f"k{k}: *l{n}" for k in range(9)) for n in range(9)
    ]
    assert not check("l0: &l0\n  x: 1\n" + "\n".join(levels))
