"""Files at and past the documented limits, each read in a process capped at 2 GB.

    python -m benchmarks.limits [WORD...]

Words pick the cases whose names hold them. A case passes if it is read, or refused with an
InputError, as expected; a refusal must also take less time than reading the 50 MB sweep.
The cap is on address space, which is stricter than one on resident memory. Linux only.
"""

import io
import json
import os
import resource
import subprocess
import sys
import tempfile
import time
import zipfile
from collections.abc import Callable
from pathlib import Path

import numpy as np
import pandas as pd
import pyarrow as pa
import pyarrow.parquet as pq

from runtale.errors import InputError
from runtale.scorecards.api import read_scorecard
from runtale.sweeps.read import read_sweep
from runtale.tables import limits

CAP = 2 * 10**9
BASELINE = "sweep: 100,000 runs of 26 columns, CSV"


def sweep(runs: int, settings: int, decimals: int = 17) -> pd.DataFrame:
    values = np.random.default_rng(0).random((runs, settings + 1)).round(decimals)
    return pd.DataFrame(values, columns=[*(f"knob{i}" for i in range(settings)), "accuracy"])


def csv(frame: pd.DataFrame) -> bytes:
    return frame.to_csv(index=False).encode()


def predictions(rows: int, classes: int) -> bytes:
    random = np.random.default_rng(0)
    actual = random.integers(classes, size=rows)
    predicted = np.where(random.random(rows) < 0.8, actual, random.integers(classes, size=rows))
    return csv(pd.DataFrame({"actual": actual, "predicted": predicted}))


def confusion_matrix(classes: int) -> bytes:
    names = [f"class {index}" for index in range(classes)]
    counts = np.random.default_rng(0).poisson(0.1, (classes, classes)) + 500 * np.eye(classes)
    return pd.DataFrame(counts.astype(int), names, names).to_csv().encode()


def parquet(**columns: pa.Array) -> bytes:
    stream = io.BytesIO()
    pq.write_table(pa.table(columns), stream, compression="zstd", store_schema=False)
    return stream.getvalue()


def repeated_text() -> bytes:
    """A megabyte of text, a million times over."""
    indices = pa.array(np.zeros(10**6, np.int32))
    return parquet(note=pa.DictionaryArray.from_arrays(indices, ["x" * 10**6]))


def workbook(rows: bytes, repeats: int = 1) -> bytes:
    """A workbook whose sheet holds this XML, many times over."""
    empty, stream = io.BytesIO(), io.BytesIO()
    pd.DataFrame().to_excel(empty)
    with (
        zipfile.ZipFile(empty) as source,
        zipfile.ZipFile(stream, "w", zipfile.ZIP_DEFLATED, compresslevel=1) as target,
    ):
        for name in source.namelist():
            if "worksheets/" not in name:
                target.writestr(name, source.read(name))
        with target.open("xl/worksheets/sheet1.xml", "w") as sheet:
            sheet.write(b'<worksheet xmlns="http://schemas.openxmlformats.org/spreadsheetml/')
            sheet.write(b'2006/main"><dimension ref="A1"/><sheetData>')
            for _ in range(repeats):
                sheet.write(rows)
            sheet.write(b"</sheetData></worksheet>")
    return stream.getvalue()


def sweep_workbook(frame: pd.DataFrame) -> bytes:
    names = "".join(f'<c t="inlineStr"><is><t>{name}</t></is></c>' for name in frame)
    rows = ("".join(f"<c><v>{x}</v></c>" for x in row) for row in frame.to_numpy().tolist())
    return workbook("".join(f"<row>{row}</row>" for row in (names, *rows)).encode())


READ: dict[str, Callable[[], bytes]] = {
    BASELINE: lambda: csv(sweep(100_000, 25)),
    "sweep: 100,000 runs of 51 columns, CSV": lambda: csv(sweep(100_000, 50)),
    "sweep: 20,000 runs of 1,000 columns, CSV": lambda: csv(sweep(20_000, 999, 1)),
    "sweep: 100,000 runs of 26 columns, JSON Lines": lambda: (
        sweep(100_000, 25).to_json(orient="records", lines=True).encode()
    ),
    "sweep: 100,000 runs of 51 columns, Parquet": lambda: sweep(100_000, 50).to_parquet(),
    "sweep: 100,000 runs of 11 columns, xlsx": lambda: sweep_workbook(sweep(100_000, 10)),
    "report: a million predictions of 1,000 classes": lambda: predictions(10**6, 1000),
    "report: a confusion matrix of 1,000 classes": lambda: confusion_matrix(1000),
}
REFUSED: dict[str, Callable[[], bytes]] = {
    "too many bytes": lambda: b"1,2\n" * (limits.MAX_BYTES // 4 + 1),
    "sweep: 60 runs of 2,000 settings": lambda: csv(sweep(60, 2000)),
    "sweep: 100 runs of 300 settings": lambda: csv(sweep(100, 300)),
    "too many rows": lambda: b"lr,acc\n" + b"1,2\n" * 3_000_000,
    "too many columns": lambda: b"a," * 40_000_000,
    "too many cells": lambda: (b"1," * 999 + b"1\n") * 40_000,
    "JSON nested a million deep": lambda: b'{"a":' * 10**6,
    "JSON of 30 million lists": lambda: b"[" + b"[]," * 30_000_000 + b"[]]",
    "JSON with new keys in every record": lambda: b"".join(
        b'{"k%d": 1}\n' % index for index in range(200_000)
    ),
    "xlsx that expands to 1 GB": lambda: workbook(b"<row><c><v>1</v></c></row>" * 40_000, 1000),
    "xlsx with 50 million cells in one row": lambda: workbook(
        b"<row>" + b"<c/>" * 50_000_000 + b"</row>"
    ),
    "Parquet of 50 million rows": lambda: parquet(a=pa.array(np.zeros(50_000_000, np.int8))),
    "Parquet of 25 million different cells": lambda: parquet(
        **{f"c{n}": pa.array(np.arange(n * 500_000, (n + 1) * 500_000)) for n in range(50)}
    ),
    "Parquet that expands to 1 TB": repeated_text,
}


def read_and_report(path: str, reader: str) -> None:
    start = time.process_time()
    try:
        (read_scorecard if reader == "report" else read_sweep)(Path(path))
        outcome = "read"
    except InputError as error:
        outcome = f"refused: {error}"
    seconds = time.process_time() - start
    # getrusage would count the parent's peak as well.
    peak = Path("/proc/self/status").read_text().partition("VmHWM:")[2].split()[0]
    print(json.dumps([outcome, seconds, int(peak) / 1000]))


def run_capped(path: Path, reader: str) -> tuple[str, float, float]:
    code = "import sys, benchmarks.limits as b; b.read_and_report(*sys.argv[1:])"
    process = subprocess.run(
        [sys.executable, "-c", code, str(path), reader],
        preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_AS, (CAP, CAP)),
        env={**os.environ, "OMP_NUM_THREADS": "1"},
        capture_output=True,
        text=True,
        check=False,
    )
    if process.returncode:
        return f"crashed: {process.stderr.strip()[-200:]}", 0, 0
    return tuple(json.loads(process.stdout))


def main(words: list[str]) -> int:
    failures = 0
    baseline = 0.0
    print(f"{'case':<48}{'file MB':>8}{'CPU s':>7}{'ratio':>7}{'peak MB':>9}")
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder) / "file"
        for name, make in (READ | REFUSED).items():
            if words and name != BASELINE and not any(word in name for word in words):
                continue
            size = path.write_bytes(make()) / 10**6
            outcome, seconds, peak = run_capped(path, name.partition(":")[0])
            baseline = baseline or seconds or 1
            clear = outcome.startswith("refused") and ("limit" in outcome or "nested" in outcome)
            passed = outcome == "read" if name in READ else clear and seconds < baseline
            failures += not passed
            figures = f"{size:>8.1f}{seconds:>7.1f}{seconds / baseline:>7.2f}{peak:>9.0f}"
            print(f"{name:<48}{figures}  {'' if passed else 'FAILED '}{outcome}", flush=True)
    return 1 if failures else 0


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
