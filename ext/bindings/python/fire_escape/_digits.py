"""Writes a numpy array of whole numbers as JSON, many times as fast as json.dumps.

All cells get fields of the same width, padded with spaces, and numpy fills one place of every field
at a time.
"""

from __future__ import annotations

from typing import Any

import numpy
from numpy.typing import NDArray

SPACE = ord(" ")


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
    fields = numpy.full((*whole.shape, width + 1), SPACE, numpy.uint8)
    for place in range(digits):
        rest = whole // 10
        digit = whole - 10 * rest + ord("0")
        if place:  # A leading zero becomes a space. This is far quicker than numpy.where.
            digit = SPACE + (digit - SPACE) * (whole > 0)
        fields[..., width - 1 - place] = digit
        whole = rest
    for word, cells in words.items():
        fields.view(f"S{width + 1}").put(numpy.flatnonzero(cells), word.ljust(width))
    fields[:, :-1, width] = ord(",")
    fields[:, -1, width] = ord("]")
    text = b"[" + b",[".join(row.data for row in fields)
    # A few spaces are quicker to read than to take out, but a word makes every field wide.
    return (text.translate(None, b" ") if words else text).decode()


def _split(array: NDArray[Any]) -> tuple[NDArray[Any], dict[bytes, NDArray[numpy.bool_]]]:
    """The numbers, and for each word the cells that get it. Those cells' numbers are 0."""
    numbers = numpy.asarray(array)
    null = numpy.ma.getmaskarray(array) | numpy.isnan(numbers)
    never = (numbers == numpy.inf) & ~null
    words = {word: cells for word, cells in ((b"null", null), (b'"never"', never)) if cells.any()}
    return numpy.where(null | never, 0, numbers) if words else numbers, words
