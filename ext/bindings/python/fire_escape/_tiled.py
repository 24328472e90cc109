"""Reads a tile layer from a map of the Tiled editor, saved as TMX or as JSON."""

from __future__ import annotations

import base64
import gzip
import json
import os
import struct
import zlib
from collections.abc import Callable, Iterator, Sequence
from pathlib import Path
from typing import Any, NamedTuple
from xml.etree import ElementTree

from ._sql import MOST_CELLS

TILE_BITS = 0x0FFFFFFF  # The other four say how the tile is flipped or turned.
DECOMPRESSORS: dict[str, Callable[[bytes], bytes]] = {
    "": bytes,
    "zlib": zlib.decompress,
    "gzip": gzip.decompress,
}


class Chunk(NamedTuple):
    """A rectangle of a layer. A layer of a map that is not infinite is one chunk."""

    x: int
    y: int
    width: int
    height: int
    tiles: Sequence[int]


class Layer(NamedTuple):
    name: str
    chunks: Sequence[Chunk]
    is_infinite: bool


def read_tiled(path: str | os.PathLike[str], layer: str) -> list[list[int]]:
    """The named tile layer, as rows of Tiled's global tile IDs for from_array. An empty cell is 0.

    Flipped tiles get their plain IDs. An infinite map gives the rectangle around the tiles of all
    its layers. A file that is no such map, or has not exactly one such layer, raises ValueError.
    """
    content = Path(path).read_bytes()
    # A map may be saved under any name, so its first character tells the format.
    is_xml = content.lstrip(b"\xef\xbb\xbf\xfe\xff\0 \t\r\n").startswith(b"<")
    try:
        layers = list((_xml_layers if is_xml else _json_layers)(content))
        chosen = _choose(layers, layer)
        return _rows(chosen, *_rectangle(chosen, layers))
    except (ElementTree.ParseError, json.JSONDecodeError, UnicodeDecodeError) as error:
        raise ValueError(f"{path}: not a whole TMX or JSON file: {error}") from error
    except KeyError as error:
        raise ValueError(f"{path}: not a Tiled map: {error} is missing") from error
    except (AttributeError, TypeError) as error:
        raise ValueError(f"{path}: not a Tiled map: {error}") from error
    except ValueError as error:
        raise ValueError(f"{path}: {error}") from error


def _xml_layers(content: bytes) -> Iterator[Layer]:
    root = ElementTree.fromstring(content)
    if root.tag != "map":
        raise ValueError(f"not a Tiled map, but a <{root.tag}>")
    _check_orientation(root.get("orientation"))
    is_infinite = root.get("infinite") == "1"
    for layer in root.iter("layer"):
        yield Layer(layer.get("name", ""), list(_xml_chunks(layer, is_infinite)), is_infinite)


def _xml_chunks(layer: ElementTree.Element, is_infinite: bool) -> Iterator[Chunk]:
    data = layer.find("data")
    if data is None:
        raise KeyError("data")
    encoding, compression = data.get("encoding"), data.get("compression")

    def tiles(holder: ElementTree.Element) -> Sequence[int]:
        if not encoding:
            return [int(tile.get("gid", 0)) for tile in holder.findall("tile")]
        if encoding == "csv":
            return [int(tile) for tile in (holder.text or "").split(",")]
        return _decode(holder.text or "", encoding, compression)

    if is_infinite:
        for chunk in data.findall("chunk"):
            x, y, width, height = (int(chunk.attrib[key]) for key in ("x", "y", "width", "height"))
            yield _chunk(x, y, width, height, tiles(chunk))
    else:
        yield _chunk(0, 0, int(layer.attrib["width"]), int(layer.attrib["height"]), tiles(data))


def _json_layers(content: bytes) -> Iterator[Layer]:
    root = json.loads(content)
    _check_orientation(root.get("orientation"))
    return _json_group(root)


def _json_group(group: Any) -> Iterator[Layer]:
    for layer in group["layers"]:
        if layer["type"] == "group":
            yield from _json_group(layer)
        elif layer["type"] == "tilelayer":
            yield Layer(layer["name"], list(_json_chunks(layer)), "chunks" in layer)


def _json_chunks(layer: Any) -> Iterator[Chunk]:
    for chunk in layer.get("chunks", [{**layer, "x": 0, "y": 0}]):
        tiles = chunk["data"]
        if isinstance(tiles, str):
            tiles = _decode(tiles, layer["encoding"], layer.get("compression"))
        yield _chunk(chunk["x"], chunk["y"], chunk["width"], chunk["height"], tiles)


def _check_orientation(orientation: str | None) -> None:
    if orientation in ("hexagonal", "staggered"):
        raise ValueError(f"a {orientation} map is not a square grid")


def _chunk(x: int, y: int, width: int, height: int, tiles: Sequence[int]) -> Chunk:
    if min(width, height) < 1 or len(tiles) != width * height:
        raise ValueError(f"{len(tiles)} tiles do not fill {width} by {height}")
    if min(tiles) < 0 or max(tiles) >= 2**32:
        raise ValueError("a tile's number is not an unsigned 32-bit integer")
    return Chunk(x, y, width, height, [tile & TILE_BITS for tile in tiles])


def _choose(layers: Sequence[Layer], wanted: str) -> Layer:
    found = [layer for layer in layers if layer.name == wanted]
    if len(found) == 1:
        return found[0]
    fault = f"{len(found)} tile layers are" if found else "no tile layer is"
    names = ", ".join(repr(layer.name) for layer in layers) or "none"
    raise ValueError(f"{fault} named {wanted!r}; the map has {names}")


def _decode(text: str, encoding: str, compression: str | None) -> Sequence[int]:
    advice = "in Tiled, set the map's Tile Layer Format to CSV, or to Base64 with zlib"
    if encoding != "base64":
        raise ValueError(f"cannot read the encoding {encoding!r}; {advice}")
    decompress = DECOMPRESSORS.get(compression or "")
    if decompress is None:
        raise ValueError(f"cannot read the compression {compression!r}; {advice}")
    try:
        packed = decompress(base64.b64decode("".join(text.split()), validate=True))
        return struct.unpack(f"<{len(packed) // 4}I", packed)
    except (EOFError, OSError, ValueError, struct.error, zlib.error) as error:
        raise ValueError(f"the layer's data is damaged: {error}") from error


def _drawn(layer: Layer) -> Iterator[tuple[int, int, int]]:
    """The x, y and ID of each cell that is not empty."""
    for chunk in layer.chunks:
        for index, tile in enumerate(chunk.tiles):
            if tile:
                yield chunk.x + index % chunk.width, chunk.y + index // chunk.width, tile


def _rectangle(chosen: Layer, layers: Sequence[Layer]) -> tuple[range, range]:
    """The x and y to read. A chunk's empty rim is left out, or it would move the map's edge."""
    if not chosen.is_infinite:
        return range(chosen.chunks[0].width), range(chosen.chunks[0].height)
    xs, ys = set(), set()
    for layer in layers:
        for x, y, _ in _drawn(layer):
            xs.add(x)
            ys.add(y)
    if not xs:
        raise ValueError("the map is infinite and empty, so it has no size")
    cols, rows = max(xs) - min(xs) + 1, max(ys) - min(ys) + 1
    if rows * cols > MOST_CELLS:  # Two far chunks could ask for any amount of memory.
        raise ValueError(f"the map spans {cols} by {rows} tiles, over the limit of {MOST_CELLS:,}")
    return range(min(xs), max(xs) + 1), range(min(ys), max(ys) + 1)


def _rows(layer: Layer, xs: range, ys: range) -> list[list[int]]:
    rows = [[0] * len(xs) for _ in ys]
    for x, y, tile in _drawn(layer):
        rows[y - ys.start][x - xs.start] = tile
    return rows
