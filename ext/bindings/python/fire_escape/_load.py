"""Finding the library, and loading it into a connection."""

from __future__ import annotations

import os
import sqlite3
import sys
from pathlib import Path
from typing import Any


def loadable_path() -> str:
    """The library's absolute path, for the shell's .load or for another SQLite driver."""
    suffix = {"darwin": "dylib", "win32": "dll"}.get(sys.platform, "so")
    return str(Path(__file__).resolve().with_name(f"fire_escape.{suffix}"))


def load(connection: sqlite3.Connection) -> None:
    """Adds the functions to a connection, which allows other extensions only if it did before."""
    if not hasattr(connection, "enable_load_extension"):
        if not isinstance(connection, sqlite3.Connection):
            raise TypeError(f"expected a SQLite connection, not {type(connection).__name__}")
        raise sqlite3.NotSupportedError(
            f"This Python ({sys.executable}) cannot load SQLite extensions. Use one that can, such"
            " as Debian's, Homebrew's or conda-forge's, or build it again with"
            " --enable-loadable-sqlite-extensions (for pyenv, in PYTHON_CONFIGURE_OPTS)."
        )
    was_allowed = _allows_extensions(connection)
    connection.enable_load_extension(True)
    try:
        connection.load_extension(loadable_path())
    finally:
        # Left on, it would let any SQL load any library.
        connection.enable_load_extension(was_allowed)


def connect(
    database: str | bytes | os.PathLike[str] = ":memory:", *args: Any, **kwargs: Any
) -> sqlite3.Connection:
    """sqlite3.connect, and then load."""
    connection: sqlite3.Connection = sqlite3.connect(database, *args, **kwargs)
    try:
        load(connection)
    except BaseException:
        connection.close()
        raise
    return connection


def _allows_extensions(connection: sqlite3.Connection) -> bool:
    try:
        connection.execute("SELECT load_extension(NULL)").fetchall()  # Loads nothing.
    except Exception:  # Each driver has its own exception classes.
        return False
    return True
