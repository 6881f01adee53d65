#!/bin/sh
# Installs everything into .venv, then lints, checks types and runs the tests.
set -eu
cd "$(dirname "$0")/.."
. scripts/environments.sh
# What a Space installs, in one step as it does, so that a conflict shows here first.
install .venv-space requirements.txt -r requirements.txt 'gradio[oauth,mcp]' spaces
# optimum holds this environment at the oldest supported Gradio; .venv-space has the newest.
install .venv pyproject.toml torch==2.13.0 gradio==6.17.3 --editable '.[dev]'
# Only for W&B's schema of sweep files. Its own requirements would bring an old NumPy.
.venv/bin/python -m pip install --quiet --no-deps sweeps==0.3.0

.venv/bin/ruff check .
.venv/bin/ruff format --check .
.venv/bin/mypy
export OMP_NUM_THREADS=1 RUNTALE_THREADS=1
RUNTALE_APP_PYTHON=$PWD/.venv-space/bin/python .venv/bin/pytest --numprocesses 2 --dist loadfile
# Again, on the oldest Gradio.
.venv/bin/pytest --numprocesses 2 --dist loadfile tests/ui/test_endpoints.py \
    tests/ui/test_browser.py tests/ui/test_returning.py tests/ui/test_late_answers.py
