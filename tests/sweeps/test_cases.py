"""The answers for sweeps that the first release got wrong."""

import pytest

import runtale
from tests.sweeps.build import by_name


def never(advice, *names):
    return lambda a: all(by_name(a)[name].advice != advice for name in names)


def action(name):
    return lambda a: next(d.action for d in a.plan.space if d.name == name)


RIGHT = {
    "halving-budget-only.csv": lambda a: (
        not a.fit.reliable and all(r.index > 51 for r in a.best.ties)
    ),
    "halving-early-fluke.csv": lambda a: a.best.run.index in (52, 53),
    "big-effect-small-share.csv": lambda a: (
        by_name(a)["search"].advice == "tune" and "wiki" not in a.summary
    ),
    "five-points-left-alone.csv": lambda a: (
        (by_name(a)["lr"].advice, by_name(a)["lr"].verdict) == ("tune", "minor")
    ),
    "optuna-constrained.db": lambda a: a.best.run.label == "29" and action("width")(a) != "widen",
    "lucky-seed.csv": lambda a: a.best.run.index != 5 and by_name(a)["dropout"].verdict == "noise",
    "noise-repeated-over-seeds.csv": lambda a: a.fit.trust == "poor",
    "repeats-are-not-lockstep.csv": lambda a: (
        [h.name for h in a.hyperparameters if h.verdict != "noise"] == ["learning_rate"]
    ),
    "hyperband-early-starter.csv": lambda a: (
        by_name(a)["alpha"].share < 0.1 and never("leave", "dropout", "momentum")(a)
    ),
    "code-changed-midway.csv": lambda a: by_name(a)["alpha"].verdict == "confounded",
    "one-factor-at-a-time.csv": lambda a: (
        "never tried" in a.summary and never("leave", "alpha", "gamma")(a)
    ),
    "three-way-effect.csv": never("leave", "momentum", "alpha", "gamma"),
    "high-dropout-diverges.csv": lambda a: "dropout at 0.97 or more, 5 of 5 runs" in a.summary,
    "direction-unknown.csv": lambda a: a.plan is None and "best run is run 25" in a.summary,
    "tpe-depth-matters.db": lambda a: (
        never("leave", "depth")(a) and a.plan.to_dict()["space"]["lr"]["low"] > 0.002
    ),
    "full-grid-plateau.csv": lambda a: (
        by_name(a)["gamma"].verdict == "important" and action("C")(a) != "widen"
    ),
    "full-grid-corner.csv": lambda a: action("C")(a) == "widen",
    "ablation.csv": lambda a: (
        len([c for c in a.tabulation.levels if c.difference is not None]) == 11
    ),
    "two-objectives.db": lambda a: len(a.trade_off().front) == 9,
}


@pytest.mark.parametrize("name", RIGHT)
def test_the_answer_is_right(cases_dir, name):
    analysis = runtale.explain(cases_dir / "sweeps" / name)
    assert RIGHT[name](analysis), analysis.summary


def test_the_order_of_the_rows_changes_nothing(cases_dir):
    paths = (cases_dir / "sweeps" / f"row-order-{which}.csv" for which in "ab")
    first, second = (runtale.explain(path, direction="maximize") for path in paths)
    assert (first.fit, first.hyperparameters) == (second.fit, second.hyperparameters)
