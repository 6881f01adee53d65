"""A plan as code for other tools. Users' text only ever appears as a literal."""

import ast
import re
from collections.abc import Callable, Iterable
from contextlib import suppress
from itertools import product
from typing import Any

import yaml

from runtale.errors import InputError
from runtale.sweeps.planning.plan import DEFAULT_RUNS, Dimension, Plan
from runtale.wording import named

_NOT_IN_NAMES = re.compile(r"[^\w.-]|^(?=[\d.-])", re.ASCII)  # of W&B's parameters


def write_code(plan: Plan, tool: str) -> str:
    if tool not in TOOLS:
        raise InputError(f'There is no code for "{tool}". Choose {named(TOOLS, last="or")}.')
    return TOOLS[tool][1](plan)


def _block(start: str, items: Iterable[str], end: str) -> str:
    return "\n".join([start, *(f"    {item}," for item in items), end])


def _count(plan: Plan) -> int:
    return len(plan.runs) or DEFAULT_RUNS


def _keys(plan: Plan) -> dict[str, str]:
    return {dimension.name: dimension.key for dimension in plan.space}


def _optuna(plan: Plan) -> str:
    keys, lines = _keys(plan), []
    for d in plan.space:
        kind, arguments = "int" if d.is_whole else "float", f"{d.low!r}, {d.high!r}"
        if d.choices:
            kind, arguments = "categorical", repr(list(d.choices))
        lines += [f"if params.get({keys[p]!r}, ...) in {list(on)!r}:" for p, on in d.when.items()]
        suggestion = f"trial.suggest_{kind}({d.key!r}, {arguments}{', log=True' * d.log})"
        lines.append(f"{'    ' * bool(d.when)}params[{d.key!r}] = {suggestion}")
    body = "".join(f"    {line}\n" for line in lines)
    runs = (repr({keys[name]: value for name, value in run.items()}) for run in plan.runs)
    return (
        f"import optuna\n\n\ndef suggest(trial):\n    params = {{}}\n{body}    return params\n\n\n"
        f"{_block('runs = [', runs, ']')}\n"
        f"study = optuna.create_study(direction={plan.direction!r})\n"
        "for run in runs:\n    study.enqueue_trial(run)\n"
        f"# study.optimize(lambda trial: train(**suggest(trial)), n_trials={_count(plan)})\n"
    )


def _sklearn(plan: Plan) -> str:
    """A parent is split into its values, since scikit-learn's conditions are lists of spaces."""
    parents = {parent for d in plan.space for parent in d.when}
    split = {
        d.name: d.choices or tuple(range(int(d.low), int(d.high) + 1))
        for d in plan.space
        if d.name in parents
    }
    spaces = []
    for values in product(*split.values()):
        fixed, entries = dict(zip(split, values, strict=True)), dict[str, str]()
        for d in plan.space:
            if all(p in entries and fixed[p] in on for p, on in d.when.items()):
                own = repr([_literal(fixed[d.name])]) if d.name in fixed else _distribution(d)
                entries[d.name] = f"    {d.key!r}: {own}"
        spaces.append(_block("{", entries.values(), "    }"))
    keys = _keys(plan)
    runs = (repr({keys[name]: [_literal(v)] for name, v in run.items()}) for run in plan.runs)
    code = (
        "import numpy as np\nfrom scipy import stats\n\n"
        "# RandomizedSearchCV(estimator, param_distributions) draws from the space.\n"
        f"{_block('param_distributions = [', dict.fromkeys(spaces), ']')}\n"
    )
    if plan.runs:
        code += "# GridSearchCV(estimator, param_grid) tries the list of runs.\n"
        code += f"{_block('param_grid = [', runs, ']')}\n"
    if any(re.fullmatch(r"\w+\(.*\)", str(v)) for d in plan.space for v in d.choices):
        code += (
            "# Estimators were logged as text. Remove the quotes around them, and import them.\n"
        )
    return code


def _distribution(d: Dimension) -> str:
    if d.choices:
        return repr(list(map(_literal, d.choices)))
    if d.is_whole and d.log:
        return f"np.geomspace({d.low}, {d.high}, 200).round().astype(int).tolist()"
    if d.is_whole:
        return f"stats.randint({d.low}, {d.high + 1})"
    if d.log:
        return f"stats.loguniform({d.low!r}, {d.high!r})"
    return f"stats.uniform({d.low!r}, {float(f'{d.high - d.low:.12g}')!r})"


def _literal(value: Any) -> Any:
    """A table can only hold sizes of layers, or weights of classes, as text."""
    if isinstance(value, str) and value[:1] in "([{" and len(value) < 200:
        with suppress(ValueError, SyntaxError, TypeError):
            return ast.literal_eval(value)
    return value


def _ray(plan: Plan) -> str:
    keys, entries = _keys(plan), []
    for d in plan.space:
        kind, high = ("randint", d.high + 1) if d.is_whole else ("uniform", d.high)
        domain = f"tune.{'log' * d.log}{kind}({d.low!r}, {high!r})"
        domain = f"tune.choice({list(d.choices)!r})" if d.choices else domain
        for parent, on in d.when.items():
            test = f"config[{keys[parent]!r}] in {list(on)!r}"
            domain = f"tune.sample_from(lambda config: {domain}.sample() if {test} else None)"
        entries.append(f"{d.key!r}: {domain}")
    # Tune fails on a given value for a setting that comes from a function, so it draws those.
    runs = (repr({d.key: run[d.name] for d in plan.space if not d.when}) for run in plan.runs)
    return (
        "from ray import tune\nfrom ray.tune.search import BasicVariantGenerator\n\n"
        f"{_block('param_space = {', entries, '}')}\n{_block('runs = [', runs, ']')}\n"
        f"tune_config = tune.TuneConfig(\n    metric={plan.objective!r},\n"
        f"    mode={plan.direction[:3]!r},\n    num_samples={_count(plan)},\n"
        "    search_alg=BasicVariantGenerator(points_to_evaluate=runs),\n)\n"
        "# tune.Tuner(train, param_space=param_space, tune_config=tune_config).fit()\n"
    )


def _wandb(plan: Plan) -> str:
    sweep = {
        "method": "bayes",
        "metric": {"name": plan.objective, "goal": plan.direction},
        "run_cap": _count(plan),
        "parameters": {_NOT_IN_NAMES.sub("_", d.key): _parameter(d) for d in plan.space},
    }
    note = "# W&B has no conditions, so your script must ignore a setting that does not apply.\n"
    return note * any(d.when for d in plan.space) + yaml.safe_dump(sweep, sort_keys=False)


def _parameter(d: Dimension) -> dict[str, Any]:
    if d.choices:
        return {"values": list(d.choices)} if d.choices[1:] else {"value": d.choices[0]}
    ends = {"min": d.low, "max": d.high}
    if d.is_whole and d.log:
        return {"distribution": "q_log_uniform_values", **ends, "q": 1}
    kind = "int_uniform" if d.is_whole else "log_uniform_values" if d.log else "uniform"
    return {"distribution": kind, **ends}


TOOLS: dict[str, tuple[str, Callable[[Plan], str]]] = {
    "optuna": ("Optuna", _optuna),
    "sklearn": ("scikit-learn", _sklearn),
    "ray": ("Ray Tune", _ray),
    "wandb": ("a W&B sweep file", _wandb),
}
