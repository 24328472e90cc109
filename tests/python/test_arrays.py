"""from_array reads an array by itself. These hold it to fire_import, and try what it adds."""

import io
import json
import sqlite3
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import numpy
import pytest
from PIL import ExifTags, Image

import fire_escape
from fire_escape import from_array, from_floors, picture, to_array

WHOLE = [0, 1, 2, 3, 7, 100, 127, 255, -1, -128, -9999, 2**31, 2**53, 2**53 + 1, 2**63 - 1]
REAL = [0, -0.0, 1, 2, 0.1, 0.3, 0.1 + 0.2, 2.5, -1e-7, 1e-45, 5e-324, 65500, 3.4e38, -1e300]
TYPES = ["?", "u1", "i1", ">u2", "i4", "i8", "u8", "f2", "f4", ">f4", "f8", "g"]


def outcome(function, *arguments):
    try:
        return function(*arguments)
    except sqlite3.OperationalError as error:
        return type(error), str(error)
    except ValueError as error:  # A float overflowed. Only from_array knows where.
        return type(error), "float" in str(error)


def draw_legend(random, values):
    ends = sorted(set(values))
    ends = [ends[i] for i in sorted(random.choice(len(ends), 4, replace=False))]
    exact = [values[i] for i in random.choice(len(values), 3)]
    entries = {
        "a": {"max": ends[0]},
        "b": {"min": ends[1], "max": ends[2]},
        "c": {"min": ends[3]},
        "d": exact[0],
        "\\": [f"{exact[1]:+}", "word", "nan"],
        " ": f"{exact[2]}\N{VARIATION SELECTOR-16}",
        "else": ".",
    }
    return {key: entry for key, entry in entries.items() if random.random() < 0.7}


@pytest.mark.parametrize("dtype", TYPES)
def test_an_array_gives_the_map_or_the_error_that_its_json_gives(dtype):
    db, random = fire_escape.connect(), numpy.random.default_rng(1)
    is_real = numpy.dtype(dtype).kind == "f"
    values = REAL if is_real else WHOLE

    def by_json(array, legend):
        rows = (array.astype(str).astype(float) if is_real else array).tolist()
        arguments = json.JSONEncoder(allow_nan=False).encode(rows), legend
        return db.execute("SELECT fire_import(?, ?)", arguments).fetchone()[0]

    kinds = set()
    for _ in range(60):
        legend = json.dumps(draw_legend(random, values), separators=(",", ":"))
        for shape in (1, 1), (2, 3), (5, 1), (50, 41):
            pool = values[: random.integers(1, len(values) + 1)]
            with numpy.errstate(over="ignore"):
                array = random.choice(pool, shape).astype(dtype)[::-1].T
            expected = outcome(by_json, array, legend)
            assert outcome(from_array, array, legend) == expected
            kinds.add(type(expected))
    assert kinds == {str, tuple}


@pytest.mark.parametrize("form", [numpy.array, numpy.ma.array, list, lambda rows: [list(rows[0])]])
@pytest.mark.parametrize(
    ("dtype", "spellings"),
    [
        ("f4", [-3.4028235e38, -3.4028234663852886e38, -3.40282346638529e38, -3.402823466e38]),
        (">f4", [0.3, 0.30000001, 0.30000001192092896]),
        ("f4", [0.7, 0.699999988079071]),
        ("f4", [2.1474836e9, 2**31]),
        ("f2", [0.1, 0.0999755859375]),
    ],
)
def test_every_spelling_of_a_small_float_matches(form, dtype, spellings):
    value = numpy.dtype(dtype).type(spellings[0])
    rows = form(numpy.array([[value, numpy.nextafter(value, value - value), 0]], dtype))
    for number in spellings:
        for entry in number, str(number), [5, number], {"min": number, "max": number}:
            assert from_array(rows, {"#": entry, "else": "."}) == "#.."


@pytest.mark.parametrize(
    ("entry", "expected"),
    [({"min": 1e-300}, ".#"), ({"min": 0.50000001}, ".."), ({"max": 1e39}, "##"), (1e-300, "..")],
)
def test_a_number_that_only_rounds_to_a_small_float_is_not_that_float(entry, expected):
    assert from_array(numpy.array([[0, 0.5]], "f4"), {"#": entry, "else": "."}) == expected


@pytest.mark.parametrize("row", [[0.30000001192092896, 0.4], [0.4, 0.30000001192092896]])
def test_a_widened_float32_matches_without_its_neighbours(row):
    legend = {"#": 0.3, "else": "."}
    expected = "".join("." if value == 0.4 else "#" for value in row)
    assert from_array(numpy.array([row]), legend) == from_array([row], legend) == expected


@pytest.mark.parametrize("value", [numpy.nan, numpy.inf, -numpy.inf])
def test_a_cell_that_is_not_finite_is_refused_after_good_arrays(value):
    legend = {"#": {"min": 1}, "else": "."}
    assert from_array(numpy.array([[-1e308, 1e308]]), legend) == ".#"
    with pytest.raises(ValueError, match=f"float {value} at row 2, column 1"):
        from_array(numpy.array([[0, 0], [value, value]]), legend)


@pytest.mark.parametrize(("shape", "legend"), [((), {".": 0}), ((3,), {".": "#000000"})])
def test_too_many_cells_are_refused_before_any_is_read(shape, legend):
    with pytest.raises(ValueError, match="1,000,000,000,000 cells are over"):
        from_array(numpy.broadcast_to(numpy.uint8(0), (10**6, 10**6, *shape)), legend)


def test_a_legend_may_change_between_calls():
    array, legend = numpy.array([[0, 1]]), {"#": [1], "else": "."}
    assert from_array(array, legend) == ".#"
    legend["#"].append(0)
    assert from_array(array, legend) == "##"


@pytest.mark.parametrize(
    "legend",
    ['{"#":1,"#":2}', '{"#":1', "[1]", '{"#":null}', '{"#":NaN}', '{"#":-true}', '{"#":true0}'],
)
def test_fire_import_judges_the_legend(legend):
    with pytest.raises(sqlite3.OperationalError, match="legend"):
        from_array(numpy.array([[1]]), legend)


@pytest.mark.parametrize(
    "rows",
    [
        [[True, False]],
        numpy.array([[True, False]]),
        numpy.array([[1, 0]]),
        numpy.ma.array([[1, 0]]),
        Image.fromarray(numpy.array([[True, False]])),
    ],
)
def test_a_legend_takes_booleans(rows):
    assert from_array(rows, {"#": True, ".": [numpy.False_, "true"]}) == "#."


# Red and this green are the same grey.
PIXELS = numpy.array([[[255, 0, 0], [0, 130, 0]], [[0, 0, 0], [255, 255, 255]]], numpy.uint8)
COLOURS = {"F": "#FF0000", "E": ["#008200", "#00ff00"], "#": "#000000ff", "else": "."}


@pytest.mark.parametrize(
    "image",
    [
        PIXELS,
        numpy.asfortranarray(PIXELS),
        Image.fromarray(PIXELS),
        Image.fromarray(PIXELS).convert("RGBA"),
        Image.fromarray(PIXELS).quantize(),
    ],
)
def test_a_legend_takes_colours(image):
    assert from_array(image, COLOURS) == "FE\n#."


def test_a_colour_includes_its_alpha():
    pixels = numpy.array([[[0, 0, 0, 255], [0, 0, 0, 0], [0, 0, 0, 254]]], numpy.uint8)
    assert from_array(pixels, {"#": "#000000", "~": "#00000000", "else": "."}) == "#~."


def photograph(image):
    """As a phone saves it: on its side, with a tag that says to turn it."""
    exif, file = Image.Exif(), io.BytesIO()
    exif[ExifTags.Base.Orientation] = 6
    image.transpose(Image.Transpose.ROTATE_90).save(file, "PNG", exif=exif)
    return Image.open(file)


def test_an_image_is_read_as_a_viewer_shows_it():
    image = photograph(Image.fromarray(PIXELS))
    assert from_array(image, COLOURS) == "FE\n#."
    assert from_array(image.convert("L"), {"#": {"max": 9}, "else": "."}) == "..\n#."


@pytest.mark.parametrize("paper", ["ivory", (0, 0, 0, 0)])
@pytest.mark.parametrize("save", [Image.Image.copy, photograph])
def test_the_manual_s_scan_may_be_transparent_or_on_its_side(paper, save, capsys):
    manual = (Path(__file__).parents[2] / "ext/bindings/README.md").read_text()
    [example] = [block for block in manual.split("```") if "MinFilter(" in block]
    scan = Image.new("RGBA", (27, 18), paper)
    scan.paste("black", (4, 4, 23, 5))
    imports, _, conversion = example.removeprefix("python").split("\n\n", 2)
    exec(f"{imports}\n{conversion}", {"scan": save(scan)})
    assert capsys.readouterr().out == "###\n...\n"


@pytest.mark.parametrize("mode", ["1", "P"])
def test_a_range_is_not_applied_to_the_indexes_of_colours(mode):
    image = Image.frombytes("L", (2, 1), b"\0\xff").convert("RGB").convert(mode)
    greys = {"#": {"max": 128}, "else": "."}
    with pytest.raises(ValueError, match=r'convert\("L"\)'):
        from_array(image, greys)
    assert from_array(image.convert("L"), greys) == from_array(image, {"#": 0, "else": "."}) == "#."


def test_colours_in_a_grid_of_text_are_words():
    rows = [["#FF0000", "#ff0000"]]
    assert from_array(rows, COLOURS) == from_array(numpy.array(rows), COLOURS) == "F."


@pytest.mark.parametrize(
    ("rows", "legend", "error", "message"),
    [
        (PIXELS, {"F": "#ff0000"}, sqlite3.OperationalError, "#008200. at row 1, column 2 has no"),
        (PIXELS, {"F": "#ff0000", "E": "#FF0000"}, sqlite3.OperationalError, "twice"),
        (PIXELS, {**COLOURS, "#": {"max": 9}}, ValueError, "only colours"),
        (PIXELS, {**COLOURS, "F": "red"}, ValueError, "only colours"),
        (PIXELS / 255, COLOURS, ValueError, "uint8"),
        (PIXELS[..., 0], COLOURS, ValueError, "shape"),
        (PIXELS[:0], COLOURS, ValueError, "empty"),
        (PIXELS[:, :0], COLOURS, ValueError, "empty"),
        (PIXELS.tolist(), COLOURS, ValueError, "must have two dimensions"),
        (numpy.ma.masked_equal(PIXELS, 130), COLOURS, ValueError, "masked"),
        *[(Image.new(mode, (1, 1), 999), COLOURS, ValueError, "8-bit") for mode in ("I;16", "F")],
        (numpy.zeros((2, 3, 3)), {".": 0}, ValueError, "from_floors"),
    ],
)
def test_colours_are_never_guessed(rows, legend, error, message):
    with pytest.raises(error, match=message):
        from_array(rows, legend)


BUILDING = numpy.array([[[1, 1, 1], [1, 2, 0], [1, 1, 1]], [[1, 1, 1], [1, 2, 3], [1, 1, 1]]])
LEGEND = {".": 0, "#": 1, "H": 2, "J": 3}


@pytest.mark.parametrize("floors", [BUILDING, BUILDING.tolist(), list(BUILDING)])
def test_a_building_goes_in_and_out_by_floors(floors):
    db, map = fire_escape.connect(), from_floors(floors, LEGEND)
    options = {"tiles": {"H": {"stairs": True}}}
    minutes = to_array(db, map, "minutes", options)
    assert minutes.reshape(BUILDING.shape)[:, 1, 1:].tolist() == [[2, 1], [3, 4]]
    assert picture(db, map, 0, options) == picture(db, str(map), 0, {**options, "floors": 2})


def test_floors_without_stairs_stay_apart():
    map = from_floors([[[0]], [[1]]], {"F": 0, ".": 1})
    assert numpy.isnan(to_array(fire_escape.connect(), map, "fire_time")[1, 0])


@pytest.mark.parametrize(
    ("floors", "error", "message"),
    [
        ([], ValueError, "no floors"),
        ([[[0]], [[0], [0], [0]]], ValueError, r"floors\[1\] has the shape \(3, 1\)"),
        ([[[0]], [[0, 0]]], ValueError, r"floors\[1\] has the shape \(1, 2\)"),
        (BUILDING * 2, sqlite3.OperationalError, r"floors\[0\].*row 2, column 2"),
        (BUILDING[0], ValueError, "must have two dimensions"),
    ],
)
def test_from_floors_refuses(floors, error, message):
    with pytest.raises(error, match=message):
        from_floors(floors, LEGEND)


def test_threads_convert_at_once():
    def convert(wall):
        row = [[wall, -1]]
        return {from_array(rows, {"#": wall, "else": "."}) for rows in (row, numpy.array(row))}

    with ThreadPoolExecutor(4) as pool:
        assert list(pool.map(convert, range(200))) == [{"#."}] * 200
