"""The server's answers reach the browser in any order. The page ends on the last input."""

import pytest
from playwright.sync_api import expect

from tests.ui.browsing import add_sweep, choose, finished

# The server does the work at once. Only its answer is held back.
HOLD = """(passed) => {
    const send = window.fetch;
    window.fetch = async (url, options) => {
        const isEvent = options?.method === "POST" && !String(url).includes("/upload");
        const isHeld = isEvent && passed-- === 0;
        const answer = await send(url, options);
        if (isHeld) await new Promise((resolve) => (window.release = resolve));
        return answer;
    };
}"""
MOMENT = 1500  # milliseconds for an answer to be drawn, where it should change nothing


def hold_an_answer(page, passed=0):
    page.wait_for_timeout(MOMENT)
    page.evaluate(HOLD, passed)


def wait_until_held(page):
    page.wait_for_function("() => Boolean(window.release)")


def release(page):
    page.wait_for_timeout(MOMENT)
    page.evaluate("window.release()")
    page.wait_for_timeout(MOMENT)


@pytest.mark.parametrize("passed", [0, 1])
def test_a_late_answer_does_not_end_the_drawing_of_a_sweep(page, files, passed):
    page.get_by_role("tab", name="Paste a sweep").click()
    hold_an_answer(page, passed)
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
