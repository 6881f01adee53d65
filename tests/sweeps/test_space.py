import numpy as np
import pytest

from runtale.sweeps.api import analyse
from runtale.sweeps.model.axes import as_setting, infer_axis
from runtale.sweeps.model.space import infer_space
from runtale.sweeps.model.terms import Model, purify
from tests.sweeps.build import by_name, first_look, make_sweep

UNIT = np.random.default_rng(0).random(60)


def axis_of(values):
    return infer_axis("x", "x", [as_setting(value) for value in values])


@pytest.mark.parametrize(
    ("values", "scale"),
    [
        (10 ** (-5 * UNIT), "log"),
        (UNIT, "linear"),
        (UNIT - 0.5, "linear"),
        ([16, 32, 64, 128] * 5, "log"),
        ([1, 2, 3, 4, 5] * 5, "linear"),
        ([0] * 10 + list(10 ** (-5 * UNIT)), "log"),
        ([True, False], "category"),
    ],
)
def test_scales(values, scale):
    assert axis_of(values).scale == scale


def test_none_and_missing_are_levels_of_their_own_beside_numbers():
    values = [3, "None", 10, np.nan, 0.1 + 0.2, 0.3]
    axis = axis_of(values)
    labels = [axis.label(cell) for cell in axis.encode([as_setting(v) for v in values])]
    assert labels == ["3", "None", "10", "(not set)", "0.3", "0.3"]
    assert axis.size == 5


def test_rare_texts_share_a_cell_only_beyond_the_limit():
    axis = axis_of(["common"] * 5 + [f"rare {index}" for index in range(50)])
    assert axis.size == 32
    assert [axis.label(cell) for cell in axis.encode(["common", "rare 49"])] == [
        "common",
        "(other)",
    ]


def conditional_runs(size=120):
    rng = np.random.default_rng(3)
    model = rng.choice(["svm", "tree", "knn"], size)
    kernel = np.where(model == "svm", rng.choice(["rbf", "linear"], size), None)
    return {
        "gamma": np.where(kernel == "rbf", rng.random(size), np.nan),
        "kernel": kernel,
        "depth": np.where(model == "tree", rng.random(size), np.nan),
        "leaves": np.where(model == "tree", rng.integers(2, 6, size), np.nan),
        "model": model,
    }, rng.normal(0, 0.1, size)


def test_a_parents_effect_is_not_credited_to_its_children():
    settings, noise = conditional_runs()
    score = 2.0 * (settings["model"] == "tree") - (settings["model"] == "svm") + noise
    found = by_name(analyse(make_sweep(settings, score)))
    assert found["model"].share >= 0.9
    assert found["model"].importance > 20 * found["depth"].importance
    assert {item.verdict for name, item in found.items() if name != "model"} == {"noise"}
    assert found["depth"].condition == "model is tree"
    assert found["gamma"].condition == "kernel is rbf"


def test_a_child_is_credited_where_it_is_active():
    settings, noise = conditional_runs()
    analysis = first_look(make_sweep(settings, 4 * np.nan_to_num(settings["depth"] - 0.5) + noise))
    depth = by_name(analysis)["depth"]
    # Total effects: depth 1/3 of its variance, and model 2/9 of it.
    assert depth.share == pytest.approx(0.6, abs=0.05)
    assert sum(point.runs for point in depth.effect) == sum(settings["model"] == "tree")
    knn = analysis.breakdown(int(np.argmax(settings["model"] == "knn")))
    assert [contribution.names for contribution in knn.contributions] == [("model",)]


def test_purifying_changes_no_prediction():
    runs, _ = conditional_runs()
    settings = {name: [as_setting(v) for v in values] for name, values in runs.items()}
    space = infer_space({name: name for name in settings}, settings)
    cells, rng = space.encode(settings), np.random.default_rng(0)
    terms = [(i,) for i in range(5)] + [(i, j) for j in range(5) for i in range(j)]
    model = Model(1.0, {t: rng.normal(size=[space.axes[i].size for i in t]) for t in terms})
    pure = purify(model, space.axes, cells)
    assert pure.predict(cells) == pytest.approx(model.predict(cells))
    for term in terms:
        for index in (i for i in term if space.axes[i].parent is not None):
            inactive = cells[:, index] == space.axes[index].active_cells
            assert pure.contribution(term, cells)[inactive] == pytest.approx(0, abs=1e-6)


def test_hyperparameters_that_moved_together_are_named_and_share_alike():
    rng = np.random.default_rng(0)
    width, other = rng.choice([64, 128, 256], 60), rng.random(60)
    settings = {"width": width, "heads": width // 32, "other": other}
    analysis = analyse(make_sweep(settings, np.log2(width) + 0.3 * other))
    found = by_name(analysis)
    assert found["heads"].inseparable_from == ("width",)
    assert found["heads"].share == found["width"].share > 0.45
    assert (found["heads"].share_low, found["heads"].best) == (0, "8")
    assert "width together with heads" in analysis.summary
    assert any("inseparable" in warning for warning in analysis.warnings)


def test_unrelated_continuous_hyperparameters_are_not_inseparable():
    analysis = first_look(make_sweep({"a": UNIT, "b": UNIT[::-1]}, UNIT))
    assert not any(item.inseparable_from for item in analysis.hyperparameters)


def test_a_setting_that_varies_only_among_failed_runs_is_listed_as_excluded():
    states = ["finished"] * 8 + ["failed"]
    sweep = make_sweep({"a": UNIT[:9], "b": [1] * 8 + [2]}, UNIT[:9], states=states)
    assert first_look(sweep).excluded == {"b": "the same in every finished run"}
