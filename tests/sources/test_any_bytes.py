"""Whatever a file holds, reading it gives a sound result or an InputError."""

import io
import json
import os
from contextlib import suppress

import numpy as np
import optuna
import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st
from hypothesis.internal.conjecture import providers

from runtale.errors import InputError
from runtale.sweeps.read import read_sweep
from runtale.tables import Document, read_table
from tests.sources.logs import make_log
from tests.sources.test_optuna import new_study, storage_at, train

pytestmark = pytest.mark.filterwarnings("error::RuntimeWarning")
seeded = settings(
    derandomize=True,
    database=None,
    deadline=None,
    max_examples=int(os.environ.get("RUNTALE_EXAMPLES", "60")),
    suppress_health_check=list(HealthCheck),
)
TITLES = (
    "|#|lr|lr|acc|loss|value|number|state|params|params_a|param_b|config/c|mean_test_score|rank|"
    "epoch|trial_id|Name|Runtime|Created|duration|foo|bar|time|train/lr|train/loss|λ|1"
)
ODD_CELLS = (
    "|0|1|2|3|0.5|0,5|1,234|1e308|-1e308|1e-320|inf|nan|None|true|93%|%|-|a|A|Total|COMPLETE|"
    "failed|{}|{'a': 1}|{'a'|[1]|\"|1m 2s|2024-01-01|0.5 ± 0.1|<a>|\x00"
)
NAMES = st.sampled_from(TITLES.split("|"))
CELLS = st.one_of(
    st.sampled_from(ODD_CELLS.split("|")),
    st.floats().map(str),
    st.text(max_size=3),
)
JSON = st.recursive(
    st.none() | st.booleans() | st.floats() | st.integers() | CELLS | st.just("\ud800"),
    lambda inner: (
        st.lists(inner, max_size=4)
        | st.dictionaries(NAMES | st.sampled_from(["data", "columns", "index", "op_code"]), inner)
    ),
    max_leaves=20,
)


@pytest.fixture(scope="module", autouse=True)
def same_examples_in_any_order():
    """Hypothesis also draws the literals of whichever modules the earlier tests imported."""
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(providers, "_get_local_constants", providers.Constants)
        yield


def check(data):
    document = Document("file", data)
    with suppress(InputError):
        table = read_table(document)
        assert len(table.header) == len(table.columns)
        assert len(set(map(len, table.columns))) == 1
    try:
        sweep = read_sweep(document)
    except InputError:
        return
    assert len(sweep.runs) == len(sweep.states) == len(sweep.labels)
    assert sorted([sweep.objective, *sweep.hyperparameters, *sweep.excluded]) == sorted(sweep.runs)
    assert len(set(sweep.hyperparameters.values())) == len(sweep.hyperparameters) > 0
    assert np.isfinite(sweep.runs[sweep.objective][np.array(sweep.states) == "finished"]).all()
    assert all(sweep.runs[column].dtype == float for column in sweep.outcomes)


@pytest.fixture(scope="module")
def real_files(tmp_path_factory):
    log = make_log("Name:name, State:finished|failed, lr:rate, kind:choice, foo:noise, acc:score")
    book = io.BytesIO()
    log.to_excel(book)
    files = [log.to_csv().encode(), log.to_json().encode(), log.to_parquet(), book.getvalue()]
    for name in ("a.db", "a.log"):
        path = tmp_path_factory.mktemp("storage") / name
        new_study(storage_at(path)).optimize(train, 6, catch=(ArithmeticError, optuna.TrialPruned))
        files.append(path.read_bytes())
    return files


@seeded
@given(
    st.sampled_from([b"", b"PK\x03\x04", b"PAR1\x15", b"SQLite format 3\0", b"\xff\xfe", b'{"']),
    st.binary(),
)
def test_random_bytes(start, rest):
    check(start + rest)


@seeded
@given(st.text('ab01.,;\t| "\n-%{}[]:#'))
def test_punctuation(text):
    check(text.encode())


@settings(seeded, max_examples=seeded.max_examples * 2)
@given(st.data(), st.lists(NAMES, min_size=1, max_size=7), st.sampled_from(",;\t|"))
def test_odd_tables(data, names, separator):
    rows = data.draw(st.lists(st.tuples(*[CELLS] * len(names)), min_size=1, max_size=12))
    check("\n".join(separator.join(row) for row in [names, *rows]).encode())


@seeded
@given(JSON)
def test_any_json(value):
    check(json.dumps(value).encode())


@settings(seeded, max_examples=seeded.max_examples * 2)
@given(st.integers(0, 5), st.integers(0, 2**32))
def test_damaged_files(real_files, kind, seed):
    random = np.random.default_rng(seed)
    data = np.frombuffer(real_files[kind], np.uint8).copy()
    places = random.choice(np.flatnonzero(data), random.integers(1, 6))
    data[places] = random.choice(data, len(places))
    check(data[: random.choice([len(data)] * 4 + [places[0]])].tobytes())


def test_a_column_of_infinities():
    check(b"lr,depth,width,acc\n" + b"inf,1,2,0.5\n" * 4)
