"""python -m benchmarks.narration: how true, how fluent and how varied the narrator is."""

import json
import random
from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path
from statistics import fmean
from typing import Any

import click

import runtale
from benchmarks.matrices import Matrix, seeded_matrices
from benchmarks.truth import false_claims
from runtale.narrator.api import narrate_cards
from runtale.narrator.guards.verifier.parse import read
from runtale.narrator.narration import Narration
from runtale.narrator.narrator import load_narrator
from runtale.narrator.prose import Told, rule_sentences
from runtale.scorecards.scorecard import Scorecard
from training.command import command, data_option
from training.data.narrations import load_test
from training.data.plain import Clause, split_plain
from training.data.synthetic import random_scorecard
from training.evaluation.bleu import corpus_bleu
from training.evaluation.faults import error_rates

SEED = 30_000  # no training run or tuning draws from it
_UNGUARDED_TABLES = 100


def seeded_cards(count: int, seed: int = SEED) -> list[Scorecard]:
    rng = random.Random(seed)
    return [random_scorecard(rng) for _ in range(count)]


def narrated(matrix: Matrix, model: str | None = None) -> Narration:
    return runtale.narrate(matrix.to_csv(), positive=matrix.positive, model=model)


def falsehoods(matrix: Matrix, story: Narration) -> list[str]:
    text = f"{story.headline}. {story.text}"
    return false_claims(text, matrix.classes, matrix.counts, matrix.positive)


def _with_rule(stories: Sequence[Narration]) -> float:
    return fmean(any(s.source == "rule" for s in story.sentences) for story in stories)


def _slot_form(clauses: Iterable[Clause | Told]) -> list[str]:
    """Its sentences."""
    return "".join(f"{one.join} {one.words}" for one in clauses).strip().split(". ")


def _plain(count: int, model: str | None) -> dict[str, Any]:
    matrices = list(seeded_matrices(count, SEED))
    stories = [narrated(matrix, model) for matrix in matrices]
    told = [load_narrator(model).tell([story.plan], [story.table])[0] for story in stories]
    written, taught = [s for one in told for s in _slot_form(one)], split_plain()[0]
    sentences = {sentence for one in taught for sentence in _slot_form(one.clauses)}
    clauses = {clause.words for one in taught for clause in one.clauses}
    lengths = [len(story.text.split()) for story in stories]
    return {
        "narrations": count,
        "false": [claim for found in map(falsehoods, matrices, stories) for claim in found],
        "with_rule_sentence": _with_rule(stories),
        "mean_words": fmean(lengths),
        "most_words": max(lengths),
        "distinct_sentences": len(set(written)),
        "verbatim_sentences": fmean(sentence in sentences for sentence in written),
        "verbatim_clauses": fmean(clause.words in clauses for one in told for clause in one),
    }


def _paper(stories: Sequence[Narration], model: str | None) -> dict[str, Any]:
    stories = [story for story in stories if story.table.entries]
    tables = [story.table for story in stories]
    unguarded = load_narrator(model).write_unguarded(tables[:_UNGUARDED_TABLES])
    masked = {read(s.text, story.table).masked for story in stories[:100] for s in story.sentences}
    return {
        "faulty": error_rates([story.text for story in stories], tables)["any_fault"],
        "with_rule_sentence": _with_rule(stories),
        "guards_off": error_rates(unguarded, tables[:_UNGUARDED_TABLES]),
        "distinct_sentences_in_100": len(masked),
    }


def _side_by_side(count: int, model: str | None) -> Iterator[str]:
    for matrix in seeded_matrices(count, SEED):
        story = narrated(matrix, model)
        by_rule = " ".join(s.text for s in rule_sentences(story.plan, story.table))
        yield f"{matrix.to_csv()}\nModel: {story.text}\nRule:  {by_rule}\n"


@command
@data_option
@click.option("--model", help="A folder or Hub id, instead of the bundled narrator.")
@click.option("--matrices", default=2000, type=click.IntRange(1), help="For the plain voice.")
@click.option("--tables", default=1000, type=click.IntRange(1), help="For the paper voice.")
@click.option("--show", default=0, help="Only print this many plain narrations.")
def main(data: Path | None, model: str | None, matrices: int, tables: int, show: int) -> None:
    """Measures both voices, and prints JSON. Exits 1 if a plain narration is false."""
    if show:
        click.echo("\n".join(_side_by_side(show, model)))
        return
    test = load_test(data)
    stories = narrate_cards([item.card for item in test], "paper", model)
    paper = {
        "bleu": corpus_bleu([s.text for s in stories], [item.narration for item in test]),
        "test": _paper(stories, model),
        "seeded": _paper(narrate_cards(seeded_cards(tables), "paper", model), model),
    }
    plain = _plain(matrices, model)
    click.echo(json.dumps({"plain": plain, "paper": paper}, indent=1))
    raise SystemExit(bool(plain["false"]))


if __name__ == "__main__":
    main()
