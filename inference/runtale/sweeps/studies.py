"""A folder of fitted studies: several sweeps, each analysed for several objectives."""

import os
from dataclasses import dataclass
from pathlib import Path

from runtale import hub
from runtale.files import check_output
from runtale.sweeps import storage
from runtale.sweeps.analysis import Analysis
from runtale.sweeps.results import Transfer

BUNDLED = hub.BUNDLED / "studies"
FILE_NAME = "studies.json"


@dataclass(frozen=True, repr=False)
class Studies:
    title: str
    credit: str  # whose runs these are
    analyses: dict[str, dict[str, Analysis]]  # [sweep][objective], without their runs
    transfers: dict[str, Transfer]  # [objective]

    def save(self, folder: str | os.PathLike[str], force: bool = False) -> None:
        check_output(Path(folder) / FILE_NAME, force=force)
        Path(folder).mkdir(parents=True, exist_ok=True)
        storage.write(Path(folder) / FILE_NAME, "studies", self)


def load_studies(folder: str | os.PathLike[str] | None = None) -> Studies:
    """By default, the six translation sweeps that ship with Runtale."""
    return storage.read(Path(folder or BUNDLED) / FILE_NAME, "studies", Studies)
