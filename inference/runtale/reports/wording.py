"""Small pieces of English that messages and findings share."""

from collections.abc import Iterable


def quoted(name: str) -> str:
    return f'"{name}"'


def listed(items: Iterable[str], most: int = 5, last: str = "and") -> str:
    """Joins items as "a, b and c", or as "a, b and 7 more"."""
    parts = list(items)
    if len(parts) > most:
        parts = [*parts[: most - 1], f"{len(parts) - most + 1:,} more"]
    return f"{', '.join(parts[:-1])} {last} {parts[-1]}" if len(parts) > 1 else "".join(parts)


def names(items: Iterable[str], most: int = 5, last: str = "and") -> str:
    return listed(map(quoted, items), most, last)


def counted(count: int, noun: str, plural: str | None = None) -> str:
    return f"{count:,} {noun if count == 1 else plural or noun + 's'}"


def share(value: float) -> str:
    """A computed share in whole percents, with decimals only to keep it off 0% and 100%."""
    edge = min(value, 1 - value)
    if 1e-12 < edge < 0.00005:
        return "under 0.01%" if value < 0.5 else "over 99.99%"
    places = 0 if edge >= 0.05 or edge <= 1e-12 else 1 if edge >= 0.001 else 2
    return f"{value * 100:.{places}f}".removesuffix(".0") + "%"
