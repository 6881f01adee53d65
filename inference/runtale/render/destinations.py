"""The files that a command is asked to write: checked before the work, and written after it."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from pathlib import Path

from runtale.errors import InputError
from runtale.files import LEDGER, check_output, seal, write_atomically
from runtale.render.markdown import markdown
from runtale.render.outline import Outline
from runtale.render.sheets import csv_files


@dataclass(frozen=True)
class Destinations:
    inputs: list[Path]
    as_json: bool  # on standard output
    report: Path | None
    markdown: Path | None
    csv: Path | None
    force: bool

    @property
    def paths(self) -> list[Path]:
        return [path for path in (self.report, self.markdown, self.csv) if path]

    def check(self, sheets: Iterable[str] = ()) -> None:
        """`sheets` are the names of the CSV files to come, as far as they are known."""
        files = [path for path in (self.report, self.markdown) if path]
        for path in files:
            if not path.parent.is_dir() and path.parent != self.csv:
                raise InputError(f"Cannot write {path}: there is no folder {path.parent}.")
        files += [self.csv / name for name in sheets if self.csv]
        if len({path.resolve() for path in files}) < len(files):
            raise InputError("Two outputs have the same path. Give each its own.")
        for path in files:
            check_output(path, self.inputs, self.force)

    def write(self, outlines: Sequence[Outline]) -> None:
        sheets = csv_files(outlines) if self.csv else {}
        self.check(sheets)  # again, since the work may have taken minutes
        if self.csv:
            _write_sheets(self.csv, sheets)
        if self.report:
            from runtale.render.html import page

            write_atomically(self.report, page(outlines))
        if self.markdown:
            write_atomically(self.markdown, markdown(outlines))


def _write_sheets(folder: Path, sheets: dict[str, str]) -> None:
    try:
        folder.mkdir(parents=True, exist_ok=True)
        with (folder / LEDGER).open("ab") as ledger:
            for name, text in sheets.items():
                ledger.write(f"{name} {seal(text.encode())}".encode())
                write_atomically(folder / name, text)
    except OSError as error:
        raise InputError(f"Cannot write {folder}: {error.strerror}. Choose another path.") from None
