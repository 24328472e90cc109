"""Turns maps into arrays and pictures. SQL does the work."""

from __future__ import annotations

import ast
import io
import struct
from collections.abc import Mapping, Sequence
from typing import Any

from ._grids import Building
from ._load import Connection
from ._options import to_options
from ._sql import plain, query

ARRAY_COLUMNS = (
    *("fire_time", "person_time", "step", "leave_by", "is_exit"),
    *("minutes", "slack", "exit_row", "exit_col"),
)
# The columns that fire_array lacks, with the type of their values. fire_starts has them all.
TABLE_COLUMNS = {"row": float, "col": float, "tile": object, "route": object}


class Picture(str):
    """The text of an SVG, which Jupyter shows as a picture."""

    def _repr_svg_(self) -> str:
        return str(self)

    def __repr__(self) -> str:
        return f"<fire_escape.Picture of {len(self):,} characters>"


def to_array(
    connection: Connection,
    map: str | bytes,
    column: str,
    options: Mapping[str, Any] | str | None = None,
) -> Any:
    """A column of fire_starts or fire_times as a numpy array, or as nested lists without numpy.

    Numbers are floats, with NaN for NULL. Text is str, with None for NULL. The floors of a building
    lie one after another, so reshape(floors, -1, cols) parts them.
    """
    columns = *TABLE_COLUMNS, *ARRAY_COLUMNS
    if column not in columns:
        raise ValueError(f"no column {column!r}; choose from {', '.join(columns)}")
    read = _read_table if column in TABLE_COLUMNS else _read_npy
    return read(connection, _required(map), column, _options_for(map, options))


def picture(
    connection: Connection,
    map: str | bytes,
    minute: int | None = None,
    options: Mapping[str, Any] | str | None = None,
    *,
    animate: bool = False,
) -> Picture:
    """The result of fire_svg, or with animate that of fire_animate."""
    if isinstance(minute, Mapping):
        raise TypeError("the third argument is the minute; pass the options as options=...")
    if animate and minute is not None:
        raise ValueError("an animation shows every minute; leave out minute or animate")
    map, options = _required(map), _options_for(map, options)
    if animate:
        [(svg,)] = query(connection, "SELECT fire_animate(?, ?)", map, options)
    else:
        [(svg,)] = query(connection, "SELECT fire_svg(?, ?, ?)", map, plain(minute), options)
    return Picture(svg)


def _read_npy(connection: Connection, map: object, column: str, options: str | None) -> Any:
    [(npy,)] = query(connection, "SELECT fire_array(?, ?, ?)", map, column, options)
    try:
        import numpy
    except ImportError:
        header, _, cells = npy[npy.index(b"{") :].partition(b"\n")
        rows, cols = ast.literal_eval(header.decode())["shape"]
        return _nest(struct.unpack(f"<{rows * cols}d", cells), cols)
    return numpy.load(io.BytesIO(npy))


def _read_table(connection: Connection, map: object, column: str, options: str | None) -> Any:
    sql = f"SELECT col, {column} FROM fire_starts(?, ?) ORDER BY row, col"
    cells = query(connection, sql, map, options)
    kind, cols = TABLE_COLUMNS[column], cells[-1][0]
    values = [float(value) if kind is float else value for _, value in cells]
    try:
        import numpy
    except ImportError:
        return _nest(values, cols)
    return numpy.array(values, dtype=kind).reshape(-1, cols)


def _nest(values: Sequence[object], cols: int) -> list[list[object]]:
    return [list(values[start : start + cols]) for start in range(0, len(values), cols)]


def _required(map: str | bytes) -> str | bytes:
    if not isinstance(map, (str, bytes, bytearray, memoryview)):
        raise TypeError(
            f"map must be text or bytes, not {type(map).__name__}; from_array makes one of a grid"
        )
    return map


def _options_for(map: object, options: Mapping[str, Any] | str | None) -> str | None:
    if isinstance(options, str):
        return options
    if isinstance(map, Building):
        options = {"floors": map.floors, **(options or {})}
    return None if options is None else to_options(options)
