"""Makes the README's picture of the app.

python -m docs.screenshot
"""

from pathlib import Path

from benchmarks.serving import chromium, running_app, wait_for_plots


def main() -> None:
    with running_app() as app, chromium() as browser:
        page = browser.new_page(viewport={"width": 1280, "height": 940}, color_scheme="light")
        page.set_default_timeout(120_000)
        page.goto(app.url)
        wait_for_plots(page)
        page.screenshot(path=Path(__file__).with_suffix(".png"))


if __name__ == "__main__":
    main()
