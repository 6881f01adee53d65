import itertools
import json

import numpy as np
import pandas as pd
import pytest

from runtale.errors import InputError
from runtale.sweeps.read import read_sweep
from runtale.sweeps.split import split_sweep
from runtale.tables import Document
from tests.sources.logs import make_log, read

SHEET = "optimizer,lr,acc\nadam,0.1,0.91\nsgd,0.1,0.82\nadam,0.01,0.95\nsgd,0.01,0.75\n"
LOG = make_log(
    "Name:name, State:finished|failed, Runtime:noise, data:choice, lr:rate, augment:flag, "
    "batch:grid, val_acc:score, val_loss:loss"
)
SAVERS = {
    "tsv": lambda path: LOG.to_csv(path, sep="\t", index=False),
    "german": lambda path: LOG.to_csv(path, sep=";", decimal=",", encoding="utf-8-sig"),
    "xlsx": lambda path: LOG.to_excel(path, index=False, startrow=2, startcol=1, engine="openpyxl"),
    "parquet": lambda path: LOG.to_parquet(path),
    "jsonl": lambda path: LOG.to_json(path, orient="records", lines=True, double_precision=15),
    **{
        orient: lambda path, orient=orient: LOG.to_json(path, orient=orient, double_precision=15)
        for orient in ("records", "columns", "index", "split", "table")
    },
    "printed": lambda path: path.write_text(LOG.to_string(float_format=lambda x: f"{x:.15g}")),
}


def values(sweep, column):
    return sweep.runs[column].tolist()


@pytest.mark.parametrize("form", SAVERS)
def test_every_form_gives_the_same_sweep(form, tmp_path):
    SAVERS[form](tmp_path / "runs.xlsx")  # the content decides, not the name
    sweep, clean = read_sweep(tmp_path / "runs.xlsx"), read_sweep(LOG)
    assert list(sweep.hyperparameters) == ["data", "lr", "augment", "batch"]
    assert (sweep.objective, sweep.states, sweep.labels) == ("val_acc", clean.states, clean.labels)
    pd.testing.assert_frame_equal(sweep.runs[list(LOG)], LOG, rtol=1e-9, check_dtype=False)
    assert (sweep.cost, sweep.outcomes) == ("Runtime", ["Runtime", "val_loss"])


def test_overrides():
    sweep = read_sweep(LOG, objective="VAL LOSS", ignore=["batch", "state"])
    assert (sweep.objective, sweep.direction) == ("val_loss", "minimize")
    assert set(sweep.states) == {"finished"}
    assert list(sweep.hyperparameters) == ["data", "lr", "augment"]
    assert "ignored" in sweep.excluded["batch"]
    sweep = read_sweep(LOG, direction="minimize", hyperparameters=["lr", "Runtime"])
    assert (sweep.direction, list(sweep.hyperparameters)) == ("minimize", ["Runtime", "lr"])
    assert not any("assumed" in sentence for sentence in sweep.guesses + sweep.warnings)


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ({"objective": "val_ac"}, 'Did you mean "val_acc"'),
        ({"objective": "data"}, "holds text"),
        ({"direction": "up"}, "maximize"),
        ({"ignore": ["zzz"]}, "Choose among"),
        ({"objective": "lr", "hyperparameters": ["lr"]}, "is the objective"),
        ({"study": "a"}, "holds studies"),
    ],
)
def test_bad_overrides(options, cause):
    with pytest.raises(InputError, match=cause):
        read_sweep(LOG, **options)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("lr,acc\n", "no runs"),
        ("1,2,0.5\n1,3,0.6\n2,3,0.7", "Add a header"),
        ("lr,acc\n0.1,0.5\n0.1,0.6", "No hyperparameter varies"),
        ("lr,acc\n0.1,-inf\n0.2,nan", "2 with an infinite or NaN"),
        ("state,lr,acc\ncrashed,0.1,0.5\nkilled,0.2,0.6", 'ignore "state"'),
        ("Step,a - loss,a - loss__MIN,a - loss__MAX\n0,1,1,1", "runs table"),
        ("epoch,lr,loss\n1,0.1,3\n2,0.05,2\n3,0.02,1\n4,0.01,0.5", "history of one run"),
        ("city,river\nParis,Seine\nRome,Tiber", "No column looks like a score"),
    ],
)
def test_nothing_to_analyse(text, cause):
    with pytest.raises(InputError, match=cause):
        read(text)


@pytest.mark.parametrize(
    "source", [None, 3, [1], {"a": 1}, {}, pd.DataFrame(), np.eye(3)], ids=repr
)
def test_sources_that_are_no_sweep(source):
    with pytest.raises(InputError):
        read_sweep(source)


@pytest.mark.parametrize(
    "text",
    [
        SHEET + "Total,,3.43\n",
        SHEET + "Mean,,0.86\nMax,,0.95\n",
        SHEET.replace("acc\n", "acc\n,(per step),(share)\n"),
        SHEET.replace("adam,0.01", "SMALLER RATES,,\nadam,0.01"),
        SHEET.replace("sgd,0.01", "SGD,1e-2"),
        SHEET.replace("0.91", "91%"),
        SHEET.replace("0.91", '"0,91"'),
        SHEET.replace("0.91", "0.91 ± 0.02").replace("0.95", "0.95*"),
        SHEET.replace("0.91", "\"tensor(0.9100, device='cuda:0')\"").replace(
            "0.01", "np.float64(0.01)"
        ),
        SHEET.replace("adam", "<class 'optim.adam'>").replace("sgd", "<function sgd at 0x7f>"),
        ",A,B,C,D\noptimizer,adam,sgd,adam,sgd\nlr,0.1,0.1,0.01,0.01\nacc,0.91,0.82,0.95,0.75",
    ],
)
def test_a_persons_habits(text):
    sweep = read(text)
    assert list(sweep.hyperparameters) == ["optimizer", "lr"]
    pd.testing.assert_frame_equal(sweep.runs[["optimizer", "lr", "acc"]], read(SHEET).runs)


def test_max_is_a_kind_of_pooling_not_a_total():
    sweep = read("pooling,lr,acc\nnone,0.1,0.5\nnone,0.2,0.6\nmean,0.1,0.7\nmax,0.1,0.8")
    assert values(sweep, "pooling") == ["none", "none", "mean", "max"]


def test_text_in_place_of_a_score():
    sweep = read(SHEET + "adam,1,OOM\nsgd,1,about 0.7\nsgd,2,\nadam,2,nan\n")
    assert sweep.states[4:] == ["failed", "no_score", "no_score", "non_finite"]
    assert '"about 0.7" in place of a number' in sweep.warnings[0]


def test_levels_keep_their_types():
    sweep = read(
        'depth,layers,flag,acc\nNone,"64,32",TRUE,0.5\n5.0,64,false,0.6\n,"128,256",True,0.7'
    )
    assert values(sweep, "depth")[:2] == ["None", 5]
    assert pd.isna(values(sweep, "depth")[2])
    assert values(sweep, "layers") == ["64,32", 64, "128,256"]
    assert sweep.runs["flag"].dtype == bool


def test_a_few_blanks_do_not_make_a_fixed_setting_vary():
    log = make_log("lr:rate, decay:0.1, weights:balanced|, acc:score")
    log.loc[3, "decay"] = None
    assert list(read_sweep(log).hyperparameters) == ["lr", "weights"]


def test_parent_runs_and_their_own_parameters():
    sweep = read(
        "run_id,start_time,status,metrics.f1,metrics.f1_mean,params.C,params.cv\n"
        "a,1,FINISHED,,0.7,,3\nb,2,FINISHED,0.6,,1,\nc,3,FINISHED,0.8,,2,\nd,4,FINISHED,0.7,,3,\n"
        "e,5,RUNNING,,,4,\nf,6,FINISHED,0.7,,5,\ng,7,FINISHED,0.7,,6,\nh,8,FINISHED,0.7,,7,\n"
    )
    assert (sweep.objective, list(sweep.hyperparameters)) == ("metrics.f1", ["params.C"])
    assert sweep.states[:5] == ["no_score", "finished", "finished", "finished", "running"]


def test_a_row_for_each_iteration_keeps_the_last():
    lines = [
        {
            "trial_id": f"t{run}",
            "training_iteration": step,
            "loss": run / step,
            "config": {"lr": run},
        }
        for step in (1, 2, 4)
        for run in (1, 2, 3)
        if step <= run * 2
    ]
    sweep = read("\n".join(map(json.dumps, lines)))
    assert (sweep.labels, values(sweep, "loss")) == (["t1", "t2", "t3"], [0.5, 0.5, 0.75])
    assert (sweep.budget, sweep.hyperparameters) == ("training_iteration", {"config.lr": "lr"})


def test_dictionaries_in_cells_are_split_and_never_evaluated():
    frame = pd.DataFrame(
        {
            "summary": [{"acc": run / 10, "_runtime": 9 + run} for run in range(4)],
            "config": [f"{{'net': {{'sizes': [{run}, 2]}}, 'f': exit({run})}}" for run in range(4)],
        }
    )
    sweep = read(frame.to_csv())
    assert sweep.objective == "summary.acc"
    assert values(sweep, "config.net.sizes")[1] == "[1, 2]"
    assert values(sweep, "config.f")[1] == "exit(1)"


def test_an_unnamed_metric_after_a_full_grid():
    grid = pd.DataFrame(itertools.product([1, 2, 3], [8, 16, 32, 64]), columns=["layers", "batch"])
    random = np.random.default_rng(0)
    sweep = read_sweep(grid.assign(drift=random.random(12), acc=random.random(12)))
    assert (list(sweep.hyperparameters), sweep.outcomes) == (["layers", "batch"], ["drift"])


def test_an_unnamed_metric_missing_where_runs_broke():
    log = make_log("drift:noise, lr:rate, acc:score")
    log.loc[[3, 8], ["drift", "acc"]] = np.nan
    assert "missing exactly where" in read_sweep(log).excluded["drift"]


@pytest.mark.parametrize(
    ("text", "warning"),
    [
        (make_log("foo:rate, bar:grid, baz:score").to_csv(), "No column is named like a score"),
        (SHEET.replace("0.91", "91"), "mix fractions"),
        (pd.concat([LOG, LOG]).to_csv(), "are distinct"),
        (LOG.to_csv().replace("failed", "odd"), 'meaning of "odd"'),
        (LOG.to_csv(), "failed runs have a score"),
    ],
    ids=lambda value: value[:12],
)
def test_warnings(text, warning):
    assert any(warning in sentence for sentence in read(text).warnings)


def test_durations_become_seconds():
    times = ["1.5min", "1h 2m 3s", "0 days 00:00:07.5", "250ms"]
    sweep = read_sweep(pd.DataFrame({"lr": [1, 2, 3, 5], "Duration": times, "acc": [4, 3, 2, 7]}))
    assert values(sweep, sweep.cost) == [90, 3723, 7.5, 0.25]
    assert read(SHEET.replace("\n", ",7\n").replace("acc,7", "acc,time (min)")).cost is None


def test_the_starting_order_is_known_when_the_newest_is_first():
    log = make_log("Created:date, lr:rate, acc:score")
    started = read_sweep(log).started
    assert list(started) == sorted(started) and started[0] < started[-1]
    assert read_sweep(log[::-1]).started == started[::-1]


def test_the_callers_frame_is_left_alone():
    frame = LOG.set_index("Name")
    sweep = read_sweep(frame)
    assert sweep.labels == LOG["Name"].tolist()
    pd.testing.assert_frame_equal(frame, LOG.set_index("Name"))


def test_split():
    whole = read_sweep(Document("runs.csv", LOG.to_csv(index=False).encode()))
    parts = split_sweep(whole, "DATA")
    assert set(parts) == {"alder", "birch", "cedar"}
    for name, part in parts.items():
        rows = LOG[LOG["data"] == name]
        assert values(part, "val_acc") == rows["val_acc"].tolist()
        assert part.labels == rows["Name"].tolist()
        assert part.states == rows["State"].tolist()
        assert list(part.hyperparameters) == ["lr", "augment", "batch"]
    assert set(split_sweep(whole, "batch")) == {"16", "32", "64", "128"}
    for column, cause in {
        "val_acc": "objective",
        "State": "do not differ",
        "x": "no column",
    }.items():
        with pytest.raises(InputError, match=cause):
            split_sweep(whole, column)


def test_a_params_prefix_declares_settings_but_not_a_count_of_parameters():
    steps = range(30)
    frame = pd.DataFrame(
        {
            "params_x1": [(step * 7 % 30) / 31 for step in steps],
            "params_x2": [(step * 11 % 30) / 31 for step in steps],
            "params_total": [1000 + 37 * step for step in steps],
            "score": [step / 40 for step in steps],
        }
    )
    assert list(read_sweep(frame).hyperparameters) == ["params_x1", "params_x2"]
