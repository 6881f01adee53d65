from dataclasses import replace
from types import SimpleNamespace

import numpy as np
import pytest

from runtale.narrator.guards.constraints import Constraints, State
from runtale.narrator.guards.verifier import verify
from runtale.narrator.narrator import load_narrator
from runtale.narrator.runtime.forward import Node
from runtale.narrator.writer import WHOLE_TEXT, write_unguarded
from tests.narrator.tables import table_of
from training.data.paper_voice import to_slot_form

TABLE = table_of({"precision": 0.61, "recall": 0.83})


def allowed_after(*slots, owes_value=False):
    vocabulary, grammar = load_narrator().vocabulary, load_narrator().grammars["paper"]
    constraints = Constraints(TABLE, vocabulary, grammar)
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


def test_the_grammar_keeps_the_paper_voice_to_its_own_joints():
    narrator = load_narrator()

    def follows(sentence):
        tokens, grammar = narrator.vocabulary.encode(sentence), narrator.grammars["paper"]
        return all(token in grammar.following(tokens[:at]) for at, token in enumerate(tokens))

    written = to_slot_form(narrator.write([TABLE])[0][0].text, TABLE)
    assert follows(written) and not follows(
        written.replace(" <recall>", " <recall> <recall=> the", 1)
    )


@pytest.mark.parametrize("cuts_off", [False, True])
def test_a_model_that_never_ends_is_given_up_or_cut_off_at_the_length_limit(cuts_off):
    vocabulary = load_narrator().vocabulary
    rng, passes = np.random.default_rng(0), []
    words = vocabulary.encode("the model is good and has high scores")

    def read(nodes):
        passes.append(nodes)
        for node in nodes:
            node.log_probs = np.full(len(vocabulary.words), -np.inf)
            node.log_probs[list(words)] = -rng.random(len(words))

    babbler = SimpleNamespace(root=Node(0), read=read)
    text = write_unguarded(TABLE, replace(WHOLE_TEXT, cuts_off=cuts_off), vocabulary, babbler)
    assert len(passes) == WHOLE_TEXT.longest + 1
    assert (len(text.split()) > 100) if cuts_off else text == ""


def test_what_cannot_be_said_truly_gets_marked_rule_sentences(monkeypatch):
    monkeypatch.setattr("runtale.narrator.writer.passes", lambda *_, **__: False)
    (sentences,) = load_narrator().write([TABLE])
    assert [sentence.source for sentence in sentences] == ["rule"] * 2
    assert verify(" ".join(sentence.text for sentence in sentences), TABLE) == []
