"""Counts and shares as the phrases that fill slots. None and all are said as such."""

from dataclasses import dataclass

from runtale.scorecards.scorecard import Score, percent
from runtale.wording import share

_ONLY_BELOW = 0.6
_PERCENT_FROM = 101  # cases; a share of fewer is seen at a glance


@dataclass(frozen=True)
class Amount:
    """A part of some cases."""

    value: float
    shown: str  # as a percentage
    count: int | None = None  # only where the source fixes it
    total: int | None = None
    exact: bool = True  # a rounded 1.00 may hide errors

    def rest(self) -> "Amount":
        count = None if self.count is None or self.total is None else self.total - self.count
        places = len(self.shown.partition(".")[2].rstrip("%"))
        shown = f"{100 * (1 - self.value):.{places}f}%"
        if count is not None or shown.strip("0.") in ("%", "100%"):
            shown = share(1 - self.value)
        return Amount(1 - self.value, shown, count, self.total, self.exact)

    def of(self, noun: str, whose: str = "the", only: bool = False, rate: bool = False) -> str:
        """Such as 'only 28 of the 400 "left" cases'. With no noun, the cases were just named."""
        count, total = self.count, self.total
        lead = "only " * (only and 0 < self.value < _ONLY_BELOW)
        is_pair = total == 2 and count in (0, 2)
        size = f"{total:,}" if total and not (is_pair and noun) else ""
        sized = " ".join(filter(None, (whose, size, noun)))
        among = sized if noun or (total and not is_pair) else "them"
        if count is None or total is None:
            if self.value in (0, 1):
                edge = "all" if self.value else "none"
                return f"{edge if self.exact else f'practically {edge}'} of {among}"
            return f"{lead}{self.shown} of {among}"
        if total == 1:
            return f"{'' if count else 'none of '}{whose} only {noun[:-1] or 'one'}"
        if count in (0, total):
            edges = ("neither", "both") if is_pair else ("none", "all")
            return f"{edges[bool(count)]} of {among}"
        percentage = f" ({self.shown})" if rate and total >= _PERCENT_FROM else ""
        return f"{lead}{count:,} of {among}{percentage}"


def of_count(count: int, total: int) -> Amount:
    return Amount(count / total, share(count / total), count, total)


def of_score(score: Score, total: int | None = None) -> Amount:
    return Amount(score.value, percent(score), None, total, score.decimals is None)
