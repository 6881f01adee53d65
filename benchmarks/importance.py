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

from benchmarks.sweeps import accuracy, speed

PARTS = ("accuracy", "intervals", "fit", "speed", "scale")


def main() -> int:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("parts", nargs="*", metavar="PART", help=f"any of {', '.join(PARTS)}")
    parser.add_argument("--data", type=Path, help="a folder holding nmthpo/, instead of a download")
    parser.add_argument("--cache", type=Path, help="keeps the peers' answers, never a timing")
    parser.add_argument("--seed", type=int, default=0, help="the first seed of the samples")
    options = parser.parse_args()
    if unknown := set(options.parts) - set(PARTS):
        parser.error(f"no such part: {', '.join(sorted(unknown))}")

    memory = Memory(options.cache, verbose=0)
    parts: dict[str, Callable[[], list[bool]]] = {
        "accuracy": lambda: accuracy.compare_with_peers(memory, options.seed),
        "intervals": lambda: accuracy.check_intervals(options.seed),
        "fit": lambda: speed.compare_fit(memory, options.data),
        "speed": lambda: speed.compare_speed(options.data),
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
