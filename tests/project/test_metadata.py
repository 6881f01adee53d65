import re
import tomllib
from pathlib import Path

import yaml
from packaging.requirements import Requirement

import runtale

ROOT = Path(__file__).parents[2]
PROJECT = tomllib.loads((ROOT / "pyproject.toml").read_text())["project"]
PINS = dict(re.findall(r"^([\w-]+)==(\S+)$", (ROOT / "requirements.txt").read_text(), re.M))


def test_requirements_pin_exactly_the_serving_dependencies():
    wanted = [Requirement(line) for line in PROJECT["dependencies"]]
    assert sorted(PINS) == sorted(requirement.name for requirement in wanted)
    assert [str(r) for r in wanted if PINS[r.name] not in r.specifier] == []


def test_the_space_front_matter_matches_the_requirements():
    space = yaml.safe_load((ROOT / "README.md").read_text(encoding="utf-8").split("---")[1])
    assert (space["sdk"], space["sdk_version"]) == ("gradio", PINS["gradio"])
    assert f">={space['python_version']}" == PROJECT["requires-python"]
    assert (ROOT / space["app_file"]).is_file()
    assert len(space["short_description"]) <= 60


def test_the_version_is_the_projects():
    assert runtale.__version__ == PROJECT["version"]


def test_links_between_documents_lead_somewhere():
    broken = [
        f"{page.name}: {target}"
        for page in [ROOT / "README.md", *(ROOT / "docs").glob("*.md")]
        for target in re.findall(r"\]\((?!http)([^)#]+)", page.read_text(encoding="utf-8"))
        if not (page.parent / target).exists()
    ]
    assert broken == []
