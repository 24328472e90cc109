"""The Datasette plugin: the functions on every connection, and SVG values as pictures."""

from __future__ import annotations

import sqlite3
from base64 import b64encode

from datasette import hookimpl
from markupsafe import Markup

from ._load import load


@hookimpl
def prepare_connection(conn: sqlite3.Connection) -> None:
    load(conn)


@hookimpl
def render_cell(value: object, column: str) -> Markup | None:
    """Anyone may have stored the value. Inside an <img>, an SVG runs and fetches nothing."""
    if not (isinstance(value, str) and value.startswith("<svg ") and "</svg>" in value[-10:]):
        return None
    image = Markup('<img src="data:image/svg+xml;base64,{}" alt="{}">')
    return image.format(b64encode(value.encode()).decode(), column)
