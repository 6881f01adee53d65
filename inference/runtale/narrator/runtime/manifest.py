"""The folder that holds an exported narrator, and its `runtale.json`."""

import hashlib
import json
from dataclasses import asdict, dataclass, field
from pathlib import Path
from typing import Any

from runtale.errors import InputError
from runtale.files import write_atomically
from runtale.narrator.linearise import Targets

FORMAT_VERSION = 2
MANIFEST, CARD, TOKENIZER = "runtale.json", "README.md", "tokenizer.json"
WEIGHTS, NGRAMS = "weights.safetensors", "ngrams.npy"
GRAPHS = {
    "cpu": ("encoder.onnx", "decoder.onnx"),
    "cuda": ("encoder.cuda.onnx", "decoder.cuda.onnx"),
}
FILES = (MANIFEST, TOKENIZER, WEIGHTS, NGRAMS, CARD, *GRAPHS["cpu"], *GRAPHS["cuda"])

# The decoder graph reads a distance from here up as "not an ancestor", so no text is longer.
HIDDEN = 512


@dataclass(frozen=True)
class Architecture:
    """All that the search needs to know of the model."""

    layers: int
    heads: int
    head_size: int
    vocabulary: int
    pad_id: int
    start_id: int
    end_id: int

    @property
    def is_small(self) -> bool:
        """By roughly the weights that a pass reads: `compact` has 12 million, T5-small 38."""
        width = self.heads * self.head_size
        return width * (self.vocabulary + 14 * width * self.layers) < 20e6


@dataclass(frozen=True)
class Manifest:
    architecture: Architecture
    targets: Targets
    config: dict[str, Any]  # the transformers configuration, to load the weights back into torch
    recipe: dict[str, Any]
    scores: dict[str, Any] = field(default_factory=dict)
    sha256: dict[str, str] = field(default_factory=dict)

    def write(self, folder: Path) -> None:
        content = {"format": "runtale-narrator", "format_version": FORMAT_VERSION, **asdict(self)}
        write_atomically(folder / MANIFEST, json.dumps(content, indent=1) + "\n")


def sha256(path: Path) -> str:
    with path.open("rb") as file:
        return hashlib.file_digest(file, "sha256").hexdigest()


def read_manifest(folder: Path) -> Manifest:
    """Reads `runtale.json`, and checks that the files beside it are the ones that it describes."""
    if not (folder / MANIFEST).is_file():
        raise InputError(
            f"{folder} is not an exported narrator: it has no {MANIFEST}. "
            "Export a training run with python -m export.onnx_narrator."
        )
    try:
        content = json.loads((folder / MANIFEST).read_bytes())
        newer = content["format_version"] > FORMAT_VERSION
        if not newer:
            hashed = [name for name in FILES if name not in (MANIFEST, CARD)]
            manifest = Manifest(
                architecture=Architecture(**content["architecture"]),
                sha256={name: content["sha256"][name] for name in hashed},
                **{key: content[key] for key in ("targets", "config", "recipe", "scores")},
            )
    except (ValueError, KeyError, TypeError, RecursionError):
        raise damaged(folder, f"{MANIFEST} cannot be read") from None
    if newer:
        raise InputError(
            f"The narrator in {folder} has format {content['format_version']}, and this Runtale "
            f"reads up to format {FORMAT_VERSION}. Upgrade Runtale."
        )
    for name, digest in manifest.sha256.items():
        if not (folder / name).is_file():
            raise damaged(folder, f"{name} is missing")
        if sha256(folder / name) != digest:
            raise damaged(folder, f"{name} is not the file that was exported")
    return manifest


def damaged(folder: Path, cause: str) -> InputError:
    return InputError(f"The narrator in {folder} is damaged: {cause}. Download or export it again.")
