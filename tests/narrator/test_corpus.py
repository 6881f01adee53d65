from collections import Counter

import pytest

from runtale.narrator.plan.kinds import CLAUSES
from runtale.scorecards.api import read_scorecard
from training.data.example import Example
from training.data.narrations import Narrated, load_test, load_training
from training.data.overlap import Overlap, ngrams, words
from training.data.plain import Written, parse, split_plain
from training.narrator.corpus import draw_examples
from training.narrator.phrases import common_phrases


def test_the_plain_corpus_is_large_well_formed_and_covers_every_kind():
    training, held_out = split_plain()
    written = [*training, *held_out]
    assert len({one.target for one in written}) >= 600 and len(held_out) >= 50
    assert [fault for one in written for fault in one.faults()] == []
    wordings = {(clause.kind, clause.words) for one in training for clause in one.clauses}
    counts = Counter(kind for kind, _ in wordings)
    assert [kind for kind in CLAUSES if counts[kind] < 2] == ["clash"]  # which is all slot


@pytest.mark.parametrize(
    ("reason", "fault"),
    [
        (": [finds_well] it finds most of <found>", 'may not say "most"'),
        (": [finds_well] it finds 9 in 10 of <found>", "may hold only words"),
        (": [finds_well] it finds them", "needs <found>"),
        (": [finds_well] it finds <missed>", "needs <found>"),
        (". [finds_well] It finds <found>", "shares its sentence"),
        (": [invents] it is ready", "no kind of fact"),
    ],
)
def test_a_narration_that_claims_what_code_does_not_know_is_refused(reason, fault):
    written = parse("", f"[good] <model> does well{reason}. [confirm] Confirm it.")
    assert fault in " ".join(written.faults())


@pytest.mark.parametrize("typical", [False, True])
def test_every_drawn_pair_is_sound_and_none_is_held_out(data_dir, typical):
    pairs = draw_examples(load_training(data_dir)[1], "slots", 150, seed=1, typical=typical)
    assert {type(pair) for pair in pairs} == {Example, Written}
    assert [fault for pair in pairs for fault in pair.faults()] == []
    assert len({tuple(entry.metric for entry in pair.entries) for pair in pairs}) > 75
    assert not {pair.target for pair in pairs} & {one.target for one in split_plain()[1]}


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
