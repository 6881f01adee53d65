"""The offline report in a second browser. A script at its end says what it finds."""

import json
import shutil
import subprocess
import threading

import pytest

import runtale
from runtale.hub import BUNDLED
from runtale.render import to_html

SETTINGS = {"browser.dom.window.dump.enabled": True, "network.dns.disabled": True}
PROBE = """<script>
const errors = [];
addEventListener("error", (event) => errors.push(event.message));
addEventListener("unhandledrejection", (event) => errors.push(String(event.reason)));
const timer = setInterval(() => {
    const plots = [...document.querySelectorAll("rt-plot")].filter((plot) => plot.clientWidth);
    const drawn = plots.filter((plot) => plot.canvas?.querySelector(".main-svg .cartesianlayer *"));
    if (drawn.length < plots.length && !errors.length) return;
    clearInterval(timer);
    const slider = document.querySelector("rt-slider");
    slider.input.value = 0;
    slider.input.dispatchEvent(new Event("input"));
    const counts = slider.all("b").map((count) => count.textContent);
    dump(`FOUND ${JSON.stringify({ plots: drawn.length, counts, errors })}\\n`);
}, 200);
</script>"""


def test_its_plots_are_drawn_and_its_slider_moves(tmp_path):
    if not (firefox := shutil.which("firefox-esr") or shutil.which("firefox")):
        pytest.skip("Firefox is absent")
    report = to_html(runtale.narrate(BUNDLED / "examples" / "tumour-predictions.csv"))
    (tmp_path / "report.html").write_text(report + PROBE, encoding="utf-8")
    lines = (f'user_pref("{name}", {json.dumps(value)});' for name, value in SETTINGS.items())
    (tmp_path / "user.js").write_text("\n".join(lines))
    command = [
        firefox,
        "--headless",
        "--no-remote",
        "--profile",
        tmp_path,
        tmp_path / "report.html",
    ]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as browser:
        (limit := threading.Timer(240, browser.kill)).start()
        line = next((line for line in browser.stdout if line.startswith("FOUND ")), "FOUND null")
        limit.cancel()
        browser.kill()
    found = json.loads(line.removeprefix("FOUND "))
    assert found["errors"] == [] and found["plots"] >= 6
    assert found["counts"] == ["0", "357", "0", "212"]
