"""Checks claims such as "catches most" and "few false alarms" against the values."""

import re
from collections.abc import Iterator

from runtale.narrator.guards import thresholds
from runtale.narrator.guards.verifier.parse import Parse

# The shares of which each phrase is true. Longer phrases come first.
_RANGES = {
    r"(?:nearly|almost) (?:all|every|everything|always)": (thresholds.ALMOST_ALL_FROM, 1.0),
    r"(?:almost|nearly|next to) (?:no|none|never|nothing)|hardly (?:any|ever)|very (?:few"
    r"|rarely)": (0.0, thresholds.ALMOST_NONE_TO),
    r"(?:less|fewer) than half|under half|a minority of": (0.0, thresholds.UNDER_HALF),
    r"more than half|over half": (thresholds.OVER_HALF, 1.0),
    r"(?:about |roughly |around )?half": (thresholds.ABOUT_HALF_FROM, thresholds.ABOUT_HALF_TO),
    r"most|mostly|usually|(?:the|a) (?:large )?majority of|the bulk of": (
        thresholds.ABOUT_HALF_TO,
        1.0,
    ),
    r"many|often|frequently|plenty|a lot|a (?:large|sizeable) (?:share|number|proportion)"
    r"|several": (thresholds.FEW_TO, 1.0),
    r"some|sometimes": (thresholds.SOME_FROM, thresholds.ABOUT_HALF_TO),
    r"(?:a )?few|rarely|seldom|occasionally|a small (?:share|number|proportion)": (
        0.0,
        thresholds.FEW_TO,
    ),
    r"all|every|everything|always": (1.0, 1.0),
    r"none|never|nothing|no": (0.0, 0.0),
}
_QUANTITY = re.compile("|".join(rf"\b({phrase})\b" for phrase in _RANGES))
_BOUNDS = list(_RANGES.values())
# These use a quantity's word without counting anything.
_IDIOM = re.compile(
    r"\bno (?:better|more|higher|use|help|sign|skill|evidence|verdict|way)\b"
    r"|\bnothing (?:about|of)\b"
    r"|\balways (?:answer|guess|pick|nam|choos|assign|predict|say)\w*|\bmost common\w*|\bat all\b"
    r"|\ball (?:the |its |of the )?(?:classes|scores|metrics|evaluation)\b|\bhow (?:many|often)\b"
    r"|\bacross all\b|\b(?:every|some) (?:class(?:es)?|scores?)\b|\bmany classes\b|\bnot all\b"
    r"|\b(?:check|review|verify|confirm)\w* (?:all|every)\b|\bare all\b"
    r"|margin of error|CLASS_\d(?:(?:,? (?:or|and)|,) (?:class )?CLASS_\d)+"
)
_CLAUSE_END = re.compile(
    r"([,;:.()]|\b(?:but|and|yet|so|while|though|although|because|which|with (?:only|an?)|hence)\b)"
)
_IF_FLAGGED = re.compile(
    r"\b(?:when|if|once) (?:it|the model|this model) "
    r"(?:does )?(?:flag|say|predict|answer|raise|call|name|pick|choose|assign|mark|label)"
)
_FLAGGED = re.compile(
    r"\b(?:what|cases|those|ones|anything|everything)(?: that)? (?:it|the model"
    r"|this model) (?:does )?"
    r"(?:flag|label|mark|call|assign|put)|\bflagged (?:cases|ones)"
    r"|(?:\b(?:its|the|those|these|of|model's|most|many|few|some|all|every|any)|CLASS_1) "
    r"(?:flag|alert|alarm|warning)s?\b|CLASS_1 (?:predictions|calls|answers|labels)"
)
_FALSE_ALARM = re.compile(r"false[ -](?:alarm|alert|positive)|cries wolf")
_MISSED = re.compile(
    r"\b(?:miss(?:es|ed|ing)?|slips?|overlook\w*|undetected|unnoticed|escapes?|false[ -]negatives?"
    r"|gets? (?:past|through)|lets)\b"
)
_CAUGHT = re.compile(
    r"\b(?:catch\w*|caught|finds?|finding|found|spot\w*|detect\w*|pick\w* up|recogni[sz]\w+)\b"
)
_WRONG = re.compile(
    r"\b(?:wrong\w*|mistak\w+|errors?|errs|misclassif\w+|mislabel\w*|incorrect\w*|false"
    r"|fail\w*|elsewhere|another)\b"
)
_RIGHT = re.compile(
    r"\b(?:right\w*|correct\w*|accurately|real|really|genuine|true|clear\w*|alone|belongs?"
    r"|holds? up)\b"
)
_NEGATION = re.compile(r"\b(?:not|cannot|without)\b|n't")
_RANKING = re.compile(r"\b(?:ranks?|ranked|ranking)\b")


def check(parse: Parse) -> Iterator[tuple[str, str]]:
    if_flagged = False
    for clause in _CLAUSE_END.split(_IDIOM.sub("_", parse.masked))[::2]:
        if_flagged = if_flagged or bool(_IF_FLAGGED.search(clause))
        quantities = list(_QUANTITY.finditer(clause))
        if not quantities:
            continue
        about = None if _NEGATION.search(clause) else _rate_meant(clause, if_flagged, parse)
        if_flagged = False
        if about is None or len(quantities) > 1:
            continue
        metric, complement = about
        entry, phrase = parse.table.get(metric), quantities[0][0]
        if entry is None:
            if metric != "accuracy":
                yield "quantity", f'"{clause.strip()}" needs the {metric}, which is not given'
            continue
        least, most = _BOUNDS[(quantities[0].lastindex or 0) - 1]
        share = round(1 - entry.value if complement else entry.value, 9)
        if not least <= share <= most or (least == most and entry.shown.startswith("about")):
            yield "quantity", f'"{phrase}" in "{clause.strip()}" is {share:.0%} by the {metric}'


def _rate_meant(clause: str, if_flagged: bool, parse: Parse) -> tuple[str, bool] | None:
    """The metric that a clause counts by, and whether it counts that metric's failures."""
    classes = re.findall(r"CLASS_(\d)", clause)
    wrong, right = bool(_WRONG.search(clause)), bool(_RIGHT.search(clause))
    if _RANKING.search(clause):
        backwards = classes[:1] == ["0"]
        return "auc", backwards != (wrong or "below" in clause or "backwards" in clause)
    if if_flagged or _FLAGGED.search(clause):
        return ("precision", wrong or "0" in classes) if wrong or right or classes else None
    if classes[:1] == ["0"] and not parse.table.averaged:
        failed = wrong or "1" in classes or re.search(r"flag|alarm|\bmiss", clause)
        return ("specificity", bool(failed)) if failed or right or _CAUGHT.search(clause) else None
    if _FALSE_ALARM.search(clause):
        named = parse.keys("NAME")
        by_specificity = "precision" not in named and (
            "specificity" in named or parse.table.get("precision") is None
        )
        return "specificity" if by_specificity else "precision", True
    if _MISSED.search(clause):
        return "recall", True
    if _CAUGHT.search(clause):
        return "recall", wrong
    if classes and not parse.table.averaged:
        return ("recall", wrong or "0" in classes) if wrong or right or "flag" in clause else None
    return ("accuracy", wrong) if wrong or right else None
