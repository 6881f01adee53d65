"""The server's answers reach the browser in any order, or never. The page stays true."""

import pytest
from playwright.sync_api import expect

from tests.ui.browsing import add_sweep, choose, finished

# The server does the work at once. Only its first answer with these words is held back.
HOLD = """(words) => {
    const send = window.fetch;
    window.fetch = async (url, options) => {
        const answer = await send(url, options);
        const isEvent = options?.method === "POST" && !String(url).includes("/upload");
        const text = isEvent && (await answer.clone().text());
        if (isEvent && words.every((word) => text.includes(word)) && !window.release)
            await new Promise((resolve) => (window.release = resolve));
        return answer;
    };
}"""
MOMENT = 1500  # milliseconds for an answer to be drawn, where it should change nothing


def hold_an_answer(page, *words):
    page.wait_for_timeout(MOMENT)
    page.evaluate(HOLD, list(words))


def refuse_requests(page, times=None):
    page.wait_for_timeout(MOMENT)
    page.route("**/gradio_api/run/**", lambda route: route.fulfill(status=502), times=times)


def wait_until_held(page):
    page.wait_for_function("() => Boolean(window.release)")


def release(page):
    page.wait_for_timeout(MOMENT)
    page.evaluate("window.release()")
    page.wait_for_timeout(MOMENT)


@pytest.mark.parametrize("words", ["", "There is no text"])
def test_a_late_answer_does_not_end_the_drawing_of_a_sweep(page, words):
    page.get_by_role("tab", name="Paste a sweep").click()
    hold_an_answer(page, words)
    page.get_by_role("button", name="Explain", exact=True).click()  # refused: there is no text
    wait_until_held(page)
    choose(page, "Example sweep", "Neural network")
    release(page)
    expect(page.locator("#sweep-answer .rt-source")).to_have_text("sweep.csv")
    expect(page.locator("#sweep-status").get_by_role("alert")).to_have_count(0)


def test_a_late_answer_does_not_bring_back_a_removed_sweep(page, files):
    add_sweep(page, files["a.csv"])
    expect(page.locator("#sweep-answer")).to_contain_text("val_acc")
    finished(page)
    hold_an_answer(page)
    page.get_by_label("Break down another run").click()
    page.get_by_role("option").last.click()
    wait_until_held(page)
    page.get_by_role("button", name="Remove every file").click()
    release(page)
    expect(page.locator("#sweep-run")).to_have_text("")


def test_a_late_example_does_not_remove_a_newer_upload(page, files):
    source, listed = page.locator("#sweep-answer .rt-source"), page.locator("#sweep-file tr")
    hold_an_answer(page, "sweeps: so-en")
    choose(page, "Example sweep", "so-en")
    wait_until_held(page)
    add_sweep(page, files["a.csv"])
    expect(listed).to_have_count(1)
    release(page)
    expect(source).to_have_text("a.csv")
    expect(listed).to_have_count(1)
    choose(page, "Example sweep", "ja-en")
    expect(listed).to_have_count(0)
    expect(source).to_contain_text("ja-en")


def leave_while_an_upload_is_drawn(page, label, box, file, words):
    examples = page.get_by_label(label, exact=True)
    examples.focus()
    hold_an_answer(page, words)
    page.locator(f"{box} input[type=file]").set_input_files(file)
    wait_until_held(page)
    examples.blur()
    release(page)


def test_leaving_the_examples_does_not_replace_an_uploaded_sweep(page, files):
    leave_while_an_upload_is_drawn(page, "Example sweep", "#sweep-file", files["a.csv"], "progress")
    expect(page.locator("#sweep-answer .rt-source")).to_have_text("a.csv")


def test_leaving_the_examples_does_not_replace_uploaded_results(page):
    page.get_by_role("tab", name="Narrate results").click()
    page.get_by_role("tab", name="Upload", exact=True).click()
    scores = {"name": "mine.txt", "mimeType": "text/plain", "buffer": b"accuracy: 71%"}
    leave_while_an_upload_is_drawn(page, "Example results", "#results-file", scores, "mine.txt")
    expect(page.locator("#narration-answer .rt-source")).to_have_text("mine.txt")


def test_an_example_that_is_lost_is_put_back_and_can_be_picked_again(page):
    page.get_by_role("tab", name="Narrate results").click()
    page.wait_for_timeout(MOMENT)
    page.route("**/queue/join*", lambda route: route.fulfill(status=502))
    choose(page, "Example results", "Support tickets")
    examples = page.get_by_label("Example results", exact=True)
    expect(examples).to_have_value("Fraud: a classification report")
    page.unroute_all()
    choose(page, "Example results", "Support tickets")
    expect(page.locator("#narration-answer .rt-source")).to_contain_text("Support tickets")


def test_a_late_narration_does_not_replace_a_newer_one(page):
    page.get_by_role("tab", name="Narrate results").click()
    box = page.get_by_label("Scores, a report, a confusion matrix or predictions")
    box.fill("accuracy: 71%")
    hold_an_answer(page)
    page.get_by_role("button", name="Narrate", exact=True).click()
    wait_until_held(page)
    choose(page, "Example results", "Support tickets")
    release(page)
    expect(page.locator("#narration-answer .rt-source")).to_contain_text("Support tickets")


def test_a_control_that_still_shows_the_earlier_sweep_changes_nothing(page, files):
    add_sweep(page, files["a.csv"])
    expect(page.locator("#sweep-answer")).to_contain_text("val_acc")
    finished(page)
    hold_an_answer(page, "bpe_symbols")
    choose(page, "Example sweep", "so-en")
    wait_until_held(page)
    page.locator("#hyperparameters input").press("Backspace")
    release(page)
    expect(page.locator("#sweep-status").get_by_role("alert")).to_have_count(0)
    expect(page.locator("#sweep-answer .rt-source")).to_contain_text("so-en")
    expect(page.locator("#hyperparameters .token")).to_have_count(6)


def test_a_correction_that_is_lost_is_put_back_and_can_be_made_again(page, files):
    answer = page.locator("#sweep-answer")
    add_sweep(page, files["a.csv"])
    expect(answer).to_contain_text("higher val_acc is better")
    finished(page)
    refuse_requests(page, times=1)
    page.get_by_role("radio", name="Lower").click()
    expect(page.locator("#sweep-status")).to_contain_text("That request failed")
    expect(page.get_by_role("radio", name="Higher")).to_be_checked()
    page.get_by_role("radio", name="Lower").click()
    expect(answer).to_contain_text("lower val_acc is better")


def test_a_page_that_cannot_be_drawn_says_so_and_catches_up(page):
    page.get_by_role("tab", name="Narrate results").click()
    refuse_requests(page)
    choose(page, "Example results", "Support tickets")
    expect(page.locator("#narration-status")).to_contain_text("out of date")
    page.unroute_all()
    expect(page.locator("#narration-answer .rt-source")).to_contain_text("Support tickets")
    expect(page.locator("#narration-status")).to_have_text("")


def test_a_view_that_arrives_takes_no_click_focus_or_open_fold_away(page):
    hold_an_answer(page, "tpe-study.csv", "Were there enough runs?")
    choose(page, "Example sweep", "TPE")
    wait_until_held(page)
    page.get_by_text("As code for Optuna").click()
    reading = page.locator('[data-view="reading"]')
    reading.get_by_role("heading").hover()
    page.mouse.down()
    release(page)
    finished(page)
    page.mouse.up()
    expect(page.get_by_role("heading", name="Were there enough runs?")).to_be_visible()
    expect(reading.get_by_text("chosen by the search")).to_be_visible()
    expect(reading).to_be_focused()
    expect(page.get_by_text("suggest_float")).to_be_visible()
