"""python -m export.onnx_narrator runs/compact inference/runtale/bundled/narrator"""

import tempfile
from collections.abc import Sequence
from dataclasses import asdict, replace
from pathlib import Path

import click

from export import calibration
from export.card import model_card
from export.convert import write_narrator
from export.parity import Parity, ParityCheck
from runtale.errors import InputError
from runtale.narrator.runtime.manifest import CARD, FILES, MANIFEST, read_manifest
from training.command import command, data_option
from training.data.own import load_splits, train_file_option
from training.narrator.checkpoint import Checkpoint
from training.narrator.corpus import Pair, draw_examples
from training.narrator.exported import load_any


def export_narrator(
    checkpoint: Checkpoint, out: Path, examples: Sequence[Pair], samples: Sequence[Pair] = ()
) -> Parity:
    """Replaces `out` whole, and only once the new narrator has passed its parity check.

    The check reads `examples`. int8 is tried if there are `samples` to calibrate it on.
    """
    held = {path.name for path in out.iterdir()} if out.is_dir() else set()
    if out.is_file() or (held and not {MANIFEST} <= held <= set(FILES)):
        raise InputError(f"{out} holds something other than a narrator. Choose another folder.")
    out = out.resolve()  # a link to the folder stays a link
    out.parent.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory(dir=out.parent) as scratch:
        draft, parity = _checked_draft(checkpoint, Path(scratch), examples, samples)
        manifest = read_manifest(draft)
        manifest = replace(manifest, scores=manifest.scores | asdict(parity))
        manifest.write(draft)
        (draft / CARD).write_text(model_card(manifest), encoding="utf-8")
        if out.exists():
            out.rename(Path(scratch) / "old")
        draft.rename(out)
    return parity


def _checked_draft(
    checkpoint: Checkpoint, scratch: Path, examples: Sequence[Pair], samples: Sequence[Pair]
) -> tuple[Path, Parity]:
    """In int8 if that is asked for and passes, and otherwise in fp32."""
    fp32, int8 = scratch / "fp32", scratch / "int8"
    write_narrator(checkpoint, fp32)
    check = ParityCheck(checkpoint, fp32, examples)
    if samples:
        write_narrator(checkpoint, int8, samples)
        parity = check.measure(int8)
        if not (failures := parity.failures()):
            return int8, parity
        click.echo(
            f"In int8, {'; '.join(failures)}. Trying fp32, which is larger and slower.", err=True
        )
    parity = check.measure(fp32)
    if failures := parity.failures():
        raise InputError(f"Nothing was exported: {'; '.join(failures)}.")
    return fp32, parity


@command
@click.argument("source", type=Path)
@click.argument("out", type=Path)
@data_option
@train_file_option
@click.option("--fp32", is_flag=True, help="Do not try int8.")
@click.option("--tables", default=100, type=click.IntRange(1), help="How many the check uses.")
def main(
    source: Path, out: Path, data: Path | None, train_file: Path | None, fp32: bool, tables: int
) -> None:
    """Exports SOURCE, a finished training run or an exported narrator, to the folder OUT."""
    checkpoint = load_any(source)
    targets = checkpoint.recipe.targets
    training, validation = load_splits(train_file, data, targets)
    examples = draw_examples(validation or training, targets, tables, -1, held_out=True)
    samples = [] if fp32 else draw_examples(training, targets, calibration.PAIRS, seed=0)
    for name, value in asdict(export_narrator(checkpoint, out, examples, samples)).items():
        click.echo(f"{name}: {value}")


if __name__ == "__main__":
    main()
