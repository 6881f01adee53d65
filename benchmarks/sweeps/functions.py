"""Losses whose total Sobol indices are known, dressed as search spaces."""

import numpy as np

from benchmarks.sweeps.problem import Choice, Columns, Problem, Range


def ishigami(x: Columns) -> np.ndarray:
    return np.sin(x["a"]) * (1 + 0.1 * x["c"] ** 4) + 7 * np.sin(x["b"]) ** 2


def sobol_g(x: Columns) -> np.ndarray:
    weights = {"a": 0, "b": 1, "c": 4.5, "d": 9}
    return np.prod([(abs(4 * x[k] - 2) + w) / (1 + w) for k, w in weights.items()], axis=0)


def friedman(x: Columns) -> np.ndarray:
    bump = 10 * np.sin(np.pi * x["a"] * x["b"])
    return bump + 20 * (x["c"] - 0.5) ** 2 + 10 * x["d"] + 5 * x["e"]


def branin(x: Columns) -> np.ndarray:
    valley = x["b"] - 5.1 * x["a"] ** 2 / (4 * np.pi**2) + 5 * x["a"] / np.pi - 6
    return valley**2 + 10 * (1 - 1 / (8 * np.pi)) * np.cos(x["a"]) + 10


def hartmann3(x: Columns) -> np.ndarray:
    widths = np.array([[3, 10, 30], [0.1, 10, 35], [3, 10, 30], [0.1, 10, 35]])
    centres = 1e-4 * np.array(
        [[3689, 1170, 2673], [4699, 4387, 7470], [1091, 8732, 5547], [381, 5743, 8828]]
    )
    points = np.column_stack([x["a"], x["b"], x["c"]])[:, None, :]
    return -np.exp(-(widths * (points - centres) ** 2).sum(axis=2)) @ np.array([1, 1.2, 3, 3.2])


def borehole(x: Columns) -> np.ndarray:
    reach = np.log(x["r"] / x["rw"])
    friction = 2 * x["length"] * x["tu"] / (reach * x["rw"] ** 2 * x["kw"])
    return 2 * np.pi * x["tu"] * (x["hu"] - x["hl"]) / (reach * (1 + friction + x["tu"] / x["tl"]))


def linear(x: Columns) -> np.ndarray:
    return 0.5**0.5 * x["a"] + 0.2**0.5 * (x["b"] - x["c"]) + 0.1**0.5 * x["d"]


def network(x: Columns) -> np.ndarray:
    """The best learning rate depends on the optimiser."""
    sgd = x["optimizer"] == "sgd"
    rate = 0.25 * (np.log10(x["lr"]) - np.where(sgd, -2.3, -3.2)) ** 2
    return rate + 0.5 * sgd + 4 * (x["dropout"] - 0.15) ** 2 - 0.15 * np.log2(x["width"])


def boosting(x: Columns) -> np.ndarray:
    """Only the product of the rate and the number of trees counts."""
    progress = np.log10(x["rate"] * x["trees"])
    fit = np.tanh((progress - 1.2) ** 2)
    return fit + 1.2 / x["depth"] + 0.25 * x["balanced"] + 0.4 * (1 - x["subsample"])


def cliff(x: Columns) -> np.ndarray:
    """Wide models collapse at a high learning rate."""
    collapsed = (x["lr"] > 2e-3) & (x["width"] >= 512)
    return (
        1.5 * collapsed - 0.25 * np.log10(x["lr"]) + 1.2 / x["layers"] + 0.3 * (x["act"] == "tanh")
    )


def _units(names: str) -> dict[str, Range | Choice]:
    return dict.fromkeys(names, Range())


_DEAD: dict[str, Range | Choice] = {
    "dead_log": Range(1e-6, 1e-2, log=True),
    "dead_kind": Choice(("x", "y", "z")),
}
_WIDTH = Choice((128, 256, 512, 1024))

FUNCTIONS = {
    "ishigami": Problem({**dict.fromkeys("abc", Range(-np.pi, np.pi)), **_DEAD}, ishigami),
    "sobol-g": Problem(_units("abcdef"), sobol_g),
    "friedman": Problem(_units("abcdefgh"), friedman),
    "branin": Problem({"a": Range(-5, 10), "b": Range(0, 15), **_DEAD}, branin),
    "hartmann-3": Problem(_units("abcde"), hartmann3),
    "borehole": Problem(
        {
            "rw": Range(0.05, 0.15),
            "r": Range(100, 50_000, log=True),
            "tu": Range(63_070, 115_600),
            "hu": Range(990, 1110),
            "tl": Range(63.1, 116),
            "hl": Range(700, 820),
            "length": Range(1120, 1680),
            "kw": Range(9855, 12_045),
        },
        borehole,
    ),
    "linear": Problem({**_units("abcde"), **_DEAD}, linear),
    "network": Problem(
        {
            "lr": Range(1e-5, 1e-1, log=True),
            "optimizer": Choice(("adam", "rmsprop", "sgd")),
            "dropout": Range(0, 0.6),
            "width": _WIDTH,
            "dead_flag": Choice((False, True)),
            **_DEAD,
        },
        network,
    ),
    "boosting": Problem(
        {
            "rate": Range(3e-3, 0.3, log=True),
            "trees": Range(30, 1000, log=True),
            "depth": Choice((2, 3, 4, 6, 8)),
            "balanced": Choice((False, True)),
            "subsample": Range(0.5, 1),
            **_DEAD,
        },
        boosting,
    ),
    "cliff": Problem(
        {
            "lr": Range(1e-4, 1e-2, log=True),
            "width": _WIDTH,
            "layers": Choice((1, 2, 3, 4)),
            "act": Choice(("gelu", "relu", "tanh")),
            **_DEAD,
        },
        cliff,
    ),
}
