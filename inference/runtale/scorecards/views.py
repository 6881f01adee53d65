"""What is known of a classifier beyond its scores, as plain data. Every output draws on these."""

from dataclasses import dataclass
from typing import Literal

from runtale.display import Displayed

Interval = tuple[float, float]  # 95%
# Under the usual 5%, since several of the tests are only approximate.
SIGNIFICANT_BELOW = 0.04


@dataclass(frozen=True)
class Rate:
    """`count` of `cases`. Where cases have weights, `value` and its interval follow those."""

    count: int
    cases: int
    value: float
    low: float
    high: float


@dataclass(frozen=True)
class OperatingPoint:
    """What flagging every case from a threshold up gives. Weights are scaled to a mean of 1."""

    threshold: float | None  # None for answers that no one threshold gives
    hits: float
    misses: float
    false_alarms: float
    rejections: float

    @property
    def recall(self) -> float:
        return self.hits / (self.hits + self.misses)

    @property
    def precision(self) -> float:
        return self.hits and self.hits / (self.hits + self.false_alarms)

    @property
    def f1(self) -> float:
        return 2 * self.hits / (2 * self.hits + self.misses + self.false_alarms)

    @property
    def fpr(self) -> float:
        return self.false_alarms / (self.false_alarms + self.rejections)

    def cost(self, miss_cost: float) -> float:
        return miss_cost * self.misses + self.false_alarms


@dataclass(frozen=True)
class Goal:
    """What a threshold is chosen for. With nothing given, that is the best F1."""

    miss_cost: float | None = None  # in false alarms
    min_recall: float | None = None
    min_precision: float | None = None

    @property
    def metric(self) -> str:
        """What is made best, among the thresholds that reach the floors."""
        if self.miss_cost is not None:
            return "cost"
        if (self.min_recall is None) == (self.min_precision is None):
            return "f1"
        return "recall" if self.min_recall is None else "precision"

    @property
    def floors(self) -> dict[str, float]:
        given = {"recall": self.min_recall, "precision": self.min_precision}
        return {key: floor for key, floor in given.items() if floor is not None}

    def is_met_by(self, point: OperatingPoint) -> bool:
        return all(getattr(point, key) >= floor for key, floor in self.floors.items())


@dataclass(frozen=True)
class Thresholds(Displayed):
    positive: str
    negative: str
    weighted: bool
    goal: Goal
    points: tuple[OperatingPoint, ...]  # by rising threshold, from flagging all to flagging none
    current: OperatingPoint
    best: OperatingPoint | None  # for the goal; None if no threshold reaches its floors
    confirmed: bool  # it also reaches the floors, or beats `current`, on cases that did not choose
    recommended: bool  # confirmed, and the gain is material
    landmarks: dict[str, OperatingPoint]  # a few points worth a row, by what they stand for


@dataclass(frozen=True)
class Band:
    """The cases whose probabilities run from `low` to `high`."""

    low: float
    high: float
    said: float  # their mean probability
    actual: Rate


@dataclass(frozen=True)
class Calibration(Displayed):
    positive: str | None  # None where the probabilities are those of the answers given
    weighted: bool
    bands: tuple[Band, ...]
    mean_gap: float  # the expected calibration error
    worst: Band | None  # a stretch whose gap is material and beyond chance

    @property
    def cases(self) -> int:
        return sum(band.actual.cases for band in self.bands)


@dataclass(frozen=True)
class Condition:
    column: str
    text: str  # completes the column's name: 'is "north"', "is 60 or more"
    value: str | None = None  # of a category; "" where the cell is empty
    low: float | str | None = None  # of a range of numbers or dates, inclusive
    high: float | str | None = None  # exclusive


@dataclass(frozen=True)
class Slice:
    conditions: tuple[Condition, ...]
    errors: Rate
    errors_elsewhere: Rate
    recall: Rate | None  # of the positive class, where the slice has such cases
    recall_elsewhere: Rate | None
    by_misses: bool  # its weakness is in the recall, more than in all errors
    confirmation: Rate  # the errors, or the misses, among the cases that did not find it
    p_value: float  # on all cases, allowing for every slice that was tried

    @property
    def name(self) -> str:
        return " and ".join(f"{part.column} {part.text}" for part in self.conditions)


@dataclass(frozen=True)
class Slices(Displayed):
    positive: str | None
    weighted: bool
    weak: tuple[Slice, ...]  # the surest first
    searched: tuple[str, ...]
    skipped: dict[str, str]  # why, by column


@dataclass(frozen=True)
class Group:
    value: str
    cases: int
    scores: dict[str, float]  # without those that its cases leave undefined
    intervals: dict[str, Interval]


@dataclass(frozen=True)
class Groups(Displayed):
    column: str
    groups: tuple[Group, ...]


Test = Literal["mcnemar", "permutation", "influence", "folds", "independent", "spread", "none"]


@dataclass(frozen=True)
class Lead:
    """How far the leader is ahead of another model. Positive is better, for a loss too."""

    rival: str
    gap: float
    test: Test
    interval: Interval | None = None
    p_value: float | None = None
    cases: int | None = None  # that both answered, if they were tested on the same ones
    fixed: int | None = None  # the leader is right, and the rival wrong
    broken: int | None = None
    fixed_positives: int | None = None  # those among them that are of the positive class
    broken_positives: int | None = None

    @property
    def clear(self) -> bool:
        if self.p_value is not None:
            return self.gap > 0 and self.p_value < SIGNIFICANT_BELOW
        return self.interval is not None and self.interval[0] > 0


@dataclass(frozen=True)
class Comparison(Displayed):
    metric: str
    reason: str  # why that metric; it completes "They are ranked by F1 score ..."
    models: dict[str, dict[str, float]]  # best first
    intervals: dict[str, Interval]  # of the metric, where they are known
    leads: tuple[Lead, ...]  # over the next few models
    shared: int | None = None  # the cases that `models` are scored on, if some answered no others

    @property
    def leader(self) -> str:
        return next(iter(self.models))


@dataclass(frozen=True)
class LogStep:
    name: str  # such as "epoch 3"
    scores: dict[str, float]  # with "loss", where the log has it
    split: str | None = None
    diverged: bool = False  # its loss is NaN or infinite


@dataclass(frozen=True)
class History(Displayed):
    metric: str
    data: Literal["held-out", "training", ""]  # what `steps` were measured on, if the log says
    steps: tuple[LogStep, ...]
    training: tuple[LogStep, ...]  # beside held-out `steps`
    best: int  # the place in `steps` of the best score
    taken: int | None  # the place of the step whose scores are narrated, if it is one

    def series(self, key: str) -> list[float]:
        """Empty unless every step has it."""
        values = [step.scores[key] for step in self.steps if key in step.scores]
        return values if len(values) == len(self.steps) else []
