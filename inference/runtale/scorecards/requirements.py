"""What a pipeline demands of a classifier, and whether it is met."""

import operator
import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from runtale.errors import InputError
from runtale.metrics import default_term, find_metric, metric_for
from runtale.scorecards.findings.finding import Finding, shown_value
from runtale.scorecards.reading.labels import find_label
from runtale.scorecards.reading.numbers import read_number
from runtale.scorecards.scorecard import Scorecard
from runtale.wording import counted, listed, named, quoted

_SIGNS = {">=": operator.ge, "<=": operator.le, ">": operator.gt, "<": operator.lt}
_RULE = re.compile(r"\s*(.+?)\s*(>=|<=|>|<)\s*([^<>=]+?)\s*")
_FAILING = {"grave": ("grave",), "caution": ("grave", "caution")}


@dataclass(frozen=True)
class Requirement:
    text: str
    key: str
    of_class: str
    sign: str
    bound: float


@dataclass(frozen=True)
class Check:
    rule: str
    met: bool
    text: str


def parse_requirement(text: str) -> Requirement:
    match = _RULE.fullmatch(text.replace("≥", ">=").replace("≤", "<="))
    metric, number = (find_metric(match[1]), read_number(match[3])) if match else (None, None)
    if not (match and metric and number) or metric.split:
        raise InputError(
            f"The requirement {quoted(text)} is not understood. Write a metric, one of >=, >, <= "
            "and <, and a number, all in quotes: 'recall>=0.6', or 'recall(fraud)>=60%'."
        )
    known = metric_for(metric.key)
    if not known.low <= number.fraction <= known.high:
        raise InputError(
            f"In {quoted(text)}, the bound is outside the metric's range. Give a fraction, or "
            'add "%".'
        )
    return Requirement(text, metric.key, metric.subject, match[2], number.fraction)


def run_checks(
    card: Scorecard, findings: Sequence[Finding], rules: Iterable[Requirement], fail_on: str | None
) -> list[Check]:
    """What was not read, or read with a warning, counts as a caution."""
    if fail_on is not None and fail_on not in _FAILING:
        raise InputError(f"fail_on is {quoted(fail_on)}. Choose {named(_FAILING, last='or')}.")
    checks = [_check(card, rule) for rule in rules]
    if fail_on:
        kinds = [finding.kind for finding in findings if finding.severity in _FAILING[fail_on]]
        if fail_on == "caution":
            kinds += ["unread"] * card.incomplete + ["warning"] * len(card.warnings)
        level = "grave" if fail_on == "grave" else "grave or a caution"
        text = f"no finding is {level}"
        if kinds:
            verb = "is" if len(kinds) == 1 else "are"
            text = (
                f"{counted(len(kinds), 'finding')} {verb} {level}: {listed(dict.fromkeys(kinds))}"
            )
        checks.append(Check(f"nothing {level}", not kinds, text))
    return checks


def _check(card: Scorecard, rule: Requirement) -> Check:
    values, whose = card.unstated | {key: score.value for key, score in card.scores.items()}, ""
    if rule.of_class:
        names = [row.name for row in card.per_class]
        if (name := find_label(rule.of_class, names)) is None:
            classes = f"The classes are {named(names, 12)}." if names else "It has none."
            raise InputError(f"{quoted(rule.text)} names a class that the input lacks. {classes}")
        row, whose = card.per_class[names.index(name)], f" of {quoted(name)}"
        own = {"precision": row.precision, "recall": row.recall, "f1": row.f1}
        values = {key: value for key, value in own.items() if value is not None}
    if rule.key not in values:
        known = list(values if rule.of_class else card.scores)
        raise InputError(
            f"{quoted(rule.text)} cannot be checked: the input gives no "
            f"{default_term(rule.key)}{whose}. It gives {listed(known, 15)}."
        )
    value = values[rule.key]
    met = _SIGNS[rule.sign](round(value, 12), round(rule.bound, 12))
    shown = shown_value(rule.key, value)
    if not met and value != rule.bound and shown == shown_value(rule.key, rule.bound):
        shown = f"{value:.8g}"
    return Check(rule.text, met, f"the {default_term(rule.key)}{whose} is {shown}")
