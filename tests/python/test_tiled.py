import base64
import gzip
import json
import struct
import zlib
from pathlib import Path

import pytest

from fire_escape import read_tiled

SAMPLES = Path(__file__).parents[2] / "sql/samples"
STORED = [1, 0x80000002, 0, 0x40000004, 0x30000005, 0xFFFFFFFF]
ROWS = [[1, 2, 0], [4, 5, 0x0FFFFFFF]]
PACKERS = {"": bytes, "zlib": zlib.compress, "gzip": gzip.compress, "zstd": bytes}
FORMS = [("csv", ""), ("base64", ""), ("base64", "zlib"), ("base64", "gzip")]


def pack(tiles, compression):
    return base64.b64encode(PACKERS[compression](struct.pack(f"<{len(tiles)}I", *tiles))).decode()


def tmx(encoding="csv", compression="", tiles=STORED, chunks=None):
    """The layer is in a group in a group. All else that can have its name has it."""

    def data(tiles):
        if encoding == "xml":
            return "".join(f'<tile gid="{tile}"/>' if tile else "<tile/>" for tile in tiles)
        return ",\n".join(map(str, tiles)) if encoding == "csv" else pack(tiles, compression)

    form = "" if encoding == "xml" else f'encoding="{encoding}"'
    form += f' compression="{compression}"' if compression else ""
    parts = [
        f'<chunk x="{x}" y="{y}" width="3" height="2">{data(tiles)}</chunk>'
        for x, y in chunks or []
    ]
    sky = "9" if chunks is None else '<chunk x="-3" y="0" width="2" height="1">0,9</chunk>'
    return f"""<map infinite="{int(chunks is not None)}" orientation="isometric">
      <tileset name="ground"/>
      <layer name="sky &amp; sea" width="1" height="1"><data encoding="csv">{sky}</data></layer>
      <objectgroup name="ground"/><group name="ground"><group>
      <layer name="ground" width="3" height="2"><data {form}>
        {data(tiles) if chunks is None else "".join(parts)}
      </data></layer></group></group></map>"""


def tmj(encoding="csv", compression="", tiles=STORED, chunks=None):
    part = {
        "width": 3,
        "height": 2,
        "data": tiles if encoding == "csv" else pack(tiles, compression),
    }
    layer = {"type": "tilelayer", "name": "ground"}
    layer |= {} if encoding == "csv" else {"encoding": encoding, "compression": compression}
    layer |= part if chunks is None else {"chunks": [{"x": x, "y": y, **part} for x, y in chunks]}
    sky = {"width": 1, "height": 1, "data": [9]}
    if chunks is not None:
        sky = {"chunks": [{"x": -3, "y": 0, "width": 2, "height": 1, "data": [0, 9]}]}
    layers = [
        {"type": "tilelayer", "name": "sky & sea", **sky},
        {"type": "objectgroup", "name": "ground"},
        {"type": "group", "name": "ground", "layers": [{"type": "group", "layers": [layer]}]},
    ]
    return json.dumps(
        {"orientation": "isometric", "tilesets": [{"name": "ground"}], "layers": layers}
    )


@pytest.fixture
def read(tmp_path):
    def read(text, layer="ground", encoding="utf-8"):
        (tmp_path / "level").write_text(text, encoding=encoding)
        return read_tiled(tmp_path / "level", layer)

    return read


def test_the_samples_agree():
    rows = read_tiled(str(SAMPLES / "cellar.tmj"), "ground")
    assert rows == read_tiled(SAMPLES / "cellar.tmx", "ground")
    assert rows[3] == [3, 10, 10, 30, 2, 11, 3]


@pytest.mark.parametrize(
    ("write", "form"), [(tmx, ("xml", ""))] + [(write, f) for write in (tmx, tmj) for f in FORMS]
)
def test_every_form_gives_the_same_rows(read, write, form):
    assert read(write(*form)) == ROWS
    assert read(write(*form), "sky & sea") == [[9]]
    assert read(write(*form, chunks=[(1, -1), (-3, -4)])) == [
        *(row + [0] * 4 for row in ROWS),
        [0] * 7,
        *([0] * 4 + row for row in ROWS),
    ]


@pytest.mark.parametrize("write", [tmx, tmj])
def test_the_layers_of_an_infinite_map_share_the_rectangle_around_all_tiles(read, write):
    text = write(tiles=[0, 7, 0, 0, 0, 0], chunks=[(-1, 1)])
    assert read(text, "sky & sea") == [[9, 0, 0], [0, 0, 0]]
    assert read(text, "ground") == [[0, 0, 0], [0, 0, 7]]
    assert read(write(chunks=[]), "ground") == [[0]]
    with pytest.raises(ValueError, match="infinite and empty"):
        read(write(chunks=[]).replace("9", "0"))


@pytest.mark.parametrize("write", [tmx, tmj])
@pytest.mark.parametrize("orientation", ["hexagonal", "staggered"])
def test_a_map_that_is_no_square_grid_is_refused(read, write, orientation):
    with pytest.raises(ValueError, match=f"a {orientation} map is not a square grid"):
        read(write().replace("isometric", orientation))


@pytest.mark.parametrize("write", [tmx, tmj])
@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_file_may_be_saved_again_on_windows(read, write, encoding):
    assert read(write().replace("\n", "\r\n"), encoding=encoding) == ROWS


@pytest.mark.parametrize("write", [tmx, tmj])
def test_a_wrong_name_lists_the_layers(read, write):
    with pytest.raises(ValueError, match=r"no tile layer is named 'G'; .* 'sky & sea', 'ground'$"):
        read(write(), "G")
    twice = write().replace("sky &amp; sea", "ground").replace("sky & sea", "ground")
    with pytest.raises(
        ValueError, match=r"2 tile layers are named 'ground'; .* 'ground', 'ground'$"
    ):
        read(twice)


@pytest.mark.parametrize("write", [tmx, tmj])
@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ({"encoding": "base64", "compression": "zstd"}, "cannot read the compression 'zstd'"),
        ({"encoding": "base85"}, "cannot read the encoding 'base85'"),
        ({"tiles": STORED[:3]}, "3 tiles do not fill 3 by 2"),
        ({"tiles": [-1] * 6}, "unsigned"),
        ({"tiles": [2**32] * 6}, "unsigned"),
        ({"chunks": [(0, 0), (10**6, 10**6)]}, "over the limit"),
    ],
)
def test_a_layer_that_cannot_be_read_says_why(read, write, arguments, message):
    with pytest.raises(ValueError, match=message):
        read(write(**arguments))


@pytest.mark.parametrize("write", [tmx, tmj])
@pytest.mark.parametrize("compression", ["", "zlib", "gzip"])
def test_damaged_data_is_refused(read, write, compression):
    data = pack(STORED, compression)
    for damaged in data[:-4], data[4:], data[:4] + "!" + data[4:]:
        with pytest.raises(ValueError, match="data is damaged"):
            read(write("base64", compression).replace(data, damaged))


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("", "not a whole TMX or JSON file"),
        (tmx()[:-9], "not a whole TMX or JSON file"),
        (tmj()[:-9], "not a whole TMX or JSON file"),
        ('<tileset name="ground"/>', "not a Tiled map, but a <tileset>"),
        ('<map><layer name="ground"/></map>', "'data' is missing"),
        ('{"levels": []}', "'layers' is missing"),
        ("[[1, 2]]", "not a Tiled map"),
        (tmj(tiles=[0.5] * 6), "not a Tiled map"),
    ],
)
def test_another_file_is_refused_by_name(read, text, message):
    with pytest.raises(ValueError, match=f"level: .*{message}"):
        read(text)


def test_a_missing_file_is_named(tmp_path):
    with pytest.raises(FileNotFoundError, match=r"absent\.tmx"):
        read_tiled(tmp_path / "absent.tmx", "ground")
