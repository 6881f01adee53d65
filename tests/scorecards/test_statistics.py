"""Every score, curve and test against scikit-learn and SciPy, on random cases."""

import numpy as np
import pytest
from scipy import stats
from sklearn import metrics
from sklearn.calibration import calibration_curve

from runtale.scorecards.cases.cases import Cases
from runtale.scorecards.cases.influence import estimate, margin
from runtale.scorecards.cases.slices import excess_p_value
from runtale.scorecards.cells import label_scores
from tests.scorecards.made_up import calibrated, card_of, shifted

seeded = pytest.mark.parametrize("seed", range(6))
with_weights = pytest.mark.parametrize("weighted", [False, True])


def drawn(seed, weighted, classes=2, size=None):
    """Some have ties among their probabilities."""
    random = np.random.default_rng(seed)
    size = size or int(random.integers(60, 400))
    truth = random.choice(classes, size, p=random.dirichlet([8] * classes))
    chances = random.dirichlet([1] * classes, size) + np.eye(classes)[truth] * random.random()
    chances = (chances.round(1) + 0.01 if seed % 2 else chances) ** 2
    chances /= chances.sum(axis=1, keepdims=True)
    weights = random.lognormal(0, 0.6, size) if weighted else np.ones(size)
    return truth, chances, weights


def as_cases(truth, chances, weights):
    answers, rows = chances.argmax(axis=1), np.arange(len(truth))
    return Cases(truth, answers, weights, rows, scores=chances, cut=0.5)


def reference(truth, answers, weights, classes):
    given = {"y_true": truth, "y_pred": answers, "sample_weight": weights}
    scores = {
        "accuracy": metrics.accuracy_score(**given),
        "balanced_accuracy": metrics.balanced_accuracy_score(**given),
        "mcc": metrics.matthews_corrcoef(**given),
        "kappa": metrics.cohen_kappa_score(truth, answers, sample_weight=weights),
    }
    for average in ("macro", "weighted", "micro", *["binary"] * (classes == 2)):
        found = metrics.precision_recall_fscore_support(**given, average=average, zero_division=0)
        f2 = metrics.fbeta_score(**given, beta=2, average=average, zero_division=0)
        prefix = "" if average == "binary" else f"{average}_"
        keys = (prefix + key for key in ("precision", "recall", "f1", "f2"))
        scores |= dict(zip(keys, (*found[:3], f2), strict=True))
    if classes == 2:
        scores["specificity"] = metrics.recall_score(**given, pos_label=0)
        scores["npv"] = metrics.precision_score(**given, pos_label=0, zero_division=0)
    return scores


@seeded
@with_weights
@pytest.mark.parametrize("classes", [2, 4])
def test_the_scores_of_answers(seed, weighted, classes):
    truth, chances, weights = drawn(seed, weighted, classes)
    answers = chances.argmax(axis=1)
    expected = reference(truth, answers, weights, classes)
    counted = label_scores(weights[None], truth, answers, classes, 1 if classes == 2 else None)
    assert {key: counted[key][0] for key in expected} == pytest.approx(expected)
    card = card_of(truth, answers, weights=weights if weighted else None)
    assert {key: s.value for key, s in card.scores.items()} == pytest.approx(
        {key: expected[key] for key in card.scores}
    )


OF_CHANCES = {
    "auc": lambda t, c, w: metrics.roc_auc_score(t, c[:, 1], sample_weight=w),
    "pr_auc": lambda t, c, w: metrics.average_precision_score(t, c[:, 1], sample_weight=w),
    "brier": lambda t, c, w: metrics.brier_score_loss(t, c[:, 1], sample_weight=w),
    "log_loss": lambda t, c, w: metrics.log_loss(t, c, sample_weight=w),
    "macro_auc": lambda t, c, w: metrics.roc_auc_score(t, c, sample_weight=w, multi_class="ovr"),
}


@seeded
@with_weights
@pytest.mark.parametrize("key", OF_CHANCES)
def test_the_scores_of_probabilities_and_each_cases_influence(seed, weighted, key):
    classes, measure = (3 if key == "macro_auc" else 2), OF_CHANCES[key]
    truth, chances, weights = drawn(seed, weighted, classes)
    found = estimate(key, as_cases(truth, chances, weights), 1 if classes == 2 else None)
    assert found.value == pytest.approx(measure(truth, chances, weights))
    for case in range(4):
        nudged = weights + 1e-5 * (np.arange(len(truth)) == case)
        slope = (measure(truth, chances, nudged) - found.value) / 1e-5
        assert found.influence[case] == pytest.approx(slope, abs=1e-7)


@seeded
@with_weights
def test_every_point_lies_on_scikit_learns_curves(seed, weighted):
    truth, chances, weights = drawn(seed, weighted)
    chance = chances[:, 1]
    card = card_of(truth, y_prob=chance, weights=weights if weighted else None)
    assert card.value("pr_auc") == pytest.approx(OF_CHANCES["pr_auc"](truth, chances, weights))
    fpr, tpr, cuts = metrics.roc_curve(
        truth, chance, sample_weight=weights, drop_intermediate=False
    )
    precision, _, marks = metrics.precision_recall_curve(truth, chance, sample_weight=weights)
    first, *_, last = points = card.thresholds.points
    assert (first.recall, first.fpr, last.recall, last.fpr) == pytest.approx((1, 1, 0, 0))
    for point in points[:-1]:
        place = np.flatnonzero(cuts >= point.threshold)[-1]
        assert (point.fpr, point.recall) == pytest.approx((fpr[place], tpr[place]))
        if place:
            assert point.precision == pytest.approx(precision[marks.searchsorted(point.threshold)])


@seeded
@with_weights
def test_a_threshold_gives_the_scores_of_its_answers(seed, weighted):
    truth, chances, weights = drawn(seed, weighted)
    given = weights if weighted else None
    for positive in (0, 1):
        card = card_of(truth, y_prob=chances, weights=given, threshold=0.3, positive=positive)
        real, flagged = truth == positive, chances[:, positive] >= 0.3
        expected = metrics.f1_score(real, flagged, sample_weight=weights)
        assert (card.value("f1"), card.thresholds.current.f1) == pytest.approx((expected,) * 2)


def test_the_bands_are_scikit_learns_where_each_has_enough_cases():
    random = np.random.default_rng(0)
    chance = random.uniform(0.1, 0.9, 2000)
    truth = (random.random(2000) < chance).astype(int)
    bands = card_of(truth, y_prob=chance).calibration.bands
    actual, said = calibration_curve(truth, chance, n_bins=10)
    assert [band.said for band in bands] == pytest.approx(said)
    assert [band.actual.value for band in bands] == pytest.approx(actual)


@seeded
def test_weighted_bands_are_weighted_means(seed):
    truth, chances, weights = drawn(seed, True)
    chance = chances[:, 1]
    for band in card_of(truth, y_prob=chance, weights=weights).calibration.bands:
        inside = (chance >= band.low) & (chance <= band.high)
        means = [np.average(values[inside], weights=weights[inside]) for values in (chance, truth)]
        assert [band.said, band.actual.value] == pytest.approx(means)


@seeded
def test_the_intervals_of_shares_are_wilsons(seed):
    truth, chances, _ = drawn(seed, False)
    card = card_of(truth, chances.argmax(axis=1))
    (passed, alarms), (misses, hits) = card.confusion
    for key, (right, cases) in {
        "accuracy": (hits + passed, len(truth)),
        "recall": (hits, hits + misses),
        "precision": (hits, hits + alarms),
        "specificity": (passed, passed + alarms),
    }.items():
        expected = stats.binomtest(right, cases).proportion_ci(method="wilson")
        assert card.intervals[key] == pytest.approx(tuple(expected))


def bootstrap(measure, size):
    return stats.bootstrap(
        [np.arange(size)], measure, n_resamples=300, method="percentile", vectorized=False, rng=0
    )


@with_weights
@pytest.mark.parametrize("key", ["f1", "macro_f1", "auc", "pr_auc"])
def test_the_other_intervals_are_near_the_bootstraps(weighted, key):
    truth, chances, weights = drawn(2, weighted, size=600)
    card = card_of(truth, y_prob=chances[:, 1], weights=weights if weighted else None)

    def measure(rows):
        if key in OF_CHANCES:
            return OF_CHANCES[key](truth[rows], chances[rows], weights[rows])
        average = "macro" if key == "macro_f1" else "binary"
        answers = chances[rows].argmax(axis=1)
        return metrics.f1_score(truth[rows], answers, average=average, sample_weight=weights[rows])

    low, high = bootstrap(measure, len(truth)).confidence_interval
    assert card.intervals[key] == pytest.approx((low, high), abs=0.15 * (high - low))


def two_models(seed, weighted, size=300):
    random = np.random.default_rng(seed)
    truth, chance = calibrated(size, 0.3, seed=seed)
    chances = {name: shifted(chance, random.normal(0, 1.5, size)) for name in "ab"}
    return truth, chances, random.lognormal(0, 0.5, size) if weighted else None


@seeded
def test_accuracies_get_mcnemars_exact_test(seed):
    truth, chances, _ = two_models(seed, False)
    answers = {name: (chance >= 0.5).astype(int) for name, chance in chances.items()}
    found = card_of(truth, answers, rank_by="accuracy").comparison
    ours, theirs = (answers[name] == truth for name in found.models)
    fixed, broken, lead = (ours & ~theirs).sum(), (theirs & ~ours).sum(), found.leads[0]
    assert (lead.fixed, lead.broken) == (fixed, broken)
    assert lead.p_value == pytest.approx(stats.binomtest(fixed, fixed + broken).pvalue)


@pytest.mark.parametrize("seed", range(3))
@with_weights
def test_f1_gets_a_paired_permutation_test(seed, weighted):
    truth, chances, weights = two_models(seed, weighted)
    answers = {name: (chance >= 0.5).astype(int) for name, chance in chances.items()}
    lead = card_of(truth, answers, weights=weights, rank_by="f1").comparison.leads[0]
    sizes = np.ones(len(truth)) if weights is None else weights

    def gap(one, other, axis):
        first, second = (2 * (a * truth) @ sizes / ((a + truth) @ sizes) for a in (one, other))
        return abs(first - second)

    expected = stats.permutation_test(
        [*answers.values()], gap, permutation_type="samples", alternative="greater", rng=0
    )
    assert lead.gap == pytest.approx(expected.statistic)
    assert lead.p_value == pytest.approx(expected.pvalue, abs=0.04)


@with_weights
@pytest.mark.parametrize("key", ["auc", "pr_auc"])
def test_the_error_of_a_gap_in_ranking_is_near_the_paired_bootstraps(weighted, key):
    truth, chances, weights = two_models(0, weighted, 800)
    lead = card_of(truth, y_prob=chances, weights=weights, rank_by=key).comparison.leads[0]
    both = [np.column_stack([1 - chance, chance]) for chance in chances.values()]

    def gap(rows):
        sizes = None if weights is None else weights[rows]
        return np.subtract(*(OF_CHANCES[key](truth[rows], one[rows], sizes) for one in both))

    error = bootstrap(gap, len(truth)).standard_error
    assert np.ptp(lead.interval) / 2 == pytest.approx(1.96 * error, rel=0.15)
    assert lead.p_value == pytest.approx(2 * stats.norm.sf(lead.gap / error), abs=0.06)


def test_the_error_of_a_loss_is_that_of_a_mean():
    truth, chances, weights = drawn(0, False, size=2000)
    cases = as_cases(truth, chances, weights)
    error, _ = margin(estimate("brier", cases, 1).influence, cases)
    assert error == pytest.approx(stats.sem((chances[:, 1] - truth) ** 2), rel=0.01)


@seeded
def test_a_slice_of_one_class_gets_fishers_test(seed):
    random = np.random.default_rng(seed)
    inside = random.random(400) < 0.2
    wrong = random.random(400) < 0.15 + 0.1 * inside
    cases = Cases(np.zeros(400, int), wrong.astype(int), np.ones(400), np.arange(400))
    table = stats.contingency.crosstab(inside, wrong).count
    expected = stats.fisher_exact(table, alternative="greater").pvalue
    assert excess_p_value(cases, inside) == pytest.approx(expected)


def test_equal_weights_change_nothing():
    truth, chances, _ = two_models(1, False)
    plain, weighted = (card_of(truth, y_prob=chances, weights=w) for w in (None, [7.0] * 300))
    assert weighted.intervals["auc"] == pytest.approx(plain.intervals["auc"])
    assert weighted.comparison.leads[0].p_value == pytest.approx(plain.comparison.leads[0].p_value)
    assert weighted.thresholds.best.threshold == plain.thresholds.best.threshold


@pytest.mark.parametrize("seed", range(3))
def test_a_slice_among_classes_is_near_a_permutation_test_within_them(seed):
    random = np.random.default_rng(seed)
    truth = np.arange(2000) % 2
    inside = random.random(2000) < 0.1 + 0.3 * truth
    wrong = random.random(2000) < 0.05 + 0.3 * truth
    cases = Cases(truth, truth ^ wrong, np.ones(2000), np.arange(2000))
    by_luck = sum(
        stats.hypergeom.rvs(
            1000, wrong[own].sum(), inside[own].sum(), size=9999, random_state=random
        )
        for own in (truth == 0, truth == 1)
    )
    seen = (wrong & inside).sum()
    assert (by_luck > seen).mean() <= excess_p_value(cases, inside) <= (by_luck >= seen).mean()


@pytest.mark.parametrize("events", range(14, 50, 3))
def test_one_band_gets_a_binomial_test(events):
    card = card_of((np.arange(100) < events).astype(int), y_prob=np.full(100, 0.3))
    tail = min(stats.binomtest(events, 100, 0.3, side).pvalue for side in ("less", "greater"))
    assert bool(card.calibration.worst) == (2 * tail < 0.04)
