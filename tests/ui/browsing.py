"""What a visitor does in a browser."""

from playwright.sync_api import expect

PATIENCE = 240_000  # milliseconds; only a failure or a very busy machine needs them


def add_sweep(page, path):
    page.locator("#sweep-file input[type=file]").set_input_files(path)


def choose(page, label, option):
    page.get_by_label(label, exact=True).click()
    page.get_by_role("option", name=option).click()


def download(page, button, path):
    with page.expect_download() as started:
        page.get_by_role("button", name=button).click()
    started.value.save_as(path)
    return path


def unfold(page, title):
    page.get_by_role("heading", name=title).click()


def finished(page):
    expect(page.get_by_role("button", name="Stop")).to_be_hidden()
