"""A system's narrations of some tables: decoded from a model, or read from a file."""

import json
import subprocess
import sys
import tempfile
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

from runtale.errors import InputError
from runtale.narrator.narrator import Narrator, load_narrator
from runtale.narrator.runtime.manifest import MANIFEST
from runtale.narrator.table import ScoreTable
from runtale.narrator.writer import WHOLE_TEXT

PAPER_BEAM = 8
_WITH_MPU = "+mpu"


@dataclass(frozen=True)
class Outputs:
    recipe: str
    mpu: bool | None  # None, like the seed, where a file does not say
    seed: int | None
    texts: list[str]

    @property
    def title(self) -> str:
        mpu = {True: " with the MPU", False: " without the MPU", None: ""}[self.mpu]
        return self.recipe + mpu + ("" if self.seed is None else f", seed {self.seed}")

    def to_json(self) -> str:
        """In the shape of the published outputs, which `read_outputs` reads."""
        system = self.recipe + (_WITH_MPU if self.mpu else "")
        return json.dumps({system: {str(self.seed): self.texts}}, indent=1) + "\n"


@dataclass(frozen=True)
class Decoding:
    guards: bool = False
    beam: int = PAPER_BEAM  # with the guards off; with them on, a model decodes as it is served


def outputs_of(source: str, tables: Sequence[ScoreTable], decoding: Decoding) -> list[Outputs]:
    """`source` is a file of outputs, a training run, or an exported narrator's folder or Hub id."""
    path = Path(source)
    if path.is_file() or path.suffix in (".json", ".txt"):
        return read_outputs(path, len(tables))
    return [decode(source, tables, decoding)]


def decode(source: str, tables: Sequence[ScoreTable], decoding: Decoding) -> Outputs:
    if not Path(source).is_dir() or (Path(source) / MANIFEST).is_file():
        return _narrate(load_narrator(source), tables, decoding)

    # Through the same search as a served model, but with no loss from quantising. Exporting is the
    # pipeline's next step, which imports this one, so it is run as a command.
    from training.narrator.checkpoint import check_finished  # brings torch

    check_finished(Path(source))
    with tempfile.TemporaryDirectory() as scratch:
        command = [sys.executable, "-m", "export.convert", Path(source).resolve(), scratch]
        subprocess.run(list(map(str, command)), cwd=Path(__file__).parents[2], check=True)
        return _narrate(Narrator(Path(scratch)), tables, decoding)


def read_outputs(path: Path, count: int) -> list[Outputs]:
    """Reads a text on each line, a JSON list of texts, or JSON of {system: {seed: [texts]}}."""
    try:
        text = path.read_text(encoding="utf-8-sig")
        is_json = path.suffix == ".json"
        content: Any = json.loads(text) if is_json else text.removesuffix("\n").split("\n")
        found = [Outputs(path.stem, None, None, content)] if isinstance(content, list) else []
        found = found or _by_system(content)
    except OSError as error:
        raise InputError(f"Cannot read {path}: {error.strerror}. Check the path.") from None
    except (ValueError, AttributeError):
        found = []
    if not found or not all(
        isinstance(each.texts, list) and all(isinstance(text, str) for text in each.texts)
        for each in found
    ):
        raise InputError(
            f"{path} is not a file of outputs. Give UTF-8 text with a narration on each line, or "
            "a .json file of [texts] or of {system: {seed: [texts]}}."
        )
    for each in found:
        if len(each.texts) != count:
            raise InputError(
                f"{path} has {len(each.texts)} texts for {each.title}, and there are {count} "
                "tables. Give one for each table, in their order."
            )
    return found


def holds_one_run(path: Path) -> bool:
    """Whether a file is just as `Outputs.to_json` writes one."""
    with suppress(ValueError, AttributeError, TypeError):
        text = path.read_text(encoding="utf-8")
        return [outputs.to_json() for outputs in _by_system(json.loads(text))] == [text]
    return False


def _by_system(content: dict[str, Any]) -> list[Outputs]:
    return [
        Outputs(
            system.removesuffix(_WITH_MPU),
            system.endswith(_WITH_MPU),
            None if seed == "None" else int(seed),
            texts,
        )
        for system, seeds in content.items()
        for seed, texts in seeds.items()
    ]


def _narrate(narrator: Narrator, tables: Sequence[ScoreTable], decoding: Decoding) -> Outputs:
    if decoding.guards:
        texts = [" ".join(s.text for s in text) for text in narrator.write(tables)]
    else:
        # An empty text would cost BLEU, and hide the faults of the text that never ended.
        beam = replace(WHOLE_TEXT, width=decoding.beam, cuts_off=True)
        texts = narrator.write_unguarded(tables, beam)
    recipe = narrator.manifest.recipe
    return Outputs(recipe["name"], recipe["mpu"], recipe["seed"], texts)
