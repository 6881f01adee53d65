"""python -m training.tune: compares decoding settings for the paper voice, on validation alone."""

import time
from dataclasses import replace
from itertools import product
from pathlib import Path

import click

from runtale.narrator.narrator import load_narrator
from runtale.narrator.writer import PAPER_STYLE
from training.command import command, data_option
from training.data.narrations import load_training
from training.evaluation.bleu import corpus_bleu


@command
@data_option
@click.option("--model", help="A folder or Hub id, instead of the bundled narrator.")
@click.option("--length-penalty", "penalties", multiple=True, default=(0.0, 1.0))
@click.option("--margin", "margins", multiple=True, default=(2.0, 4.0))
@click.option("--fewest-tokens", "lengths", multiple=True, default=(0, 50))
def main(
    data: Path | None,
    model: str | None,
    penalties: tuple[float, ...],
    margins: tuple[float, ...],
    lengths: tuple[int, ...],
) -> None:
    """Prints the validation BLEU of each combination of settings."""
    validation = load_training(data)[1]
    tables, references = [item.table for item in validation], [i.narration for i in validation]
    distinct, usual = list(dict.fromkeys(tables)), PAPER_STYLE
    for penalty, margin, length in product(penalties, margins, lengths):
        beam = replace(usual.beam, length_penalty=penalty, margin=margin)
        started = time.perf_counter()
        written = load_narrator(model).write(
            distinct, "paper", replace(usual, beam=beam, fewest_tokens=length)
        )
        texts = [" ".join(s.text for s in written[distinct.index(table)]) for table in tables]
        click.echo(
            f"length penalty {penalty}, margin {margin}, fewest tokens {length}: "
            f"BLEU {corpus_bleu(texts, references):.2f}, "
            f"length {len(' '.join(texts)) / len(' '.join(references)):.2f} of the references', "
            f"{time.perf_counter() - started:.0f} s"
        )


if __name__ == "__main__":
    main()
