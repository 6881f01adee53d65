"""Lines that give several scores under one name, or their names in one place, spelt out."""

import re

from runtale.metrics import LETTERS, find_metric, split_of
from runtale.scorecards.reading.numbers import NUMBER

_VALUE = rf"{NUMBER} ?%?"
_CAPITALS = {letter.upper(): name for letter, name in LETTERS.items()}
_SLASHED = re.compile(
    rf"([^:=/]{{0,60}}?)(\w+(?: ?/ ?\w+)+)([^:=/]{{0,40}})[:=] ?({_VALUE}(?: ?/ ?{_VALUE})+)"
)
_BY_SPLIT = re.compile(
    rf"[,;/ ]*(?:and |vs\.? )?({_VALUE}) ?(?:\(([\w ]+)\)|on (?:the )?(\w+)(?: set| data)?)"
)
_NAMED = re.compile(r"([^:=\d]{2,60}?\d?[^:=\d]{0,20})[:=] ?(?=\d)")
_FASTTEXT = re.compile(r"(.+?)\s+__label__(\S+)")
_OF_CLASS = re.compile(r"(?i)(accuracy) for class:? (\S+) is (.+)")


def expanded(line: str) -> str:
    if "__label__" in line and (labelled := _FASTTEXT.fullmatch(line)):
        return f"{labelled[2]}: {labelled[1]}"
    if of_class := _OF_CLASS.fullmatch(line):
        return of_class.expand(r"\1 class \2: \3")
    return _from_slashes(line) or _from_splits(line) or line


def _from_slashes(line: str) -> str | None:
    """Such as "P/R/F1: 91/85/88" or "Accuracy (train/test): 0.99/0.85"."""
    if "/" not in line[:100] or not (match := _SLASHED.match(line[:500])):
        return None
    parts, values = ([part.strip() for part in match[group].split("/")] for group in (2, 4))
    names = [f"{match[1]}{_CAPITALS.get(part, part)}{match[3]}" for part in parts]
    if len(names) != len(values) or not any(map(find_metric, names)):
        return None
    return "; ".join(map(": ".join, zip(names, values, strict=True))) + line[match.end() :]


def _from_splits(line: str) -> str | None:
    """Such as "Accuracy: 0.99 (train), 0.85 (test)"."""
    name = _NAMED.match(line)
    if not name or not find_metric(name[1]) or split_of(name[1]):
        return None
    spelt, end = [], name.end()
    while (value := _BY_SPLIT.match(line, end)) and (split := split_of(value[2] or value[3])):
        spelt.append(f"{split} {name[1]}: {value[1]}")
        end = value.end()
    return "; ".join(spelt) + line[end:] if spelt else None
