"""The demo: `python app.py`, and the entry point of a Hugging Face Space."""

import sys
from pathlib import Path

# A Space does not install its own repository.
sys.path.insert(0, str(Path(__file__).resolve().parent / "inference"))

if __name__ == "__main__":
    from runtale.cli import app

    app()
