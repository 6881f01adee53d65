import json
import re
import zipfile
from pathlib import Path

from playwright.sync_api import expect

from benchmarks.serving import wait_for_plots
from tests.render.inputs import MARKUP, MATRIX, TEMPLATE, sweep_csv
from tests.scorecards.made_up import calibrated
from tests.ui.browsing import add_sweep, choose, download, unfold

TOOLS = Path(__file__).parents[1] / "sources" / "fixtures" / "tools.zip"


def test_the_sweep_journey(page, tmp_path):
    headline, status = page.locator("#sweep-answer h2"), page.locator("#sweep-status")
    expect(headline).to_contain_text("What matters for bleu near the best run")
    wait_for_plots(page)
    choose(page, "Example sweep", "ja-en")
    expect(headline).to_contain_text("layers")

    page.get_by_role("tab", name="Paste a sweep").click()
    pasted, nonsense = (
        page.get_by_label("A header, then a row"),
        "colour,shape\nred,round\nblue,flat",
    )
    pasted.fill(nonsense)
    page.get_by_role("button", name="Explain", exact=True).click()
    expect(status.get_by_role("alert")).to_contain_text("No column looks like a score")
    expect(pasted).to_have_value(nonsense)
    expect(headline).to_have_count(0)

    (tmp_path / "mine.csv").write_text(sweep_csv(levels=(MARKUP, TEMPLATE)))
    page.get_by_role("tab", name="Upload a sweep").click()
    add_sweep(page, tmp_path / "mine.csv")
    expect(headline).to_have_text("What matters for val_accuracy near the best run: lr")

    choose(page, "Objective", "val_loss")
    expect(headline).to_have_text("What matters for val_loss near the best run: optimizer")
    expect(page.get_by_label("Lower", exact=True)).to_be_checked()
    expect(page.locator("#sweep-answer")).to_contain_text(f"optimizer {MARKUP}")
    expect(page.get_by_role("heading", name="Were there enough runs?")).to_be_visible()
    expect(page.get_by_role("button", name="Stop")).to_be_hidden()
    choose(page, "Break down another run", "row 7 ")
    expect(page.locator("#sweep-run")).to_contain_text("For row 7 the model expects")
    wait_for_plots(page)

    saved = json.loads(download(page, "JSON", tmp_path / "sweep.json").read_text())
    assert (saved["objective"], saved["direction"]) == ("val_loss", "minimize")
    report = download(page, "HTML report", tmp_path / "report.html")
    assert page.evaluate("window.ran") is None
    page.context.set_offline(True)
    page.goto(report.as_uri())
    wait_for_plots(page)
    expect(page.locator("h2")).to_have_text(
        "What matters for val_loss near the best run: optimizer"
    )
    expect(page.locator("rt-plot svg").get_by_text("Change in val_loss").first).to_be_visible()


def test_the_narration_journey(page, tmp_path):
    page.get_by_role("tab", name="Narrate results").click()
    answer, pasted = page.locator("#narration-answer"), page.get_by_label("Scores, a report")
    recall = answer.locator('td mark[data-metric="recall"]')
    narrate = page.get_by_role("button", name="Narrate", exact=True)
    expect(recall).to_have_text("82.0%")

    pasted.fill("accuracy: 140%")
    narrate.click()
    expect(page.locator("#narration-status").get_by_role("alert")).to_contain_text("140")
    expect(pasted).to_have_value("accuracy: 140%")

    pasted.fill(MATRIX)
    narrate.click()
    expect(recall).to_have_text("80%")
    unfold(page, "In detail")
    wait_for_plots(page)
    answer.locator('.rt-text mark[data-metric="accuracy"]').first.hover()
    expect(answer.locator('td mark[data-metric="accuracy"]')).to_have_class("rt-tied")
    page.get_by_role("button", name="Copy text").click()
    expect(page.get_by_role("button", name="Copied")).to_be_visible()
    assert "40 of the 50" in page.evaluate("navigator.clipboard.readText()")

    choose(page, "Positive class", "ok")
    expect(recall).to_have_text("94.74%")
    page.get_by_label("Swap true and predicted").check()
    expect(recall).to_have_text("98.9%")
    with zipfile.ZipFile(download(page, "CSV tables", tmp_path / "tables.zip")) as tables:
        assert b'"ok",900,10' in tables.read("confusion.csv")

    page.get_by_role("tab", name="Fill in").click()
    page.get_by_label("recall value").fill("61%")
    choose(page, "recall rating", "high")
    page.get_by_role("button", name="Narrate these scores").click()
    expect(answer.locator("tbody")).to_have_text("recall61%high")
    page.get_by_label("Class names").fill(f"healthy, {TEMPLATE}")
    page.get_by_label("Class sizes").fill("900, 100")
    page.get_by_role("button", name="Apply to the classes").click()
    expect(answer).to_contain_text(f'positive class "{TEMPLATE}"')


def test_the_best_run_of_the_live_example_is_sent_to_the_narrator(page):
    choose(page, "Example sweep", "Neural network")
    send = page.get_by_role("button", name="Narrate the best run's scores")
    expect(send).to_be_visible()
    best = re.search(r"The best run is (row \d+)", page.locator("#sweep-answer").inner_text())
    send.click()
    answer = page.locator("#narration-answer")
    expect(answer).to_be_visible()
    expect(answer).to_contain_text(f"The best run, {best[1]}")
    expect(answer.locator('td mark[data-metric="accuracy"]')).to_be_visible()


def test_a_zipped_folder_is_read_and_a_role_can_be_corrected(page):
    add_sweep(page, TOOLS)  # Ray's runs are read
    expect(page.locator("#sweep-answer")).to_contain_text("tools.zip")
    unfold(page, "How the sweep was read")
    reading = page.locator('#sweep-details [data-view="reading"]')
    settings = reading.get_by_role("row").filter(has_text="chosen by the search")
    expect(settings).to_contain_text("config.activation")
    expect(page.get_by_role("button", name="Stop")).to_be_hidden()
    page.get_by_text("Roles of the other columns").click()
    page.locator("#repeat input").click()
    page.get_by_role("option", name="config.activation").click()
    repeats = reading.get_by_role("row").filter(has_text="runs of one configuration")
    expect(repeats).to_contain_text("config.activation")
    expect(settings).not_to_contain_text("config.activation")


def test_unread_lines_and_the_class_of_a_probability(page):
    page.get_by_role("tab", name="Narrate results").click()
    answer, pasted = page.locator("#narration-answer"), page.get_by_label("Scores, a report")
    pasted.fill("accuracy: 0.93\nAusbeute: 0.08")
    page.get_by_role("button", name="Narrate", exact=True).click()
    expect(answer).to_contain_text('did not read "Ausbeute: 0.08"')
    pasted.fill("y_true,y_prob\n" + "0,0.9\n0,0.8\n1,0.2\n" * 20)
    page.get_by_role("button", name="Narrate", exact=True).click()
    expect(answer).to_contain_text("worse than guessing")
    choose(page, "The probabilities are of", "0")
    expect(answer).to_contain_text("close to perfect")


def test_the_slider_moves_the_matrix_and_a_threshold_belongs_to_its_input(page):
    truth, chance = calibrated()
    rows = (
        f"{label},{value:.3f},{'ab'[n % 2]}"
        for n, (label, value) in enumerate(zip(truth, chance, strict=True))
    )
    answer, details = page.locator("#narration-answer"), page.locator("#narration-details")
    page.get_by_role("tab", name="Narrate results").click()
    pasted = page.get_by_label("Scores, a report")
    pasted.fill("\n".join(["y_true,y_prob,site", *rows]))
    page.get_by_role("button", name="Narrate", exact=True).click()
    slider = details.locator("rt-slider")
    expect(slider.locator("output")).to_have_text("0.5")
    slider.get_by_role("slider").press("Home")
    counts = [0, len(truth) - truth.sum(), 0, truth.sum()]
    expect(slider.locator("b")).to_have_text([f"{count:,}" for count in counts])

    field = page.get_by_label("Flag a case from")
    field.fill("20%")
    field.press("Enter")
    expect(slider.locator("output")).to_have_text("0.2")
    choose(page, "Scores for each value of", "site")
    expect(details).to_contain_text("For each site")

    pasted.fill("accuracy: 0.777")
    page.get_by_role("button", name="Narrate", exact=True).click()
    expect(answer).to_contain_text("77.7%")
    expect(field).to_be_hidden()
