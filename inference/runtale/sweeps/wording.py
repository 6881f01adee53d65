"""Numbers and lists as they are written in sentences and labels."""

from collections.abc import Mapping, Sequence

import numpy as np

STATE_PHRASES = {
    "failed": "failed",
    "pruned": "got pruned",
    "non_finite": "ended on NaN or infinity",
    "running": "had not ended",
    "no_score": "had no score",
}


def number(value: float, digits: int = 6) -> str:
    if abs(value) < 1e15 and (value == int(value) or abs(value) >= 10**digits):
        return str(round(value))
    return f"{value:.{digits}g}"


def digits_to_tell_apart(values: Sequence[float] | np.ndarray, least: int = 3) -> int:
    distinct = len(set(values))
    return next(
        (d for d in range(least, 17) if len({number(v, d) for v in values}) == distinct), 17
    )


def percent(fraction: float) -> str:
    """Never rounds a part up to the whole."""
    return "over 99%" if 0.995 <= fraction < 1 else f"{fraction:.0%}"


def count(amount: int, noun: str) -> str:
    return f"{amount:,} {noun}{'' if amount == 1 else 's'}"


def listing(items: Sequence[str], word: str = "and", most: int = 5) -> str:
    shown = list(items)
    if len(shown) > most:
        shown[most - 1 :] = [f"{len(shown) - most + 1:,} others"]
    return shown[0] if len(shown) == 1 else f"{', '.join(shown[:-1])} {word} {shown[-1]}"


def run_names(labels: Sequence[str]) -> str:
    """Such as `row 3`, `runs 4 and 7` or `run "lr 0.1, wide"`."""
    if all(label.startswith("row ") for label in labels):
        noun, names = "row", [label.removeprefix("row ") for label in labels]
    else:
        noun, names = "run", [label if label.isdigit() else f'"{label}"' for label in labels]
    return f"{noun}{'' if len(labels) == 1 else 's'} {listing(names, most=4)}"


def tally(counts: Mapping[str, int], link: str = "") -> str:
    """Such as "3 failed and 1 got pruned"."""
    phrases = {**STATE_PHRASES, "collapsed": "collapsed"}
    return listing([f"{amount:,} {link}{phrases[state]}" for state, amount in counts.items()])
