import sqlite3
from importlib.metadata import version
from pathlib import Path

import pytest

import fire_escape


def test_the_package_has_the_library_s_version():
    db = fire_escape.connect()
    assert db.execute("SELECT fire_version()").fetchone() == (version("sqlite-fire-escape"),)


def test_connect_takes_the_arguments_of_sqlite3_connect(tmp_path):
    db = fire_escape.connect(tmp_path / "levels.db", 1.0, isolation_level=None)
    db.execute("CREATE TABLE t AS SELECT fire_escape('J') AS minutes")
    assert db.isolation_level is None
    assert sqlite3.connect(tmp_path / "levels.db").execute("SELECT * FROM t").fetchall() == [(1,)]


def test_loadable_path_loads_by_hand():
    assert Path(fire_escape.loadable_path()).is_absolute()
    db = sqlite3.connect(":memory:")
    db.enable_load_extension(True)
    db.load_extension(fire_escape.loadable_path())
    assert db.execute("SELECT fire_escape('J')").fetchone() == (1,)


def test_load_does_not_leave_sql_free_to_load_libraries():
    with pytest.raises(sqlite3.OperationalError, match="not authorized"):
        fire_escape.connect().execute("SELECT load_extension(?)", [fire_escape.loadable_path()])


def test_load_leaves_extensions_allowed_where_they_were():
    db = sqlite3.connect(":memory:")
    db.enable_load_extension(True)
    fire_escape.load(db)
    assert db.execute("SELECT load_extension(?)", [fire_escape.loadable_path()]).fetchall()


def test_load_again_keeps_the_transaction():
    db = fire_escape.connect()
    db.execute("CREATE TABLE t(map)")
    db.execute("INSERT INTO t VALUES ('J')")
    fire_escape.load(db)
    assert db.in_transaction
    assert db.execute("SELECT fire_escape(map) FROM t").fetchall() == [(1,)]


def test_a_python_without_extensions_is_told_what_to_do():
    opened = []

    class WithoutExtensions(sqlite3.Connection):
        @property
        def enable_load_extension(self):
            opened.append(self)
            raise AttributeError

    with pytest.raises(sqlite3.NotSupportedError, match=r"cannot load .* --enable-loadable-sqlite"):
        fire_escape.connect(factory=WithoutExtensions)
    with pytest.raises(sqlite3.ProgrammingError, match="closed"):
        opened[0].execute("SELECT 1")


def test_load_wants_a_connection():
    with pytest.raises(TypeError, match="connection, not str"):
        fire_escape.load("levels.db")
