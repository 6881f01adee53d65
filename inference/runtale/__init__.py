"""Explains ML experiments: which hyperparameters mattered, and how good a classifier is."""

import os
from importlib import import_module
from typing import TYPE_CHECKING, Any

from runtale.errors import InputError

if TYPE_CHECKING:
    from runtale.narrator.api import compare, narrate, narrate_many
    from runtale.sweeps.api import explain, load, transfer

__all__ = ["InputError", "compare", "explain", "load", "narrate", "narrate_many", "transfer"]
__version__ = "0.1.0"

# Arrow's own allocator reserves so much address space that a large file fails under a memory cap.
os.environ.setdefault("ARROW_DEFAULT_MEMORY_POOL", "system")

# Each half is imported on first use, so that a narration never waits for pandas or interpret.
_HOMES = dict.fromkeys(["compare", "narrate", "narrate_many"], "runtale.narrator.api")
_HOMES |= dict.fromkeys(["explain", "load", "transfer"], "runtale.sweeps.api")


def __getattr__(name: str) -> Any:
    if name not in _HOMES:
        raise AttributeError(f"module 'runtale' has no attribute {name!r}")
    return getattr(import_module(_HOMES[name]), name)


def __dir__() -> list[str]:
    return __all__
