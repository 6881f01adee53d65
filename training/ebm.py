"""Fits the six translation sweeps, and writes the studies that the app ships.

python -m training.ebm [--data FOLDER] [--out FOLDER] [--jobs N]
"""

import argparse
import sys
from collections.abc import Sequence
from pathlib import Path

from joblib import parallel_config
from tqdm import tqdm

from runtale.errors import InputError
from runtale.files import check_output
from runtale.sweeps.analysis import Analysis
from runtale.sweeps.api import analyse, transfer
from runtale.sweeps.studies import BUNDLED, FILE_NAME, Studies
from training.data import nmthpo

RIVALS = {"bleu": "decoding_time", "decoding_time": "bleu"}


def fit_studies(
    data_dir: Path | None = None,
    pairs: Sequence[str] = nmthpo.LANGUAGE_PAIRS,
    objectives: Sequence[str] = tuple(nmthpo.OBJECTIVES),
) -> Studies:
    analyses: dict[str, dict[str, Analysis]] = {pair: {} for pair in pairs}
    transfers = {}
    with tqdm(total=len(pairs) * len(objectives), unit="study") as bar:
        for objective in objectives:
            sweeps = {pair: nmthpo.load_sweep(pair, objective, data_dir) for pair in pairs}
            for pair, sweep in sweeps.items():
                bar.set_description(f"{pair} {objective}")
                analysis = analyse(sweep)
                # These need the runs, which are not shipped.
                analysis.data_size()
                analysis.failures()
                analyses[pair][objective] = shipped = analysis.without_runs()
                if objective in RIVALS:
                    shipped.views.trade_off = analysis.trade_off(RIVALS[objective])
                bar.update()
            transfers[objective] = transfer(sweeps)
    return Studies("Transformer translation sweeps", nmthpo.CREDIT, analyses, transfers)


def main() -> None:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("--data", type=Path, help="a folder holding nmthpo/, instead of a download")
    parser.add_argument("--out", type=Path, default=BUNDLED, help="default: the bundled studies")
    parser.add_argument("--jobs", type=int, default=1, help="processes for the refits")
    parser.add_argument("--force", action="store_true", help="replace a file of another kind")
    options = parser.parse_args()
    try:
        check_output(options.out / FILE_NAME, force=options.force)
        with parallel_config(n_jobs=options.jobs):
            studies = fit_studies(options.data)
        studies.save(options.out, options.force)
    except InputError as error:
        print(error, file=sys.stderr)
        sys.exit(2)
    for pair, analyses in studies.analyses.items():
        print(f"{pair}: {analyses['bleu'].summary}\n")


if __name__ == "__main__":
    main()
