import csv
import io
import json
import re
from dataclasses import replace
from html.parser import HTMLParser

import plotly.graph_objects as go
import pytest
from markdown_it import MarkdownIt

import runtale
from runtale.render import to_csv, to_html, to_markdown
from runtale.render.narration import narration_outline
from runtale.render.outline import Outline, Paragraph, Tabular
from runtale.render.sweep import sweep_outline
from runtale.render.terminal import terminal
from runtale.render.views.breakdown import breakdown_steps
from runtale.render.views.effects import effect_plot
from runtale.render.views.pairs import pair_plot
from runtale.sweeps.studies import load_studies
from tests.render.inputs import FORMULA, MARKUP, MATRIX, TEMPLATE

SENTENCE = ("Its recall is 80% and its precision is 44.44%.", "model")
SLOTTED = ("Its <recall> is <recall=> and its <precision> is <precision=>.", "model")


class Page(HTMLParser):
    def __init__(self, text):
        super().__init__()
        self.tags, self.text = [], ""
        self.feed(re.sub(r"(?s)<(script|style)\b.*?</\1>", "", text))
        self.figures = [json.loads(a["figure"]) for tag, a in self.tags if tag == "rt-plot"]
        self.views = [a["data-view"] for tag, a in self.tags if tag == "section"]

    def handle_starttag(self, tag, attrs):
        self.tags.append((tag, dict(attrs)))

    def handle_data(self, data):
        self.text += data


def rows_of(text):
    return list(csv.DictReader(io.StringIO(text)))


@pytest.fixture(params=["sweep", "narration"])
def hostile(request, analysis, narration_of):
    if request.param == "sweep":
        return analysis
    return narration_of(
        [[90, 5], [1, 4]], (f'It finds "{MARKUP}".', "model"), classes=[FORMULA, MARKUP]
    )


def test_names_stay_text_in_the_page_and_its_plots(hostile):
    page = Page(to_html(hostile))
    assert MARKUP in page.text
    assert not [tag for tag, attrs in page.tags if tag == "img" or {"src", "href"} & set(attrs)]
    drawn = json.dumps(page.figures)
    assert "&lt;img" in drawn and "<img" not in drawn


def test_names_stay_text_in_markdown(hostile):
    page = Page(MarkdownIt("commonmark").enable("table").render(to_markdown(hostile)))
    assert MARKUP in page.text and FORMULA in page.text
    assert not {"img", "em", "a"} & {tag for tag, _ in page.tags}


def test_no_csv_cell_is_a_formula(hostile):
    files = to_csv(hostile).values()
    cells = {cell for text in files for row in csv.reader(io.StringIO(text)) for cell in row}
    assert f"'{FORMULA}" in cells
    assert not [cell for cell in cells if cell.startswith(("=", "@", "+"))]


def test_every_figure_is_valid_plotly(hostile):
    figures = Page(to_html(hostile)).figures
    assert len(figures) >= 3
    for figure in figures:
        assert go.Figure(figure).layout.xaxis.title.text


def test_csv_holds_the_results_at_full_precision(analysis):
    files = to_csv(analysis)
    shares = [float(row["share"]) for row in rows_of(files["importance.csv"])]
    assert shares == [item.share for item in analysis.hyperparameters]
    assert TEMPLATE in [row["label"] for row in rows_of(files["effects.csv"])]
    total = sum(float(row["effect"]) for row in rows_of(files["breakdown.csv"]))
    assert total == pytest.approx(analysis.best.run.score)


def test_a_shortened_breakdown_still_adds_up(analysis):
    breakdown = analysis.breakdown(3)
    steps = breakdown_steps(breakdown, most=1)
    assert len(steps) == 3
    assert breakdown.baseline + sum(step for _, step in steps) == pytest.approx(breakdown.actual)


def test_effects_are_plotted_in_the_users_units(analysis):
    item = analysis.hyperparameters[0]
    figure = effect_plot(item, "bleu", [-1, 1], [])
    _, curve, runs = figure["data"]
    assert curve["x"] == [point.value for point in item.effect]
    assert curve["y"] == [point.effect for point in item.effect]
    assert sum(runs["y"]) == 40
    assert figure["layout"]["xaxis"]["type"] == "log"
    assert figure["layout"]["yaxis"]["title"]["text"] == "Change in bleu"


def test_an_unreliable_fit_leads_with_no_ranking(analysis):
    unadvised = tuple(replace(item, advice="unknown") for item in analysis.hyperparameters)
    poor = replace(analysis.fit, trust="poor")
    outline = sweep_outline(replace(analysis, fit=poor, hyperparameters=unadvised))
    assert outline.badge.tone == "grave" and "cannot tell" in outline.headline
    assert "Importance" not in terminal([outline])
    assert "Importance" in terminal([sweep_outline(analysis)])


def test_a_study_without_runs_shows_its_precomputed_views():
    studies = load_studies()
    study = studies.analyses["zh-en"]["bleu"]
    page = Page(to_html(study))
    assert {"effects", "pairs", "failures", "data-size"} <= set(page.views)
    assert "breakdown.csv" not in to_csv(study)
    assert len(rows_of(to_csv(studies.transfers["bleu"])["transfer.csv"])) == 36
    # Blue means better, whichever way the objective runs.
    maps = [pair_plot(study.pairs[0], "bleu", sign, 1)["data"][0] for sign in (1, -1)]
    assert [cells["reversescale"] for cells in maps] == [False, True]


def test_each_number_is_tied_to_its_score(narration_of):
    page = to_html(narration_of(MATRIX, SLOTTED, ("Its <accuracy> is <accuracy=>.", "rule")))
    story = page[page.index('<p class="rt-text">') : page.index('<div class="rt-under">')]
    marks = re.findall(r'<mark data-metric="(\w+)"[^>]*>(.*?)</mark>', story)
    assert marks == [("recall", "80%"), ("precision", "44.44%"), ("accuracy", "94%")]
    assert Page(story).text.strip() == f"{SENTENCE[0]} Its accuracy is 94%."
    assert "by rule, not by the model: sentence 2" in page


def test_the_findings_that_a_narration_does_not_tell_follow_it(narration_of):
    narration = narration_of(MATRIX, SENTENCE)
    text = " ".join(terminal([narration_outline(narration)], 10_000).split())
    assert text.index(SENTENCE[0]) < text.index(narration.findings[0].text)
    assert all(finding.text in text for finding in narration.findings)


def test_scores_that_are_not_shares_are_not_percentages(narration_of):
    text = to_markdown(narration_of({"accuracy": 0.9, "mcc": -0.25, "log_loss": 1.5}, SENTENCE))
    assert re.search(r"\| MCC \| \\?-0.250? ", text) and re.search(r"\| log loss \| 1.50* ", text)


def test_the_terminal_gets_no_control_codes_and_no_long_lines():
    blocks = [Paragraph("a\x1b[2Jb"), Tabular(["name", "why"], [["x\x07", "word " * 40]])]
    text = terminal([Outline("", "Title", None, [], blocks, [])], width=40)
    assert "\x1b[2J" not in text and "\x07" not in text
    assert max(len(line) for line in text.splitlines()) <= 40
    assert text.count("word") == 40


def test_results_display_themselves_in_a_notebook(hostile):
    cell = hostile._repr_html_()
    page = Page(cell)
    assert MARKUP in page.text and "<script" not in cell and len(cell.encode()) < 300_000
    assert not [tag for tag, attrs in page.tags if tag == "img" or {"src", "href"} & set(attrs)]


def test_anything_else_is_refused():
    with pytest.raises(runtale.InputError, match="Cannot render a dict"):
        to_html({})
