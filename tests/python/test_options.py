import json
import sqlite3
import sys
from math import inf, nan

import numpy
import pytest
from numpy.testing import assert_array_equal

from fire_escape import connect, from_floors, picture, to_array, to_options

TYPES = ["?", "u1", "i1", ">u2", "i4", "i8", "u8", "f2", "f4", ">f8", "g"]


def written(layer, **options):
    return json.loads(to_options({"layers": {"walk": layer}, **options}))["layers"]["walk"]


def test_other_options_are_written_as_they_are():
    options = {"fire_period": numpy.int64(2), "tiles": {'"': {"stairs": numpy.True_}}, "layers": {}}
    assert to_options(options) == '{"fire_period":2,"tiles":{"\\"":{"stairs":true}},"layers":{}}'
    assert to_options({}) == "{}"


def test_a_layer_is_padded_only_to_its_widest_number():
    layers = {"walk": numpy.array([[0, 10], [105, 7]]), "burn": numpy.array([nan, 1, inf, 20])}
    assert to_options({"layers": layers}) == (
        '{"layers":{"walk":[[  0, 10],[105,  7]],"burn":[null,1,"never",20]}}'
    )


@pytest.mark.parametrize("dtype", TYPES)
def test_an_array_gives_its_exact_numbers(dtype):
    random = numpy.random.default_rng(1)
    for most in 1, 9, 10, 255, 256, 1000, 65536, 10**9, 2**32 - 1, 2**40:
        if dtype == "f2" and most > 1000:
            continue
        for shape in (1, 1), (1, 7), (7, 1), (20, 30):
            numbers = random.integers(0, most + 1, shape) >> random.integers(0, 12, shape)
            numbers[0, 0] = most
            array = numbers.astype(dtype)[::-1].T
            assert written(array) == [[int(cell) for cell in row] for row in array]


CELLS = [[1, nan, inf], [1e9, 3, 0]]
MASKED = numpy.ma.array([[1, 0.5, inf], [1e9, 3, 0]], mask=[[0, 1, 0], [0, 0, 0]])


@pytest.mark.parametrize(
    "layer",
    [
        CELLS,
        ((1, None, "never"), (10**9, 3, 0)),
        numpy.array(CELLS),
        numpy.array(CELLS, "f4"),
        numpy.array(CELLS, object),
        numpy.array(CELLS).view(numpy.matrix),
        list(numpy.array(CELLS)),
        MASKED,
        numpy.ma.array([[1, inf, inf], [1e9, 3, 0]], mask=MASKED.mask),
        [list(row) for row in MASKED],
    ],
)
def test_nan_and_masked_cells_are_null_and_infinity_is_never(layer):
    assert repr(written(layer)) == repr([[1, None, "never"], [10**9, 3, 0]])


def test_lists_need_no_numpy(monkeypatch):
    monkeypatch.setitem(sys.modules, "numpy", None)
    assert written([[[2.0, nan]], [[inf, None]]]) == [[2, None], ["never", None]]


FLOORS = numpy.arange(8).reshape(2, 2, 2)


@pytest.mark.parametrize("layer", [FLOORS, list(FLOORS), FLOORS.tolist()])
def test_floors_lie_one_after_another(layer):
    assert written(layer, floors=2) == [[0, 1], [2, 3], [4, 5], [6, 7]]


@pytest.mark.parametrize("form", [list, numpy.array])
@pytest.mark.parametrize("cell", [0.5, -inf, 1e9 + 0.5])
def test_a_fraction_is_refused_with_its_place(form, cell):
    with pytest.raises(ValueError, match=r"'walk' has .* at row 2, column 1, .* scale and round"):
        written(form([[[1, 1]], [[cell, 1]]]))


@pytest.mark.parametrize(
    ("options", "error", "message"),
    [
        ("{}", TypeError, "must be a dict, not str"),
        ({"layers": FLOORS}, TypeError, '"layers" must be a dict'),
        ({"layers": {"walk": 3}}, ValueError, r"shape \(\)"),
        ({"layers": {"walk": FLOORS[None]}}, ValueError, r"shape \(1, 2, 2, 2\)"),
        ({"layers": {"walk": FLOORS}, "floors": 4}, ValueError, '2 floors, but "floors" is 4'),
        ({"layers": {"walk": [[[1]], [[1], [1], [1]]]}}, ValueError, "differ in shape"),
    ],
)
def test_to_options_refuses(options, error, message):
    with pytest.raises(error, match=message):
        to_options(options)


def test_sql_and_the_package_s_functions_take_the_same_options():
    db = connect()
    options = {"exit": "E", "layers": {"walk": numpy.array([[2, nan, 5, 1, inf]])}}
    text = to_options(options)
    assert db.execute("SELECT fire_escape('J..E.', ?)", [text]).fetchone() == (9,)
    assert_array_equal(to_array(db, "J..E.", "minutes", options), [[9, 7, 6, 1, nan]])
    assert (picture(db, "J..E.", options=options),) == db.execute(
        "SELECT fire_svg('J..E.', NULL, ?)", [text]
    ).fetchone()


def test_a_building_takes_its_own_fire_times():
    times = numpy.ma.masked_equal([[[5, -9999]], [[10**9, 0]]], -9999)
    map = from_floors(numpy.zeros(times.shape), {".": 0})
    burning = to_array(connect(), map, "fire_time", {"fire_moves": 0, "layers": {"ignite": times}})
    assert_array_equal(burning.reshape(times.shape), [[[5, nan]], [[10**9, 0]]])


@pytest.mark.parametrize(
    ("layer", "message"),
    [
        (numpy.ones((3, 2)), "walk"),
        ([[1, 1, 1], [1, 1]], "walk"),
        (numpy.array([[1, 1, 1], [1, 1, -9999]]), "row 2, column 3"),
        (numpy.array([[1, 1, 1], [1, 1, 2**32 + 1]]), "row 2, column 3"),
    ],
)
def test_the_extension_refuses_another_shape_or_a_number_out_of_range(layer, message):
    with pytest.raises(sqlite3.OperationalError, match=message):
        to_array(connect(), "J../...", "minutes", {"layers": {"walk": layer}})
