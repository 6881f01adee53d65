"""What users stored with a release opens whole. Each folder of fixtures was written by one."""

import json
from pathlib import Path

import pytest

import runtale
from runtale.narrator.narrator import load_narrator
from runtale.render import to_csv, to_html, to_markdown
from runtale.sweeps.api import load_studies
from runtale.sweeps.storage import to_plain
from training.data.own import read_narrations

VERSION_1 = Path(__file__).parent / "fixtures" / "version1"


def stored(name):
    return json.loads((VERSION_1 / name).read_bytes())


def cut_to(before, now):
    """Without the fields that later formats added."""
    if isinstance(before, dict):
        return {key: cut_to(value, now[key]) for key, value in before.items()}
    if isinstance(before, list):
        return [cut_to(*pair) for pair in zip(before, now, strict=True)]
    return now


def test_an_analysis_has_every_figure_and_sentence_that_it_had(tmp_path):
    shown = stored("analysis-shown.json")  # what that release gave for the same analysis
    analysis = runtale.load(VERSION_1 / "analysis.json")
    analysis.save(tmp_path / "again.json")
    for opened in (analysis, runtale.load(tmp_path / "again.json")):
        evidence = stored("analysis.json")["analysis"]["evidence"]
        assert cut_to(shown["to_dict"], opened.to_dict()) == shown["to_dict"]
        assert cut_to(evidence, to_plain(opened.evidence)) == evidence
        run = shown["breakdown"]["run"]
        assert to_plain(opened.breakdown(run["label"])) == shown["breakdown"]
        assert 'data-view="failures"' in to_html(opened)
    assert len(analysis.sentences) > 3
    assert all(sentence.count('"') % 2 == 0 for sentence in analysis.sentences)


def test_an_analysis_can_plan_a_next_sweep_from_the_runs_that_it_holds():
    analysis = runtale.load(VERSION_1 / "analysis.json")
    assert set(analysis.next_sweep(5).to_dict()["space"]) == set(analysis.importance["name"])


def test_studies_have_every_analysis_and_transfer():
    before, studies = stored("studies/studies.json")["studies"], load_studies(VERSION_1 / "studies")
    now = to_plain(studies)
    for name, analyses in now["analyses"].items():
        for objective, analysis in analyses.items():
            assert analysis.pop("roles")[objective] == "outcome"
            analysis["summary"] = studies.analyses[name][objective].summary
    assert cut_to(before, now) == before


def test_credentials_that_a_release_saved_are_not_shown():
    assert "LEAK-one" in str(stored("analysis-with-credentials.json"))
    analysis = runtale.load(VERSION_1 / "analysis-with-credentials.json")
    texts = [to_markdown(analysis), str(to_csv(analysis)), str(to_plain(analysis))]
    assert not [text for text in texts if "LEAK" in text]
    assert sorted(len(item.effect) for item in analysis.hyperparameters) == [2, 2, 7]
    assert analysis.breakdown().actual == analysis.best.run.score
    assert analysis.data_size().points


@pytest.mark.parametrize("voice", ["plain", "paper"])
def test_a_narrator_speaks_in_both_voices(voice):
    """Its weights are few and all but random, so only its guards make it say something true."""
    folder = VERSION_1 / "narrator"
    story = runtale.narrate({"accuracy": 0.93, "recall": 0.82}, model=folder, voice=voice)
    assert "93%" in story.text and "82%" in story.text
    assert "model" in {sentence.source for sentence in story.sentences}
    manifest = load_narrator(folder).manifest
    assert manifest.recipe == stored("narrator/runtale.json")["recipe"]


def test_a_narrator_can_be_trained_further():
    from training.narrator.exported import load_exported  # brings torch

    assert load_exported(VERSION_1 / "narrator").record["steps"] == 3


def test_own_narrations():
    (item,) = read_narrations(VERSION_1 / "narrations.jsonl")
    assert item.card.value("recall") == 0.82 and "82%" in item.narration
