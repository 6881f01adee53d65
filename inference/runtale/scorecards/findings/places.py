"""Findings about the parts of the data where a model does worse."""

from collections.abc import Iterator

from runtale.scorecards.findings.finding import Finding
from runtale.scorecards.ratings import HIGH_FROM
from runtale.scorecards.scorecard import Scorecard
from runtale.scorecards.views import Rate, Slice
from runtale.wording import quoted, share

_FAILING = 0.5


def fails(weak: Slice) -> bool:
    """Whether a model that works elsewhere is wrong there as often as right."""
    if weak.errors.value <= weak.errors_elsewhere.value:
        return False  # where a class is rare, even a sound model finds less of it
    if weak.by_misses and weak.recall and weak.recall_elsewhere:
        return weak.recall.high < _FAILING and weak.recall_elsewhere.value >= HIGH_FROM
    return weak.errors.value >= _FAILING and 1 - weak.errors_elsewhere.value >= HIGH_FROM


def weak_slice(card: Scorecard) -> Iterator[Finding]:
    if not (found := card.slices):
        return

    def percent(rate: Rate) -> str:
        return share(rate.value) + " by weight" * found.weighted

    for weak in found.weak:
        here, elsewhere = weak.errors, weak.errors_elsewhere
        fact = f"gets {here.count:,} of {here.cases:,} cases wrong"
        if weak.by_misses and weak.recall and weak.recall_elsewhere:
            here, elsewhere = weak.recall, weak.recall_elsewhere
            fact = f"finds {here.count:,} of {here.cases:,} {quoted(found.positive)} cases"
        reason = ""
        if weak.by_misses and weak.errors.value <= weak.errors_elsewhere.value:
            reason = " It makes no more errors there in all, as it raises fewer false alarms."
            if here.cases / weak.errors.cases < elsewhere.cases / weak.errors_elsewhere.cases:
                reason = " Such cases are rarer there, and it makes no more errors in all."
        yield Finding(
            "weak_slice",
            f"Where {weak.name}, the model {fact} ({percent(here)}), against "
            f"{share(elsewhere.value)} elsewhere.{reason}",
            "grave" if fails(weak) else "caution",
            {"slice": weak.name},
        )
