"""python -m benchmarks.decode: Runtale against stock decoders, as shipped and at equal work."""

import json
import sys
import tempfile
from contextlib import redirect_stdout
from pathlib import Path
from typing import Any

import click

from benchmarks.decode.engines import BEAMS
from benchmarks.decode.workers import usable_libraries

MODELS = ("compact", "t5-small", "bart-base")
_TABLES_FOR_A_STOCK_MODEL = 10  # each takes seconds


def measure(data: Path | None, voice: str, count: int, names: tuple[str, ...]) -> dict[str, Any]:
    # Here, since every worker imports this module and must not pay for torch.
    from benchmarks.decode import as_shipped, equal_work, models
    from training.data.narrations import load_test

    items, equal = load_test(data)[:count], {}
    tables = [item.table for item in items]
    with tempfile.TemporaryDirectory() as scratch:
        for name in dict.fromkeys((models.BUNDLED, *names)):
            models.write_model(name, Path(scratch, name), data)
        bundled = Path(scratch, models.BUNDLED)
        libraries = usable_libraries(bundled)
        voices = as_shipped.measure(bundled, [item.card for item in items], libraries)
        for name in names:
            some = tables if name == models.BUNDLED else tables[:_TABLES_FOR_A_STOCK_MODEL]
            equal[name] = equal_work.measure(Path(scratch, name), some, libraries)
    return {
        **voices[voice],
        "equal_work": {name: result["speedup"] for name, result in equal.items()},
        "command_line_cold_s": as_shipped.command_line_seconds(),
        "voice": voice,
        "beams": BEAMS,
        "voices": voices,
        "models": equal,
    }


def _show(title: str, result: dict[str, Any]) -> None:
    import pandas as pd

    frame = pd.DataFrame.from_dict(result["decoders"], orient="index")
    frame["against_runtale"] = frame["median_ms"] / frame.loc["runtale", "median_ms"]
    sizes = "{tables} tables, {mean_tokens_in:.0f} tokens in and {mean_tokens_out:.0f} out"
    click.echo(f"{title} ({sizes.format(**result)})\n{frame.round(2).to_string()}\n")


@click.command()
@click.option("--data", type=Path, help="A data folder, instead of the download.")
@click.option("--voice", type=click.Choice(["plain", "paper"]), default="plain",
              help="Whose figures lead the JSON. Both are timed.")  # fmt: skip
@click.option("--tables", default=30, type=click.IntRange(2), help="How many of the test tables.")
@click.option("--model", "names", type=click.Choice(MODELS), multiple=True, default=MODELS,
              help="For equal work. Repeatable; all three by default.")  # fmt: skip
@click.option("--json", "as_json", is_flag=True)
def main(data: Path | None, voice: str, tables: int, names: tuple[str, ...], as_json: bool) -> None:
    """Times the decoders in turn, table by table. Run it on a quiet machine."""
    with redirect_stdout(sys.stderr):
        result = measure(data, voice, tables, names)
    if as_json:
        click.echo(json.dumps(result, indent=1))
        return
    for name, figures in result["voices"].items():
        _show(f"As shipped, {name} voice", figures)
    for name, figures in result["models"].items():
        _show(f"Equal work, {name}", figures)
    click.echo(f"runtale narrate answers in {result['command_line_cold_s']:.2f} s from cold.")


if __name__ == "__main__":
    main()
