"""Each column's role, and tables that do not have a row for each run."""

import json
import re
from itertools import product

import numpy as np
import pandas as pd
import pytest
from click.testing import CliRunner

import runtale
from runtale.cli import main
from runtale.errors import InputError
from runtale.render import to_markdown
from runtale.sweeps.read import read_sweep
from tests.sources.logs import read


def grid(**levels):
    return pd.DataFrame(product(*levels.values()), columns=list(levels))


def scored(frame, name="val_acc"):
    noise = np.random.default_rng(0).normal(0, 0.002, len(frame))
    return frame.assign(**{name: 0.9 + 0.02 * np.log10(frame["lr"]) + noise})


BASE = {"lr": [0.001, 0.01, 0.1], "depth": [2, 4, 6]}


@pytest.mark.parametrize(
    ("column", "levels", "role"),
    [
        ("seed", [7, 42], "repeat"),
        ("params.model__random_state", [0, 1], "repeat"),
        ("id", ["Fold1", "Fold2"], "repeat"),
        ("iter", [1, 2, 3, 4], "repeat"),
        ("n_folds", [3, 5], "setting"),
        ("dataset", ["news", "wiki"], "context"),
        ("git_commit", ["a1b2c3d", "e4f5a6b"], "context"),
        ("feasible", [True, False], "constraint"),
        ("n_resources", [10, 30], "budget"),
        ("duration", [5, 10, 20], "setting"),
        ("metric_key", ["first", "second"], "setting"),
        ("mlflow.source.type", ["LOCAL", "JOB"], "bookkeeping"),
    ],
)
def test_a_columns_role(column, levels, role):
    prefix = "params." * column.startswith("params.")
    frame = scored(grid(**BASE, **{column: levels})).rename(columns={n: prefix + n for n in BASE})
    sweep = read_sweep(frame)
    assert (sweep.roles[column], sweep.roles["val_acc"]) == (role, "outcome")
    assert (column in sweep.hyperparameters) == (role == "setting" or column == "dataset")
    assert sweep.roles.keys() == set(frame)


def test_roles_are_shown_and_can_be_corrected(tmp_path):
    path = tmp_path / "runs.csv"
    scored(grid(**BASE, seed=[1, 2], take=["a", "b"])).to_csv(path, index=False)
    analysis = runtale.explain(path, roles={"take": "repeat", "seed": "setting"})
    assert {item.name for item in analysis.hyperparameters} == {"lr", "depth", "seed"}
    assert "| repeat | tells runs of one configuration apart | take |" in to_markdown(analysis)
    printed = CliRunner().invoke(main, ["explain", str(path), "--role", "take=context", "--json"])
    assert json.loads(printed.stdout)["roles"]["take"] == "context"


@pytest.mark.parametrize(
    ("roles", "message"),
    [
        ({"lr": "knob"}, 'Use "setting"'),
        ({"val_acc": "repeat"}, "is the objective"),
        ({"kind": "budget"}, "has to be a number"),
        ({"kind": "constraint"}, "cannot be a constraint"),
        ({"lr": "budget", "depth": "budget"}, "Only one"),
        (["lr"], "must be a dict"),
    ],
)
def test_a_role_that_cannot_be_is_refused(roles, message):
    with pytest.raises(InputError, match=message):
        read_sweep(scored(grid(**BASE, kind=["u", "v"])), objective="val_acc", roles=roles)


def test_only_a_feasible_run_of_the_last_rung_is_best():
    frame = scored(grid(**BASE, n_resources=[10, 30]))
    frame["val_acc"] += 0.05 * (frame["n_resources"] == 10)
    frame["constraint"] = frame["lr"] - 0.05
    best = frame.iloc[runtale.explain(frame).best.run.index]
    assert (best["lr"], best["n_resources"]) == (0.01, 30)


def test_no_value_of_a_context_is_advised():
    frame = scored(grid(**BASE, dataset=["news", "wiki", "code"]))
    frame["val_acc"] -= 0.2 * (frame["dataset"] == "news")
    summary = runtale.explain(frame).summary
    assert "lr is worth tuning" in summary and "dataset" not in summary


@pytest.mark.parametrize(
    ("column", "formula"),
    [
        ("effective_batch", "batch * depth"),
        ("squeeze_ratio", "32 / depth"),
        ("steps", "6400 / batch * depth"),
        ("span", "2 * depth + batch"),
    ],
)
@pytest.mark.parametrize("place", [0, 3])
def test_a_column_computed_from_the_settings_is_none(column, formula, place):
    frame = scored(grid(**BASE, batch=[8, 16, 32]))
    frame.insert(place, column, frame.eval(formula))
    sweep = read_sweep(frame)
    assert set(sweep.hyperparameters) == {"lr", "depth", "batch"}
    assert "computed from" in sweep.excluded[column]


def sampled(runs=80):
    random = np.random.default_rng(1)
    frame = pd.DataFrame({"eps": random.uniform(0.1, 2, runs), "alpha": random.random(runs)})
    return frame, random.normal(0, 1, runs)


@pytest.mark.parametrize("was_chosen", [True, False])
def test_a_number_of_clusters_is_a_setting_unless_the_settings_predict_it(was_chosen):
    frame, noise = sampled()
    found = (12 / frame["eps"] + 0.5 * noise).round()
    frame["n_clusters"] = np.random.default_rng(2).integers(2, 40, 80) if was_chosen else found
    frame["silhouette"] = 1 / frame["n_clusters"]
    assert ("n_clusters" in read_sweep(frame).hyperparameters) == was_chosen


def test_a_setting_after_the_scores_is_not_lost():
    frame, noise = sampled()
    late = np.random.default_rng(2).random(80)
    frame = frame.assign(val_acc=0.7 + 0.1 * late + 0.01 * noise, wobble=late, sparsity=noise)
    assert set(read_sweep(frame).hyperparameters) == {"eps", "alpha", "wobble"}


def test_a_doubtful_column_that_takes_the_credit_is_told_first():
    frame, noise = sampled()
    frame["strain"] = np.exp(1.5 * frame["alpha"] + 0.6 * noise)
    frame["val_loss"] = np.log(frame["strain"]) + np.random.default_rng(3).normal(0, 0.45, 80)
    analysis = runtale.explain(frame)
    assert "strain, which may have been measured" in analysis.sentences[0]
    assert analysis.sentences[2].startswith("Without it:")
    assert "strain at" not in analysis.summary and "left alone" not in analysis.summary
    assert runtale.explain(frame, roles={"strain": "setting"}).doubtful is None


def test_without_a_direction_both_ends_are_given():
    frame = scored(grid(**BASE, width=[8, 16, 32]), "value")
    analysis = runtale.explain(frame)
    ends = [f"row {row + 1} (" for row in (frame["value"].idxmin(), frame["value"].idxmax())]
    assert f"if lower, the best run is {ends[0]}" in analysis.summary
    assert f"if higher, it is {ends[1]}" in analysis.summary
    assert not re.search("best on average|worth tuning|next sweep", to_markdown(analysis).lower())
    assert "is worth tuning" in runtale.explain(frame, direction="minimize").summary


RUNS = scored(grid(**BASE)).round(4)
LINES = RUNS.to_csv(index=False)


@pytest.mark.parametrize("padding", ["", ",,"])
def test_longer_rows_are_left_out_with_a_warning(padding):
    longer = "0.5,2,0.1,7,0.8\n" * 3
    sweep = read(LINES.replace("\n", f"{padding}\n") + longer)
    assert sweep.runs.equals(read(LINES).runs)
    assert "3 rows, from row 10" in sweep.warnings[0]
    with pytest.raises(InputError, match="more cells than the header"):
        read(LINES + longer * 4)


@pytest.mark.parametrize("title", ["", "\nRidge\n"])
@pytest.mark.parametrize(
    "other", ["alpha,val_acc\n1,0.5\n2,0.6\n", "a,b,c,gain\n1,2,3,4\n5,6,7,8\n"]
)
def test_a_table_under_another_header_is_not_read_under_the_first(title, other):
    for text in (LINES + title + other, other + title + LINES):
        sweep = read(text)
        assert sweep.runs.equals(read(LINES).runs)
        assert "2 tables" in sweep.warnings[0]


def test_tables_with_the_same_columns_in_another_order_are_aligned():
    text = RUNS[:5].to_csv(index=False) + RUNS[5:].iloc[:, ::-1].to_csv(index=False)
    assert read(text).runs.equals(read(LINES).runs)


@pytest.mark.parametrize(
    "long",
    [
        RUNS.assign(val_loss=1 - RUNS["val_acc"])
        .melt(["lr", "depth"], var_name=".metric", value_name="mean")
        .assign(n=5, std_err=np.arange(18) / 100),
        RUNS.reset_index(names="run").melt("run", var_name="key"),
        RUNS.reset_index(names="run").melt(["run", "val_acc"], var_name="parameter"),
    ],
)
def test_long_forms_are_pivoted(long):
    sweep = read(long.to_csv(index=False))
    assert (set(sweep.hyperparameters), sweep.objective) == ({"lr", "depth"}, "val_acc")
    assert sweep.runs[list(RUNS)].equals(RUNS)


def test_a_row_for_each_setting_tried_is_a_run():
    sweep = read("parameter,value,f1\na,1,0.5\na,2,0.6\nA,3,0.7\nb,1,0.5\nb,4,0.8\nb,9,0.4")
    assert (list(sweep.hyperparameters), len(sweep.runs)) == (["a", "b"], 6)


def test_different_metrics_are_never_pooled():
    frame = scored(grid(**BASE, width=[8, 16]), "value").assign(metric=["rmse", "r2", "r2"] * 6)
    assert read_sweep(frame).states.count("finished") == 12


def test_a_distances_metric_is_a_setting():
    frame = scored(grid(**BASE, metric=["l2", "cosine"]), "score")
    assert set(read_sweep(frame).hyperparameters) == {"lr", "depth", "metric"}


def history():
    frame = grid(**BASE, epoch=[1, 2, 3, 4])
    peak = scored(frame)["val_acc"].groupby(frame.index // 4).transform("first")
    frame["val_acc"] = peak - 3 * frame["lr"] * (frame["epoch"] - 2) ** 2 / 4
    return frame.assign(test_acc=frame["epoch"] / 10, run_id=frame.index // 4), peak[::4].tolist()


@pytest.mark.parametrize("dropped", [[], ["run_id"]])
@pytest.mark.parametrize("order", [["lr", "depth"], ["epoch", "lr", "depth"]])
def test_a_validation_score_is_taken_at_its_best_epoch(dropped, order):
    frame, peaks = history()
    sweep = read_sweep(frame.sort_values(order, kind="stable").drop(columns=dropped))
    assert sweep.runs["val_acc"].tolist() == pytest.approx(peaks)
    assert set(sweep.runs["test_acc"]) == {0.2}
    assert (sweep.roles["epoch"], set(sweep.hyperparameters)) == ("budget", {"lr", "depth"})
    assert 'where its "val_acc" was best' in " ".join(sweep.guesses)


def test_a_test_score_never_chooses_the_epoch():
    frame, _ = history()
    sweep = read_sweep(frame.drop(columns="test_acc").rename(columns={"val_acc": "test_acc"}))
    assert sweep.runs["test_acc"].tolist() == frame["val_acc"][3::4].tolist()


def test_an_epoch_that_the_user_calls_a_setting_stays_one():
    sweep = read_sweep(history()[0], roles={"epoch": "setting"})
    assert (len(sweep.runs), "epoch" in sweep.hyperparameters) == (36, True)


def test_more_settings_than_the_runs_can_bear_are_refused():
    frame = pd.DataFrame(np.random.default_rng(0).random((60, 300))).add_prefix("x")
    with pytest.raises(InputError, match="300 columns vary"):
        read_sweep(frame.assign(val_acc=frame["x0"]))
    assert len(read_sweep(frame.assign(val_acc=frame["x0"]), hyperparameters=["x0"]).runs) == 60


def test_short_rows_whose_cells_slid_left_are_left_out():
    rows = "".join(f"0.0{n},0.{n},{16 * n},0.8{n},0.9{n}\n" for n in range(1, 6))
    sweep = read(f"lr,dropout,batch,val_acc,train_acc\n{rows}0.01,16,0.84,0.99\n0.02,0.2,16,,")
    assert sweep.states == ["finished"] * 5 + ["no_score"]
    assert "fewer cells" in sweep.warnings[0]


def test_a_row_for_each_split_becomes_a_column_for_each():
    wide = RUNS.rename(columns={"val_acc": "val"}).assign(train=0.99)
    sweep = read_sweep(wide.melt(["lr", "depth"], var_name="split", value_name="acc"))
    assert sweep.runs[list(RUNS)].equals(RUNS)
    assert sweep.objective == "val_acc"


def test_merged_cells_repeat_the_one_above():
    merged = RUNS.assign(lr=RUNS["lr"].where(RUNS["depth"] == 2))
    assert read(merged.to_csv(index=False)).runs.equals(RUNS)
    conditional = merged[["depth", "lr", "val_acc"]]
    assert read(conditional.to_csv(index=False)).runs["lr"].count() == 3


def test_a_column_for_each_fold_gives_their_mean():
    folds = RUNS.assign(fold0_acc=RUNS["val_acc"] - 0.1, fold1_acc=RUNS["val_acc"] + 0.1)
    sweep = read_sweep(folds.drop(columns="val_acc"))
    assert sweep.runs[sweep.objective].tolist() == pytest.approx(RUNS["val_acc"])


def test_a_loss_of_minus_one_marks_a_failed_run():
    frame = scored(grid(**BASE), "val_loss")
    frame.loc[2, "val_loss"] = -1
    assert read_sweep(frame).states[2] == "failed"


def test_one_minus_a_score_is_minimised():
    assert read_sweep(scored(grid(**BASE), "1-auc")).direction == "minimize"


def test_a_total_and_dictionaries_after_a_row_that_is_left_out():
    rows = [f'{n},"{{""lr"": 0.{n}}}",0.8{n}' for n in range(1, 7)]
    sweep = read("\n".join(["run,params,acc", rows[0], "9,{},0.1,7", *rows[1:], "Total,,5.01"]))
    assert sweep.runs["params.lr"].tolist() == [0.1, 0.2, 0.3, 0.4, 0.5, 0.6]


def test_a_column_that_differs_between_seeds_is_an_outcome():
    frame = grid(lr=BASE["lr"], seed=range(5))
    frame["|w|"] = np.random.default_rng(0).normal(3, 1, 15)
    assert list(read_sweep(scored(frame)).hyperparameters) == ["lr"]


def test_markdowns_escapes_are_no_part_of_a_name():
    assert read(RUNS.to_markdown(index=False).replace("_", "\\_")).objective == "val_acc"


def test_shares_of_a_count_are_outcomes_and_a_linear_grid_is_not():
    frame = grid(lr=BASE["lr"], blend=np.linspace(0.1, 0.9, 7))
    frame["closed"] = (170 + frame.index % 4) / 327
    assert list(read_sweep(scored(frame)).hyperparameters) == ["lr", "blend"]


def test_a_printed_tibble_is_a_table():
    rows = [f"## {n}     {n} roc_auc 0.8{n}" for n in range(1, 6)]
    top = ["## # A tibble: 5 x 3", "##    mtry .metric  mean", "##   <int> <chr>   <dbl>"]
    sweep = read("\n".join(top + rows))
    assert (sweep.objective, list(sweep.hyperparameters)) == ("roc_auc", ["mtry"])
