"""What a release wrote, and what was written for it, still works. The files in released/ never change."""

import math
import pickle
import runpy
from pathlib import Path

RELEASE = Path(__file__).parent / "released" / "1.0.0"


def unpickle(name):
    return pickle.loads((RELEASE / f"{name}.pickle").read_bytes())


def test_a_grid():
    grid = unpickle("grid")
    assert grid.walls.tolist() == [[0, 1, 0, 0], [0, 1, 0, 1], [0, 0, 0, 0]]
    assert repr(grid.distance((0, 0), (0, 3))) == "7"


def test_a_grid_with_costs():
    grid = unpickle("costs")
    assert grid.costs.tolist() == [[1, math.inf, 0.25], [2.5, 300, 4]]
    assert grid.distance((0, 0), (0, 2)) == 306.75
    grid.set_wall((0, 1), False)
    assert grid.costs[0, 1] == 7


def test_a_route():
    route = unpickle("route")
    assert route.cells.tolist() == [[0, 0], [1, 0], [2, 1], [1, 2], [0, 3]]
    assert math.isclose(route.cost, 1 + 3 * math.sqrt(2))
    assert not route.closest
    assert route.draw("txt") == unpickle("grid").path((0, 0), (0, 3), moves=8, corners="one").draw("txt")


def test_the_program():
    assert runpy.run_path(str(RELEASE / "program.py"))["route"].cost == 6
