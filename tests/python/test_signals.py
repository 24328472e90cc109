"""No query here ends by itself in a test's time. Each runs in a process that can be given up on."""

import subprocess
import sys

import pytest

import fire_escape

ENDLESS = "WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n) SELECT i FROM n"
PROGRAM = """
import os, signal, sqlite3, sys, threading
import fire_escape

signal.signal(signal.SIGINT, signal.default_int_handler)
signal.signal(signal.SIGTERM, lambda *_: sys.exit())
db = fire_escape.connect()
for _ in range(2):
    threading.Timer(0.2, os.kill, [os.getpid(), signal.{signal}]).start()
    try:
        {call}
    except BaseException as error:
        print(type(error).__name__)
print(db.execute("SELECT count(*) FROM ({endless} LIMIT 100000)").fetchone()[0], sys.gettrace())
"""


def run(call, signal="SIGINT"):
    program = PROGRAM.format(call=call, signal=signal, endless=ENDLESS)
    return subprocess.check_output([sys.executable, "-c", program], text=True, timeout=60).split()


@pytest.mark.parametrize(
    "call",
    [
        f"db.execute('{ENDLESS} WHERE i < 0')",
        f"db.executescript('{ENDLESS}')",
        f"db.execute('{ENDLESS} WHERE i < 3').fetchall()",
        f"for row in db.execute('{ENDLESS} WHERE i < 3'): pass",
    ],
)
def test_ctrl_c_raises_keyboard_interrupt_and_leaves_the_connection_usable(call):
    assert run(call) == ["KeyboardInterrupt", "KeyboardInterrupt", "100000", "None"]


@pytest.mark.parametrize("side", [300, 2000])
def test_ctrl_c_stops_the_extension_s_own_work(side):
    """Left to SQLite's own instructions, the first check would come after ten thousand maps."""
    sql = f"SELECT sum(length(fire_array(iif(i, ?, NULL), ?))) FROM ({ENDLESS})"
    map = f"'/'.join(['.' * {side}] * {side})"
    assert run(f"db.execute('{sql}', [{map}, 'minutes'])")[:2] == ["KeyboardInterrupt"] * 2


def test_what_another_signal_s_handler_raises_is_kept():
    assert run(f"db.executescript('{ENDLESS}')", "SIGTERM")[:2] == ["SystemExit"] * 2


@pytest.mark.parametrize(
    ("settings", "calls_python"), [({}, True), ({"check_same_thread": False}, False)]
)
def test_a_connection_that_threads_may_share_never_calls_python(settings, calls_python):
    db, events = fire_escape.connect(**settings), []
    sys.setprofile(lambda frame, event, _: events.append(event))
    db.execute(f"SELECT count(*) FROM ({ENDLESS} LIMIT 100000)")
    sys.setprofile(None)
    assert ("call" in events) == calls_python
