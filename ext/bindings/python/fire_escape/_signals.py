"""Lets Ctrl-C stop a query, and raise KeyboardInterrupt from it as from any other call.

Python runs a signal's handler only between its own instructions, so SQLite's progress handler gives
it some to run. But sqlite3 drops what a callback raises, and raises OperationalError. A loop that
skips bad maps would then skip a good one and go on, so the exception is kept and raised again.
"""

from __future__ import annotations

import sqlite3
import sys
from collections.abc import Iterator
from functools import partial
from types import FrameType
from typing import NoReturn

# SQLite's instructions between checks. A check waits for Python's lock if another thread has it.
CHECK_EVERY = 200_000


def stop_on_signals(connection: sqlite3.Connection) -> None:
    checks = _checks()
    next(checks)
    connection.set_progress_handler(partial(next, checks, False), CHECK_EVERY)


def _checks() -> Iterator[bool]:
    """Yields whether to stop. A function would get the signal before it had entered its `try`."""
    must_stop = False
    while True:
        try:
            yield must_stop
            while True:
                yield False
        except GeneratorExit:
            return
        except BaseException as error:
            _raise_in(sys._getframe(1), error)
            must_stop = True


def _raise_in(caller: FrameType, error: BaseException) -> None:
    """What a trace function raises replaces the frame's own exception, and ends the tracing."""

    def trace(*_: object) -> NoReturn:
        raise error

    caller.f_trace = trace
    sys.settrace(lambda *_: None)
