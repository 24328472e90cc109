import json
import sqlite3
import sys
from math import inf, nan
from types import MappingProxyType

import apsw
import numpy
import pytest
from IPython.core.formatters import DisplayFormatter
from numpy.testing import assert_array_equal
from PIL import Image

import fire_escape
from fire_escape import from_array, picture, to_array

GRID = [[1, 1, 1, 1], [1, 2, 0, 0], [1, 3, 1, 1]]
LEGEND = {"#": 1, ".": 0, "J": 2, "F": 3}
MAP = "####\n#J..\n#F##"


@pytest.fixture
def db():
    return fire_escape.connect()


@pytest.mark.parametrize(
    "rows",
    [
        GRID,
        tuple(map(tuple, GRID)),
        [[str(value) for value in row] for row in GRID],
        ["1111", "1200", "1311"],
        numpy.array(GRID),
        numpy.array(GRID, dtype=numpy.float32),
        numpy.array(GRID).T.copy().T,
        list(numpy.array(GRID)),
        [list(row) for row in numpy.array(GRID, dtype=numpy.uint8)],
        Image.fromarray(numpy.array(GRID, dtype=numpy.uint8)),
    ],
)
def test_from_array_takes_any_grid(rows):
    assert from_array(rows, LEGEND) == MAP


@pytest.mark.parametrize(
    "legend",
    [
        json.dumps(LEGEND),
        MappingProxyType(LEGEND),
        {"#": numpy.int64(1), "J": numpy.array([2, 7]), "F": {"min": 3, "max": 6}, "else": "."},
    ],
)
def test_from_array_takes_any_legend(legend):
    assert from_array(GRID, legend) == MAP


@pytest.mark.parametrize(
    ("rows", "wall"),
    [
        (numpy.eye(2, dtype=bool), 1),
        (numpy.eye(2, dtype=numpy.float32) / 10, 0.1),
        (numpy.eye(2) * 1e-7, 1e-7),
        (numpy.eye(2, dtype=numpy.longdouble), 1),
        ([["🧱", ""], [",", "🧱"]], "🧱"),
    ],
)
def test_from_array_keeps_the_values(rows, wall):
    assert from_array(rows, {"#": wall, "else": "."}) == "#.\n.#"


@pytest.mark.parametrize(
    ("rows", "legend", "error", "message"),
    [
        ([[1, 9]], LEGEND, sqlite3.OperationalError, "row 1, column 2"),
        ([[1, 1], [1]], LEGEND, sqlite3.OperationalError, "^fire_import: "),
        ([], LEGEND, sqlite3.OperationalError, "^fire_import: "),
        ([[1, None]], {"else": "."}, sqlite3.OperationalError, "^fire_import: "),
        (numpy.zeros(4), LEGEND, ValueError, "two dimensions"),
        (numpy.ma.masked_equal(GRID, 2), LEGEND, sqlite3.OperationalError, "row 2, column 2"),
        (Image.new("RGB", (2, 2)), LEGEND, ValueError, "grey"),
        ([[1, nan]], {"else": "."}, ValueError, "float"),
        (None, {"else": "."}, TypeError, "not NoneType"),
        ("10\n01", {"else": "."}, TypeError, "not str"),
        (GRID, {"#": {1, 2}}, TypeError, "set"),
        (GRID, None, TypeError, "legend"),
    ],
)
def test_from_array_refuses(rows, legend, error, message):
    with pytest.raises(error, match=message):
        from_array(rows, legend)


def test_a_reversed_legend_is_refused_though_else_would_match():
    with pytest.raises(TypeError, match=r"write {'#': 1} and not {1: '#'}"):
        from_array(GRID, {1: "#", "else": "."})


def test_a_digit_may_be_a_symbol():
    assert from_array([["#", 5]], {"1": "#", 2: 5}) == "12"


@pytest.mark.parametrize(
    ("column", "expected"),
    [
        ("fire_time", [[nan] * 4, [nan, 1, 2, 3], [nan, 0, nan, nan]]),
        ("step", [[nan] * 4, [nan, 0, 1, 2], [nan] * 4]),
        ("minutes", [[nan] * 4, [nan, 3, 2, 1], [nan] * 4]),
    ],
)
def test_to_array_gives_floats(db, column, expected):
    assert_array_equal(to_array(db, MAP, column), numpy.array(expected), strict=True)


def test_to_array_tells_safe_from_doomed(db):
    assert_array_equal(to_array(db, "F.#.", "leave_by"), [[nan, 0, nan, inf]])


def test_to_array_takes_a_crowd_unless_it_follows_one_person(db):
    assert_array_equal(to_array(db, "FJJ#", "leave_by"), [[nan, 0, 1, nan]])
    assert to_array(db, "JJE", "is_exit", {"exit": "E"}).tolist() == [[0, 0, 1]]
    with pytest.raises(sqlite3.OperationalError, match="second person"):
        to_array(db, "JJ", "step")


@pytest.mark.parametrize("table", ["fire_times", "fire_starts"])
def test_to_array_gives_every_column_as_the_table_does(db, table):
    for name, kind in db.execute("SELECT name, type FROM pragma_table_info(?)", [table]):
        values = db.execute(f"SELECT {name} FROM {table}(?)", [MAP]).fetchall()
        expected = numpy.array(values, dtype=object if kind == "TEXT" else float).reshape(3, 4)
        array = to_array(db, MAP, name)
        assert_array_equal(array, expected, strict=True)
        assert array.flags.writeable


def test_to_array_gives_text(db):
    assert to_array(db, MAP.encode(), "route").tolist()[1] == [None, "RR", "R", ""]
    assert to_array(db, "1/2", "tile", {"floor": "12"}).tolist() == [["1"], ["2"]]


@pytest.mark.parametrize("options", [{"fire_period": 5}, '{"fire_period": 5}'])
def test_to_array_takes_options_and_several_people(db, options):
    assert to_array(db, "FJJ", "fire_time", options).tolist() == [[0, 5, 10]]


def test_to_array_ignores_the_row_factory(db):
    db.row_factory = lambda cursor, row: {"row": row}
    assert to_array(db, "FJ", "fire_time").tolist() == [[0, 1]]


@pytest.mark.parametrize("row_trace", [None, lambda cursor, row: {"row": row}])
def test_to_array_and_picture_take_apsw(db, row_trace):
    other = apsw.Connection(":memory:")
    fire_escape.load(other)
    other.row_trace = row_trace
    assert to_array(other, from_array([[3, 2]], LEGEND), "fire_time").tolist() == [[0, 1]]
    assert picture(other, MAP, 1) == picture(db, MAP, 1)
    assert picture(other, MAP, animate=True) == picture(db, MAP, animate=True)


@pytest.mark.parametrize("text_factory", [bytes, bytearray, lambda text: text.decode().lower()])
def test_text_ignores_the_text_factory(db, text_factory):
    expected = picture(db, MAP)
    db.text_factory = text_factory
    assert picture(db, MAP) == expected
    assert to_array(db, "FJ", "tile").tolist() == [["F", "J"]]
    assert db.text_factory is text_factory


def test_one_of_numpy_s_integers_is_refused_as_a_row(db):
    with pytest.raises(sqlite3.OperationalError, match=r"(?i)blob"):
        db.execute("SELECT * FROM fire_times('J.') WHERE row = ?", [numpy.int64(1)])


def test_lists_need_no_numpy(db, monkeypatch):
    monkeypatch.setitem(sys.modules, "numpy", None)
    assert from_array(GRID, LEGEND) == MAP
    assert repr(to_array(db, "F.#/...", "fire_time")) == "[[0.0, 1.0, nan], [1.0, 2.0, 3.0]]"
    assert repr(to_array(db, "F./..", "col")) == "[[1.0, 2.0], [1.0, 2.0]]"


@pytest.mark.parametrize(
    ("map", "column", "error", "message"),
    [
        (MAP, "time", ValueError, "no column 'time'; choose from row, col, .*minutes"),
        (MAP, "fire_grid", ValueError, "no column"),
        (MAP, 'row" + "col', ValueError, "no column"),
        (None, "row", TypeError, "not NoneType"),
        (GRID, "row", TypeError, "from_array"),
        ("J?", "row", sqlite3.OperationalError, "unknown symbol"),
    ],
)
def test_to_array_refuses(db, map, column, error, message):
    with pytest.raises(error, match=message):
        to_array(db, map, column)


@pytest.mark.parametrize(("call", "last"), [(to_array, "row"), (to_array, "minutes"), (picture, 0)])
def test_a_query_wants_a_connection(db, call, last):
    with pytest.raises(TypeError, match="connection, not Cursor"):
        call(db.cursor(), MAP, last)


@pytest.mark.filterwarnings("error")
@pytest.mark.parametrize(
    ("arguments", "sql"),
    [
        ({}, "fire_svg(?)"),
        ({"minute": numpy.int64(1)}, "fire_svg(?, 1)"),
        ({"options": {"fire_period": 2}}, """fire_svg(?, NULL, '{"fire_period":2}')"""),
        ({"animate": True, "options": {"exit": "."}}, """fire_animate(?, '{"exit":"."}')"""),
    ],
)
def test_a_picture_shows_itself_in_jupyter(db, arguments, sql):
    shown, _ = DisplayFormatter().format(picture(db, MAP, **arguments))
    assert (shown["image/svg+xml"],) == db.execute(f"SELECT {sql}", [MAP]).fetchone()
    assert "<svg" not in shown["text/plain"]


def test_picture_refuses(db):
    with pytest.raises(ValueError, match="every minute"):
        picture(db, MAP, 1, animate=True)
    with pytest.raises(TypeError, match="not NoneType"):
        picture(db, None)
    with pytest.raises(TypeError, match="options="):
        picture(db, MAP, {"fire_period": 2})
