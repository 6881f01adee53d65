"""Refuses the broken sentences that the grammar's short memory lets through."""

import re

_VERB = re.compile(
    r"\b(?:is|are|was|were|has|have|had|can(?:not)?|could|will|would|may|might|should|must|do|does"
    r"|got|scored|(?<!scores )(?:achiev|attain|obtain|produc|secur|earn|record|reach)e?[ds]"
    r"|boasts|performs|possesses|tends|seems|fails|struggles|(?:show|suggest|mean|support)s?"
    r"|(?:indicate|demonstrate)s?|impl(?:y|ies)|(?:it|model|classifier|algorithm) scores)\b"
)
_CLAUSE = re.compile(r"\bthat\b(?! is)")
_OPENS_WITH_GROUNDS = re.compile(
    r"\b(?:from|based|judging|considering|given|looking|by|with)\b", re.I
)
_SECOND_SUBJECT = re.compile(r"(?:scores?|>), (?:we|it|the model|this model)\b")


def is_well_formed(sentence: str) -> bool:
    """`sentence` is in slot form, so the user's words cannot count for it or against it."""
    items = "".join(re.findall(r"\(([a-z])\)", sentence))
    return (
        (sentence[0].isupper() or sentence[0] == "<")
        and sentence.count("(") == sentence.count(")")
        and len(items) != 1
        and "abcdefg".startswith(items)
    )


def has_whole_clauses(sentence: str) -> bool:
    """Long lists of names can run into a full stop or a new subject."""
    if not all(_VERB.search(clause) for clause in _CLAUSE.split(sentence)):
        return False
    subject = _SECOND_SUBJECT.search(sentence)
    before = sentence[: subject.start()] if subject else ""
    return not subject or bool(_VERB.search(before) or _OPENS_WITH_GROUNDS.search(before))
