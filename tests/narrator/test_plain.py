"""The plain voice as the bundled narrator writes it."""

import pytest

import runtale
from benchmarks.matrices import seeded_matrices
from benchmarks.narration import falsehoods, narrated, seeded_cards
from runtale.narrator import prose
from runtale.narrator.api import narrate_cards
from runtale.narrator.guards.grammar import NO_NGRAMS, Ngrams, clause_key
from runtale.narrator.narrator import load_narrator
from runtale.narrator.plan.fact import fact
from runtale.narrator.plan.kinds import CLAUSES, marker
from runtale.render import to_markdown
from runtale.render.narration import narration_outline
from runtale.render.terminal import terminal
from training.data.plain import split_plain

LEAVERS = "true \\ predicted,stayed,left\nstayed,4584,16\nleft,372,28"


def test_an_independent_check_finds_nothing_false():
    stories = [(matrix, narrated(matrix)) for matrix in seeded_matrices(150, seed=1)]
    assert [claim for pair in stories for claim in falsehoods(*pair)] == []
    assert sum(any(s.source == "rule" for s in story.sentences) for _, story in stories) <= 7


def test_a_narration_tells_its_plan_in_two_to_five_sentences_and_ninety_words():
    for story in narrate_cards(seeded_cards(120, seed=2)):
        assert 2 <= len(story.sentences) <= 5 and len(story.text.split()) <= 90
        assert tuple(one for s in story.sentences for one in s.facts) == story.plan.facts
        assert not set("<>[]") & set(story.text)
        for sentence in story.sentences:
            for start, end, metric in sentence.values:
                shown = story.table.get(metric).shown
                assert float(sentence.text[start:end].strip("about %")) == float(
                    shown.strip("about %")
                )


def wordings(narrator, kind, tokens=()):
    """Every clause that the n-grams allow."""
    vocabulary = narrator.vocabulary
    for token in narrator.ngrams.after(clause_key(vocabulary.plan_tokens[marker(kind)], tokens)):
        if token == vocabulary.end:
            yield vocabulary.decode(tokens)
        else:
            yield from wordings(narrator, kind, (*tokens, token))


def test_the_model_can_write_the_clauses_of_the_corpus_and_no_others():
    taught = {(clause.kind, clause.words) for one in split_plain()[0] for clause in one.clauses}
    assert {(k, words) for k in CLAUSES for words in wordings(load_narrator(), k)} == taught


def test_a_fact_that_the_model_cannot_word_gets_a_marked_rule_sentence(monkeypatch):
    monkeypatch.setattr(load_narrator(), "ngrams", Ngrams(NO_NGRAMS))
    story = runtale.narrate(LEAVERS)
    assert story.sentences == prose.rule_sentences(story.plan, story.table)
    assert "Written by rule" in to_markdown(story)


def test_the_page_does_not_repeat_a_finding_that_the_narration_tells():
    story = runtale.narrate(LEAVERS)
    told = [finding for finding in story.findings if story.tells(finding)]
    assert "hidden_failing_class" in [finding.kind for finding in told]
    shown = terminal([narration_outline(story)], 1000)
    assert shown.count("28 of") == 1
    assert all(finding.text in to_markdown(story).replace("\\", "") for finding in told)


@pytest.mark.parametrize(
    ("join", "words", "reads_well"),
    [
        (", but", "it gets <calls> right", True),
        (", so", "it is sound, as it gets <calls> right", False),
        (".", "it is hard to rely on, with <calls> right", False),
    ],
)
def test_a_clause_may_not_echo_another_or_double_a_link(join, words, reads_well):
    told = [
        prose.Told(fact("weak", model="this model"), "", "<model> is too weak to rely on"),
        prose.Told(fact("finds_badly", found="1 of 9"), ":", "it finds <found>"),
        prose.Told(fact("calls_right", calls="1 of 1"), join, words),
    ]
    assert prose.reads_well(told) == reads_well
