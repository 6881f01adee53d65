"""The narration page's state, without a browser: what is on show answers the options on show."""

import os
import random

import pytest

import runtale
from runtale.narrator.api import narrate_cards
from runtale.tables import text_document
from runtale.ui import work
from runtale.ui.narration_controls import reasons, settings
from runtale.ui.narration_state import NarrationState, Question, options_of
from tests.scorecards.made_up import calibrated

REPORT = """\
              precision    recall  f1-score   support

     healthy       0.99      0.94      0.96       960
        sick       0.33      0.75      0.46        40

    accuracy                           0.93      1000
"""
INPUTS = {
    "matrix": ",healthy,sick\nhealthy,900,60\nsick,10,30",
    "pets": ",cat,dog\ncat,80,20\ndog,5,95",
    "three": "[[50 3 2]\n [4 40 6]\n [1 9 30]]",
    "report": f"[[900  60]\n [ 10  30]]\n{REPORT}AUC: 0.91",
    "scores": "accuracy: 0.91\nprecision: 0.3\nrecall: 0.8",
    "models": "model,accuracy,f1\nforest,0.91,0.6\nlinear,0.88,0.7",
    "cases": "y_true,y_prob,site\n"
    + "\n".join(
        f"{y},{p:.3f},{'ab'[n % 2]}" for n, (y, p) in enumerate(zip(*calibrated(), strict=True))
    ),
    "wrong": "accuracy: 140%",
}
TYPED = {
    "classes": ["", "ok, fraud", "fraud, ok", "a, b, c", "one"],
    "class_counts": ["", "9750, 250", "910, 90", "1, 2, 3", "many"],
    "threshold": ["", "0.3", "7"],
    "miss_cost": ["", "10"],
    "min_recall": ["", "80%"],
    "min_precision": ["", "high"],
}


def narrate(sources, voice, **options):
    return narrate_cards([work.read_card(sources, None, **options)], voice)[0]


class Visitor:
    def __init__(self):
        self.state = NarrationState(Question(), None)

    def paste(self, *names):
        self.state.give(narrate, Question(tuple(text_document(INPUTS[name]) for name in names)))
        return self

    def choose(self, voice=None, **changes):
        self.state.correct(narrate, changes, voice or self.state.question.voice)
        return self

    @property
    def card(self):
        return self.state.narration.card


@pytest.mark.parametrize("seed", range(int(os.environ.get("RUNTALE_WALKS", "3"))))
def test_after_every_step_the_result_is_that_of_the_options_on_show(seed):
    draw, visitor, checked = random.Random(seed), Visitor(), 0
    state = visitor.state
    for _ in range(60):
        fields = {name: own for name, own in settings(state).items() if own["visible"] is True}
        name, had_result = draw.choice(list(fields)), state.narration is not None
        if draw.random() < 0.25 or not state.question.sources:
            old = state.question.sources
            visitor.paste(*draw.sample(list(INPUTS), draw.random() < 0.9))
            assert state.question.sources == old or not state.question.corrections
        else:
            choices = TYPED.get(name) or fields[name].get("choices", [True, False])
            value = draw.choice([c[1] if isinstance(c, tuple) else c for c in choices])
            visitor.choose(draw.choice(["plain", "paper", *[None] * 6]), **{name: value})
            assert state.narration or not had_result
            assert state.problem or state.values[name] == value
        if state.narration is None:
            assert bool(state.problem) == bool(state.question.sources)
            continue
        (source,) = state.question.sources
        fresh = runtale.narrate(source, voice=state.question.voice, **options_of(state.values))
        for field in ("classes", "positive", "confusion", "scores", "shares", "thresholds"):
            assert getattr(visitor.card, field) == getattr(fresh.card, field), state.values
        assert (state.narration.text, state.narration.findings) == (fresh.text, fresh.findings)
        checked += 1
    assert checked >= 30


def test_a_new_input_starts_clean():
    visitor = Visitor().paste("scores").choose(classes="ok, fraud", class_counts="9750, 250")
    visitor.choose(balanced="imbalanced").paste("pets")
    assert visitor.card.classes == ("cat", "dog") and visitor.card.balanced is None
    assert visitor.state.narration.text == runtale.narrate(INPUTS["pets"]).text


def test_a_chosen_class_stays_chosen_under_every_name():
    visitor = Visitor().paste("matrix").choose(positive="healthy").choose(class_counts="960, 40")
    assert visitor.card.positive == "healthy"
    assert visitor.choose(classes="well, ill").card.positive == "well"
    assert visitor.choose(classes="").card.positive == "healthy"


def test_a_flip_that_the_sizes_cause_is_shown_and_can_be_undone():
    visitor = Visitor().paste("matrix").choose(class_counts="910, 90")
    assert (
        visitor.state.values["transpose"] and "class sizes" in reasons(visitor.state)["transpose"]
    )
    assert visitor.choose(transpose=False).card.confusion == ((900, 60), (10, 30))


def test_a_swap_keeps_a_reports_names_and_drops_its_auc():
    card = Visitor().paste("report").choose(transpose=True).card
    assert (card.classes, card.confusion) == (("healthy", "sick"), ((900, 10), (60, 30)))
    assert "auc" not in card.scores and not card.warnings


def test_sizes_work_alone():
    visitor = Visitor().paste("scores").choose(class_counts="9750, 250")
    assert (visitor.card.baseline, visitor.card.positive) == (0.975, "class 2")


def test_a_failed_correction_names_its_field_and_keeps_the_result():
    visitor = Visitor().paste("matrix")
    good = visitor.state.narration
    state = visitor.choose(class_counts="1, 2, 3").state
    assert state.problem.startswith('"1, 2, 3" was not applied. Class sizes: ')
    assert state.narration is good and state.values["class_counts"] == ""


def test_several_files_are_compared(tmp_path):
    paths = tuple(tmp_path / f"{name}.txt" for name in ("old", "new"))
    for path, score in zip(paths, (0.7, 0.9), strict=True):
        path.write_text(f"accuracy: {score}\nf1: {score}")
    state = NarrationState(Question(), None)
    state.give(narrate, Question(paths))
    assert state.narration.text == runtale.compare(paths).text


def test_models_of_different_tasks_are_not_compared():
    assert "Compare models of one task" in Visitor().paste("matrix", "pets").state.problem
    assert Visitor().paste("matrix", "report").state.narration
