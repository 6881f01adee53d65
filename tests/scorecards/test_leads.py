"""Which of several models leads, and whether that could be noise."""

import numpy as np
import pandas as pd
import pytest
from scipy import stats

import runtale
from runtale.scorecards.api import model_names, read_comparison, read_scorecard
from tests.scorecards.made_up import calibrated, card_of, said

TRUTH = np.arange(900) % 2
OLD = TRUTH ^ (np.arange(900) < 27)
NEW = TRUTH ^ np.isin(np.arange(900), [*range(13), 100, 101])
RENAMED = {"id": "photo"}


def rows(answers):
    return pd.DataFrame({"id": np.arange(900), "y_true": TRUTH, "y_pred": answers})


@pytest.mark.parametrize(
    "sources",
    [
        {"": pd.DataFrame({"y_true": TRUTH, "pred_old": OLD, "pred_new": NEW})},
        {"": pd.concat([rows(OLD).assign(model="old"), rows(NEW)[::-1].assign(model="new")])},
        {"old": rows(OLD), "new": rows(NEW).sample(frac=1, random_state=0)},
        {"old": rows(OLD), "new": rows(NEW).astype({"y_true": bool, "y_pred": bool})},
        {"old": rows(OLD).rename(columns=RENAMED), "new": rows(NEW)[::-1].rename(columns=RENAMED)},
        {"old": rows(OLD).drop(columns="id"), "new": rows(NEW).drop(columns="id")},
    ],
)
def test_the_same_cases_are_paired_however_they_come(sources):
    text = said(read_comparison(sources), "leading_model")[0].text
    assert all(words in text for words in ("fixes 14", "breaks 2", "too wide", "p = 0.004"))


def test_other_cases_and_rows_sorted_by_label_are_not_paired():
    other = rows(NEW).assign(id=np.arange(900) + 450)
    by_label = [rows(a).drop(columns="id").sort_values("y_true") for a in (OLD, NEW)]
    for old, new in ((rows(OLD), other), by_label):
        card = read_comparison({"old": old, "new": new})
        (lead,) = card.comparison.leads
        assert "could not be matched" in card.warnings[0]
        assert (lead.test, lead.clear, lead.fixed) == ("independent", False, None)


def test_a_rare_class_is_ranked_by_f1_unless_asked_otherwise():
    truth, chance = calibrated(rate=0.04)
    answers = {"timid": chance > 0.8, "keen": chance > 0.12}
    card = card_of(truth, answers)
    assert (card.comparison.metric, card.comparison.leader) == ("f1", "keen")
    assert card.value("recall") > 0.5
    asked = card_of(truth, answers, rank_by="Accuracy")
    assert asked.comparison.leader == "timid" and asked.value("recall") < 0.5
    assert card_of(truth, answers, rank_by="mcc").models["keen"]["mcc"] > 0
    with pytest.raises(runtale.InputError, match="no AUC to be ranked by"):
        card_of(truth, answers, rank_by="auc")


def test_probabilities_are_ranked_apart_from_their_threshold():
    truth, chance = calibrated()
    noisy = np.clip(chance + np.random.default_rng(1).normal(0, 0.2, len(truth)), 0, 1)
    found = card_of(truth, y_prob={"noisy": noisy, "timid": chance / 3}).comparison
    assert (found.metric, found.leader, found.leads[0].clear) == ("pr_auc", "timid", True)


@pytest.mark.parametrize(
    ("table", "test", "clear"),
    [
        ("model,accuracy,n\na,0.91,200\nb,0.88,200", "independent", False),
        ("model,accuracy,n\na,0.91,20000\nb,0.88,20000", "independent", True),
        ("model,f1\na,0.91 ± 0.03\nb,0.88 ± 0.02", "spread", False),
        ("model,f1\na,91.0 ± 0.3\nb,88.0 ± 0.2", "spread", True),
        ("model,f1,f1_std\na,91.0,0.3\nb,88.0,0.2", "spread", True),
        ("model,f1_mean,f1_std\na,0.91,0.03\nb,0.88,0.02", "spread", False),
        ("model,accuracy,n\na,0.95,20\nb,0.85,10000", "independent", False),
        ("model,f1\na,0.91 (0.002)\nb,0.88 (0.003)", "spread", True),
        ("model,f1\na,0.91 (0.99)\nb,0.88 (0.97)", "none", False),
        ("model,f1\na,0.91\nb,0.88", "none", False),
    ],
)
def test_a_table_is_tested_by_its_size_or_spread(table, test, clear):
    (lead,) = read_scorecard(table).comparison.leads
    assert (lead.test, lead.clear) == (test, clear)


def test_folds_get_the_corrected_paired_test():
    a, b = [0.90, 0.80, 0.85, 0.95, 0.75], [0.88, 0.77, 0.84, 0.92, 0.73]
    table = pd.DataFrame({"model": [*"aaaaabbbbb"], "fold": [*range(5)] * 2, "accuracy": a + b})
    wide = {"model": ["a", "b"], **{f"fold{n}_accuracy": [a[n], b[n]] for n in range(5)}}
    corrected = stats.ttest_rel(a, b).statistic / np.sqrt(1 + 5 / 4)
    for source in (table, table.sample(frac=1, random_state=0), pd.DataFrame(wide)):
        (lead,) = read_scorecard(source).comparison.leads
        assert lead.p_value == pytest.approx(2 * stats.t.sf(corrected, 4))


def test_a_model_cannot_lead_by_skipping_the_hard_cases():
    truth, chance = calibrated()
    is_easy = abs(chance - truth) < 0.7
    card = card_of(truth, y_prob={"partial": np.where(is_easy, chance, np.nan), "full": chance})
    assert (card.comparison.leader, card.comparison.shared) == ("full", is_easy.sum())
    assert card.models["partial"] == card.models["full"] and card.cases == len(truth)


def test_a_dummy_gives_the_baseline_and_shows_that_accuracy_misleads():
    table = "model,accuracy,balanced_accuracy,f1\nsvm,0.92,0.52,0.9\nDummy,0.92,0.5,0.88\n"
    card = read_scorecard(table + "bayes,0.7,0.71,0.75")
    assert (card.baseline, card.comparison.leader) == (0.92, "bayes")
    assert "accuracy means nothing" in said(card, "no_better_than_baseline")[0].text
    assert read_scorecard(table.replace("Dummy", "random guess")).baseline is None


def test_files_are_named_by_what_tells_them_apart():
    assert model_names(["runs/a/test.csv", "runs/b/test.csv"]) == ["a", "b"]
    assert model_names(["x.csv", "x.csv"]) == ["x.csv", "x.csv (2)"]
    assert model_names([{"f1": 0.5}, "b.csv"]) == ["model 1", "model 2"]


def test_what_a_losing_file_left_unread_is_still_listed():
    story = runtale.compare({"a": "accuracy: 0.9", "b": "accuracy: 0.8\nzorp: 0.3"})
    assert story.card.comparison.leader == "a" and 'in "b"' in story.card.unread[0]


def test_each_model_is_taken_at_its_own_last_epoch():
    parts = [(OLD, "old", 9), (1 - OLD, "old", 1), (NEW, "new", 3), (1 - NEW, "new", 1)]
    table = pd.concat(rows(answers).assign(model=name, epoch=n) for answers, name, n in parts)
    assert read_scorecard(table).comparison.leads[0].fixed == 14


def test_a_model_on_another_split_is_not_dropped_in_silence():
    old, new = rows(OLD).assign(model="a", split="test"), rows(NEW).assign(model="b", split="val")
    assert 'for "b"' in read_scorecard(pd.concat([old, new])).unread[0]


@pytest.mark.parametrize(
    ("sources", "words"),
    [
        ({"a": {"test_f1": 0.8}, "b": {"train_f1": 0.99}}, "from training data"),
        ({"a": [[80, 10], [5, 5]], "b": [[4, 6], [9, 81]]}, "positive class has"),
    ],
)
def test_scores_that_cannot_be_compared_are_refused(sources, words):
    with pytest.raises(runtale.InputError, match=words):
        read_comparison(sources)


def test_with_a_goal_models_are_ranked_apart_from_their_answers():
    truth, chance = calibrated()
    noisy = np.clip(chance + np.random.default_rng(1).normal(0, 0.2, len(truth)), 0, 1)
    given = truth, {"noisy": noisy > 0.4, "timid": chance > 0.9}, {"noisy": noisy, "timid": chance}
    assert card_of(*given).comparison.leader == "noisy"
    assert card_of(*given, miss_cost=10).comparison.leader == "timid"
