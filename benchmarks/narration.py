"""python -m benchmarks.narration: how true, how fluent and how varied the narrator is."""

import json
import random
from collections.abc import Sequence
from pathlib import Path
from typing import Any

import click

from runtale.narrator.api import narrate_cards
from runtale.narrator.guards.rules import rule_text
from runtale.narrator.guards.verifier.parse import read
from runtale.narrator.linearise import VOICES, Voice
from runtale.narrator.narration import Narration
from runtale.narrator.narrator import load_narrator
from runtale.scorecards.scorecard import Scorecard
from training.command import command, data_option
from training.data.narrations import load_test
from training.data.synthetic import random_scorecard
from training.evaluation.bleu import corpus_bleu
from training.evaluation.faults import error_rates

SEED = 20_000  # no training run or tuning draws from it
_UNGUARDED_TABLES = 100


def seeded_cards(count: int, seed: int = SEED) -> list[Scorecard]:
    rng = random.Random(seed)
    return [random_scorecard(rng) for _ in range(count)]


def _truth(stories: Sequence[Narration], voice: Voice, model: str | None) -> dict[str, Any]:
    stories = [story for story in stories if story.table.entries]
    tables, strict = [story.table for story in stories], voice == "plain"
    unguarded = load_narrator(model).write_unguarded(tables[:_UNGUARDED_TABLES], voice)
    by_rule = [any(sentence.source == "rule" for sentence in story.sentences) for story in stories]
    masked = {read(s.text, story.table).masked for story in stories[:100] for s in story.sentences}
    return {
        "faulty": error_rates([story.text for story in stories], tables, strict=strict)[
            "any_fault"
        ],
        "with_rule_sentence": sum(by_rule) / len(stories),
        "guards_off": error_rates(unguarded, tables[:_UNGUARDED_TABLES], strict=strict),
        "distinct_sentences_in_100": len(masked),
    }


@command
@data_option
@click.option("--model", help="A folder or Hub id, instead of the bundled narrator.")
@click.option("--tables", default=1000, type=click.IntRange(1), help="How many seeded tables.")
@click.option("--show", default=0, help="Only print this many plain narrations of seeded tables.")
def main(data: Path | None, model: str | None, tables: int, show: int) -> None:
    """Measures both voices on the 100 test tables and on seeded tables. Prints JSON."""
    if show:
        for story in narrate_cards(seeded_cards(show), model=model):
            click.echo(f"- {story.text}")
        return
    test = load_test(data)
    references = [item.narration for item in test]
    result: dict[str, Any] = {
        "rule_bleu": corpus_bleu([rule_text(i.table) for i in test], references)
    }
    for voice in VOICES:
        # One at a time, as `narrate` does: in a batch, int8 rounding can tip a close choice.
        stories = [narrate_cards([item.card], voice, model)[0] for item in test]
        result[voice] = {
            "bleu": corpus_bleu([story.text for story in stories], references),
            "test": _truth(stories, voice, model),
            "seeded": _truth(narrate_cards(seeded_cards(tables), voice, model), voice, model),
        }
    click.echo(json.dumps(result, indent=1))


if __name__ == "__main__":
    main()
