"""Prints a measured figure beside its target."""


def at_most(name: str, value: float, limit: float) -> bool:
    return _report(name, value, f"at most {limit:g}", value <= limit)


def at_least(name: str, value: float, limit: float) -> bool:
    return _report(name, value, f"at least {limit:g}", value >= limit)


def _report(name: str, value: float, target: str, met: bool) -> bool:
    print(f"{'met   ' if met else 'MISSED'} {name}: {value:.3f} ({target})", flush=True)
    return bool(met)
