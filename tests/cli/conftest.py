from pathlib import Path

import pytest
from click.testing import CliRunner

from runtale.cli import main
from tests.render.inputs import MATRIX, sweep_csv


@pytest.fixture
def run(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("sweep.csv").write_text(sweep_csv())
    Path("other.csv").write_text(sweep_csv(seed=1))
    Path("matrix.csv").write_text(MATRIX)
    Path("scores.txt").write_text("accuracy: 93%\nrecall: 0.82")
    Path("empty.csv").touch()
    return lambda line, stdin=None: CliRunner().invoke(main, line, input=stdin)
