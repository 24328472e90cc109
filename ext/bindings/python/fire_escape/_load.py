"""Finding the library, and loading it into a connection."""

from __future__ import annotations

import inspect
import os
import sqlite3
import sys
import threading
from pathlib import Path
from typing import Any, Protocol

from ._signals import stop_on_signals


class Connection(Protocol):
    """A connection of sqlite3, or of a driver like it, such as APSW."""

    def enable_load_extension(self, enable: bool, /) -> None: ...
    def load_extension(self, path: str, /) -> None: ...
    def cursor(self) -> Any: ...


def loadable_path() -> str:
    """The library's absolute path, for the shell's .load or for another SQLite driver."""
    suffix = {"darwin": "dylib", "win32": "dll"}.get(sys.platform, "so")
    return str(Path(__file__).resolve().with_name(f"fire_escape.{suffix}"))


def path_for_sqlite3() -> str:
    """A loaded library serves one SQLite, and another driver may bring its own.

    So the sqlite3 module, which from_array uses whatever the caller's driver is, has a copy.
    """
    library = Path(loadable_path())
    return str(library.parent / "for_sqlite3" / library.name)


def is_asynchronous(connection: Connection) -> bool:
    """True for aiosqlite's connections, and for those of APSW that must be awaited."""
    method = getattr(connection, "load_extension", None)
    return inspect.iscoroutinefunction(method) or getattr(connection, "is_async", False) is True


def load(connection: Connection) -> None:
    """Adds the functions to a connection, which allows other extensions only if it did before."""
    if not hasattr(connection, "enable_load_extension"):
        if not isinstance(connection, sqlite3.Connection):
            raise TypeError(f"expected a SQLite connection, not {type(connection).__name__}")
        raise sqlite3.NotSupportedError(
            f"This Python ({sys.executable}) cannot load SQLite extensions. Use one that can, such"
            " as Debian's, Homebrew's or conda-forge's, or build it again with"
            " --enable-loadable-sqlite-extensions (for pyenv, in PYTHON_CONFIGURE_OPTS)."
        )
    if is_asynchronous(connection):
        raise TypeError(
            "load cannot await an asynchronous connection. Write instead:\n"
            "    await db.enable_load_extension(True)\n"
            "    await db.load_extension(fire_escape.loadable_path())\n"
            "    await db.enable_load_extension(False)"
        )
    path = path_for_sqlite3() if isinstance(connection, sqlite3.Connection) else loadable_path()
    if _load_if_allowed(connection, path):
        return
    connection.enable_load_extension(True)
    try:
        connection.load_extension(path)
    finally:
        connection.enable_load_extension(False)  # Left on, it would let any SQL load any library.


def connect(
    database: str | bytes | os.PathLike[str] = ":memory:", *args: Any, **kwargs: Any
) -> sqlite3.Connection:
    """sqlite3.connect, and then load. In the main thread, Ctrl-C stops the connection's queries."""
    connection: sqlite3.Connection = sqlite3.connect(database, *args, **kwargs)
    try:
        load(connection)
    except BaseException:
        connection.close()
        raise
    # Only the main thread gets signals. A callback can deadlock a connection that threads share.
    check_same_thread = args[3] if len(args) > 3 else kwargs.get("check_same_thread", True)
    if check_same_thread and threading.current_thread() is threading.main_thread():
        stop_on_signals(connection)
    return connection


def _load_if_allowed(connection: Connection, path: str) -> bool:
    try:
        connection.load_extension(path)
    except Exception as error:  # Each driver has its own exception classes.
        if str(error).endswith("not authorized"):
            return False
        raise
    return True
