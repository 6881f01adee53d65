#!/bin/sh
# Installs what serving needs into .venv-serve, and starts the app.
set -eu
cd "$(dirname "$0")/.."
. scripts/environments.sh
install .venv-serve requirements.txt -r requirements.txt
exec .venv-serve/bin/python app.py "$@"
