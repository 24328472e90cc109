"""Passes Python's values to SQL, and runs the package's queries."""

from __future__ import annotations

import json
import sqlite3
import threading
from collections.abc import Mapping
from contextlib import closing
from typing import Any

from ._load import connect, is_asynchronous

MOST_CELLS = 100_000_000  # The extension's limit.


def query(connection: Any, sql: str, *parameters: object) -> list[Any]:
    """The rows as tuples with text as str, whatever factories the connection has."""
    if not hasattr(connection, "cursor"):
        raise TypeError(f"expected a SQLite connection, not {type(connection).__name__}")
    if is_asynchronous(connection):
        raise TypeError("this cannot await an asynchronous connection; pass fire_escape.connect()")
    with closing(connection.cursor()) as cursor:
        if not hasattr(cursor, "row_factory"):  # It is APSW's.
            cursor.row_trace = lambda _, row: row
            return list(cursor.execute(sql, parameters))
        cursor.row_factory = None
        text_factory, connection.text_factory = connection.text_factory, str
        try:
            return list(cursor.execute(sql, parameters))
        finally:
            connection.text_factory = text_factory


class _ThreadConnection(sqlite3.Connection):
    """Closes itself when its thread ends, since no caller can."""

    def __del__(self) -> None:
        self.close()


_thread = threading.local()


def fire_import(source: str, legend: str, cols: int | None = None) -> str:
    """Calls the SQL function, on a connection that the calling thread keeps for it."""
    if not hasattr(_thread, "connection"):
        # A cached statement would keep the last source in memory.
        _thread.connection = connect(
            factory=_ThreadConnection, check_same_thread=False, cached_statements=0
        )
    [(text,)] = _thread.connection.execute("SELECT fire_import(?, ?, ?)", (source, legend, cols))
    return str(text)


def is_array(value: object) -> bool:
    """Whether numpy takes it as an array, as it does a Pillow image or one of its own scalars."""
    return hasattr(value, "__array__") or hasattr(value, "__array_interface__")


def is_small_float(dtype: Any) -> bool:
    """Whether one of numpy's types is a float that is less precise than Python's."""
    return bool(dtype.kind == "f" and dtype.itemsize < 8)


def plain(value: object, small_floats: set[object] | None = None) -> object:
    """Python's own form of an array, of one of numpy's scalars or of a mapping.

    A small float gets its shortest form, such as 0.1 for 0.10000000149, and its type is added to
    `small_floats`.
    """
    if isinstance(value, Mapping):
        return dict(value)
    if not is_array(value):
        return value
    import numpy

    array = numpy.asanyarray(value)  # A masked cell becomes None.
    if small_floats is not None and is_small_float(array.dtype):
        small_floats.add(array.dtype)
    if array.dtype.kind == "f" and array.dtype.itemsize != 8:
        array = array.astype(str).astype(float)
    return array.tolist()


def to_json(value: object, small_floats: set[object] | None = None) -> str:
    """Writes whatever `plain` takes, at any depth."""

    def encode(unknown: object) -> object:
        known = plain(unknown, small_floats)
        if known is unknown:
            raise TypeError(f"cannot write {type(unknown).__name__} as JSON")
        return known

    return json.dumps(
        value, default=encode, allow_nan=False, ensure_ascii=False, separators=(",", ":")
    )
