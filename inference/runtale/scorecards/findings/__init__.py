"""What an expert would point out in a classifier's results. Computed, never generated."""

from typing import get_args

from runtale.scorecards.findings import (
    chance,
    classes,
    consistency,
    decisions,
    meanings,
    models,
    places,
    training,
    trust,
)
from runtale.scorecards.findings.finding import Finding, Severity
from runtale.scorecards.scorecard import Scorecard

__all__ = ["Finding", "find"]

# Among findings of one severity, this is the order.
_CHECKS = (
    consistency.inconsistent_scores,
    chance.below_chance,
    chance.chance_level,
    trust.training_data_only,
    classes.class_never_found,
    classes.class_never_predicted,
    classes.hidden_failing_class,
    training.training_course,
    decisions.better_threshold,
    decisions.goal_not_met,
    places.weak_slice,
    models.unbeaten_dummy,
    chance.no_better_than_baseline,
    consistency.micro_averages,
    consistency.auc_from_labels,
    trust.too_perfect,
    models.leading_model,
    classes.false_alarms,
    decisions.miscalibrated,
    chance.implied_imbalance,
    chance.against_baseline,
    classes.missed_cases,
    classes.weakest_classes,
    classes.largest_confusion,
    trust.training_gap,
    trust.too_few_cases,
    trust.small_classes,
    classes.empty_classes,
    trust.auc_missing,
    models.other_leaders,
    consistency.averaged_scores,
    meanings.other_scores,
    meanings.cannot_show,
)


def find(card: Scorecard) -> list[Finding]:
    """The findings that hold for a scorecard, gravest first."""
    findings = [finding for check in _CHECKS for finding in check(card)]
    return sorted(findings, key=lambda finding: get_args(Severity).index(finding.severity))
