"""Datasette and sqlite-utils get the functions from the package being installed, and no more."""

import json
import re
import sqlite3
import subprocess
import sys
from base64 import b64decode
from contextlib import closing
from urllib.error import HTTPError
from urllib.parse import urlencode
from urllib.request import ProxyHandler, build_opener

import pytest
import sqlite_utils

import fire_escape

MAP = "####/#J../#F##"
MARKUP = "<svg onload='stored()'><script>stored()</script></svg>"


@pytest.fixture(scope="module")
def fetch(tmp_path_factory):
    file = tmp_path_factory.mktemp("datasette") / "levels.db"
    with closing(sqlite3.connect(file)) as db, db:
        db.execute("CREATE TABLE mazes AS SELECT ? AS map", [MAP])
        db.execute("CREATE TABLE notes AS SELECT ? AS note", [MARKUP])
    command = [sys.executable, "-m", "datasette", file, "--host", "127.0.0.1", "--port", "0"]
    with subprocess.Popen(command, stderr=subprocess.PIPE, text=True) as server:
        try:
            log = ""
            while not (address := re.search(r"http://127\.0\.0\.1:\d+", log)):
                line = server.stderr.readline()
                assert line, log
                log += line

            def get(path, **query):
                url = f"{address[0]}{path}?{urlencode(query)}"
                with build_opener(ProxyHandler({})).open(url, timeout=60) as response:
                    return response.read().decode()

            yield get
        finally:
            server.terminate()


def images(page):
    found = re.findall(r'<img src="data:image/svg\+xml;base64,([^"]*)"', page)
    return [b64decode(data).decode() for data in found]


def test_datasette_solves(fetch):
    page = fetch("/levels.json", sql="SELECT fire_escape(map) FROM mazes")
    assert json.loads(page)["rows"] == [[3]]


@pytest.mark.parametrize("function", ["fire_svg", "fire_animate"])
def test_datasette_shows_a_picture(fetch, function):
    (svg,) = fire_escape.connect().execute(f"SELECT {function}(?)", [MAP]).fetchone()
    assert images(fetch("/levels", sql=f"SELECT map, 1, NULL, {function}(map) FROM mazes")) == [svg]


def test_a_stored_value_never_becomes_markup(fetch):
    page = fetch("/levels/notes")
    assert images(page) == [MARKUP]
    assert "stored()" not in page


def test_a_column_s_name_never_becomes_markup(fetch):
    page = fetch("/levels", sql='SELECT fire_svg(map) AS [a"><b>] FROM mazes')
    assert 'alt="a&#34;&gt;&lt;b&gt;"' in page


def test_datasette_s_time_limit_stops_a_call(fetch):
    map = "'F' || replace(hex(zeroblob(2000)), '0', '.')"
    rows = f"{map} || replace(hex(zeroblob(2000)), '0', '/' || {map})"
    with pytest.raises(HTTPError) as refusal:
        fetch("/levels.json", sql=f"SELECT length(fire_array({rows}, 'minutes'))", _timelimit=300)
    assert "took too long" in refusal.value.read().decode()


def test_datasette_s_json_loses_infinity_unless_asked(fetch):
    sql = "SELECT fire_slack('J')"
    assert json.loads(fetch("/levels.json", sql=sql))["rows"] == [[None]]
    assert "[[Infinity]]" in fetch("/levels.json", sql=sql, _json_infinity=1)


def test_sqlite_utils_solves():
    db = sqlite_utils.Database(memory=True)
    assert list(db.query("SELECT fire_escape(?) AS minutes", [MAP])) == [{"minutes": 3}]
