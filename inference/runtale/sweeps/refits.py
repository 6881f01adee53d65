"""Runs refits through joblib, and reports on them as they finish."""

from collections.abc import Callable, Sequence
from typing import Any, TypeVar

from joblib import Parallel, delayed, effective_n_jobs

from runtale.progress import Progress

Result = TypeVar("Result")


def run_jobs(
    work: Callable[..., Result], jobs: Sequence[Any], progress: Progress | None, message: str
) -> list[Result]:
    """In this thread, unless the caller is inside `joblib.parallel_config`."""
    results: list[Result] = []
    # Batches, because not every backend can hand back results one by one.
    batch = effective_n_jobs(None)
    with Parallel() as parallel:
        for start in range(0, len(jobs), batch):
            if progress:
                progress(start / len(jobs), message)
            results += parallel(delayed(work)(*job) for job in jobs[start : start + batch])
    if progress:
        progress(1.0, message)
    return results
