import pytest

from runtale.scorecards.api import read_scorecard
from training.data.narrations import Narrated, load_test, load_training
from training.data.overlap import Overlap, ngrams, words
from training.data.plain import load_plain
from training.narrator.corpus import draw_examples
from training.narrator.phrases import common_phrases


def test_every_plain_narration_is_distinct_and_passes_the_verifier():
    examples = list(load_plain())
    assert len({example.sentences for example in examples}) >= 300
    assert [fault for example in examples for fault in example.faults()] == []


@pytest.mark.parametrize("typical", [False, True])
def test_every_drawn_pair_passes_the_verifier(data_dir, typical):
    examples = draw_examples(load_training(data_dir)[1], "slots", 150, seed=1, typical=typical)
    assert {example.voice for example in examples} == {"plain", "paper"}
    assert [fault for example in examples for fault in example.faults()] == []
    assert len({tuple(entry.metric for entry in e.table.entries) for e in examples}) > 75


def test_wording_is_expected_only_where_several_narrations_share_it_and_only_once():
    card = read_scorecard({"accuracy": "90%"})
    texts = ["It has an accuracy of 90%."] * 2 + ["Quite remarkable work!"]
    overlap = Overlap([Narrated(card, text) for text in texts])
    shared = "It has a <accuracy> of <accuracy=>."
    assert words(shared) == ("it", "has", "an", "<accuracy>", "of", "<accuracy=>", "%", ".")
    assert overlap.gain(shared, None, {}) > 0
    assert overlap.gain(shared, None, ngrams(shared)) == 0
    assert overlap.gain("Quite remarkable work!", None, {}) == 0


def test_the_validation_split_shares_no_table_with_training(data_dir):
    training, validation = load_training(data_dir)

    def tables(items):
        return {tuple(sorted(s.value for s in item.card.scores.values())) for item in items}

    assert (len(training) + len(validation), len(load_test(data_dir))) == (725, 100)
    assert validation and not tables(training) & tables(validation)


def test_phrases_stop_at_slots_and_punctuation():
    texts = [f"{word} false alarms <pos> cases, so {word}." for word in "abcdefgh"]
    assert common_phrases(texts, 5) == ["false alarms"]
