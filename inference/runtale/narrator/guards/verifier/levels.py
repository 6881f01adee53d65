"""Checks words such as "high", "poor" and "effective" against the ratings and the verdict."""

import re
from collections.abc import Iterator
from statistics import fmean

from runtale.narrator.guards.thresholds import HALF, VERY_HIGH_FROM
from runtale.narrator.guards.verifier.parse import Parse
from runtale.narrator.table import ScoreTable

_LEVEL = re.compile(
    r"(?P<negation>(?:\b(?:not|cannot|never|hardly|less|far from|no)|n't) "
    r"(?:yet |be |very |that |so |as |an? |work |do |perform |really )*)?"
    r"(?P<hedge>\b(?:fairly|moderately|somewhat|relatively|reasonably|quite|rather|moderate to) )?"
    # "How well" asks, but "shows how poor" claims.
    r"(?:(?<!how )|(?<=show how )|(?<=shows how ))"
    r"\b(?!(?:fair|good) (?:to|amount|number|indicat|measure)|little (?:better|more))(?:"
    r"(?P<perfect>(?P<nearly>(?:near|nearly|almost|close to)[ -])?(?:perfect|flawless)(?:ly)?)"
    r"|(?P<high>high|highly(?= across)|strong|good|excellent|impressive|great|solid"
    r"|outstanding|superb|effective"
    r"|reliable|reliably|dependable|trustworthy|trusted|confident|accurate|precise|(?<!as )well)"
    r"|(?P<moderate>moderate|middling|modest|mediocre|fair|passable|so-so)"
    r"|(?P<adequate>decent|reasonable|respectable|acceptable|usable)"
    r"|(?P<low>low|poor|poorly|weak|bad|badly|disappointing|unreliable|ineffective|struggles?)"
    r"|(?P<small>small|marginal|minimal|little|lower)|(?P<large>large|significant|higher)"
    r")\b"
)
_NAME_LIST = r"NAME_\w+(?:(?: scores?)?(?: \(VALUE_\d+\))?(?:,? and|,) (?:the |its )?NAME_\w+)*"
_TOPIC = re.compile(
    rf"(?P<names>{_NAME_LIST})|VALUE_(?P<number>\d+)"
    r"|\b(?:(?P<false_both>false[ -]?(?:positives?|negatives?) and (?:false[ -]?)?(?:neg|pos)\w+)"
    r"|(?P<false_positives>false[ -](?:positive|alarm)s?)|(?P<false_negatives>false[ -]negatives?)"
    r"|(?P<errors>misclassif\w+|mislabel\w+|errors?|mistakes?|wrong|incorrect\w*)"
    r"|(?P<flags>(?<!it )flags|alerts|alarms)"
    r"|(?P<model>performance|ability|power|confidence|understanding|job|prowess|capability"
    r"|model|classifier|algorithm)"
    r"|(?P<scores>scores|results|values))\b"
)
_AFTER_VERB = re.compile(
    r"\b(?:is|are|was|were|be|been|as|looks?|seems?|stays?)(?: \w+ly| very| also| both| all"
    r"| only)* $"
)
_NEXT_WORDS = re.compile(
    r"(?: (?!at\b|as\b|but\b|with\b|so\b|and (?:an?|the|its?|can|will)\b)[\w-]+){1,9}"
)
_ASIDE = re.compile(r", which [^,]*,")
_ONLY = re.compile(r"\b(?:only|just|merely|a mere) VALUE_(\d+)")
_RATINGS = {"low", "moderate", "high"}
_OPPOSITE = {"low": "high", "moderate": "moderate", "high": "low"}
_VERDICT_LEVEL = dict.fromkeys(("below_chance", "chance", "baseline", "poor"), "low")
_VERDICT_LEVEL |= {"fair": "moderate", "good": "high", "near_perfect": "high"}
_NEARLY_PERFECT_FROM = 0.95


def check(parse: Parse) -> Iterator[tuple[str, str]]:
    for match in _LEVEL.finditer(parse.masked):
        topic = _topic_of(match, parse.masked)
        if problem := _check_word(match, topic, parse):
            yield problem
    for index in _ONLY.findall(parse.masked):
        for metric in _given_to(int(index), parse):
            if _rating(parse.table, metric) == "high":
                yield "rating", f'"only" belittles a high {metric}'


def _topic_of(word: re.Match[str], masked: str) -> re.Match[str] | None:
    """What a word describes: the noun after it, or else the last thing spoken of."""
    following = _NEXT_WORDS.match(masked, word.end())
    if following and not _AFTER_VERB.search(masked, 0, word.start()):
        topics = _TOPIC.finditer(masked, word.end())
        near = [topic for topic in topics if topic.start() < following.end()][:2]
        if near:
            # In "high scores for recall", the names say which scores.
            return near[-1] if near[0]["scores"] and near[-1]["names"] else near[0]
    if (word["small"] or word["large"]) and not _AFTER_VERB.search(masked, 0, word.start()):
        return None
    before = _ASIDE.sub("", masked[: word.start()])
    return next(reversed(list(_TOPIC.finditer(before))), None)


def _check_word(
    word: re.Match[str], topic: re.Match[str] | None, parse: Parse
) -> tuple[str, str] | None:
    table, allowed = parse.table, _ratings_meant(word)
    kind = (topic.lastgroup if topic else None) or "model"
    if kind == "errors" or kind.startswith("false_"):
        ratings = _ratings_behind_errors(kind, table)
        if not ratings or not all(_OPPOSITE.get(rating or "") in allowed for rating in ratings):
            errors = kind.replace("_", " ")
            return "error_claim", f'the scores do not support "{word[0]}" of {errors}'
        return None
    if word["small"] or word["large"]:
        return None
    metrics = _metrics_meant(kind, topic, parse)
    if metrics is None:
        if _fits_verdict(word, allowed, table):
            return None
        said = "very " * _is_very(word) + word[0]
        return "verdict", f'"{said}" does not fit the verdict, {table.verdict}'
    entries = [entry for metric in metrics if (entry := table.get(metric))]
    if not entries and kind in ("flags", "model"):
        return "rating", f'no score supports "{word[0]}"'
    if kind == "model" and word["low"] and not word["negation"]:
        entries = [min(entries, key=lambda entry: entry.value)]  # one failing side is enough
    for entry in entries:
        if _overstates(word, entry.value):
            return "rating", f'"very {word[0]}" overstates the {entry.metric}'
        exact = entry.value >= _NEARLY_PERFECT_FROM if word["nearly"] else entry.shown == "100%"
        if entry.rating not in allowed or (word["perfect"] and not word["negation"] and not exact):
            return "rating", f'"{word[0]}" does not fit the {entry.metric}, rated {entry.rating}'
    return None


def _is_very(word: re.Match[str]) -> bool:
    return word.string.endswith("very ", 0, word.start())


def _overstates(word: re.Match[str], value: float) -> bool:
    if not _is_very(word):
        return False
    return bool(word["high"] and value < VERY_HIGH_FROM) or bool(word["low"] and value > HALF)


def _ratings_meant(word: re.Match[str]) -> set[str]:
    if word["perfect"] and word["negation"]:
        return _RATINGS
    if word["moderate"]:
        meant = {"moderate"}
    elif word["adequate"]:
        meant = {"moderate", "high"}
    else:
        meant = {"low" if word["low"] or word["small"] else "high"}
    if word["negation"]:
        return _RATINGS - meant
    return meant | {"moderate"} if word["hedge"] and word["hedge"] != "quite " else meant


def _metrics_meant(kind: str, topic: re.Match[str] | None, parse: Parse) -> list[str] | None:
    """The scores that a topic stands for; None where it is the model as a whole."""
    if topic and kind == "names":
        return re.findall(r"NAME_(\w+)", topic[0])
    if topic and kind == "number":
        return _given_to(int(topic["number"]), parse)
    if kind == "flags":
        return ["precision"]
    if kind == "scores":
        return parse.keys("NAME") or [entry.metric for entry in parse.table.entries]
    classes = set(parse.keys("CLASS"))
    if len(classes) == 1 and not parse.table.averaged:
        return ["precision", "recall"] if classes == {"1"} else ["specificity"]
    return None


def _fits_verdict(word: re.Match[str], allowed: set[str], table: ScoreTable) -> bool:
    if word["perfect"]:
        return bool(word["negation"] or (word["nearly"] and table.verdict == "near_perfect"))
    if table.entries and _overstates(word, fmean(entry.value for entry in table.entries)):
        return False
    if table.verdict == "mixed":
        # Neither praise nor blame is true of the whole, but "not reliable" is.
        return "moderate" in allowed and "high" not in allowed
    if word["hedge"] == "moderately " and min(e.value for e in table.entries) >= VERY_HIGH_FROM:
        return False
    return _VERDICT_LEVEL.get(table.verdict) in allowed


def _ratings_behind_errors(kind: str, table: ScoreTable) -> list[str | None]:
    if kind == "errors":
        overall = _VERDICT_LEVEL.get(table.verdict)
        accuracy = _rating(table, "accuracy") or overall
        # A high accuracy does not make errors rare where the model fails on another count.
        return [overall if accuracy == "high" and overall in (None, "low") else accuracy]
    known = [_rating(table, metric) for metric in ("precision", "specificity")]
    positives: list[str | None] = [rating for rating in known if rating] or [None]
    negatives = [_rating(table, "recall")]
    return positives * (kind != "false_negatives") + negatives * (kind != "false_positives")


def _given_to(index: int, parse: Parse) -> list[str]:
    return [metric for metric, number in parse.pairs if metric and number == index]


def _rating(table: ScoreTable, metric: str) -> str | None:
    entry = table.get(metric)
    return entry.rating if entry else None
