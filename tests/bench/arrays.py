"""Times the Python package: against other libraries, on many small levels, and on every core.

Each time is the best of several runs. The answers are compared, so that like is timed with like.
"""

from __future__ import annotations

import json
import os
import sqlite3
import threading
import time
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from functools import partial
from typing import Any

import numpy
from numpy.testing import assert_array_equal
from numpy.typing import NDArray
from scipy.sparse import csr_matrix
from scipy.sparse.csgraph import dijkstra
from skimage.graph import MCP

import fire_escape

FLOOR, WALL, PERSON, FIRE = range(4)
LEGEND = {".": FLOOR, "#": WALL, "J": PERSON, "F": FIRE}
RUNS = 7
random = numpy.random.default_rng(int(os.environ.get("SEED", "1")))


def best_time(work: Callable[[], Any]) -> tuple[float, Any]:
    """In milliseconds, with the work's result."""
    times = []
    for _ in range(RUNS):
        start = time.perf_counter()
        result = work()
        times.append(time.perf_counter() - start)
    return 1000 * min(times), result


def report(name: str, ours: float, theirs: float) -> None:
    print(f"  {name:<40}{ours:8.1f} ms{theirs:8.1f} ms{theirs / ours:7.1f} times as fast")


def draw_grid(side: int, walls: float, fires: int) -> NDArray[Any]:
    grid = numpy.where(random.random((side, side)) < walls, WALL, FLOOR)
    grid.flat[random.choice(grid.size, fires + 1, replace=False)] = [PERSON] + [FIRE] * fires
    return grid


def draw_corridor(side: int) -> NDArray[Any]:
    """One corridor that winds through the grid. scipy's heap then never holds more than a cell."""
    grid = numpy.full((side, side), FLOOR)
    grid[1::4, :-1] = grid[3::4, 1:] = WALL
    grid[0, 0] = FIRE
    return grid


def build_graph(grid: NDArray[Any]) -> csr_matrix:
    cells = numpy.where(grid == WALL, -1, numpy.arange(grid.size).reshape(grid.shape))
    a = numpy.concatenate([cells[:, :-1].ravel(), cells[:-1].ravel()])
    b = numpy.concatenate([cells[:, 1:].ravel(), cells[1:].ravel()])
    a, b = a[(a >= 0) & (b >= 0)], b[(a >= 0) & (b >= 0)]
    ends = numpy.concatenate([a, b]), numpy.concatenate([b, a])
    return csr_matrix((numpy.ones(2 * len(a)), ends), shape=(grid.size, grid.size))


def race_scipy(name: str, grid: NDArray[Any]) -> None:
    graph, fires = build_graph(grid), numpy.flatnonzero(grid == FIRE)
    with closing(fire_escape.connect()) as db:
        ours, times = best_time(
            lambda: fire_escape.to_array(db, fire_escape.from_array(grid, LEGEND), "fire_time")
        )
    theirs, distances = best_time(lambda: dijkstra(graph, indices=fires, min_only=True))
    assert_array_equal(numpy.where(numpy.isnan(times), numpy.inf, times).ravel(), distances)
    report(name, ours, theirs)


def race_scikit_image(name: str, costs: NDArray[Any]) -> None:
    """MCP counts the cost of the last cell too, which a time of arrival leaves out."""
    start = len(costs) // 2, len(costs) // 2

    def solve(db: sqlite3.Connection) -> Any:
        grid = numpy.full(costs.shape, FLOOR, numpy.uint8)
        grid[start] = PERSON
        map = fire_escape.from_array(grid, LEGEND)
        return fire_escape.to_array(db, map, "person_time", {"layers": {"walk": costs}})

    with closing(fire_escape.connect()) as db:
        ours, times = best_time(partial(solve, db))
    search = MCP(costs, fully_connected=False)
    theirs, (totals, _) = best_time(lambda: search.find_costs([start]))
    assert_array_equal(numpy.where(numpy.isnan(times), numpy.inf, times + costs), totals)
    report(name, ours, theirs)


def draw_costs(most: int, walls: float = 0) -> NDArray[Any]:
    costs = random.integers(1, most + 1, (1000, 1000))
    if not walls:
        return costs
    is_wall = random.random(costs.shape) < walls
    is_wall[490:510, 490:510] = False
    return numpy.where(is_wall, numpy.inf, costs)


def through_json(level: NDArray[Any]) -> Any:
    with closing(fire_escape.connect()) as db:
        arguments = json.dumps(level.tolist(), separators=(",", ":")), json.dumps(LEGEND)
        return db.execute("SELECT fire_import(?, ?)", arguments).fetchone()[0]


def convert_levels(side: int) -> None:
    levels = [draw_grid(side, 0.25, 1) for _ in range(2000)]
    ours, maps = best_time(lambda: [fire_escape.from_array(level, LEGEND) for level in levels])
    theirs, expected = best_time(lambda: [through_json(level) for level in levels])
    assert maps == expected
    report(f"{side} by {side}", ours, theirs)


def solve_on_threads(maps: Sequence[str], threads: int) -> list[Any]:
    thread = threading.local()

    def connect() -> None:
        thread.db = fire_escape.connect()

    def solve(map: str) -> Any:
        return thread.db.execute("SELECT max(minutes) FROM fire_starts(?)", [map]).fetchone()

    with ThreadPoolExecutor(threads, initializer=connect) as pool:
        return list(pool.map(solve, maps))


def use_every_core(side: int, count: int) -> None:
    maps = [fire_escape.from_array(draw_grid(side, 0.25, 1), LEGEND) for _ in range(count)]
    ours, answers = best_time(partial(solve_on_threads, maps, os.cpu_count() or 1))
    theirs, expected = best_time(partial(solve_on_threads, maps, 1))
    assert answers == expected
    report(f"{count:,} maps of {side} by {side}", ours, theirs)


print("A 1000 by 1000 array to its fire times, against scipy's Dijkstra on a graph that is built")
race_scipy("open, 1 fire", draw_grid(1000, 0, 1))
race_scipy("a quarter walls, 10 fires", draw_grid(1000, 0.25, 10))
race_scipy("a quarter walls, 1,000 fires", draw_grid(1000, 0.25, 1000))
race_scipy("a quarter walls, 10 fires, as floats", draw_grid(1000, 0.25, 10).astype(float))
race_scipy("one winding corridor", draw_corridor(1000))
print("A 1000 by 1000 raster of costs to its times, against scikit-image's MCP.find_costs")
race_scikit_image("costs to 9", draw_costs(9))
race_scikit_image("costs to 255", draw_costs(255))
race_scikit_image("costs to 100,000", draw_costs(100_000))
race_scikit_image("costs to 9, as floats, a fifth infinite", draw_costs(9, 0.2))
print("from_array on 2,000 levels, against JSON and a new connection for each")
for level_side in 10, 20, 50:
    convert_levels(level_side)
print(f"fire_starts on {os.cpu_count()} threads, against one")
use_every_core(300, 20)
use_every_core(20, 2000)
