"""Makes a map of a numpy array, without writing its cells out as text.

The numbers that a legend names cut the number line into intervals, and all the values in one
interval get the same symbol. So numpy finds each cell's interval, and fire_import is asked about
only one value from each. Its answers are kept for the next array with that legend.
"""

from __future__ import annotations

import math
import sqlite3
from contextlib import suppress
from functools import lru_cache
from typing import Any

import numpy
from numpy.typing import NDArray

from ._legend import RECENT_LEGENDS, Legend, colour_name, for_floats, for_pixels, read_legend
from ._sql import MOST_CELLS, fire_import, is_small_float, plain, to_json

FEWEST_FOR_TABLE = 300  # With fewer cells, a table costs more to make than it saves.


class Intervals:
    """The intervals of one legend for one type of number, and their symbols as far as known."""

    def __init__(self, legend: Legend, dtype: numpy.dtype[Any]) -> None:
        self.legend = legend
        # Integers are compared as doubles, as fire_import compares them.
        real = dtype.type if dtype.kind == "f" else numpy.float64
        # Each named number has an interval to itself, and so has its float32, which fire_import
        # matches too. So do the infinities and NaN, to be refused.
        with numpy.errstate(over="ignore", under="ignore"):
            exact = numpy.array([*(legend.numbers or ()), -numpy.inf, numpy.inf])
            named = numpy.append(exact, exact.astype(numpy.float32)).astype(real)
            self.starts = numpy.union1d(named, numpy.nextafter(named, real(numpy.inf)))
        self.symbols = numpy.zeros(len(self.starts) + 1, numpy.uint8)  # 0 until it is known.

    def to_map(self, array: NDArray[Any]) -> str:
        intervals = self._find(array)
        lines = numpy.empty((len(array), array.shape[1] + 1), numpy.uint8)
        lines[:, -1] = ord("\n")
        lines[:, :-1] = self.symbols.take(intervals)
        text = lines.tobytes()
        if 0 in text:
            self._learn(array, intervals.ravel())
            lines[:, :-1] = self.symbols.take(intervals)
            text = lines.tobytes()
        return text[:-1].decode()

    def _find(self, array: NDArray[Any]) -> NDArray[numpy.intp]:
        """Small whole numbers go through a table, which is much faster than searching."""
        if array.size >= FEWEST_FOR_TABLE and array.dtype.kind != "f":
            most = int(array.max())
            if most < array.size and array.min() >= 0:
                table = self.starts.searchsorted(numpy.arange(most + 1), "right")
                return table.take(array.astype(numpy.intp, copy=False))
        return self.starts.searchsorted(array, "right")

    def _learn(self, array: NDArray[Any], intervals: NDArray[numpy.intp]) -> None:
        """Asks about each interval's first cell, so the first that fails is the array's first."""
        first = numpy.full(len(self.symbols), array.size)
        numpy.minimum.at(first, intervals, numpy.arange(array.size))
        cells = numpy.sort(first[first < array.size])
        values: Any = plain(array.flat[cells])
        for cell, value in zip(cells, values):
            if not math.isfinite(value):
                row, col = divmod(cell, array.shape[1])
                raise ValueError(
                    f"the float {value} at row {row + 1}, column {col + 1} can have no symbol;"
                    " replace it first, as with numpy.nan_to_num"
                )
        words = list(map(colour_name if self.legend.of_colours else to_json, values))
        with suppress(sqlite3.OperationalError):
            symbols = fire_import(to_json(words), self.legend.text, len(words))
            self.symbols[intervals[cells]] = list(symbols.encode())
            return
        # This fails too, but each value is now at its own place, so the error names the right cell.
        spread = numpy.array(words, object).repeat(numpy.diff(cells, append=array.size))
        fire_import(to_json(spread), self.legend.text, array.shape[1])


@lru_cache(maxsize=RECENT_LEGENDS)
def _intervals(text: str, dtype: numpy.dtype[Any]) -> Intervals:
    legend = read_legend(text)
    if legend.of_colours:
        legend = for_pixels(legend.text)
    elif is_small_float(dtype):
        legend = for_floats(legend.text, dtype)
    return Intervals(legend, dtype)


def array_to_map(grid: Any, legend: Legend) -> str | None:
    """Returns None for anything but a grid of numbers, which fire_import must then read itself."""
    array = numpy.asanyarray(_prepare_image(grid, legend) if hasattr(grid, "getbands") else grid)
    if (cells := math.prod(array.shape[:2])) > MOST_CELLS:
        raise ValueError(f"{cells:,} cells are over the limit of {MOST_CELLS:,}")
    if not array.size:
        raise ValueError(f"an array of shape {array.shape} is empty")
    kind = array.dtype.kind
    if kind not in "biuf" or array.itemsize > 8 or legend.numbers is None:
        return None
    if legend.of_colours:
        array = _pack_colours(array)
    elif array.ndim > 2:
        raise ValueError(
            f"an array of shape {array.shape} has more than one value for a cell. For a colour"
            ' image, name only colours in the legend, as in {"F": "#ff0000"}, or make it grey with'
            ' image.convert("L"). For a building, use from_floors.'
        )
    elif kind == "b":
        array = array.astype(numpy.uint8)
    if array.ndim != 2 or _is_masked(array):
        return None
    return _intervals(legend.text, array.dtype).to_map(numpy.asarray(array))


def _prepare_image(image: Any, legend: Legend) -> Any:
    """A Pillow image, turned as a viewer shows it, in colours if the legend names those."""
    from PIL.ImageOps import exif_transpose

    if legend.has_ranges and image.mode in ("1", "P"):
        raise ValueError(
            f"an image of mode {image.mode} stores indexes of colours, which a range would mistake"
            ' for greys. Pass image.convert("L") for its greys, or numpy.asarray(image) for its'
            " indexes."
        )
    image = exif_transpose(image)
    # Pillow's modes I and F have more than 8 bits, and it would clip their greys to white.
    if legend.of_colours and image.getbands() not in (("I",), ("F",)):
        return image.convert("RGBA")
    return image


def _is_masked(array: NDArray[Any]) -> bool:
    """A plain array is not asked, since numpy.ma is slow to import."""
    return type(array) is not numpy.ndarray and numpy.ma.is_masked(array)


def _pack_colours(pixels: NDArray[Any]) -> NDArray[Any]:
    """Each pixel as one number, 0xRRGGBBAA."""
    if pixels.shape[2:] not in ((3,), (4,)) or pixels.dtype != numpy.uint8:
        raise ValueError(
            "a legend of colours needs an 8-bit Pillow image, or an array of uint8 with the shape"
            f" (rows, cols, 3) or (rows, cols, 4), not one of {pixels.dtype} and {pixels.shape}"
        )
    if _is_masked(pixels):
        raise ValueError("a masked pixel has no colour; give it one first, with filled()")
    rgba = numpy.full((*pixels.shape[:2], 4), 255, numpy.uint8)
    rgba[..., : pixels.shape[2]] = pixels
    return rgba.view(">u4")[..., 0]
