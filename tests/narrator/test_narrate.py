import json
import shutil
from concurrent.futures import ThreadPoolExecutor

import pytest

import runtale
from benchmarks.narration import seeded_cards
from runtale.narrator.api import narrate_cards
from runtale.narrator.guards.verifier import verify
from runtale.narrator.narrator import BUNDLED_NARRATOR
from training.data.narrations import load_test
from training.evaluation.bleu import corpus_bleu

SCORES = {"accuracy": 0.9304, "precision": 0.2369, "recall": 0.8185}


def test_paper_narrations_of_seeded_tables_are_true_complete_and_the_models_own():
    cards = seeded_cards(40, seed=1)
    stories = [story for story in narrate_cards(cards, "paper") if story.table.entries]
    for story in stories:
        assert verify(story.text, story.table) == []
        assert all(entry.shown in story.text for entry in story.table.entries)
    assert sum(any(s.source == "rule" for s in story.sentences) for story in stories) <= 4


def test_the_bundled_narrator_is_small_and_fluent(data_dir):
    assert sum(path.stat().st_size for path in BUNDLED_NARRATOR.iterdir()) < 30e6
    test = load_test(data_dir)
    stories = narrate_cards([item.card for item in test], "paper")
    # The best published system's. The measured figure is no floor: int8 rounding differs by CPU.
    assert corpus_bleu([s.text for s in stories], [item.narration for item in test]) > 14.34


@pytest.mark.parametrize(
    "name", ["High", "<30", "50.00%", "詐欺", "احتيال", 'a. "b" (c', "recall", "<found>", "[good]"]
)
def test_class_names_come_out_as_typed(name):
    story = runtale.narrate(SCORES, classes=["ok", name], positive=name, balanced=False)
    assert f'"{name}"' in story.text
    assert {sentence.source for sentence in story.sentences} == {"model"}


def test_the_users_terms_are_kept():
    text = runtale.narrate({"Sensitivity": 0.81, "PPV": 0.62}, voice="paper").text
    assert "sensitivity" in text and "PPV" in text and "recall" not in text


def test_the_result_is_plain_data():
    story = runtale.narrate(SCORES, class_counts={"ok": 9750, "fraud": 250})
    result = json.loads(json.dumps(story.to_dict(), allow_nan=False))
    assert result["text"] == " ".join(sentence["text"] for sentence in result["sentences"])
    assert result["baseline"] == 0.975 and result["scores"]["recall"] == 0.8185
    assert "no_better_than_baseline" in [finding["kind"] for finding in result["findings"]]


def test_scores_outside_the_narrators_own_are_left_to_the_findings():
    first, second = runtale.narrate_many([{"mcc": 0.4}, SCORES], voice="paper")
    assert [sentence.source for sentence in first.sentences] == ["rule"]
    assert any("MCC" in finding.text for finding in first.findings)
    assert "81.85%" in second.text


@pytest.mark.parametrize("voice", ["plain", "paper"])
def test_a_text_does_not_depend_on_its_batch(voice, monkeypatch):
    monkeypatch.setattr("runtale.narrator.narrator.thread_count", lambda: 4)
    cards = seeded_cards(12, seed=2)
    alone = [narrate_cards([card], voice)[0].text for card in cards]
    assert [story.text for story in narrate_cards(cards, voice)] == alone


def test_threads_get_the_same_text_as_single_calls():
    sources = [{"recall": 0.11 * step, "precision": 0.95 - 0.1 * step} for step in range(1, 9)]
    with ThreadPoolExecutor(4) as pool:
        together = [story.text for story in pool.map(runtale.narrate, sources)]
    assert together == [runtale.narrate(source).text for source in sources]


@pytest.mark.parametrize(
    ("source", "options", "cause"),
    [
        ({"accuracy": "140%"}, {}, "140"),
        (SCORES, {"voice": "loud"}, "plain or paper"),
        (SCORES, {"device": "tpu"}, "auto, cpu or cuda"),
        (SCORES, {"model": "no such folder"}, "not a folder"),
    ],
)
def test_bad_input_names_its_cause(source, options, cause):
    with pytest.raises(runtale.InputError, match=cause):
        runtale.narrate(source, **options)


def test_a_bad_source_among_many_is_named_by_its_number():
    with pytest.raises(runtale.InputError, match="Source 2"):
        runtale.narrate_many([SCORES, {"accuracy": "140%"}])


@pytest.mark.parametrize(
    ("file", "content", "cause"),
    [
        ("runtale.json", None, "not an exported narrator"),
        ("runtale.json", "[", "cannot be read"),
        ("runtale.json", '{"format_version": 99}', "Upgrade Runtale"),
        ("decoder.onnx", None, "decoder.onnx is missing"),
        ("weights.safetensors", "cut short", "not the file that was exported"),
    ],
)
def test_a_broken_narrator_gets_a_clear_error(tmp_path, file, content, cause):
    folder = shutil.copytree(BUNDLED_NARRATOR, tmp_path / "narrator")
    (folder / file).unlink()
    if content:
        (folder / file).write_text(content)
    with pytest.raises(runtale.InputError, match=cause):
        runtale.narrate(SCORES, model=folder)
