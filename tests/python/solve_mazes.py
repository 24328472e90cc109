"""Prints the answers for the mazes.sql on standard input."""

import sys

import fire_escape

db = fire_escape.connect()
db.executescript(sys.stdin.read())
for (minutes,) in db.execute("SELECT fire_escape(map) FROM mazes"):
    print("IMPOSSIBLE" if minutes is None else minutes)
