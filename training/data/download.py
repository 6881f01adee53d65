"""Finds a data set's files: in the user's data folder, or downloaded, checked and cached."""

import os
from dataclasses import dataclass
from pathlib import Path

import pooch

from runtale.errors import InputError

DATA_VARIABLE = "RUNTALE_DATA"


@dataclass(frozen=True)
class DataSet:
    folder: str  # its place inside a data folder
    base_url: str  # pinned to a commit
    hashes: dict[str, str]  # file name -> SHA-256 of the upstream file

    def local(self, name: str, data_dir: Path | None) -> Path | None:
        """The file in the data folder, if a flag or the environment names one."""
        folder = data_dir or os.environ.get(DATA_VARIABLE)
        if not folder:
            return None
        path = Path(folder) / self.folder / name
        if not path.is_file():
            raise InputError(f"{path} is missing. Add it, or name no data folder to download it.")
        return path

    def cache(self) -> Path:
        return Path(os.environ.get("RUNTALE_CACHE") or pooch.os_cache("runtale")) / self.folder

    def download(self, name: str, into: Path) -> Path:
        url = self.base_url + name.replace(" ", "%20")
        try:
            return Path(pooch.retrieve(url, f"sha256:{self.hashes[name]}", name, into))
        except (OSError, ValueError) as error:
            raise InputError(
                f"Cannot download {url}: {error} Put the file in FOLDER/{self.folder}/ and "
                f"pass --data FOLDER or set {DATA_VARIABLE}."
            ) from error

    def fetch(self, name: str, data_dir: Path | None = None) -> Path:
        return self.local(name, data_dir) or self.download(name, self.cache())
