"""The sweep page's state, without a browser: what is on show answers the options on show."""

import io
import json
import os
import random
import zipfile

import pandas as pd
import pytest

import runtale
from runtale.sweeps.analysis import Analysis
from runtale.sweeps.api import load_studies
from runtale.ui import downloads, sweep_work
from runtale.ui.sweep_controls import settings
from runtale.ui.sweep_request import ROLES
from runtale.ui.sweep_state import SweepState


class InlineJob:
    """Works when it is first looked at. With `until`, it then stalls after such a message."""

    until = None

    def __init__(self, request, done):
        self.call, self.stopped, self.is_done = (request, done), False, False

    def stop(self):
        self.stopped = True

    def ready(self):
        messages, error = [], None
        if self.call and not self.stopped:
            try:
                sweep_work.explain_in_stages(messages.append, *self.call)
            except runtale.InputError as refusal:
                error = refusal
            self.call = None
            for message in messages:
                yield message
                if self.until and self.until(message):
                    return
            if error:
                raise error
            self.is_done = True


class Visitor:
    def __init__(self, files):
        self.files, self.state = files, SweepState(load_studies(), InlineJob)

    def upload(self, *names):
        self.state.give(tuple(self.files[name] for name in names))
        self.state.catch_up()

    def choose(self, control, value):
        self.state.correct(control, value)
        self.state.catch_up()

    def remove(self, column):
        self.choose("hyperparameters", [c for c in self.settings if c != column])

    @property
    def settings(self):
        return self.state.values["hyperparameters"]

    @property
    def analysed(self):
        return {item.column for item in self.state.answer.analysis.hyperparameters}


@pytest.fixture
def visitor(files, monkeypatch):
    """Without the slow views, which no control changes."""
    for view in ("failures", "data_size"):
        monkeypatch.setattr(Analysis, view, lambda *_: None)
    return Visitor(files)


def afresh(state):
    """From the controls alone."""
    values, request = state.values, state.answer.request
    source = next((s for s in request.sources if s.name == values["part"]), request.sources[0])
    if values["by"]:
        table = pd.read_csv(source)
        source = table[table[values["by"]] == values["part"]]
    return runtale.explain(
        source,
        values["objective"],
        values["direction"],
        hyperparameters=values["hyperparameters"],
        ignore=values["ignore"],
        roles={column: role for role in ROLES for column in values[role]},
        study=values["study"],
    )


def gist(analysis):
    items = {h.column: (round(h.share, 6), h.advice) for h in analysis.hyperparameters}
    return analysis.objective, analysis.direction, analysis.runs, analysis.best.settings, items


def act_at_random(visitor, draw):
    state, fields = visitor.state, settings(visitor.state)
    held = [source.name for source in state.answer.request.sources]
    usable = [n for n, own in fields.items() if own["interactive"] and own.get("visible", 1) == 1]
    control = draw.choice([*usable, *["hyperparameters", "objective", "part"] * 2])
    own = fields[control]
    choices = [c[1] if isinstance(c, tuple) else c for c in own.get("choices", [])]
    if not held or draw.random() < 0.12:
        visitor.upload(draw.choice([*visitor.files, "models.csv"]))
    elif draw.random() < 0.15:
        visitor.upload(*dict.fromkeys([*held[-2:], draw.choice(list(visitor.files))]))
    elif draw.random() < 0.15:
        visitor.upload(*draw.sample(held, len(held) - 1))
    elif "model" in fields["by"]["choices"] and "by" in usable and draw.random() < 0.4:
        visitor.choose("by", "" if state.values["by"] else "model")
    elif control == "direction":
        visitor.choose(control, draw.choice(["maximize", "minimize"]))
    elif control in usable and control != "by" and choices:
        chosen = draw.choice(choices)
        if isinstance(own["value"], list):
            chosen = [c for c in [*own["value"], chosen] if (c == chosen) != (c in own["value"])]
        visitor.choose(control, chosen)


@pytest.mark.parametrize("seed", range(int(os.environ.get("RUNTALE_WALKS", "2"))))
def test_after_every_step_the_result_is_that_of_the_options_on_show(visitor, seed, monkeypatch):
    monkeypatch.setattr(sweep_work, "transfer", lambda *_, **__: None)
    draw, state, checked = random.Random(seed), visitor.state, []
    for _ in range(22):
        before = state.answer
        act_at_random(visitor, draw)
        answer = state.answer
        assert state.step is None
        if answer.analysis is None:
            assert bool(state.problem) == bool(answer.request.sources)
            is_same_input = (answer.request.sources, answer.read.part) == (
                before.request.sources,
                before.read.part,
            )
            assert not (before.analysis and is_same_input)
        elif answer is not before:
            assert gist(answer.analysis) == gist(afresh(state)), state.values
            checked.append(answer)
    assert len(checked) >= 6


def test_a_removal_in_one_part_of_a_split_takes_only_that_column(visitor):
    visitor.upload("models.csv")
    visitor.choose("by", "model")
    visitor.remove("dropout")
    visitor.choose("part", "forest")
    assert visitor.analysed == {"max_depth"}
    assert visitor.state.answer.read.title == "models.csv, model = forest"
    visitor.choose("by", "")
    assert visitor.analysed == {"model", "C", "max_depth"}
    visitor.choose("hyperparameters", [*visitor.settings, "dropout"])
    assert "dropout" in visitor.analysed and not visitor.state.values["ignore"]


def test_each_file_keeps_its_own_corrections(visitor):
    visitor.upload("a.csv", "b.csv")
    visitor.remove("dropout")
    visitor.choose("part", "b.csv")
    assert "dropout" in visitor.analysed
    visitor.choose("part", "a.csv")
    assert "dropout" not in visitor.analysed
    visitor.upload("b.csv")
    assert "dropout" in visitor.analysed and visitor.state.answer.transfer is None


def test_an_objective_is_for_the_files_that_have_it_and_unlike_ones_are_named(visitor):
    visitor.upload("a.csv", "c.csv", "loss.csv")
    assert (
        "higher accuracy in c.csv and lower val_loss in loss.csv" in visitor.state.answer.caveats[0]
    )
    visitor.choose("objective", "val_loss")
    assert not visitor.state.answer.caveats
    visitor.choose("objective", "val_acc")
    assert visitor.state.answer.read.objectives == ("val_acc", "val_loss", "val_loss")


def test_a_wrong_file_or_a_tiny_part_costs_only_itself(visitor):
    visitor.upload("wrong.csv")
    assert "No column looks like a score" in visitor.state.problem
    visitor.upload("wrong.csv", "a.csv")
    assert not visitor.state.problem and "wrong.csv is left out" in visitor.state.answer.caveats[0]
    visitor.upload("tiny.csv")
    visitor.choose("by", "dataset")
    assert visitor.state.answer.transfer.names == ("mnist", "svhn")


def test_a_failed_correction_is_undone_even_when_the_upload_has_gone(visitor, tmp_path):
    visitor.files = {"mine.csv": tmp_path / "mine.csv"}
    pd.DataFrame({"lr": range(1, 30), "loss": range(30, 1, -1)}).to_csv(tmp_path / "mine.csv")
    visitor.upload("mine.csv")
    good, values = visitor.state.answer, visitor.state.values
    os.utime(tmp_path / "mine.csv", (0, 0))
    visitor.state.catch_up()
    assert (tmp_path / "mine.csv").stat().st_mtime > 0
    (tmp_path / "mine.csv").unlink()
    visitor.choose("direction", "maximize")
    assert "was not applied" in visitor.state.problem and "Upload it again" in visitor.state.problem
    assert visitor.state.answer is good and visitor.state.values == values


def test_a_study_keeps_its_corrections_and_a_stopped_correction_is_undone(visitor):
    visitor.upload("two.db")
    visitor.choose("direction", "maximize")
    visitor.choose("study", "second")
    assert visitor.state.answer.analysis.direction == "minimize"
    visitor.choose("study", "first")
    visitor.state.correct("direction", "minimize")
    visitor.state.stop()
    assert (
        visitor.state.values["direction"] == visitor.state.answer.analysis.direction == "maximize"
    )


def test_downloads_name_their_study_and_say_when_the_work_was_stopped(visitor, monkeypatch):
    def saved(suffix):
        return downloads.content(suffix, *visitor.state.take_away())

    visitor.upload("two.db")
    assert settings(visitor.state)["study"]["choices"] == ["first", "second"]
    monkeypatch.setattr(InlineJob, "until", lambda _, m: getattr(m, "plan", None))
    visitor.choose("study", "second")
    visitor.state.stop()
    name = downloads.file_name(visitor.state.outline(), "md")
    assert name == "runtale-two-db-study-second.md" and visitor.state.is_stopped
    about = zipfile.ZipFile(io.BytesIO(saved("zip"))).read("about.csv")
    for content in (saved("html"), saved("md"), about):
        assert b"study second" in content and b"was stopped" in content
    assert not json.loads(saved("json"))["input"]["finished"]

    monkeypatch.setattr(InlineJob, "until", None)
    monkeypatch.setattr(sweep_work, "analyse_in_stages", None)  # the fit is not made again
    visitor.state.resume()
    visitor.state.catch_up()
    assert json.loads(saved("json"))["input"]["finished"] and b"was stopped" not in saved("md")
