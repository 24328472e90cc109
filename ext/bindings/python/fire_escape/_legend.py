"""Adapts the legend of fire_import to Python's values. Only fire_import judges a legend."""

from __future__ import annotations

import json
import math
import re
from collections.abc import Callable
from functools import lru_cache
from typing import Any, NamedTuple

from ._sql import to_json

COLOUR = re.compile(r"#[0-9a-fA-F]{6}(?:[0-9a-fA-F]{2})?")
FILLINGS = ("else", "pad")  # These keys hold a symbol, and the others hold values.
RECENT_LEGENDS = 16  # So many can take turns without being parsed again.


class Legend(NamedTuple):
    text: str
    """The JSON for fire_import."""
    numbers: tuple[float, ...] | None = None
    """Every number that it names, the ends of ranges included. None if it could not be parsed."""
    of_colours: bool = False
    """It names colours, and nothing else."""
    has_ranges: bool = False


@lru_cache(maxsize=RECENT_LEGENDS)
def read_legend(text: str) -> Legend:
    """True and False become 1 and 0."""
    return _respell(text, lambda value: int(value) if isinstance(value, bool) else value)


@lru_cache(maxsize=RECENT_LEGENDS)
def for_pixels(text: str) -> Legend:
    """A legend of colours, with each spelled by colour_name and counted as a number, 0xRRGGBBAA."""
    numbers = []

    def spell(colour: str) -> str:
        numbers.append(int(colour[1:].ljust(8, "f"), 16))
        return colour_name(numbers[-1])

    return _respell(text, spell)._replace(numbers=tuple(numbers))


@lru_cache(maxsize=RECENT_LEGENDS)
def for_floats(text: str, dtype: Any) -> Legend:
    """The legend for cells of a type such as numpy.float32, which are sent in their shortest form.

    Programs print one such value as 0.3, 0.30000001 or 0.30000001192092896, and all become 0.3. A
    number that merely rounds to a value, as 0.50000001 does to 0.5, stays as it is.
    """
    import numpy

    def spell(value: object) -> object:
        number = _number(value)
        if number is None:
            return value
        with numpy.errstate(over="ignore", under="ignore"):
            nearest = dtype.type(number)
        printed = (float(f"{float(nearest):.{digits}e}") for digits in range(17))
        shortest = float(str(nearest))
        return shortest if number != shortest and number in printed else value

    return _respell(text, spell)


def colour_name(rgba: int) -> str:
    return f"#{rgba:08x}".removesuffix("ff")


def _respell(text: str, spell: Callable[[Any], object]) -> Legend:
    """Passes each value through `spell`. Faulty JSON stays as it is, for fire_import to refuse."""
    values: list[object] = []
    ranges: list[object] = []

    def visit(entry: object) -> object:
        if isinstance(entry, list):
            return [visit(item) for item in entry]
        if isinstance(entry, dict):
            ranges.append(entry)
            return {end: visit(value) for end, value in entry.items()}
        values.append(spell(entry))
        return values[-1]

    try:
        entries = json.loads(text, object_pairs_hook=_without_repeats).items()
        text = to_json({key: entry if key in FILLINGS else visit(entry) for key, entry in entries})
    except (AttributeError, RecursionError, ValueError):
        return Legend(text)
    return Legend(
        text,
        numbers=tuple(number for number in map(_number, values) if number is not None),
        of_colours=bool(values) and all(COLOUR.fullmatch(str(value)) for value in values),
        has_ranges=bool(ranges),
    )


def _without_repeats(members: list[tuple[str, object]]) -> dict[str, object]:
    unique = dict(members)
    if len(unique) < len(members):
        raise ValueError("a key is given twice")
    return unique


def _number(value: object) -> float | None:
    """A string such as "7" is a number too, and variation selectors in it are ignored."""
    try:
        number = float(str(value).encode("ascii", "ignore"))
    except ValueError:
        return None
    return number if math.isfinite(number) else None
