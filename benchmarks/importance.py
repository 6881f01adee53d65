"""Measures the sweep analysis against its targets, and exits with 1 if it misses one.

python -m benchmarks.importance                 # everything
python -m benchmarks.importance speed scale     # only the timed parts
"""

import argparse
import sys
from collections.abc import Callable
from pathlib import Path

from joblib import Memory
from threadpoolctl import threadpool_limits

from benchmarks.sweeps import accuracy, speed, tasks, tuning
from training.data.nmthpo import LANGUAGE_PAIRS

PARTS = ("tuning", "translation", "accuracy", "intervals", "fit", "speed", "scale")


def main() -> int:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("parts", nargs="*", metavar="PART", help=f"any of {', '.join(PARTS)}")
    parser.add_argument("--data", type=Path, help="a folder holding nmthpo/ and lcbench/")
    parser.add_argument("--cache", type=Path, help="keeps the peers' answers, never a timing")
    parser.add_argument("--seed", type=int, default=0, help="the first seed of the samples")
    parser.add_argument("--develop", action="store_true", help="use the development tasks")
    parser.add_argument("--jobs", type=int, default=1, help="processes for the tuning problems")
    options = parser.parse_args()
    if unknown := set(options.parts) - set(PARTS):
        parser.error(f"no such part: {', '.join(sorted(unknown))}")

    memory = Memory(options.cache, verbose=0)
    networks = tasks.DEVELOPMENT if options.develop else tasks.HELD_OUT
    how = options.seed, options.data, options.jobs
    parts: dict[str, Callable[[], list[bool]]] = {
        "tuning": lambda: tuning.check(tuning.compare(memory, networks, tuning.SIZES, *how)),
        "translation": lambda: tuning.check(
            tuning.compare(memory, LANGUAGE_PAIRS, [tuning.JUDGED], *how)
        ),
        "accuracy": lambda: accuracy.compare_with_peers(memory, options.seed),
        "intervals": lambda: accuracy.check_intervals(options.seed),
        "fit": lambda: speed.compare_fit(memory, options.data),
        "speed": lambda: speed.compare_with_release() + speed.compare_speed(options.data),
        "scale": speed.check_scale,
    }
    met = []
    with threadpool_limits(1):
        for part in options.parts or PARTS:
            print(f"\n== {part}", flush=True)
            met += parts[part]()
    return 0 if all(met) else 1


if __name__ == "__main__":
    sys.exit(main())
