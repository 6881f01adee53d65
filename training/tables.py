"""python -m training.tables"""

import re
from collections import defaultdict
from collections.abc import Sequence
from pathlib import Path
from statistics import fmean

import click

from runtale.errors import InputError
from runtale.files import write_atomically
from training.command import command
from training.evaluation.markdown import results_table, system_name
from training.evaluation.results import PUBLISHED, RESULTS, Result, read_results
from training.narrator.recipes import RECIPES

PAGE = RESULTS.parent.parent / "docs" / "reproducing.md"
_RATES = ("wrong_number", "any_fault")  # all eight would not fit a page


def regenerate(page: str, published: Sequence[Result], ours: Sequence[Result]) -> str:
    """Replaces what stands between each pair of markers."""
    tables = {"published": results_table(published, _RATES), "ours": _our_runs(ours)}
    for name, text in tables.items():
        block = re.search(rf"<!-- {name} -->\n(.*)<!-- /{name} -->", page, re.DOTALL)
        if block is None:
            raise InputError(f"The page lacks <!-- {name} --> and <!-- /{name} -->. Put them back.")
        page = f"{page[: block.start(1)]}{text}\n{page[block.end(1) :]}"
    return page


def _our_runs(results: Sequence[Result]) -> str:
    if not results:
        return (
            "**The grid has not been run yet.** There are no runs of our own to report, and so no\n"
            "measurement of what the MPU gains in them."
        )
    times = defaultdict(list)
    for run in results:
        times[system_name(run), run["hardware"]].append(run["cpu_seconds"] / 60)
    costs = "\n".join(
        f"- {system}: {fmean(minutes):.0f} processor minutes of training a run, on {hardware}."
        for (system, hardware), minutes in times.items()
    )
    absent = [name for name in RECIPES if all(run["recipe"] != name for run in results)]
    not_run = f"\n\nNot run in the grid: {', '.join(absent)}." if absent else ""
    return f"{results_table(results, _RATES)}\n\n{costs}{not_run}"


@command
@click.option("--page", type=click.Path(exists=True, dir_okay=False, path_type=Path), default=PAGE)
def main(page: Path) -> None:
    """Writes the docs' tables from training/published.jsonl and training/results.jsonl."""
    text = page.read_text(encoding="utf-8")
    write_atomically(page, regenerate(text, read_results(PUBLISHED), read_results(RESULTS)))


if __name__ == "__main__":
    main()
