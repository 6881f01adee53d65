"""Read the log of a sweep, from any tool, into a `Sweep`."""

from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from runtale.sweeps.readers.read import read_sweep
    from runtale.sweeps.readers.split import split_sweep

__all__ = ["read_sweep", "split_sweep"]


def __getattr__(name: str) -> object:
    # Both need pandas, which is slow to import.
    if name not in __all__:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    return getattr(import_module(f"{__name__}.{name.removesuffix('_sweep')}"), name)
