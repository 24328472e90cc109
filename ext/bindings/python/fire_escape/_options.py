"""Writes options as JSON, with arrays or nested lists as layers."""

from __future__ import annotations

import math
from collections.abc import Mapping, Sequence
from typing import Any

from ._sql import is_array, to_json


def to_options(options: Mapping[str, Any]) -> str:
    """A dict of options as JSON text, for execute.

    A layer may be an array or nested lists, of the shape (rows, cols) or (floors, rows, cols). NaN
    and masked cells become null, which keeps the tile's number, and infinity becomes "never".
    """
    if not isinstance(options, Mapping):
        raise TypeError(f"options must be a dict, not {type(options).__name__}")
    members = {key: to_json(value) for key, value in options.items() if key != "layers"}
    if "layers" in options:
        members["layers"] = _write_layers(options["layers"], options.get("floors"))
    return _write_object(members)


def _write_object(members: Mapping[str, str]) -> str:
    return "{" + ",".join(f"{to_json(key)}:{text}" for key, text in members.items()) + "}"


def _write_layers(layers: object, floors: int | None) -> str:
    if not isinstance(layers, Mapping):
        raise TypeError(
            f'"layers" must be a dict, such as {{"walk": costs}}, not a {type(layers).__name__}'
        )
    return _write_object(
        {name: _write_layer(name, layer, floors) for name, layer in layers.items()}
    )


def _write_layer(name: str, layer: Any, floors: int | None) -> str:
    shape = _shape(layer)
    if not 1 <= len(shape) <= 3:
        raise ValueError(
            f"the layer {name!r} has the shape {shape}, not (rows, cols) or (floors, rows, cols)"
        )
    if len(shape) == 1:
        return _write_row(name, layer, 0)
    grids = layer if len(shape) == 3 else [layer]
    if len(shape) == 3 and floors not in (None, len(grids)):
        raise ValueError(f'the layer {name!r} has {len(grids)} floors, but "floors" is {floors}')
    if any(_shape(grid) != shape[-2:] for grid in grids):
        raise ValueError(f"the floors of the layer {name!r} differ in shape")
    texts = (_write_rows(name, grid, floor * shape[-2]) for floor, grid in enumerate(grids))
    return f"[{','.join(texts)}]"


def _shape(layer: Any) -> tuple[int, ...]:
    """That of nested lists is read from their first items. The extension checks the other rows."""
    if is_array(layer):
        import numpy

        return numpy.shape(layer)
    if isinstance(layer, Sequence) and not isinstance(layer, str):
        return len(layer), *(_shape(layer[0]) if layer else ())
    return ()


def _write_rows(name: str, grid: Any, rows_above: int) -> str:
    return _write_with_numpy(grid) or ",".join(
        _write_row(name, cells, row) for row, cells in enumerate(_exact(grid), rows_above)
    )


def _write_row(name: str, cells: Any, row: int) -> str:
    if text := _write_with_numpy(cells):
        return text
    values: list[object] = []
    for col, cell in enumerate(_exact(cells)):
        value = _exact(cell)
        if value is None or isinstance(value, str):
            values.append(value)
        elif math.isnan(value):
            values.append(None)
        elif value == math.inf:
            values.append("never")
        elif value % 1 == 0:
            values.append(int(value))
        else:
            raise ValueError(
                f"the layer {name!r} has {value} at row {row + 1}, column {col + 1}, which is not a"
                " whole number; scale and round the layer, as with numpy.rint(10 * layer)"
            )
    return to_json(values)


def _write_with_numpy(cells: object) -> str | None:
    if not is_array(cells):
        return None
    from ._digits import write_rows

    return write_rows(cells)


def _exact(value: Any) -> Any:
    """An array or one of numpy's scalars in Python's own types, with None for a masked cell."""
    if not is_array(value):
        return value
    import numpy

    return numpy.asanyarray(value).tolist()
