"""Makes maps of grids: nested lists, arrays and images."""

from __future__ import annotations

import sqlite3
from collections.abc import Callable, Iterable, Mapping
from functools import cache
from typing import Any

from ._legend import Legend, for_floats, read_legend
from ._sql import fire_import, is_array, to_json


class Building(str):
    """A map that knows its number of floors, which to_array and picture pass on as an option."""

    floors: int


def from_array(rows: object, legend: Mapping[str, Any] | str) -> str:
    """A map from nested lists, or from a grid that numpy takes, such as a Pillow image.

    The legend is fire_import's, as a dict or as JSON: {"#": 1, "F": {"min": 200}, "else": "."}.
    It may also name True and False, or the colours of an image: {"#": "#000000", "F": "#ff0000"}.
    """
    known = read_legend(_legend_text(legend))
    text = _array_reader()(rows, known) if is_array(rows) else None
    if text is not None:
        return text
    small_floats: set[object] = set()
    source = to_json(rows, small_floats)
    if not source.startswith("["):
        raise TypeError(f"rows must be a list of rows or an array, not {type(rows).__name__}")
    # fire_import refuses these too, but its advice is for someone who writes SQL.
    if source.startswith("[[[") or not source.startswith(("[[", '["', "[]")):
        raise ValueError("a grid must have two dimensions, as [[1, 0], [0, 1]] has")
    for dtype in small_floats:
        known = for_floats(known.text, dtype)
    return fire_import(source, known.text)


def from_floors(floors: Iterable[object], legend: Mapping[str, Any] | str) -> Building:
    """A building's map, from a grid for each floor or an array of shape (floors, rows, cols).

    The ground floor comes first. In SQL, use the map with the option {"floors": map.floors}.
    """
    maps: list[str] = []
    for number, floor in enumerate(floors):
        try:
            maps.append(from_array(floor, legend))
        except (sqlite3.OperationalError, TypeError, ValueError) as error:
            error.args = (f"in floors[{number}]: {error}",)
            raise
        if _shape(maps[-1]) != _shape(maps[0]):
            raise ValueError(
                f"floors[{number}] has the shape {_shape(maps[-1])}, but floors[0] has"
                f" {_shape(maps[0])}; pad them with walls to one size"
            )
    if not maps:
        raise ValueError("there are no floors")
    building = Building("\n".join(maps))
    building.floors = len(maps)
    return building


def _legend_text(legend: Mapping[Any, Any] | str) -> str:
    if isinstance(legend, str):
        return legend
    if not isinstance(legend, Mapping):
        raise TypeError(f"legend must be a dict or JSON text, not {type(legend).__name__}")
    for key, value in legend.items():
        # A digit is a symbol too, so with "else" nothing would notice that {1: "#"} never matches.
        if isinstance(value, str) and not isinstance(key, str):
            raise TypeError(
                f"in a legend the symbol comes first, so write {{{value!r}: {key!r}}} and not"
                f" {{{key!r}: {value!r}}}"
            )
    return to_json(legend)


def _shape(map: str) -> tuple[int, int]:
    return map.count("\n") + 1, len(map.partition("\n")[0])


@cache
def _array_reader() -> Callable[[object, Legend], str | None]:
    """Imports numpy only once an array has been passed, since the package does not need it."""
    from ._arrays import array_to_map

    return array_to_map
