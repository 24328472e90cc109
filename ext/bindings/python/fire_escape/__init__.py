"""The fire_escape SQLite extension. SQL is the interface; this loads it, and converts grids.

>>> import fire_escape
>>> fire_escape.connect().execute("SELECT fire_escape('###/#J./###')").fetchone()
(2,)
"""

from ._convert import Picture, picture, to_array
from ._grids import from_array, from_floors
from ._load import connect, load, loadable_path
from ._options import to_options
from ._tiled import read_tiled

__all__ = [
    "Picture",
    "connect",
    "from_array",
    "from_floors",
    "load",
    "loadable_path",
    "picture",
    "read_tiled",
    "to_array",
    "to_options",
]
