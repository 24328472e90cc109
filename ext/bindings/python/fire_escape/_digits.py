"""Writes a numpy array of whole numbers as JSON, many times as fast as json.dumps.

Each cell gets a field of one width, and numpy fills one place of all the fields at a time. Unused
places hold a zero byte, and are taken out at the end.
"""

from __future__ import annotations

from typing import Any

import numpy
from numpy.typing import NDArray


def write_rows(grid: object) -> str | None:
    """Such as [1,20],[null,"never"]. Returns None if the grid has any other kind of cell."""
    array = numpy.atleast_2d(numpy.asanyarray(grid))
    if array.dtype.kind not in "biuf" or array.ndim != 2 or not array.size:
        return None
    numbers, words = _split(array)
    most = numbers.max().item()
    if numbers.min() < 0 or most >= 2**32:
        return None
    whole = numbers.astype(numpy.min_scalar_type(int(most)), order="C")
    if numbers.dtype.kind == "f" and (whole != numbers).any():
        return None

    digits = len(str(int(most)))
    width = max([digits, *map(len, words)])
    fields = numpy.zeros((*whole.shape, width + 1), numpy.uint8)
    for place in range(digits):
        rest = whole // 10
        digit = whole - 10 * rest + ord("0")
        fields[..., width - 1 - place] = digit * (whole > 0) if place else digit
        whole = rest
    for word, cells in words.items():
        fields.view(f"S{width + 1}").put(numpy.flatnonzero(cells), word)
    fields[:, :-1, width] = ord(",")
    fields[:, -1, width] = ord("]")
    return (b"[" + b",[".join(row.data for row in fields)).translate(None, b"\0").decode()


def _split(array: NDArray[Any]) -> tuple[NDArray[Any], dict[bytes, NDArray[numpy.bool_]]]:
    """The numbers, and for each word the cells that get it. Those cells' numbers are 0."""
    numbers = numpy.asarray(array)
    null = numpy.ma.getmaskarray(array) | numpy.isnan(numbers)
    never = (numbers == numpy.inf) & ~null
    words = {word: cells for word, cells in ((b"null", null), (b'"never"', never)) if cells.any()}
    return numpy.where(null | never, 0, numbers) if words else numbers, words
