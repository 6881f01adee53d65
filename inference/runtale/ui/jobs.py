"""Runs slow work in a process of its own.

A thread could not be stopped in the middle of a fit, would hold the interpreter's lock while
narrations wait, and would not give its memory back.
"""

import multiprocessing
import os
import signal
import sys
import threading
import time
from collections.abc import Callable, Iterator
from multiprocessing.connection import Connection
from queue import SimpleQueue
from typing import Any

from runtale.errors import InputError

Send = Callable[[object], None]
_GLANCE = 0.1  # seconds between looks at the clock and the stop flag
_DONE = None


class Workers:
    """At most `count` jobs at a time, each of at most `seconds`."""

    def __init__(self, count: int, seconds: float) -> None:
        self.slots = threading.Semaphore(count)
        self.seconds = seconds
        # Forking the server itself would copy its threads' locks.
        self.context: Any = multiprocessing.get_context(
            "forkserver" if sys.platform == "linux" else "spawn"
        )

    def warm_up(self, modules: list[str]) -> None:
        """Imports these once, in the background, in the process that every job is forked from."""
        if self.context.get_start_method() == "forkserver":
            from multiprocessing import forkserver

            self.context.set_forkserver_preload(modules)
            forkserver.ensure_running()


class Job:
    """Calls `work(send, *arguments)`. Iterating gives what it sends, and raises its InputError."""

    def __init__(self, workers: Workers, work: Callable[..., None], *arguments: object) -> None:
        self._workers, self._call = workers, (work, arguments)
        self._messages: SimpleQueue[object] = SimpleQueue()
        self.stopped = self.is_done = self._has_finished = False
        threading.Thread(target=self._supervise, daemon=True).start()

    def stop(self) -> None:
        self.stopped = True

    def __iter__(self) -> Iterator[Any]:
        try:
            while (message := self._messages.get()) is not _DONE and not self.stopped:
                if isinstance(message, Exception):
                    raise message
                yield message
        except GeneratorExit:
            self.stop()
            raise

    def ready(self) -> Iterator[Any]:
        """What it has sent so far, without waiting. `is_done` once that was all of it."""
        while not self._messages.empty():
            message = self._messages.get()
            if isinstance(message, Exception):
                raise message
            if message is _DONE:
                self.is_done = self._has_finished
            else:
                yield message

    def _supervise(self) -> None:
        try:
            if self._wait_for_slot():
                try:
                    self._run()
                finally:
                    self._workers.slots.release()
        except Exception as error:  # raised again in the thread that is waiting for the result
            self._messages.put(error)
        self._messages.put(_DONE)

    def _wait_for_slot(self) -> bool:
        deadline = time.monotonic() + self._workers.seconds
        while not self.stopped:
            if self._workers.slots.acquire(timeout=_GLANCE):
                return True
            if time.monotonic() > deadline:
                raise InputError("The app is busy with other visitors' files. Try again shortly.")
        return False

    def _run(self) -> None:
        context, seconds = self._workers.context, self._workers.seconds
        receiver, sender = context.Pipe(duplex=False)
        process = context.Process(target=_work, args=(sender, *self._call), daemon=True)
        with sender:
            process.start()
        deadline = time.monotonic() + seconds
        try:
            while not self.stopped:
                if time.monotonic() > deadline:
                    raise InputError(
                        f"The work was stopped at this app's limit of {seconds:g} seconds. Give "
                        "fewer rows or columns, or use the runtale command, which has no limit."
                    )
                if receiver.poll(_GLANCE):
                    if (message := receiver.recv()) is _DONE:
                        self._has_finished = True
                        return
                    self._messages.put(message)
        except EOFError:
            raise InputError(
                "The work ended unexpectedly, perhaps for lack of memory. Try a smaller file."
            ) from None
        finally:
            process.kill()
            process.join()
            receiver.close()


def _work(sender: Connection, work: Callable[..., None], arguments: tuple[object, ...]) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # on Ctrl-C, the server ends its jobs
    if hasattr(os, "nice"):
        os.nice(3)  # narrations come first
    try:
        work(sender.send, *arguments)
    except InputError as error:
        sender.send(error)
    sender.send(_DONE)
