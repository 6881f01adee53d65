"""What goes into each kind of Hub repository. A parcel is checked before anything is sent."""

import re
from dataclasses import dataclass
from pathlib import Path

import yaml

from export.card import model_card
from runtale.errors import InputError
from runtale.narrator.runtime.manifest import CARD, FILES, read_manifest

CHECKOUT = Path(__file__).resolve().parent.parent
_SPACE_FILES = ("README.md", "app.py", "requirements.txt")
_SPACE_FOLDERS = ("inference/runtale/", "docs/")  # the README links to docs/ and shows its image
_SPACE_SETTINGS = ("sdk", "sdk_version", "python_version", "app_file")
_FRONT_MATTER = re.compile(r"---\n(.*?)\n---\n", re.DOTALL)
_STUDIES_CARD = """\
---
tags: [runtale, hyperparameter-importance, explainable-boosting-machine]
---

# {title}

Fitted Runtale analyses of these sweeps: {sweeps}. They hold no raw runs, no code and no pickle.

The runs are by {credit}.

```
runtale app --studies OWNER/NAME
```
"""


@dataclass(frozen=True)
class Parcel:
    repo_type: str
    files: dict[str, Path | bytes]  # by their path in the repository
    mirrored: tuple[str, ...] = ()  # folders in which an upload also deletes what the parcel lacks
    python: str | None = None  # the version that a Space asks for

    def content(self, name: str) -> bytes:
        source = self.files[name]
        return source if isinstance(source, bytes) else source.read_bytes()


def narrator_parcel(folder: Path) -> Parcel:
    manifest = read_manifest(folder)
    files: dict[str, Path | bytes] = {name: folder / name for name in FILES}
    if not (folder / CARD).is_file():
        files[CARD] = model_card(manifest).encode()
    return Parcel("model", files)


def studies_parcel(folder: Path) -> Parcel:
    from runtale.sweeps.studies import FILE_NAME, load_studies  # brings pandas

    studies = load_studies(folder)
    card = _STUDIES_CARD.format(
        title=studies.title, sweeps=", ".join(studies.analyses), credit=studies.credit
    )
    return Parcel("model", {FILE_NAME: folder / FILE_NAME, CARD: card.encode()})


def space_parcel(checkout: Path = CHECKOUT) -> Parcel:
    """Only named files and folders, so that no run, data set or token can slip in."""
    if missing := [name for name in _SPACE_FILES if not (checkout / name).is_file()]:
        raise InputError(f"{checkout} lacks {', '.join(missing)}. Publish from a whole checkout.")
    settings = _front_matter(checkout / "README.md")
    read_manifest(checkout / "inference/runtale/bundled/narrator")
    paths = [checkout / name for name in _SPACE_FILES]
    paths += sorted([*checkout.glob("LICENSE*"), *checkout.glob("CHANGELOG.md")])
    paths += [path for folder in _SPACE_FOLDERS for path in sorted((checkout / folder).rglob("*"))]
    files: dict[str, Path | bytes] = {
        name.as_posix(): path
        for path in paths
        for name in [path.relative_to(checkout)]
        if path.is_file() and not any(part.startswith((".", "__pycache__")) for part in name.parts)
    }
    return Parcel("space", files, _SPACE_FOLDERS, str(settings["python_version"]))


def _front_matter(readme: Path) -> dict[str, object]:
    """Without `python_version`, a Space gets a Python that is too old for ONNX Runtime."""
    block = _FRONT_MATTER.match(readme.read_text(encoding="utf-8"))
    try:
        settings = yaml.safe_load(block[1]) if block else None
    except yaml.YAMLError:
        settings = None
    present = settings if isinstance(settings, dict) else {}
    if missing := [name for name in _SPACE_SETTINGS if name not in present]:
        raise InputError(
            f"The front matter of {readme} does not set {', '.join(missing)}. A Space needs "
            "them, as YAML between two lines of --- at the very top."
        )
    return present
