"""Brings a saved analysis, or a file of studies, from each released format to the next."""

import re
from collections.abc import Iterator
from typing import Any

from runtale.redaction import Masks, is_secret, printable
from runtale.sweeps.model.axes import NOT_SET, OTHER


def _from_version_1(stored: Any) -> Any:
    """It kept the summary as one text, and credentials as they were, in its sentences too."""
    masks, secrets = Masks(), sorted(set(_named_secrets(stored)), key=len, reverse=True)
    known = re.compile(rf"(?<!\w)(?:{'|'.join(map(re.escape, secrets)) or '(?!)'})(?!\w)")

    def upgrade(value: Any) -> Any:
        if isinstance(value, str):
            return printable(masks.hide(known.sub(lambda secret: masks[secret[0]], value)))
        if not isinstance(value, dict):
            return list(map(upgrade, value)) if isinstance(value, list) else value
        value = {upgrade(key): upgrade(item) for key, item in value.items()}
        if isinstance(value.get("fit"), dict) and isinstance(value.get("summary"), str):
            # Not at a full stop within quotes, which is part of a run's name.
            value["sentences"] = re.split(
                r'(?<=\.) (?=[A-Z\d][^"]*(?:"[^"]*"[^"]*)*$)', value["summary"]
            )
        if isinstance(value.get("excluded"), dict) and "hyperparameters" in value:
            value |= _reading(value)
        return value

    return upgrade(stored)


def _reading(analysis: dict[str, Any]) -> dict[str, Any]:
    """It had no roles, and told a doubtful direction only in a warning."""
    outcomes = [analysis["objective"], *analysis["outcomes"]]
    roles = {item["column"]: "setting" for item in analysis["hyperparameters"]}
    is_guess = any("Set the direction" in warning for warning in analysis["warnings"])
    return {"roles": roles | dict.fromkeys(outcomes, "outcome"), "direction_known": not is_guess}


def _named_secrets(value: Any, name: str = "") -> Iterator[str]:
    """A hyperparameter's values are its effect's labels, and its axis's levels."""
    if isinstance(value, dict):
        name = value.get("column", name)
        for key, item in value.items():
            yield from _named_secrets(item, name if key in ("effect", "label", "levels") else "")
    elif isinstance(value, list):
        yield from (secret for item in value for secret in _named_secrets(item, name))
    elif isinstance(value, str) and value not in (NOT_SET, OTHER) and is_secret(str(name), value):
        yield value


MIGRATIONS = {1: _from_version_1}
