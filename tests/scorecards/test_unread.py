"""Whatever could be a result is in the scores or in `unread`, and what is unread stops praise."""

import json
import random
import re

import pytest

import runtale
from runtale.errors import InputError
from runtale.render.markdown import markdown
from runtale.render.narration import narration_outline
from runtale.render.terminal import terminal
from runtale.scorecards.api import read_scorecard
from tests.scorecards.test_caret_and_weka import CARET, WEKA
from tests.scorecards.test_class_reports import OLD_REPORT, REPORTS, Evaluation
from tests.scorecards.test_named_scores import COMPARISONS, SAME_SCORES

KNOWN = ["specificity", "Kappa", "roc_auc", "Recall", "precision", "NPV", "F2 score"]
UNKNOWN = ["Ausbeute", "capture ratio", "G-mean", "recall@90", "catch_rate", "召回率", "fbeta"]
LINES = ["{}: {}", "{} = {}", "{} {}", "{}\t{}", "{}      {}", "- **{}**: {}", "{} is {}", "{},{}"]
MATRICES = [
    "[[731  12]\n [ 46   9]]",
    "731 12\n46 9",
    "731;12\n46;9",
    "       u    v\nleft   731  12\nright  46   9",
    "| | a | b |\n|---|---|---|\n| c | 731 | 12 |\n| d | 46 | 9 |",
    "counts: [[731, 12], [46, 9]]",
]


def readable():
    reports = [write(Evaluation(2)) for name, write in REPORTS.items() if "notebook" in name]
    return [*SAME_SCORES, *COMPARISONS, CARET, WEKA, OLD_REPORT, *reports]


def texts():
    return [s for s in readable() if isinstance(s, str) and not s.lstrip().startswith(("{", "["))]


def mappings():
    parsed = [json.loads(s) for s in readable() if isinstance(s, str) and s.startswith('{"')]
    return [s for s in (*readable(), *parsed) if isinstance(s, dict)]


def accounts_for(source, value):
    """A refusal accounts for it too, and so does a stated choice of another split."""
    try:
        card = read_scorecard(source)
    except InputError:
        return True
    values = [score.value for score in (*card.scores.values(), *card.training_scores.values())]
    values += [score for model in card.models.values() for score in model.values()]
    said = " ".join(card.warnings + card.guesses)
    is_stated = re.search("is given as|not the .* scores|the last.* was taken", said)
    return bool(card.unread or is_stated or pytest.approx(value) in values)


def test_a_score_added_to_a_text_is_read_or_reported():
    rng, reports, lost = random.Random(0), texts(), []
    for _ in range(600):
        value = rng.randrange(101, 199) / 1000
        written = rng.choice([f"{value}", f"{value * 100:.1f}%"])
        line = rng.choice(LINES).format(rng.choice(KNOWN + UNKNOWN), written)
        report = rng.choice(reports).rstrip("\n")
        places = [f"{report}\n{line}", f"{report}\n\n{line}", f"{line}\n\n{report}"]
        source = rng.choice(places + [f"{report}, {line}"] * ("\n" not in report))
        lost += [] if accounts_for(source, value) else [source]
    assert lost == []


def test_a_score_added_to_a_mapping_is_read_or_reported():
    rng, reports, lost = random.Random(0), mappings(), []
    for _ in range(300):
        name, value = rng.choice(KNOWN + UNKNOWN), rng.randrange(101, 199) / 1000
        added = rng.choice([{name: value}, {"extra": {name: value}}, {name: {"value": value}}])
        source = added | rng.choice(reports)
        is_there = added.items() <= source.items() if "extra" not in added else True
        lost += [source] if is_there and not accounts_for(source, value) else []
    assert lost == []


def test_a_disguised_score_is_reported():
    rng, lost, tried = random.Random(0), [], 0
    for report in (
        s for s in SAME_SCORES if isinstance(s, str) and len(re.findall("(?i)recall", s))
    ):
        source = re.sub("(?i)recall", rng.choice(UNKNOWN), report)
        tried += 1
        lost += [] if accounts_for(source, 0.82) else [source]
    assert (lost, tried > 40) == ([], True)


def test_an_added_matrix_is_read_or_reported():
    rng, reports, lost = random.Random(0), texts(), []
    for _ in range(300):
        parts = [rng.choice(reports).rstrip("\n"), rng.choice(MATRICES)]
        source = "\n\n".join(rng.sample(parts, 2))
        try:
            card = read_scorecard(source)
        except InputError:
            continue
        is_stated = re.search("not the .* scores|the last.* was taken", " ".join(card.guesses))
        is_a_models = any("macro_f1" in scores for scores in card.models.values())
        lost += [] if card.unread or card.cases == 798 or is_stated or is_a_models else [source]
    assert lost == []


@pytest.mark.parametrize("key", ["counts", "table", "confusion"])
def test_a_matrix_under_any_key_is_read_or_reported(key):
    card = read_scorecard({"accuracy": 0.93, key: [[731, 12], [46, 9]]})
    assert card.unread or card.cases == 798


def test_two_counts_with_a_bare_comma_are_no_decimal():
    card = read_scorecard("accuracy: 0.93\nham: 731,12\nspam: 46,9")
    assert card.unread or card.cases == 798


def test_what_is_understood_leaves_nothing_unread():
    assert [card.unread for card in map(read_scorecard, readable()) if card.unread] == []


@pytest.mark.parametrize(
    "beside",
    [
        "loss: 0.21\nval_loss = 0.35\nElapsed time 12.5",
        "Finished in 3.2 s (41.5 it/s), using 1.5 GB",
        "100%|██████████| 63/63 [00:04<00:00, 14.20it/s]",
        "lr=0.001, dropout=0.5, weight_decay=0.01, threshold=0.5",
        "Python 3.11.7, torch 2.1.0, on 2024-05-01 at 10:00:01.5",
        "We held out 20% of the data, with test_size=0.2.",
        "accuracy_std: 0.01\n95% CI: (0.91, 0.95)\np-value: 0.03",
        "Hyperparameters:\n- wobble: 0.3",
        "0    950\n1     50",
        "epoch  loss  time\n1      0.52  12.1\n2      0.31  11.9",
        "LogisticRegression(C=0.5, tol=0.01)",
        "loss: 0,31\ntime: 41,5",
        "Dauer: 12,5 s\nTrainingstijd: 41,5 s",
    ],
)
def test_known_numbers_that_are_no_scores_raise_no_alarm(beside):
    card = read_scorecard(f"{beside}\n\naccuracy: 0.93\nrecall: 0.9")
    assert (card.unread, card.value("accuracy")) == ((), 0.93)


@pytest.mark.parametrize("voice", ["plain", "paper"])
def test_no_praise_is_given_beside_an_unread_score(voice):
    assert runtale.narrate("accuracy: 0.93\nAUC: 0.95").table.verdict == "good"
    narration = runtale.narrate("accuracy: 0.93\nAUC: 0.95\nAusbeute: 0.08", voice=voice)
    assert narration.to_dict()["unread"] == ['"Ausbeute: 0.08"']
    assert "cannot be judged" in narration.text
    assert "an accuracy of 93% and an AUC of 95%" in narration.text
    outline = narration_outline(narration)
    assert outline.headline.startswith("No verdict")
    for output in (terminal([outline], 200), markdown([outline]), narration._repr_html_()):
        assert output.index("No verdict") < output.index("Ausbeute") < output.index("cannot be")


@pytest.mark.parametrize(
    "line", ["It gets 8% for fraud", "yield 8% (test)", "0.08 Ausbeute", "Warning: yield 0.08"]
)
def test_a_score_that_looks_like_a_remark_is_reported(line):
    assert read_scorecard(f"accuracy: 0.93\n{line}").incomplete


def test_a_bad_verdict_stands_beside_an_unread_score():
    narration = runtale.narrate("AUC: 0.5\nAusbeute: 0.9")
    assert (narration.table.verdict, len(narration.card.unread)) == ("chance", 1)


def test_a_score_that_follows_from_the_matrix_is_listed_and_stops_no_praise():
    narration = runtale.narrate("[[450 50]\n [40 460]]\nJaccard: 0.84")
    assert (narration.table.verdict, narration.card.unread) == ("good", ('"Jaccard: 0.84"',))
    assert runtale.narrate("accuracy: 0.91\nAUC: 0.95\nJaccard: 0.14").table.withheld


def test_a_logs_unknown_score_is_listed_once():
    log = "".join(f"Epoch {n}: val_acc: 0.9{n}, val_yield: 0.1{n}\n" for n in range(1, 8))
    assert read_scorecard(log).unread == ('"val_yield: 0.17"',)


def test_a_refusal_names_what_it_could_not_read():
    with pytest.raises(InputError, match='could not read "Ausbeute: '):
        read_scorecard("Ausbeute: 0.08")


def test_a_credential_in_an_unread_line_is_masked():
    card = read_scorecard("accuracy: 0.9\nyield 0.2 from postgres://me:hunter2pw@host/db")
    assert card.unread and "hunter2pw" not in str(card.unread)


@pytest.mark.parametrize(
    "source",
    [
        "[1,  500] loss: 1.310\n[2,  500] loss: 0.902\nTest accuracy: 0.8",
        "CV accuracy (train, 10-fold): 0.7\nTest accuracy: 0.8",
        {"accuracy": 0.8, "positive_rate": 0.21, "gain_ci95": [0.4, 0.6]},
        {"accuracy": 0.8, "混淆矩阵": [[4, 1], [1, 4]]},
    ],
)
def test_batches_folds_and_intervals_raise_no_alarm(source):
    card = read_scorecard(source)
    assert (card.value("accuracy"), card.unread) == (0.8, ())
