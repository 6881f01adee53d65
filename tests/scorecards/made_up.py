"""Seeded predictions with known properties."""

import numpy as np
from scipy.special import expit, logit

from runtale.scorecards.api import read_scorecard
from runtale.scorecards.arrays import Arrays
from runtale.scorecards.findings import find


def calibrated(cases=3000, rate=0.1, skill=2.0, seed=0):
    random = np.random.default_rng(seed)
    truth = (random.random(cases) < rate).astype(int)
    score = random.normal(size=cases) + skill * truth
    return truth, expit(logit(rate) + skill * score - skill**2 / 2)


def shifted(chance, by):
    return expit(logit(chance) + by)


def card_of(truth, y_pred=None, y_prob=None, features=None, weights=None, **options):
    return read_scorecard(Arrays(truth, y_pred, y_prob, features, weights), **options)


def said(card, kind):
    return [finding for finding in find(card) if finding.kind == kind]
