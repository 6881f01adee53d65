"""Makes a visitor's state once, though the page's load and its first event may both ask."""

import threading
from collections.abc import Callable
from typing import Generic, TypeVar
from weakref import WeakValueDictionary

State = TypeVar("State")


class NewStates(Generic[State]):
    """Gradio's session keeps a state alive, so one that has expired is made again."""

    def __init__(self, make: Callable[[str | None], State]) -> None:
        self._make, self._lock = make, threading.Lock()
        self._made: WeakValueDictionary[str | None, State] = WeakValueDictionary()

    def of(self, visitor: str | None) -> State:
        with self._lock:
            if (state := self._made.get(visitor)) is None:
                state = self._made[visitor] = self._make(visitor)
            return state
