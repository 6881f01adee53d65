"""The rules of docs/architecture.md, and its recipes, which are run as they are written there."""

import ast
import re
import shutil
import subprocess
import sys
from collections import Counter
from pathlib import Path

import pytest

from tests.render.inputs import sweep_csv

ROOT = Path(__file__).parents[2]
PACKAGE = ROOT / "inference" / "runtale"
RECIPES = (ROOT / "docs" / "architecture.md").read_text(encoding="utf-8")


def nodes(folder, kind):
    trees = (ast.parse(path.read_bytes()) for path in folder.rglob("*.py"))
    return [node for tree in trees for node in ast.walk(tree) if isinstance(node, kind)]


@pytest.mark.parametrize(
    ("folder", "barred"),
    [
        (ROOT / "training", "export|benchmarks"),
        (PACKAGE, "training|export|benchmarks|torch|transformers"),
        (PACKAGE / "tables", r"runtale\.(sweeps|scorecards|narrator|render|ui)"),
        (PACKAGE / "scorecards", r"runtale\.(sweeps|narrator|render|ui)"),
        (PACKAGE / "sweeps", r"runtale\.(scorecards|narrator|ui)"),
    ],
)
def test_imports_point_one_way(folder, barred):
    imported = {node.module for node in nodes(folder, ast.ImportFrom)}
    imported |= {name.name for node in nodes(folder, ast.Import) for name in node.names}
    assert [name for name in imported if re.match(rf"({barred})\b", name)] == []


def test_no_two_classes_have_one_name():
    names = Counter(node.name.lstrip("_") for node in nodes(PACKAGE, ast.ClassDef))
    assert [name for name, count in names.items() if count > 1] == []


def test_the_recipes_add_a_source_a_layout_a_finding_and_a_view(tmp_path):
    copy = tmp_path / "runtale"
    shutil.copytree(PACKAGE, copy, ignore=shutil.ignore_patterns("__pycache__"))
    for name, code in re.findall(r"```python\n# (\S+\.py)\n(.*?)```", RECIPES, re.DOTALL):
        with (copy / name).open("a", encoding="utf-8") as file:
            file.write(code)
    for name, entry in {
        "sweeps/sources/__init__.py": "from .guild import Guild; SOURCES = (Guild(), *SOURCES)",
        "scorecards/formats/__init__.py": "from . import tally; FORMATS = (tally, *FORMATS)",
        "scorecards/findings/__init__.py": "_CHECKS += (trust.round_size,)",
    }.items():
        with (copy / name).open("a", encoding="utf-8") as file:
            file.write(f"{entry}\n")
    rows = sweep_csv().splitlines()
    table = [f"{rows[0]},sourcecode", *(f"{row},v{n % 2}" for n, row in enumerate(rows[1:]))]
    (tmp_path / "sweep.csv").write_text("\n".join(table))
    (tmp_path / "tally.txt").write_text("right=90 wrong=10")

    def run(*arguments):
        command = [sys.executable, "-m", "runtale", *arguments]
        return subprocess.check_output(command, cwd=tmp_path, encoding="utf-8")

    story, analysis = run("narrate", "tally.txt"), run("explain", "sweep.csv")
    assert "90%" in story and "a tally" in story and "Exactly 100 cases" in story
    assert "that Guild AI writes" in analysis and "names the code" in analysis
    assert "How far apart the runs are" in analysis
