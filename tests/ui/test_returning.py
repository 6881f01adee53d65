"""A visitor who comes back to a page with a second input, or a correction."""

import json
import shutil

import pytest
from playwright.sync_api import expect

from runtale.ui import limits
from tests.ui.browsing import add_sweep, choose, download, finished


def test_a_second_input_starts_clean_and_a_removed_one_is_gone(page, tmp_path):
    page.get_by_role("tab", name="Narrate results").click()
    answer, names = page.locator("#narration-answer"), page.get_by_label("Class names")
    page.get_by_role("tab", name="Fill in").click()
    page.get_by_label("accuracy value").fill("91%")
    page.get_by_label("accuracy value").press("Enter")
    expect(answer.locator("tbody")).to_contain_text("91%")
    names.fill("ok, fraud")
    page.get_by_label("Class sizes").fill("9750, 250")
    page.get_by_label("Class sizes").press("Enter")
    expect(answer).to_contain_text('always answering "ok"')

    (tmp_path / "pets.csv").write_text(",cat,dog\ncat,80,20\ndog,5,95\n")
    page.get_by_role("tab", name="Upload", exact=True).click()
    page.locator("#results-file input[type=file]").set_input_files(tmp_path / "pets.csv")
    expect(answer).to_contain_text('positive class "dog"')
    expect(names).to_have_value("")
    names.fill("a, b, c")
    names.press("Enter")
    expect(page.locator("#narration-status")).to_contain_text("not applied. Class names")
    expect(answer).to_contain_text('positive class "dog"')
    with page.expect_download() as started:
        page.get_by_role("button", name="Markdown").click()
    assert started.value.suggested_filename == "runtale-pets-csv.md"
    page.get_by_role("button", name="Remove every file").click()
    expect(answer).to_have_text("")


def test_a_wrong_file_followed_by_a_right_one(page, files):
    status, answer = page.locator("#sweep-status"), page.locator("#sweep-answer")
    add_sweep(page, files["wrong.csv"])
    expect(status).to_contain_text("No column looks like a score")
    add_sweep(page, files["a.csv"])
    expect(answer).to_contain_text("wrong.csv is left out")
    page.get_by_role("button", name="Remove wrong.csv").click()
    expect(answer).not_to_contain_text("wrong.csv")
    expect(answer).to_contain_text("val_acc")
    expect(status.get_by_role("alert")).to_have_count(0)
    page.get_by_role("button", name="Remove every file").click()
    expect(answer).to_have_text("")


def test_a_correction_in_a_split(page, files, tmp_path):
    source, tokens = (
        page.locator("#sweep-answer .rt-source"),
        page.locator("#hyperparameters .token"),
    )
    add_sweep(page, files["models.csv"])
    expect(source).to_have_text("models.csv")
    page.get_by_text("More choices").click()
    choose(page, "Split by a column, and compare", "model")
    expect(source).to_have_text("models.csv, model = svm")
    page.get_by_role("button", name="Remove dropout").press("Enter")
    expect(page.locator("#ignore .token")).to_have_text(["dropout"])
    choose(page, "Sweep shown", "forest")
    expect(source).to_have_text("models.csv, model = forest")
    expect(tokens).to_have_text(["max_depth"])
    saved = json.loads(download(page, "JSON", tmp_path / "part.json").read_text())
    assert saved["input"]["source"] == "models.csv, model = forest"
    choose(page, "Split by a column, and compare", "Do not split")
    expect(tokens).to_have_text(["model", "C", "max_depth"])


def test_the_tpe_example_is_stopped_resumed_and_gives_its_next_sweep(page):
    choose(page, "Example sweep", "TPE")
    page.get_by_role("button", name="Stop").click()
    expect(page.locator("#sweep-status")).to_contain_text("Stopped.")
    page.get_by_role("button", name="Resume").click()
    expect(page.locator("#sweep-answer")).to_contain_text("Next, narrow learning_rate")
    finished(page)
    plan = page.locator('[data-view="next"]')
    plan.get_by_text("As code for Optuna").click()
    plan.get_by_role("button", name="Copy text").click()
    expect(plan.get_by_role("button", name="Copied")).to_be_visible()
    code = page.evaluate("navigator.clipboard.readText()")
    assert compile(code, "next sweep", "exec") and "suggest_float" in code


def test_the_predictions_example_has_a_threshold_and_a_weak_slice(page):
    page.get_by_role("tab", name="Narrate results").click()
    choose(page, "Example results", "Tumours")
    expect(page.locator("#narration-answer h2")).to_contain_text("needs another threshold")
    expect(page.locator('[data-view="slices"]')).to_contain_text("radius is under")


def test_by_keyboard_alone(page, files):
    add_sweep(page, files["a.csv"])
    expect(page.locator("#sweep-answer")).to_contain_text("higher val_acc is better")
    page.get_by_label("Objective", exact=True).focus()
    page.keyboard.press("Tab")
    expect(page.locator("ul[role=listbox]")).to_have_count(0)
    page.keyboard.press("ArrowRight")
    expect(page.locator("#sweep-answer")).to_contain_text("lower val_acc is better")
    page.locator("#hyperparameters input").press("Backspace")
    expect(page.locator(".controls").first).to_contain_text("2 columns left out")
    page.get_by_role("button", name="Clear Hyperparameters").press("Enter")
    expect(page.locator("#hyperparameters .token")).to_have_text(["lr", "layers", "dropout"])


def test_too_many_files_are_refused_until_one_is_removed(page, files, tmp_path):
    copies = [shutil.copy(files["a.csv"], tmp_path / f"{n}.csv") for n in range(9)]
    add_sweep(page, copies)
    expect(page.locator("#sweep-status")).to_contain_text("at most 8 files")
    page.get_by_role("button", name="Remove 0.csv").click()
    expect(page.locator("#sweep-answer .rt-source")).to_have_text("1.csv")


@pytest.mark.parametrize(
    ("tab", "button"), [("Paste a sweep", "Explain"), ("Narrate results", "Narrate")]
)
def test_text_too_long_for_a_request_is_told_its_limit(page, tab, button):
    page.get_by_role("tab", name=tab).click()
    page.locator(".pasted textarea:visible").evaluate(
        """(box, size) => {
            box.style.display = "none";  // laying it out would take minutes
            box.value = "x".repeat(size);
            box.dispatchEvent(new Event("input", { bubbles: true }));
        }""",
        limits.REQUEST_BYTES,
    )
    page.get_by_role("button", name=button, exact=True).click()
    expect(page.get_by_text("longer than the limit of 1,000,000 characters")).to_be_visible()
