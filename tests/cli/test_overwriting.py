"""An output replaces only an earlier output or an empty file, and never an input."""

import os
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest

import runtale
from runtale.render import to_html, to_markdown

MODELS = "model,accuracy\nforest,0.9\ntree,0.8\n"
EVERY_OUTPUT = "--report r.html --markdown r.md --csv out"


def everything():
    return {path: path.read_bytes() for path in Path().rglob("*") if path.is_file()}


@pytest.fixture
def refused(run, monkeypatch):
    """Runs a command that must stop before any work, and leave every file as it was."""

    def check(line):
        before = everything()
        with monkeypatch.context() as patch:
            for work in ("runtale.narrator.api.narrate_cards", "runtale.sweeps.api.analyse"):
                patch.setattr(work, lambda *_: pytest.fail("the work began"))
            result = run(line)
        assert (result.exit_code, result.stdout, everything()) == (2, "", before)
        return result.stderr

    return check


@pytest.mark.parametrize(
    ("line", "name"),
    [
        ("narrate scores.txt --markdown README.md", "README.md"),
        ("narrate --report a.txt scores.txt", "a.txt"),
        ("narrate scores.txt --report new.html --csv .", "findings.csv"),
        ("narrate rivals.csv --csv .", "models.csv"),
        ("narrate scores.txt matrix.csv --csv .", "2-matrix-csv-confusion.csv"),
        ("explain sweep.csv --report index.html", "index.html"),
        ("explain sweep.csv --csv .", "pairs.csv"),
        ("explain sweep.csv --by optimizer --csv .", "transfer.csv"),
    ],
)
def test_another_file_is_replaced_only_by_force(run, refused, line, name):
    Path("rivals.csv").write_text(MODELS)
    Path(name).write_text('"model","accuracy"\n"mine",1\n')
    assert f"{name} exists" in refused(line)
    assert run(f"{line} --force").exit_code == 0
    assert "mine" not in Path(name).read_text("utf-8")


@pytest.mark.parametrize(
    "line",
    [
        "narrate scores.csv --csv .",
        "narrate scores.txt matrix.csv --report ./matrix.csv",
        "narrate scores.txt --markdown soft",
        "narrate soft --markdown scores.txt",
        "narrate scores.txt --markdown hard",
        "explain sweep.csv --report sweep.csv",
    ],
)
def test_an_input_is_never_replaced(refused, line):
    Path("scores.csv").write_text("accuracy,0.9\nrecall,0.8\n")
    Path("soft").symlink_to("scores.txt")
    Path("hard").hardlink_to("scores.txt")
    assert "is an input" in refused(f"{line} --force")


def test_paths_that_cannot_work_are_refused_first(refused):
    assert "same path" in refused("narrate scores.txt --report a --markdown ./a")
    assert "no folder" in refused("explain sweep.csv --report absent/r.html")


@pytest.mark.parametrize("options", ["--markdown --json", "--report --force", "--csv -", "--csv="])
def test_a_forgotten_path_is_not_made_up(refused, options):
    assert "needs a path" in refused(f"narrate scores.txt {options}")


def test_a_page_of_the_first_release_has_no_seal_and_is_replaced(run):
    page = to_html(runtale.narrate("matrix.csv"))
    Path("r.html").write_text(page[: page.rindex("<!--")], "utf-8")
    assert run("narrate scores.txt --report r.html").exit_code == 0


def test_earlier_outputs_and_empty_files_are_replaced(run):
    Path("r.html").touch()
    Path("r.md").write_text(to_markdown(runtale.narrate("scores.txt")), "utf-8", newline="\r\n")
    for file, accuracy in (("matrix.csv", "94"), ("scores.txt", "93"), ("matrix.csv", "94")):
        assert run(f"narrate {file} {EVERY_OUTPUT}").exit_code == 0
        assert f'"accuracy",0.{accuracy}' in Path("out/scores.csv").read_text()
        assert all(f"{accuracy}%" in Path(name).read_text("utf-8") for name in ("r.md", "r.html"))


@pytest.mark.parametrize("name", ["r.md", "r.html", "out/scores.csv"])
@pytest.mark.parametrize("edit", ["Mine\n{}", "{}Mine\n"])
def test_an_output_that_its_owner_added_to_is_theirs(run, refused, name, edit):
    run(f"narrate scores.txt {EVERY_OUTPUT}")
    Path(name).write_text(edit.format(Path(name).read_text("utf-8")), "utf-8")
    assert name in refused(f"narrate scores.txt {EVERY_OUTPUT}")


def test_a_file_that_would_not_be_written_is_no_obstacle(run):
    Path("models.csv").write_text(MODELS)
    assert run("narrate scores.txt --csv .").exit_code == 0
    assert Path("models.csv").read_text() == MODELS


@pytest.mark.parametrize("link", [Path.symlink_to, Path.hardlink_to])
def test_permissions_and_links_are_kept(run, link):
    real = Path("real.md")
    real.touch()
    real.chmod(0o640)
    link(Path("link.md"), real)
    assert run("narrate scores.txt --markdown link.md").exit_code == 0
    assert real.samefile("link.md") and "93%" in real.read_text("utf-8")
    assert real.stat().st_mode & 0o777 == 0o640


def test_a_pipe_is_written_through(run):
    os.mkfifo("pipe")
    with ThreadPoolExecutor() as pool:
        received = pool.submit(Path("pipe").read_text, "utf-8")
        assert run("narrate scores.txt --markdown pipe").exit_code == 0
        assert "93%" in received.result()
    assert Path("pipe").is_fifo()


def test_redirected_streams(run):
    command = [sys.executable, "-m", "runtale", "narrate", "-", "--force", "--markdown"]
    with Path("scores.txt").open() as scores, Path("log").open("w") as log:
        assert subprocess.run([*command, "scores.txt"], stdin=scores).returncode == 2
        subprocess.run([*command, "/dev/stdout", "--json"], stdin=scores, stdout=log, check=True)
    assert Path("log").read_text("utf-8").startswith("{") and "## " in Path("log").read_text()


def test_what_is_printed_later_does_not_overwrite_a_redirected_output(run):
    command = [sys.executable, "-m", "runtale", "narrate", "scores.txt", "--markdown"]
    with Path("log").open("w") as log:
        subprocess.run([*command, "/dev/stdout"], stdout=log, check=True)
    run("narrate scores.txt --markdown r.md")
    assert Path("r.md").read_text("utf-8") in Path("log").read_text("utf-8")


def test_saving_an_analysis(run, monkeypatch, tmp_path):
    analysis = runtale.explain("sweep.csv")
    before = everything()
    monkeypatch.chdir(tmp_path.parent)
    for saved in (analysis, analysis.without_runs()):
        with pytest.raises(runtale.InputError, match="is an input"):
            saved.save(tmp_path / "sweep.csv", force=True)
    monkeypatch.chdir(tmp_path)
    with pytest.raises(runtale.InputError, match="force=True"):
        analysis.save("other.csv")
    assert everything() == before
    analysis.save("other.csv", force=True)
    monkeypatch.setenv("HOME", str(tmp_path))
    analysis.save("~/other.csv")
    assert runtale.load("~/other.csv").summary == analysis.summary
    assert str(tmp_path) not in Path("other.csv").read_text() + str(analysis.to_dict())
