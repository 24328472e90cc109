"""Loads that run out of memory inside a statement leave functions behind, whose code must stay.

This needs a process in which no other connection holds the library. If it goes, the process dies.
"""

import _sqlite3
import ctypes
import sqlite3
import sys
from contextlib import closing

import fire_escape

sqlite = ctypes.CDLL("sqlite3.dll" if sys.platform == "win32" else _sqlite3.__file__)
sqlite.sqlite3_hard_heap_limit64.argtypes = [ctypes.c_int64]
sqlite.sqlite3_memory_used.restype = ctypes.c_int64


def loads_within(db, room):
    db.enable_load_extension(True)
    sqlite.sqlite3_hard_heap_limit64(sqlite.sqlite3_memory_used() + room)
    try:
        db.execute("SELECT load_extension(?)", [fire_escape.loadable_path()])
    except (MemoryError, sqlite3.OperationalError):
        return False
    finally:
        sqlite.sqlite3_hard_heap_limit64(0)
    return True


def solves(db):
    try:
        return db.execute("SELECT fire_escape('###/#J./###')").fetchone() == (2,)
    except sqlite3.OperationalError:
        return False


half_loaded = 0
for room in range(0, 1_000_000, 64):
    with closing(sqlite3.connect(":memory:")) as db:
        if loads_within(db, room):
            break
        half_loaded += solves(db)

assert half_loaded, "no load failed half way"
assert solves(fire_escape.connect())
print(f"{sys.platform}: survived {half_loaded} loads that failed half way")
