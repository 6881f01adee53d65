import json
from types import SimpleNamespace

import numpy as np
import pytest

import runtale
from runtale.render import to_csv, to_html, to_markdown
from tests.render.inputs import MARKUP
from tests.scorecards.made_up import calibrated


@pytest.fixture(scope="module")
def story():
    truth, chance = calibrated()
    site = np.where(np.arange(len(truth)) % 5, "a", MARKUP)
    chances = {MARKUP: np.where(site == "a", chance, chance / 9), "other": chance[::-1]}
    given = {"features": {MARKUP: site}, "by": MARKUP, "classes": ["ok", MARKUP]}
    return runtale.narrate(y_true=truth, y_prob=chances, **given)


@pytest.fixture
def shown(monkeypatch):
    def outputs(result):
        found = []
        monkeypatch.setattr("IPython.get_ipython", lambda: SimpleNamespace(kernel=None))
        monkeypatch.setattr("IPython.display.display", lambda data, raw: found.append(data))
        result._ipython_display_()
        return found

    return outputs


def test_every_view_displays_itself_lightly_with_its_plots(story, analysis, shown):
    card = story.card
    log = runtale.narrate("epoch,val_acc\n1,0.7\n2,0.8\n3,0.75").card.history
    plotted = story, card.thresholds, card.calibration, card.slices, card.groups, card.comparison
    plotted += log, analysis, analysis.breakdown(), analysis.data_size()
    for result in (*plotted, analysis.next_sweep(), analysis.failures()):
        outputs = shown(result)
        text = json.dumps([output | {"text/plain": ""} for output in outputs])
        assert len(text) < 300_000 and "<img" not in text and "<script" not in text
        plots = [o["application/vnd.plotly.v1+json"] for o in outputs if "text/html" not in o]
        assert "var(" not in json.dumps(plots)
        assert plots or not any(result is one for one in plotted)


def test_names_stay_text_in_every_view_of_predictions(story):
    assert story.card.slices.weak
    assert "<img" not in to_html(story).partition('<script id="rt-plotly"')[0]
    assert "<img" not in to_markdown(story).replace("\\<", "")
    views = {"thresholds", "calibration", "slices", "groups", "models"}
    assert {f"{name}.csv" for name in views} <= to_csv(story).keys()


def test_a_thousand_classes_stay_light():
    assert len(runtale.narrate(np.eye(1000, dtype=int) * 5)._repr_html_()) < 100_000
