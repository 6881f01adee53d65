"""The next sweep, and its code under the real tools."""

import json
from importlib.metadata import distribution

import numpy as np
import optuna
import pandas as pd
import pytest
import yaml
from sklearn.model_selection import ParameterGrid, ParameterSampler

import runtale
from runtale.sweeps.api import analyse
from runtale.sweeps.model.axes import infer_axis
from runtale.sweeps.planning.bounds import widened
from tests.sweeps.build import make_sweep

HOSTILE = 'it\'s\n"```": #{x}'


def objective(trial):
    score = -((np.log10(trial.suggest_float("lr", 1e-5, 1e-1, log=True)) + 3) ** 2) / 4
    score += trial.suggest_float("dropout", 0.2, 0.9)
    score -= (np.log2(trial.suggest_int("width", 16, 512, log=True)) - 6) ** 2 / 9
    score -= abs(trial.suggest_int("layers", 1, 9) - 4) / 9
    trial.suggest_categorical(HOSTILE, [None, True, HOSTILE])
    if trial.suggest_categorical("solver", ["adam", "sgd"]) == "sgd":
        score += 0.3 - 3 * (trial.suggest_float("momentum", 0, 0.99) - 0.6) ** 2
    return score


def study_of(function, trials, **options):
    sampler = optuna.samplers.RandomSampler(0)
    study = optuna.create_study(sampler=sampler, **(options or {"direction": "maximize"}))
    study.optimize(function, n_trials=trials)
    return study


@pytest.fixture(scope="module")
def study():
    return study_of(objective, 90)


@pytest.fixture(scope="module")
def analysis(study):
    return runtale.explain(study)


@pytest.fixture(scope="module")
def plan(analysis):
    return analysis.next_sweep()


def assert_inside(run, plan):
    space = plan.to_dict()["space"]
    active = {
        name: own
        for name, own in space.items()
        if all(run[parent] in on for parent, on in own.get("when", {}).items())
    }
    assert set(run) == set(active)
    for name, own in active.items():
        if "choices" in own:
            assert run[name] in own["choices"]
        else:
            assert own["low"] <= run[name] <= own["high"]
            assert isinstance(run[name], int | np.integer) == isinstance(own["low"], int)


def executed(plan, tool):
    exec(plan.code(tool), names := {})
    return names


def test_the_space_keeps_types_scales_and_conditions_and_holds_the_optimum(plan):
    space = json.loads(json.dumps(plan.to_dict(), allow_nan=False))["space"]
    assert space["lr"]["log"] and 1e-5 < space["lr"]["low"] < 1e-3 < space["lr"]["high"] < 1e-1
    assert type(space["width"]["low"]) is int and space["width"]["log"]
    assert space["momentum"]["when"] == {"solver": ["sgd"]}
    assert len({str(run) for run in plan.runs}) == 20
    for run in plan.runs:
        assert_inside(run, plan)


def test_only_a_rising_edge_is_widened_and_only_if_allowed(analysis, plan):
    assert [d.name for d in plan.space if d.action == "widen"] == ["dropout"]
    assert 0.9 < plan.to_dict()["space"]["dropout"]["high"] < 1
    inside = analysis.next_sweep(runs=5, widen=False)
    assert inside.to_dict()["space"]["dropout"]["high"] == 0.9
    assert len(inside.runs) == 5


def test_the_listed_runs_beat_the_sweep(study, analysis):
    runs = analysis.next_sweep(widen=False).runs
    names = {name: name for name in study.best_params} | {"momentum": "momentum"}
    trials = ({names.get(n, HOSTILE): v for n, v in run.items()} | {HOSTILE: None} for run in runs)
    assert max(objective(optuna.trial.FixedTrial(t)) for t in trials) > study.best_value


def test_the_code_runs_under_optuna(plan):
    names = executed(plan, "optuna")
    names["study"].optimize(lambda trial: len(names["suggest"](trial)), n_trials=30)
    tried = [trial.params for trial in names["study"].trials]
    assert tried[:20] == list(plan.runs)
    for run in tried:
        assert_inside(run, plan)


def test_the_code_runs_under_scikit_learn(plan):
    names = executed(plan, "sklearn")
    assert list(ParameterGrid(names["param_grid"])) == list(plan.runs)
    for run in ParameterSampler(names["param_distributions"], 30, random_state=0):
        assert_inside(run, plan)


def test_the_code_runs_under_ray_tune(plan):
    from ray.tune.search.variant_generator import generate_variants

    names = executed(plan, "ray")
    configs = [next(generate_variants(names["param_space"]))[1] for _ in range(20)]
    runs = [{n: v for n, v in c.items() if v is not None or n != "momentum"} for c in configs]
    assert names["runs"] == [{n: run[n] for n in run if n != "momentum"} for run in plan.runs]
    assert names["tune_config"].mode == "max"
    for run in runs:
        assert_inside(run, plan)


def test_the_sweep_file_follows_the_schema_of_wandb(plan):
    import jsonschema

    schema = json.loads(distribution("sweeps").locate_file("sweeps/config/schema.json").read_text())
    sweep = yaml.safe_load(plan.code("wandb"))
    jsonschema.validate(sweep, schema)
    assert sweep["parameters"]["lr"]["distribution"] == "log_uniform_values"
    sweep["parameters"]["lr"]["distribution"] = "no such thing"
    with pytest.raises(jsonschema.ValidationError):
        jsonschema.validate(sweep, schema)


def test_a_pipelines_search_can_be_run_again_from_the_code():
    from sklearn.datasets import load_iris
    from sklearn.model_selection import GridSearchCV, RandomizedSearchCV
    from sklearn.pipeline import Pipeline
    from sklearn.tree import DecisionTreeClassifier

    model = Pipeline([("tree", DecisionTreeClassifier(random_state=0))])
    grid = {"tree__max_depth": [1, 2, None], "tree__min_samples_leaf": [1, 10, 30, 60]}
    data = load_iris(return_X_y=True)
    first = GridSearchCV(model, grid, cv=3).fit(*data)
    space = executed(runtale.explain(first).next_sweep(), "sklearn")["param_distributions"]
    second = RandomizedSearchCV(model, space, n_iter=1, cv=3, error_score="raise").fit(*data)
    assert set(second.best_params_) == set(grid)


def test_no_run_is_planned_where_a_constraint_breaks():
    runs = pd.DataFrame(np.random.default_rng(0).random((60, 2)), columns=["width", "lr"])
    runs["accuracy"] = runs["width"] / 2 - (runs["lr"] - 0.5) ** 2 / 4 + 0.3
    plan = runtale.explain(runs.assign(feasible=runs["width"] <= 0.6)).next_sweep()
    assert 0.55 < max(run["width"] for run in plan.runs) < 0.63
    assert plan.to_dict()["space"]["width"]["high"] < 0.7


@pytest.mark.parametrize(("plateau", "action"), [(True, "narrow"), (False, "widen")])
def test_a_grid_is_widened_at_a_corner_and_not_on_a_plateau(plateau, action):
    c, depth = np.repeat([0.01, 0.1, 1, 10, 100], 4), np.tile([1, 2, 3, 4], 5)
    score = 0.1 * np.log10(np.minimum(c, 1) if plateau else c) - 0.02 * (depth - 2) ** 2 + 0.7
    plan = analyse(make_sweep({"C": c, "depth": depth}, score)).plan
    assert (plan.space[0].action, plan.worthwhile) == (action, not plateau)
    assert (1000 in plan.space[0].choices) != plateau
    assert ("unlikely to help" in plan.summary) == plateau


@pytest.mark.parametrize(
    ("name", "values", "edge", "end"),
    [
        ("dropout", [0.3, 0.6, 0.9], "highest", 0.95),
        ("dropout", [0, 0.1, 0.2], "lowest", None),
        ("subsample", [0.25, 0.5, 1], "highest", None),
        ("gamma", [0.9, 0.99, 0.999], "highest", 0.9995),
        ("layers", [1, 2, 3], "lowest", None),
        ("layers", [2, 4], "highest", 8),
        ("batch", [16, 32, 64], "lowest", 8),
        ("max_depth", [-1, 4, 8], "lowest", None),
        ("lr", [0.001, 0.01], "lowest", 0.0001),
        ("C", [0.01, 0.1, 1], "highest", 10),
    ],
)
def test_widening_keeps_to_natural_bounds(name, values, edge, end):
    assert widened(infer_axis(name, name, list(map(float, values))), edge) == end


def test_a_plan_needs_a_direction_and_a_sensible_request(analysis):
    runs = pd.DataFrame({"params_x": np.arange(20) / 20, "value": np.arange(20) % 7 / 10})
    with pytest.raises(runtale.InputError, match="Set the direction"):
        runtale.explain(runs).next_sweep()
    with pytest.raises(runtale.InputError, match="from 1 to 1,000"):
        analysis.next_sweep(0)
    with pytest.raises(runtale.InputError, match='"optuna"'):
        analysis.next_sweep().code("hyperopt")


def test_a_study_of_two_objectives_has_optunas_own_front():
    def both(trial):
        x, y = trial.suggest_float("x", 0, 1), trial.suggest_float("y", 0, 1)
        return x - y**2, x + y / 4

    study = study_of(both, 40, directions=["maximize", "minimize"])
    front = runtale.explain(study).trade_off().front
    assert {int(point.label) for point in front} == {trial.number for trial in study.best_trials}


def test_steps_and_ranges_that_depend_on_another_setting_are_kept():
    def stepped(trial):
        depth = trial.suggest_int("depth", 1, 8)
        frozen = trial.suggest_int("frozen", 0, depth)
        width = trial.suggest_int("width", 32, 256, step=32)
        dropout = trial.suggest_float("dropout", 0, 0.5, step=0.1)
        return frozen / 8 - depth / 16 + width / 256 - (dropout - 0.2) ** 2

    runs = runtale.explain(study_of(stepped, 70)).next_sweep().runs
    assert max(run["width"] for run in runs) > 256
    for run in runs:
        assert run["frozen"] <= run["depth"] and run["width"] % 32 == 0
        assert run["dropout"] in (0, 0.1, 0.2, 0.3, 0.4, 0.5)


def test_a_range_is_not_widened_into_the_runs_that_fail():
    runs = pd.DataFrame(np.random.default_rng(0).random((90, 2)) + 2, columns=["batch", "width"])
    states = np.where(runs.sum(axis=1) > 5.3, "failed", "finished").tolist()
    plan = analyse(make_sweep(runs, runs["batch"] + runs["width"] / 2, states=states)).plan
    assert "widen" not in {dimension.action for dimension in plan.space}
    assert sum(sum(run.values()) > 5.3 for run in plan.runs) <= 5


def test_the_space_holds_the_best_run(analysis, plan):
    assert_inside(analysis.best.settings, plan)
