from dataclasses import replace

import numpy as np
import pytest

from runtale.narrator.guards.constraints import Constraints, State
from runtale.narrator.guards.situation import BIT_COUNT, EDGES, situation
from runtale.narrator.guards.verifier import verify
from runtale.narrator.narrator import load_narrator
from runtale.narrator.runtime.forward import Batch, Node
from runtale.narrator.writer import WHOLE_TEXT, write_unguarded
from tests.narrator.tables import table_of
from training.data.plain import load_plain
from training.narrator.situations import true_situations

TABLE = table_of({"precision": 0.61, "recall": 0.83})


def allowed_after(*slots, owes_value=False):
    vocabulary, grammar = load_narrator().vocabulary, load_narrator().grammars["paper"]
    constraints = Constraints(TABLE, vocabulary, grammar, may_recall=True)
    state = State(frozenset(), owes_value)
    for slot in slots:
        state = constraints.advance(state, vocabulary.slots[slot])
    indices = np.flatnonzero(list(constraints.mask(state)))
    return {vocabulary.tokenizer.id_to_token(int(index)) for index in indices}


def test_no_digit_and_no_absent_slot_may_be_written():
    special = {token for token in allowed_after() if "<" in token or any(map(str.isdigit, token))}
    assert special == {"<precision>", "<precision=>", "<recall>", "<recall=>", "<neg>", "<pos>"}


@pytest.mark.parametrize(
    ("written", "may", "may_not"),
    [
        (["<recall>"], "<recall=>", "<precision=>"),
        (["<precision>", "<recall>"], "<precision=>", "<recall=>"),
        (["<precision>", "<recall>", "<precision=>"], "<recall=>", "<precision=>"),
        (["<recall=>"], "<recall>", "<precision>"),
        (["<recall=>"], "<recall>", "."),
        (["<recall>", "<recall=>"], ".", "<recall=>"),
    ],
)
def test_a_value_goes_only_with_its_own_name(written, may, may_not):
    allowed = allowed_after(*written)
    assert may in allowed and may_not not in allowed


def test_a_sentence_that_owes_a_value_cannot_end():
    assert "." not in allowed_after(owes_value=True)


def test_a_branch_of_the_cache_does_not_see_its_siblings():
    narrator = load_narrator()

    def last_step(sibling_tokens):
        source = narrator.source(TABLE, "plain")
        batch = Batch(*narrator.sessions, narrator.manifest.architecture, [source])
        root = node = Node(narrator.manifest.architecture.start_id)
        batch.compute({0: [root]})
        for token in sibling_tokens:  # enough of them to make the cache grow
            batch.compute({0: [root.child(token)]})
        for token in (20, 21, 22):
            batch.compute({0: [node := node.child(token)]})
        return node.log_probs

    np.testing.assert_allclose(last_step(range(30, 70)), last_step([]), atol=0.05)


def test_the_grammar_keeps_each_voice_to_its_own_joints():
    narrator = load_narrator()

    def follows(voice, sentence):
        tokens = narrator.vocabulary.encode(sentence)
        grammar = narrator.grammars[voice]
        return all(token in dict(grammar.following(tokens[:at])) for at, token in enumerate(tokens))

    written = next(iter(load_plain())).sentences[0]
    assert follows("plain", written) and not follows("paper", written)
    assert not follows("plain", "Its <recall> is is <recall=>.")


def test_a_sentence_suits_only_the_situations_in_which_it_can_be_true():
    suited = true_situations("Its <recall> is <recall=>, so it misses few <pos> cases.", [TABLE])

    def suits(**scores):
        features = situation(table_of(scores))
        return suited & features == features

    assert suits(recall=0.95) and suits(recall=0.8, precision=0.05, auc=0.99)
    assert not suits(recall=0.6) and not suits(precision=0.83)


def test_the_situation_bits_are_those_that_exported_narrators_hold():
    """Another threshold, metric or verdict needs a new format version, and new n-grams."""
    percentages = [10, 26, 30, 33, 41, 50, 54, 59, 67, 70, 74, 76, 85, 90, 98]
    assert [100 * edge for edge in EDGES] == pytest.approx(percentages)
    bits = [index for index in range(BIT_COUNT) if situation(TABLE) >> index & 1]
    assert (BIT_COUNT, bits) == (174, [0, 29, 38, 53, 59, 60, 80, 100, 120, 145, 149, 151, 168])


def test_a_false_sentence_is_left_before_it_is_finished():
    narrator = load_narrator()
    tokens = narrator.vocabulary.encode(
        "Its <recall> is <recall=>, so few <pos> cases slip past it."
    )

    def can_be_written(constraints):
        state = State(frozenset())
        for at, token in enumerate(tokens):
            if token not in constraints.choices(state, tokens[:at]):
                return False
            state = constraints.advance(state, token)
        return True

    high, low = (
        Constraints(table_of({"recall": r}), narrator.vocabulary, narrator.grammars["plain"], False)
        for r in (0.83, 0.3)
    )
    assert can_be_written(high) and not can_be_written(low)
    assert can_be_written(low.in_any_situation())


@pytest.mark.parametrize("cuts_off", [False, True])
def test_a_model_that_never_ends_is_given_up_or_cut_off_at_the_length_limit(cuts_off):
    vocabulary = load_narrator().vocabulary
    rng, passes = np.random.default_rng(0), 0
    words = vocabulary.encode("the model is good and has high scores")
    writer = write_unguarded(TABLE, replace(WHOLE_TEXT, cuts_off=cuts_off), vocabulary, Node(0))
    with pytest.raises(StopIteration) as stop:
        while True:
            for node in next(writer):
                node.slots, node.log_probs = [0], np.full(len(vocabulary.words), -np.inf)
                node.log_probs[list(words)] = -rng.random(len(words))
            passes += 1
    assert passes == WHOLE_TEXT.longest + 1
    assert (len(stop.value.value.split()) > 100) if cuts_off else stop.value.value == ""


def test_what_cannot_be_said_truly_gets_marked_rule_sentences(monkeypatch):
    monkeypatch.setattr("runtale.narrator.writer.passes", lambda *_, **__: False)
    (sentences,) = load_narrator().write([TABLE], "plain")
    assert [sentence.source for sentence in sentences] == ["rule"] * 3
    assert verify(" ".join(sentence.text for sentence in sentences), TABLE, strict=True) == []
