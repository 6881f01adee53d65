"""The time and memory of a million predictions with ten other columns, against a tenth of them.

    python -m benchmarks.predictions

Each file is read and studied in a process of its own. It exits 1 if a target is missed. Linux only.
"""

import sys
import tempfile
from pathlib import Path

import numpy as np

from benchmarks.findings import features, scored
from benchmarks.limits import run_capped

MOST_SECONDS, MOST_MEGABYTES, MOST_RATIO = 30, 1000, 12


def main() -> int:
    random, cases, misses = np.random.default_rng(0), 1_000_000, 0
    truth, chance = scored(random, cases, 0.1, 2)
    table = features(random, cases).assign(y_true=truth, y_prob=chance)
    # So that there is a slice to confirm and describe.
    table["y_prob"] = chance * np.where(table["site"] == "site 0", 0.2, 1)
    print(f"{'file':<10}{'MB':>6}{'CPU s':>7}{'times a tenth':>15}{'peak MB':>9}")
    with tempfile.TemporaryDirectory() as folder:
        for kind in ("csv", "parquet"):
            path, runs = Path(folder) / f"predictions.{kind}", []
            for size in (cases // 10, cases):
                getattr(table[:size], f"to_{kind}")(path, index=False)
                runs.append(run_capped(path, "report"))
            (_, tenth, _), (outcome, seconds, peak) = runs
            ratio = seconds / max(tenth, 1e-9)
            is_met = seconds < MOST_SECONDS and peak < MOST_MEGABYTES and ratio <= MOST_RATIO
            is_met = is_met and outcome == "read"
            misses += not is_met
            figures = f"{path.stat().st_size / 1e6:>6.0f}{seconds:>7.1f}{ratio:>15.1f}{peak:>9.0f}"
            print(f"{kind:<10}{figures}  {'' if is_met else f'MISSED ({outcome})'}", flush=True)
    return 1 if misses else 0


if __name__ == "__main__":
    sys.exit(main())
