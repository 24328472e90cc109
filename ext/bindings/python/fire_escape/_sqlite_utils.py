"""The sqlite-utils plugin: the functions on every connection."""

import sqlite3

from sqlite_utils import hookimpl

from ._load import load


@hookimpl
def prepare_connection(conn: sqlite3.Connection) -> None:
    load(conn)
