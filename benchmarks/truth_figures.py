"""The arithmetic behind benchmarks.truth, and where a reader would draw each line.

It shares no code with the narrator on purpose: a shared mistake would check itself.
"""

from collections.abc import Sequence

import numpy as np
from scipy.stats import binomtest

ENOUGH = 5  # With fewer cases, a class need not be ranked among the others.
THIN = 30  # With fewer cases, a class may be too thinly tested to judge.
SMALL = 200  # Beyond this nobody says "only so many cases".
NEAR = 0.05  # Shares this close read as level, however large the test.
MANY = 0.2  # The least share that reads as "many", and the most that reads as "few".
GOOD = 0.7  # The least share that reads as "well" or "strong".
HIGH = 0.9  # From here up, "only 9 of the 10" misleads.


def wilson(hits: int, cases: int) -> tuple[float, float]:
    if not cases:
        return np.nan, np.nan  # Equal to no figure that a text could give.
    interval = binomtest(int(hits), int(cases)).proportion_ci(method="wilson")
    return interval.low, interval.high


class Figures:
    """What one matrix of counts[true][predicted] says. Classes go by their index."""

    def __init__(self, counts: Sequence[Sequence[int]], positive: int | None) -> None:
        self.counts = np.array(counts, dtype=np.int64)
        self.positive = positive
        self.size = len(self.counts)
        self.hits = self.counts.diagonal()
        self.cases = self.counts.sum(axis=1)
        self.answers = self.counts.sum(axis=0)
        self.total = int(self.cases.sum())
        if not self.total:
            raise ValueError("the matrix holds no cases")
        self.right = int(self.hits.sum())
        self.wrong = self.total - self.right
        self.present = self.cases > 0
        self.ranked = self.cases >= ENOUGH
        self.recall = self.hits / np.maximum(self.cases, 1)
        self.precision = self.hits / np.maximum(self.answers, 1)
        self.f1 = 2 * self.hits / np.maximum(self.cases + self.answers, 1)
        self.score = np.minimum(self.recall, self.precision)
        self.bad = self.present & (self.score < 0.5)  # Wrong more often than right.
        self.accuracy = self.right / self.total
        self.baseline = float(self.cases.max() / self.total)
        self.balanced = float(self.recall[self.present].mean())
        self.chance = 1 / int(self.present.sum())
        self.top_mistake = int((self.counts - np.diag(self.hits)).max())

    def macro(self, metric: str) -> list[float]:
        """The mean over the classes with cases, then scikit-learn's, which adds those answered.

        A class with no cases has no recall, and one never answered either has no score at all.
        """
        values = {"precision": self.precision, "recall": self.recall, "f1": self.f1}[metric]
        seen = self.present if metric == "recall" else self.present | (self.answers > 0)
        return [float(values[self.present].mean()), float(values[seen].mean())]

    def weakest(self, c: int) -> bool:
        """By F1, among all the classes that have cases."""
        return bool(
            self.present[c] and self.f1[c] < 1 and self.f1[c] <= self.f1[self.present].min() + 1e-12
        )

    def clear_of_baseline(self) -> bool:
        return wilson(self.right, self.total)[0] > self.baseline

    def like_guessing(self) -> bool:
        """Near chance, or as near as a guesser with this model's habits would often land."""
        habit = (self.answers / self.total)[self.present]
        spread = self.chance * np.sqrt((habit * (1 - habit) / self.cases[self.present]).sum())
        # A class of one case widens that spread, but a guesser still gets some answers right.
        expected = float(self.cases @ self.answers) / self.total**2
        too_wrong = not self.right and (1 - expected) ** self.total < 0.025
        return abs(self.balanced - self.chance) <= max(NEAR, 2 * spread) and not too_wrong

    def uneven(self) -> bool:
        return bool(max(np.ptp(self.score[self.present]), np.ptp(self.recall[self.present])) > 0.1)

    def weak_on_some(self) -> bool:
        """Bad on several classes, but not on every one that is tested enough to tell."""
        tested = self.ranked if self.ranked.any() else self.present
        return bool(self.bad.sum() > 1 and not self.bad[tested].all())

    def over_predicts(self, c: int) -> bool:
        """A slight surplus of one answer is noise: it must be large beside the class's cases."""
        surplus = self.answers[c] - self.cases[c]
        return bool(surplus > 0 and surplus >= MANY * self.cases[c])

    def many_false_alarms(self, c: int) -> bool:
        """Many among the alarms raised, or among the cases that deserved none."""
        false = self.answers[c] - self.hits[c]
        return bool(false > 2 and false >= MANY * min(self.answers[c], self.total - self.cases[c]))


def amounts_to(word: str, part: int, whole: int = 0) -> bool:
    """Whether a count or a quantity word describes `part` out of `whole`."""
    meanings = {
        "all": part == whole > 0,
        "every": part == whole > 0,
        "both": part == whole == 2,
        "none": part == 0 < whole,
        "no": part == 0 < whole,
        "neither": part == 0 and whole == 2,
        "most": whole / 2 < part,
        "many": part > 2 and part >= MANY * whole,
        "some": 0 < part < whole,
        "few": 0 < part <= MANY * whole,
    }
    return bool(meanings[word] if word in meanings else int(word.replace(",", "")) == part)


def rounds_to(written: str, share: float) -> bool:
    """Whether a percentage is right to the digits written. An exact half may go either way."""
    places = len(written.partition(".")[2])
    return bool(abs(float(written) - 100 * share) <= 0.5 * 10**-places + 1e-9)
