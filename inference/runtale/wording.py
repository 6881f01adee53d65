"""Names, lists and numbers as sentences and labels write them."""

import re
from collections.abc import Iterable

from runtale.redaction import clean

# By sound, not by letter: "an F1 score", "an 85%", "a ROC AUC".
_TAKES_AN = re.compile(r'"?(?:(?i:[aeio]|u(?!ni|s))|[Ff][-\d]|[NM][A-Z]|8|1[18](?!\d))')


def article_for(words: str) -> str:
    return "an" if _TAKES_AN.match(words) else "a"


def quoted(name: object) -> str:
    return f'"{clean(name)[:200]}"'  # cut after cleaning, or half a credential would pass


def listed(items: Iterable[str], most: int = 5, last: str = "and") -> str:
    """Joins items as "a, b and c", or as "a, b and 7 more"."""
    parts = list(items)
    if len(parts) > most:
        parts = [*parts[: most - 1], f"{len(parts) - most + 1:,} more"]
    return f"{', '.join(parts[:-1])} {last} {parts[-1]}" if len(parts) > 1 else "".join(parts)


def named(items: Iterable[object], most: int = 5, last: str = "and") -> str:
    return listed(map(quoted, items), most, last)


def counted(count: int, noun: str, plural: str | None = None) -> str:
    return f"{count:,} {noun if count == 1 else plural or noun + 's'}"


def number(value: float, digits: int = 6) -> str:
    if abs(value) < 1e15 and (value == int(value) or abs(value) >= 10**digits):
        return str(round(value))
    return f"{value:.{digits}g}"


def share(value: float) -> str:
    """A counted share in whole percents, with decimals only to keep it off 0% and 100%."""
    edge = min(value, 1 - value)
    if 1e-12 < edge < 0.00005:
        return "under 0.01%" if value < 0.5 else "over 99.99%"
    places = 0 if edge >= 0.05 or edge <= 1e-12 else 1 if edge >= 0.001 else 2
    return f"{value * 100:.{places}f}".removesuffix(".0") + "%"


def rough_share(value: float) -> str:
    """An estimated share, which decimals would flatter. A part is never rounded up to the whole."""
    return "over 99%" if 0.995 <= value < 1 else f"{value:.0%}"
