"""How a score is written."""

from runtale.reports.scorecard import Score


def percent(score: Score) -> str:
    """A percentage at the source's precision, up to two decimals."""
    places = 2 if score.decimals is None else min(2, max(0, score.decimals - 2))
    digits = f"{score.value * 100:.{places}f}"
    if score.decimals is None:
        digits = digits.rstrip("0").rstrip(".")
    # A rounded 1.00 may hide errors, so only an exact 1 is plain "100%".
    if float(digits) == 100 and (score.decimals is not None or score.value < 1):
        return "about 100%"
    if float(digits) == 0 and score.value > 0:
        return "about 0%"
    return f"{digits}%"
