"""What an analysis found, as plain data. Every output is drawn from these types."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Literal

from runtale.display import Displayed
from runtale.metrics import Direction
from runtale.wording import listed

Scale = Literal["linear", "log", "category"]
Transform = Literal["none", "capped", "log", "rank"]
RoleName = Literal["setting", "repeat", "budget", "context", "constraint", "outcome", "bookkeeping"]
Trust = Literal["pending", "good", "fair", "poor", "too_few_runs"]
Relevance = Literal["pending", "important", "minor", "noise", "unreliable", "confounded", "risky"]
Advice = Literal["tune", "leave", "unknown"]
Value = bool | int | float | str | None  # a setting, as a training script takes it

STATE_PHRASES = {
    "failed": "failed",
    "pruned": "got pruned",
    "non_finite": "ended on NaN or infinity",
    "running": "had not ended",
    "no_score": "had no score",
    "early": "stopped at a rung too early to tell",
}
TRUST_LABELS: dict[Trust, str] = {
    "pending": "not checked yet",
    "good": "good fit",
    "fair": "partial fit",
    "poor": "no reliable pattern",
    "too_few_runs": "too few runs",
}
RELEVANCE_LABELS: dict[Relevance, str] = {
    "pending": "not checked yet",
    "important": "important",
    "minor": "small but real",
    "noise": "cannot be told from noise",
    "unreliable": "no reliable ranking",
    "confounded": "confounded",
    "risky": "makes runs go wrong",
}
ADVICE_LABELS: dict[Advice, str] = {"tune": "tune", "leave": "leave alone", "unknown": "unknown"}


@dataclass(frozen=True)
class Declared:
    """The range or the choices that a search was given for one setting."""

    low: float | None = None
    high: float | None = None
    log: bool = False
    choices: tuple[Value, ...] = ()
    step: float | None = None  # other than 1 for whole numbers
    varies: bool = False  # between runs, as when it depends on another setting


@dataclass(frozen=True)
class Fit:
    """How far the model can be trusted. Importances and effects are in `units`."""

    trust: Trust
    cv_r2: float | None  # None while pending, or with too few runs to hold any out
    runs: int
    configurations: int  # distinct settings among the runs
    transform: Transform
    units: str  # the objective; in format 1, also "log10 of loss" or "percentile of loss"
    cv_rank: float | None = None  # Spearman's correlation, on the same folds

    @property
    def reliable(self) -> bool:
        return self.trust in ("good", "fair")

    @property
    def ranks(self) -> bool:
        """Whether a ranking is shown: until the fit is checked, and if it holds."""
        return self.reliable or self.trust == "pending"


@dataclass(frozen=True)
class EffectPoint:
    """A value, or a narrow range of values, that was tried, and what it adds to the average."""

    label: str
    value: float | None  # its place on a numeric axis; None for text such as "adam" or "None"
    effect: float
    low: float | None  # a 90% band; None in a first look
    high: float | None
    runs: int


@dataclass(frozen=True)
class CurvePoint:
    """The objective at one value, with every other setting as in the best configuration."""

    label: str
    value: float | None
    score: float
    low: float  # a 90% band
    high: float
    is_best: bool


@dataclass(frozen=True)
class Hyperparameter:
    """Inseparable hyperparameters show their joint effect and split its share and importance."""

    name: str
    column: str
    importance: float  # mean absolute value of its own term over the runs
    share: float  # of the total-effect variance, its pairs included
    share_low: float | None  # a 90% interval; None in a first look
    share_high: float | None
    verdict: Relevance
    scale: Scale
    effect: tuple[EffectPoint, ...]  # numbers in rising order, then text
    best: str  # the values that did well: "adam", "0.001 to 0.004"
    best_at_edge: Literal["lowest", "highest"] | None
    condition: str | None  # where it is active: "optimizer is sgd"
    inseparable_from: tuple[str, ...]
    confounded_with: str | None = None  # a context that it changed with
    # How far the objective moves over its range, through the best configuration; a 90% interval.
    at_stake: float | None = None
    at_stake_low: float | None = None
    at_stake_high: float | None = None
    advice: Advice = "unknown"
    curve: tuple[CurvePoint, ...] = ()  # empty where it is not in use at the best configuration
    from_runs: bool = False  # whether every point of the curve was run


@dataclass(frozen=True)
class Pair:
    """What two hyperparameters add together, beyond their single effects."""

    names: tuple[str, str]  # of the rows, of the columns
    importance: float
    share: float  # of the model's variance over the runs
    verdict: Relevance
    rows: tuple[str, ...]
    columns: tuple[str, ...]
    effect: tuple[tuple[float | None, ...], ...]  # [row][column]; None where nothing was tried
    runs: tuple[tuple[int, ...], ...]


@dataclass(frozen=True, repr=False)
class Explanation:
    """What one fitted model says."""

    fit: Fit
    hyperparameters: tuple[Hyperparameter, ...]  # largest share first
    pairs: tuple[Pair, ...]  # most important first


@dataclass(frozen=True)
class RunCounts:
    total: int
    used: int
    left_out: dict[str, int]  # state -> runs; only states that occur


@dataclass(frozen=True)
class Run:
    index: int  # 0-based row of the sweep
    label: str
    score: float  # the objective, untransformed
    cost: float | None  # seconds


@dataclass(frozen=True)
class Best:
    """The configuration with the best mean, and those that cannot be told from it."""

    run: Run  # the best of its repeats
    # By name; inactive settings and contexts are left out.
    settings: dict[str, Value | tuple[int | float, ...]]
    ties: tuple[Run, ...]  # one for each other configuration, best first
    cheapest: Run | None  # of `run` and its ties, where costs are known
    scores: dict[str, float]  # its classifier scores for `runtale.narrate`; empty if under two
    repeats: int = 1
    mean: float | None = None  # over the repeats, if there are several
    spread: float | None = None  # their standard deviation
    contexts: dict[str, str] = field(default_factory=dict)  # those that all its runs share


@dataclass(frozen=True)
class Risk:
    """A region in which runs go wrong far more often than chance would have it."""

    names: tuple[str, ...]
    region: str  # "dropout at 0.96 or more"
    wrong: int
    runs: int
    other_wrong: int
    other_runs: int


@dataclass(frozen=True)
class Level:
    """The runs that had one value. One at a time, they differ from the baseline in that alone."""

    name: str
    label: str
    mean: float
    best: float
    runs: int
    difference: float | None = None  # from the baseline, if that was run


@dataclass(frozen=True)
class ScoreMap:
    names: tuple[str, str]  # of the rows, of the columns
    rows: tuple[str, ...]
    columns: tuple[str, ...]
    best: tuple[tuple[float | None, ...], ...]  # of the configurations there; None if untried


@dataclass(frozen=True)
class Tabulation:
    """A grid or a small sweep, told by its runs with no model."""

    kind: Literal["grid", "one_at_a_time", "few"]
    levels: tuple[Level, ...]  # one at a time: the changes, best first
    baseline: float | None = None
    heat_map: ScoreMap | None = None


@dataclass(frozen=True)
class FrontPoint:
    label: str
    scores: tuple[float, ...]
    settings: dict[str, Value]


@dataclass(frozen=True)
class TradeOff(Displayed):
    """The configurations that no other beats on every objective at once."""

    objectives: tuple[str, ...]
    directions: tuple[Direction, ...]
    front: tuple[FrontPoint, ...]  # best first by the first objective
    traders: tuple[str, ...]  # the settings that buy the first objective with another
    summary: str


@dataclass(frozen=True)
class Contribution:
    names: tuple[str, ...]  # one hyperparameter, or a pair
    values: tuple[str, ...]
    effect: float


@dataclass(frozen=True)
class Breakdown(Displayed):
    """baseline + contributions + residual = actual, all in `Fit.units`."""

    run: Run
    baseline: float
    contributions: tuple[Contribution, ...]  # largest first
    predicted: float
    residual: float
    actual: float


@dataclass(frozen=True)
class SizePoint:
    """Means over the refits on one size of subsample, with their standard deviations."""

    runs: int
    error: float  # root mean squared error on held-out runs, in `Fit.units`
    error_spread: float
    agreement: float  # Spearman's correlation of the shares with those of the full fit
    agreement_spread: float


@dataclass(frozen=True)
class DataSize(Displayed):
    points: tuple[SizePoint, ...]  # empty if there are too few runs
    summary: str


@dataclass(frozen=True)
class Failures(Displayed):
    """Two questions kept apart: what makes runs go wrong, and what matters among the rest."""

    counts: dict[str, int]  # "failed", "pruned", "non_finite", "collapsed": those that occur
    collapse_threshold: float | None  # a finished run worse than this has collapsed
    causes: Explanation | None  # of the chance of going wrong; None if too few runs did
    healthy: Explanation | None  # without collapsed runs; None if that is the main analysis
    summary: str


@dataclass(frozen=True)
class Transfer(Displayed):
    """Spearman's correlation of one sweep's predictions with another's results.

    `correlation[i][j]` is fitted on sweep i and tested on sweep j, and is None where they share
    no hyperparameter that varies. The diagonal is cross-validated.
    """

    names: tuple[str, ...]
    correlation: tuple[tuple[float | None, ...], ...]
    shared: tuple[tuple[tuple[str, ...], ...], ...]  # [i][j]: the hyperparameters used
    summary: str


def run_names(labels: Sequence[str]) -> str:
    """Such as `row 3`, `runs 4 and 7` or `run "lr 0.1, wide"`."""
    if all(label.startswith("row ") for label in labels):
        noun, names = "row", [label.removeprefix("row ") for label in labels]
    else:
        noun, names = "run", [label if label.isdigit() else f'"{label}"' for label in labels]
    return f"{noun}{'' if len(labels) == 1 else 's'} {listed(names, most=4)}"


def tally(counts: Mapping[str, int], link: str = "") -> str:
    """Such as "3 failed and 1 got pruned"."""
    phrases = {**STATE_PHRASES, "collapsed": "collapsed", "diverged": "diverged"}
    return listed([f"{amount:,} {link}{phrases[state]}" for state, amount in counts.items()])
