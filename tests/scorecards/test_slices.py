"""Where a model fails, and its scores for each value of a column."""

import numpy as np
import pandas as pd
import pytest
from sklearn.metrics import recall_score

import runtale
from runtale.scorecards.api import read_scorecard
from tests.scorecards.made_up import calibrated, card_of, said

SIZE = 3000
RANDOM = np.random.default_rng(0)
TRUTH = (RANDOM.random(SIZE) < 0.3).astype(int)
LUCK = RANDOM.random(SIZE)
ROWS = pd.DataFrame(
    {
        "site": RANDOM.choice(list("abcde"), SIZE),
        "age": RANDOM.integers(20, 80, SIZE),
        "credit_score": np.where(RANDOM.random(SIZE) < 0.1, np.nan, RANDOM.normal(600, 50, SIZE)),
        "day": pd.Timestamp("2025-01-01") + pd.to_timedelta(RANDOM.integers(0, 300, SIZE), "D"),
    }
)


def answers(weak):
    return TRUTH ^ (np.where(weak, 0.6, 0.08) > LUCK)


def table(weak):
    return ROWS.assign(y_true=TRUTH, y_pred=answers(weak))


@pytest.mark.parametrize(
    ("weak", "name"),
    [
        (ROWS.site == "c", 'site is "c"'),
        (ROWS.age >= 68, "age is 6"),
        (ROWS.credit_score.isna(), "credit_score is empty"),
        ((ROWS.site == "a") & (ROWS.age < 38), 'age is under 38 and site is "a"'),
        (ROWS.day >= "2025-09-28", "day is 2025-09-2"),
    ],
)
def test_a_weak_slice_is_named_once(weak, name):
    (found,) = read_scorecard(table(weak).to_csv(index=False)).slices.weak
    assert found.name.startswith(name)
    assert found.errors.cases == pytest.approx(weak.sum(), rel=0.2)


def test_a_failing_slice_has_its_counts_and_ends_the_praise():
    weak = ROWS.site == "c"
    story = runtale.narrate(table(weak))
    (finding,) = said(story.card, "weak_slice")
    assert (
        f"gets {(answers(weak) != TRUTH)[weak].sum()} of {weak.sum()} cases wrong" in finding.text
    )
    assert (finding.severity, story.table.verdict) == ("grave", "mixed")
    assert story.headline.startswith("This model fails where site")


def test_the_misses_of_a_rare_class_do_not_drown():
    site = np.repeat(["north", "south", "east"], 400)
    truth = (np.arange(1200) % 25 == 0).astype(int)
    guesses = np.where(truth == 1, site != "east", LUCK[:1200] < 0.1).astype(int)
    text = said(card_of(truth, guesses, features={"site": site}), "weak_slice")[0].text
    assert 'site is "east", the model finds 0 of 16' in text


def test_the_order_of_rows_and_columns_makes_no_difference():
    rows = table(ROWS.age >= 70)
    shuffled = rows.sample(frac=1, random_state=1).reset_index(drop=True).iloc[:, ::-1]
    assert read_scorecard(shuffled).slices == read_scorecard(rows).slices


def test_ids_text_and_copies_are_never_slices():
    late = np.arange(SIZE) > 2500
    rows = table(late)
    extras = {
        "Unnamed: 0": np.arange(SIZE),
        "ticket": np.arange(SIZE) * 7 + 1000,
        "user_id": np.arange(SIZE) // 20,
        "note": [f"the note on case {n}" for n in range(SIZE)],
        "diagnosis": np.where(TRUTH, "ill", "well"),
        "agrees": rows.y_true == rows.y_pred,
        "loss": (rows.y_true != rows.y_pred) + LUCK,
        "api_key": np.where(late, "k3j4h5g6f7d8", "q1w2e3r4t5y6"),
    }
    found = read_scorecard(rows.assign(**extras)).slices
    assert (found.weak, found.skipped.keys()) == ((), extras.keys())


def test_a_copy_of_the_probability_is_no_slice():
    truth, chance = calibrated()
    found = card_of(truth, y_prob=chance, features={"x": pd.Series(chance).rank() / 7}).slices
    assert found.skipped == {"x": "it follows from the probabilities"}


def test_a_column_that_only_tells_the_classes_apart_is_no_slice():
    guesses = TRUTH ^ (np.where(TRUTH, 0.5, 0.02) > LUCK)
    assert not card_of(TRUTH, guesses, features=ROWS.assign(x=ROWS.age + 30 * TRUTH)).slices.weak


def test_each_group_has_its_own_scores():
    rows = table(ROWS.site == "c")
    groups = read_scorecard(rows, by="Site").groups.groups
    assert {g.value: (g.cases, g.scores["recall"]) for g in groups} == {
        site: (len(own), pytest.approx(recall_score(own.y_true, own.y_pred)))
        for site, own in rows.groupby("site")
    }


def test_numbers_are_grouped_in_ranges_and_a_group_without_positives_has_no_recall():
    groups = read_scorecard(table(False), by="credit_score").groups.groups
    assert (len(groups), groups[-1].value, sum(g.cases for g in groups)) == (6, "(empty)", SIZE)
    by_class = read_scorecard(table(False).assign(kind=TRUTH), by="kind").groups.groups
    assert ["recall" in group.scores for group in by_class] == [False, True]


def test_an_unknown_column_is_refused_with_the_choices():
    with pytest.raises(runtale.InputError, match='Choose "site"'):
        read_scorecard(table(False), by="town")


@pytest.mark.parametrize("form", ["csv", "semicolons", "parquet", "frame"])
def test_a_long_table_reads_as_a_short_one_does(form, tmp_path, monkeypatch):
    rows = table(ROWS.credit_score.isna()).assign(y_prob=lambda r: (r.y_pred + LUCK) / 2)
    path = tmp_path / "predictions"
    if form == "parquet":
        rows.to_parquet(path)
    else:
        rows.to_csv(path, **({"sep": ";", "decimal": ","} if form == "semicolons" else {}))
    source = rows if form == "frame" else path
    short = read_scorecard(source)
    monkeypatch.setattr("runtale.scorecards.api._LONG_BYTES", 0)
    monkeypatch.setattr("runtale.scorecards.api._LONG_ROWS", 0)
    monkeypatch.setattr("runtale.scorecards.api.read_table", None)
    assert read_scorecard(source) == short and short.slices.weak


@pytest.mark.parametrize("form", ["%d.%m.%Y", "%d/%m/%Y", "%m/%d/%Y %H:%M"])
def test_dates_are_dates_however_they_are_written(form):
    rows = table(ROWS.day >= "2025-09-28")
    assert read_scorecard(rows.assign(day=rows.day.dt.strftime(form))) == read_scorecard(rows)


def test_a_region_called_na_is_not_empty():
    rows = table(ROWS.site == "c").replace({"site": {"c": "NA"}})
    assert read_scorecard(rows).slices.weak[0].name == 'site is "NA"'


def test_thousands_and_decimal_commas_keep_their_order():
    rows = table(ROWS.age >= 68).assign(age=ROWS.age * 20, y_prob=lambda r: (r.y_pred + LUCK) / 2)
    grouped = rows.assign(age=[f"{age:,}".replace(",", ".") for age in rows.age])
    found = read_scorecard(grouped.to_csv(sep=";", decimal=",")).slices
    assert found.weak == read_scorecard(rows).slices.weak != ()


def test_versions_are_not_merged_as_numbers():
    rows = table(ROWS.site == "c").assign(site=np.where(ROWS.site == "c", "1.10", "1.1"))
    assert read_scorecard(rows).slices.weak[0].name == 'site is "1.10"'
