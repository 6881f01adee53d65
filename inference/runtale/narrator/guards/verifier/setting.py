"""Checks claims about the classes, their balance, guessing, and the overall verdict."""

import re
from collections.abc import Iterator

from runtale.narrator.guards.thresholds import ABOUT_HALF_FROM, ABOUT_HALF_TO, CHANCE_TO, HALF
from runtale.narrator.guards.verifier.parse import Condition, Parse, verdict_is

_CLASS_LIST = re.compile(r"CLASS_\d(?:(?:,? (?:or|and)|,) (?:class |label )?CLASS_\d)+")
_GUESSING = r"(?:a |pure |blind |random )*(?:guess\w*|chance|coin|luck)"
_ALWAYS = r"(?:simply |just )?always \w+ing"
_NOT_ABOVE = r"(?:no (?:better|higher|more) than|(?:not|fails to|cannot) (?:beat|match|improve on))"
_COMPARED_WITH_GUESSING = re.compile(
    rf"(?:(?P<below>worse than|below)|(?P<level>{_NOT_ABOVE}|(?:barely|hardly"
    rf"|little) (?:better than|above|beats)"
    rf"|close to|near|like|level with|about|as well be)|(?P<above>better than|beats?|above"
    rf"|ahead of)) {_GUESSING}"
    r"|(?P<guessing>is guessing|chance level)"
)


def _has(**wanted: object) -> Condition:
    return lambda parse: all(getattr(parse.table, key) == value for key, value in wanted.items())


# The words that make a claim, and when it is true.
_BALANCE: dict[str, Condition] = {
    r"(?<!if the classes are )(?:imbalance|unbalanced)|disproportion|skewed|dominat|outnumber"
    r"|(?:majority|minority|rare|rarer|larger|smaller) class|more common|uneven class"
    r"|(?:looks?|sounds?) better than|flatter|inflat|differ in size": _has(balance="imbalanced"),
    r"\bbalanced\b|evenly|equally common|similar in size": _has(balance="balanced"),
    r"\bunknown\b|not known": _has(balance="unknown"),
    # The table does not say which class is the rare one.
    r"(?:majority|minority|rare|common)(?: class| label)*,? \(?CLASS_"
    r"|(?:proportion|majority|most) of (?:the )?data\w* [a-z ]*,? \(?CLASS_": lambda _: False,
}
_CLASS_COUNT: dict[str, Condition] = {
    r"\bbinary|\b(?:two|both)[ -](?:\w+ )?(?:class|label)": _has(class_count=2),
    r"\bthree[ -](?:\w+ )?(?:class|label|way)": _has(class_count=3),
    r"\bfour[ -](?:\w+ )?(?:class|label|way)": _has(class_count=4),
    r"\bmulti-?class|several classes": lambda r: (r.table.class_count or 0) > 2,
    r"many classes": lambda r: (r.table.class_count or 0) > 4,
    r"\baverage": _has(averaged=True),
    r"CLASS_(\d)[^,]* (?:above|below|from|than|for) (?:an? )?CLASS_\1": lambda _: False,
    r"#c[a-d]\b": lambda _: False,
}
_VERDICT: dict[str, Condition] = {
    rf"(?:{_NOT_ABOVE}|worse than|below) (?:\w+ ){{0,3}}{_ALWAYS}"
    rf"|{_ALWAYS} [^.]*(?:as well|as high)": _has(beats_baseline=False),
    r"(?<!no )(?<!not )(?<!fails to )\b(?:better than|beats|above|ahead of) "
    rf"{_ALWAYS}": _has(beats_baseline=True),
    r"\bdummy|constantly": verdict_is("baseline"),
    r"\b(?:uneven(?! class)|mixed(?! up)|lopsided|one-sided|patchy)\b": verdict_is("mixed"),
    r"\bleak|suspicious|seen in training|training data": verdict_is("near_perfect"),
    r"swapped|reversed|flipp": verdict_is("below_chance"),
    r"(?:cannot|hard to|enough to|too little to|too early to) (?:be )?(?:judge|settle)"
    r"|no verdict": verdict_is("unclear"),
}
_CLAIMS = {"balance": _BALANCE, "class_count": _CLASS_COUNT, "verdict": _VERDICT}
_COMPILED = [(kind, re.compile(w), holds) for kind in _CLAIMS for w, holds in _CLAIMS[kind].items()]


def check(parse: Parse) -> Iterator[tuple[str, str]]:
    table, masked = parse.table, parse.masked
    for kind, words, holds in _COMPILED:
        if not holds(parse) and (claim := words.search(masked)):
            yield kind, f'"{claim[0]}" is not known to be true of this table'
    for listed in _CLASS_LIST.findall(masked):
        classes = re.findall(r"\d", listed)
        if not len(classes) == len(set(classes)) == table.class_count:
            yield "class_count", "the list of classes is not the table's"
    for claim in _COMPARED_WITH_GUESSING.finditer(masked):
        if not _fits_guessing(claim, parse):
            yield "verdict", f'"{claim[0]}" is not known to be true of this table'


def _fits_guessing(claim: re.Match[str], parse: Parse) -> bool:
    relation, auc = claim.lastgroup, parse.table.get("auc")
    if auc and "auc" in parse.keys("NAME"):
        if relation == "below":
            return auc.value < HALF
        if relation == "above":
            return auc.value > CHANCE_TO
        most = CHANCE_TO if re.match(_NOT_ABOVE, claim[0]) else ABOUT_HALF_TO
        return ABOUT_HALF_FROM <= auc.value <= most
    if relation == "above":
        return parse.table.verdict in ("fair", "good", "near_perfect")
    return parse.table.verdict == ("below_chance" if relation == "below" else "chance")
