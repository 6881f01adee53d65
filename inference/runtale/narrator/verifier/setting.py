"""Checks claims about the classes, their balance, guessing, and the overall verdict."""

import re
from collections.abc import Iterator

from runtale.narrator.shares import ABOUT_HALF_FROM, ABOUT_HALF_TO, CHANCE_TO, HALF
from runtale.narrator.verifier.reading import Condition, Reading, verdict_is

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


# (kind of fault, words that make the claim, when the claim is true)
_CLAIMS: list[tuple[str, str, Condition]] = [
    (
        "balance",
        r"(?<!if the classes are )(?:imbalance|unbalanced)|disproportion|skewed|dominat|outnumber"
        r"|(?:majority|minority|rare|rarer|larger|smaller) class|more common|uneven class"
        r"|(?:looks?|sounds?) better than|flatter|inflat|differ in size",
        lambda r: r.table.balance == "imbalanced",
    ),
    (
        "balance",
        r"\bbalanced\b|evenly|equally common|similar in size",
        lambda r: r.table.balance == "balanced",
    ),
    ("balance", r"\bunknown\b|not known", lambda r: r.table.balance == "unknown"),
    # The table does not say which class is the rare one.
    (
        "balance",
        r"(?:majority|minority|rare|common)(?: class| label)*,? \(?CLASS_"
        r"|(?:proportion|majority|most) of (?:the )?data\w* [a-z ]*,? \(?CLASS_",
        lambda _: False,
    ),
    (
        "class_count",
        r"\bbinary|\b(?:two|both)[ -](?:\w+ )?(?:class|label)",
        lambda r: r.table.class_count == 2,
    ),
    ("class_count", r"\bthree[ -](?:\w+ )?(?:class|label|way)", lambda r: r.table.class_count == 3),
    ("class_count", r"\bfour[ -](?:\w+ )?(?:class|label|way)", lambda r: r.table.class_count == 4),
    ("class_count", r"\bmulti-?class|several classes", lambda r: (r.table.class_count or 0) > 2),
    ("class_count", r"many classes", lambda r: (r.table.class_count or 0) > 4),
    ("class_count", r"\baverage", lambda r: r.table.averaged),
    (
        "class_count",
        r"CLASS_(\d)[^,]* (?:above|below|from|than|for) (?:an? )?CLASS_\1",
        lambda _: False,
    ),
    ("class_count", r"#c[a-d]\b", lambda _: False),
    (
        "verdict",
        rf"(?:{_NOT_ABOVE}|worse than|below) (?:\w+ ){{0,3}}{_ALWAYS}"
        rf"|{_ALWAYS} [^.]*(?:as well|as high)",
        lambda r: r.table.beats_baseline is False,
    ),
    (
        "verdict",
        rf"(?<!no )(?<!not )(?<!fails to )\b(?:better than|beats|above|ahead of) {_ALWAYS}",
        lambda r: r.table.beats_baseline is True,
    ),
    ("verdict", r"\bdummy|constantly", verdict_is("baseline")),
    (
        "verdict",
        r"\b(?:uneven(?! class)|mixed(?! up)|lopsided|one-sided|patchy)\b",
        verdict_is("mixed"),
    ),
    ("verdict", r"\bleak|suspicious|seen in training|training data", verdict_is("near_perfect")),
    ("verdict", r"swapped|reversed|flipp", verdict_is("below_chance")),
    (
        "verdict",
        r"(?:cannot|hard to|enough to|too little to|too early to) (?:be )?(?:judge|settle)"
        r"|no verdict",
        verdict_is("unclear"),
    ),
]
_COMPILED = [(kind, re.compile(words), holds) for kind, words, holds in _CLAIMS]


def check(reading: Reading) -> Iterator[tuple[str, str]]:
    table, masked = reading.table, reading.masked
    for kind, words, holds in _COMPILED:
        if not holds(reading) and (claim := words.search(masked)):
            yield kind, f'"{claim[0]}" is not known to be true of this table'
    for listed in _CLASS_LIST.findall(masked):
        classes = re.findall(r"\d", listed)
        if not len(classes) == len(set(classes)) == table.class_count:
            yield "class_count", "the list of classes is not the table's"
    for claim in _COMPARED_WITH_GUESSING.finditer(masked):
        if not _fits_guessing(claim, reading):
            yield "verdict", f'"{claim[0]}" is not known to be true of this table'


def _fits_guessing(claim: re.Match[str], reading: Reading) -> bool:
    relation, auc = claim.lastgroup, reading.table.get("auc")
    if auc and "auc" in reading.keys("NAME"):
        if relation == "below":
            return auc.value < HALF
        if relation == "above":
            return auc.value > CHANCE_TO
        most = CHANCE_TO if re.match(_NOT_ABOVE, claim[0]) else ABOUT_HALF_TO
        return ABOUT_HALF_FROM <= auc.value <= most
    if relation == "above":
        return reading.table.verdict in ("fair", "good", "near_perfect")
    return reading.table.verdict == ("below_chance" if relation == "below" else "chance")
