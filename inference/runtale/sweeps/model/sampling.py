"""The mode of a log density, and draws from it by Hamiltonian Monte Carlo (Neal, 2011)."""

import numpy as np
from scipy import optimize

from runtale.sweeps.model.kernel import Posterior

REACH = 4.5  # prior standard deviations, beyond which the arithmetic is not safe
LEAPS = 4
WARM_UP = 6


def mode(posterior: Posterior, iterations: int = 40) -> np.ndarray:
    def loss(standard: np.ndarray) -> tuple[float, np.ndarray]:
        value, gradient = posterior(posterior.mean + posterior.spread * standard)
        return -value, -gradient * posterior.spread

    start = np.zeros(len(posterior.mean))
    options = {"maxiter": iterations, "ftol": 1e-5}
    bounds = [(-REACH, REACH)] * len(start)
    found = optimize.minimize(loss, start, jac=True, bounds=bounds, options=options)
    return posterior.mean + posterior.spread * found.x


def draws(posterior: Posterior, start: np.ndarray, count: int) -> np.ndarray:
    """(count, parameters), from a chain that begins at the mode."""
    rng, root = np.random.default_rng(0), _covariance_root(posterior, start)
    lowest, highest = (posterior.mean + s * (REACH + 1) * posterior.spread for s in (-1, 1))
    logs, (value, gradient), step, kept = start, posterior(start), 0.4, []
    for _ in range(WARM_UP + count):
        momentum = rng.normal(size=len(logs))
        energy = momentum @ momentum / 2 - value
        tried, slope = logs, gradient
        for _ in range(LEAPS):
            momentum = momentum + step / 2 * root.T @ slope
            tried = np.clip(tried + step * root @ momentum, lowest, highest)
            reached, slope = posterior(tried)
            momentum = momentum + step / 2 * root.T @ slope
        chance = np.exp(np.minimum(0, energy + reached - momentum @ momentum / 2))
        if rng.random() < chance:
            logs, value, gradient = tried, reached, slope
        step = min(0.6, step * float(np.exp((chance - 0.75) / 3)))
        kept.append(logs)
    return np.array(kept[WARM_UP:])


def _covariance_root(posterior: Posterior, logs: np.ndarray) -> np.ndarray:
    """Of Laplace's approximation, never wider than the prior."""
    spread, gradient = posterior.spread, posterior(logs)[1]
    slopes = np.array([posterior(logs + move)[1] for move in np.diag(0.1 * spread)])
    curvature = (gradient - slopes) * spread / 0.1
    values, vectors = np.linalg.eigh((curvature + curvature.T) / 2)
    # The symmetric root does not depend on the signs that the solver gives its vectors.
    return spread[:, None] * (vectors / np.sqrt(np.maximum(values, 1)) @ vectors.T)
