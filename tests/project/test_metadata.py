import re
import subprocess
import sys
import tomllib
from pathlib import Path

import yaml
from packaging.requirements import Requirement
from packaging.specifiers import SpecifierSet

import runtale

ROOT = Path(__file__).parents[2]
PROJECT = tomllib.loads((ROOT / "pyproject.toml").read_text())["project"]
PINS = dict(re.findall(r"^([\w-]+)==(\S+)$", (ROOT / "requirements.txt").read_text(), re.M))
SPACE = yaml.safe_load((ROOT / "README.md").read_text(encoding="utf-8").split("---")[1])


def test_requirements_pin_exactly_the_serving_dependencies():
    wanted = [Requirement(line) for line in PROJECT["dependencies"]]
    assert sorted(PINS) == sorted(requirement.name for requirement in wanted)
    assert [str(r) for r in wanted if PINS[r.name] not in r.specifier] == []


def test_the_space_front_matter_matches_the_requirements():
    assert (SPACE["sdk"], SPACE["sdk_version"]) == ("gradio", PINS["gradio"])
    assert SPACE["python_version"] in SpecifierSet(PROJECT["requires-python"])
    assert SPACE["python_version"] in ("3.10.13", "3.12.12")  # all that ZeroGPU offers
    assert (ROOT / SPACE["app_file"]).is_file()
    assert len(SPACE["short_description"]) <= 60


def test_what_a_space_installs_resolves_to_wheels_for_its_python():
    added = f"gradio[oauth,mcp]=={SPACE['sdk_version']}\nspaces"
    command = [sys.executable, "-m", "uv", "pip", "compile", "-", ROOT / "requirements.txt"]
    command += ["--python-version", SPACE["python_version"], "--python-platform", "linux"]
    done = subprocess.run(
        [*command, "--only-binary", ":all:"], input=added, capture_output=True, text=True
    )
    assert done.returncode == 0, done.stderr
    assert "\nspaces==" in done.stdout and "\ntorch==" not in done.stdout


def test_the_version_is_the_projects():
    assert runtale.__version__ == PROJECT["version"]


def test_links_between_documents_lead_somewhere():
    broken = [
        f"{page.name}: {target}"
        for page in [*ROOT.glob("*.md"), *(ROOT / "docs").glob("*.md")]
        for target in re.findall(r"\]\((?!http)([^)#]+)", page.read_text(encoding="utf-8"))
        if not (page.parent / target).exists()
    ]
    assert broken == []
