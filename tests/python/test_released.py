"""What a release wrote, and what was written for it, still works. The files in released/ never change."""

import math
import pickle
import runpy
from pathlib import Path

import pytest

RELEASED = Path(__file__).parent / "released"


def unpickle(name, release="1.0.0"):
    return pickle.loads((RELEASED / release / f"{name}.pickle").read_bytes())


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


def test_a_grid_with_soft_walls_clearance_and_exits():
    grid = unpickle("grid", "1.1.0")
    assert grid.walls.tolist() == [[1, 1, 0, 0], [1, 0, 0, 0], [0, 0, 0, 1]]
    assert grid.costs[:, 2].tolist() == [1, 0.5, 1]
    assert [grid.in_clearance(cell) for cell in [(0, 0), (0, 1), (1, 0)]] == [False, True, True]
    assert [grid.is_soft(cell) for cell in [(0, 0), (2, 3)]] == [False, True]
    assert (grid.distance((0, 2), (0, 3)), grid.distance((0, 3), (0, 2))) == (2.5, 1)


def test_a_volume_and_its_route():
    volume, route = unpickle("volume", "1.1.0"), unpickle("volume_route", "1.1.0")
    assert volume.costs.tolist() == [[[1, 1, math.inf]], [[9, 2, 4]]]
    assert (route.cells.tolist(), route.cost) == ([[0, 0, 0], [0, 0, 1], [1, 0, 1], [1, 0, 2]], 7)
    assert route.draw("txt") == volume.path((0, 0, 0), (1, 0, 2)).draw("txt")


def test_a_polyline():
    route = unpickle("polyline", "1.1.0")
    assert route.path.tolist() == [[0, 0], [1.5, 0.5], [1.5, 1.5], [0, 2]]
    assert math.isclose(route.cost, 1 + math.sqrt(10))
    assert b"<svg" in route.draw("svg")


def test_a_route_on_a_lattice():
    route = unpickle("lattice_route", "1.1.0")
    assert (route.cells.tolist(), route.cost) == ([[0, 0], [1, 0], [0, 2]], 1.5)
    assert b"<svg" in route.draw("svg")


def test_an_index():
    index = unpickle("index", "1.1.0")
    assert (index.moves, index.stale) == (8, False)
    assert math.isclose(index.distance((0, 0), (0, 3)), 5 + math.sqrt(2))


@pytest.mark.parametrize(("release", "cost"), [("1.0.0", 6), ("1.1.0", 1 + math.sqrt(10))])
def test_the_program(release, cost):
    assert runpy.run_path(str(RELEASED / release / "program.py"))["route"].cost == pytest.approx(cost)
