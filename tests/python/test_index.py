"""An index for either kind of moves, saved, opened and pickled."""

import pickle

import bitmaze
import numpy as np
import pytest


@pytest.fixture
def grid():
    return bitmaze.Grid(walls=np.random.default_rng(1).random((50, 60)) < 0.25)


def pairs_of(grid):
    floor = np.argwhere(~grid.walls)
    return floor[np.random.default_rng(2).integers(len(floor), size=(2, 500))]


@pytest.mark.parametrize("moves", [4, 8])
def test_built_saved_and_pickled_answer_as_a_search_does(grid, moves, tmp_path):
    starts, targets = pairs_of(grid)
    expected = grid.distances(starts, targets, moves=moves, prepare="no")
    built = grid.prepare(moves=moves, threads=2)
    built.save(tmp_path / "index")
    opened = grid.open_index(tmp_path / "index")
    opened.save(str(tmp_path / "index"))
    assert [path.name for path in tmp_path.iterdir()] == ["index"]
    start, target, length = starts[0], targets[0], expected[0]
    assert length > 0
    for index in built, opened, pickle.loads(pickle.dumps(built)), pickle.loads(pickle.dumps(opened)):
        assert (index.moves, index.stale) == (moves, False)
        found = index.distances(starts, targets)
        assert found.dtype == expected.dtype
        assert np.array_equal(found, expected)
        assert repr(index.distance(start, target)) == repr(grid.distance(start, target, moves=moves))
        route = index.path(start, target)
        assert grid.verify(route.cells, moves=moves) == pytest.approx(length)
        assert index.first_step(start, target) == tuple(route.cells[1])


def test_turning_points():
    grid = bitmaze.Grid(walls=[[0, 0, 0, 0], [1, 1, 1, 0], [0, 0, 0, 0]])
    ends = (0, 0), (2, 0)
    for route in (
        grid.path(*ends, turning_points=True),
        grid.paths(*ends, turning_points=True)[0],
        pickle.loads(pickle.dumps(grid.prepare().path(*ends, turning_points=True))),
    ):
        assert (route.path.tolist(), repr(route.cost)) == ([[0, 0], [0, 3], [2, 3], [2, 0]], "8")
        assert route.draw("txt") == grid.path(*ends).draw("txt")
    with pytest.raises(ValueError, match="just one of"):
        grid.path(*ends, turning_points=True, waypoints=True)


def test_what_is_refused(grid, tmp_path):
    path = tmp_path / "index"
    with pytest.raises(ValueError, match="moves"):
        grid.prepare(moves=6)
    with pytest.raises(FileNotFoundError):
        grid.open_index(path)
    index = grid.prepare(moves=8)
    index.save(path)
    whole = path.read_bytes()
    grid.set_wall(pairs_of(grid)[0, 0])
    for call in lambda: index.save(path), lambda: pickle.dumps(index):
        with pytest.raises(ValueError, match="stale"):
            call()
    assert ([*tmp_path.iterdir()], path.read_bytes()) == ([path], whole)
    with pytest.raises(ValueError, match="other walls"):
        grid.open_index(path)
    for size, words in (1000, "cut short"), (0, "not an index"):
        path.write_bytes(whole[:size])
        with pytest.raises(ValueError, match=words):
            grid.open_index(path)


def test_costs_that_are_all_one_count_as_none():
    assert bitmaze.Grid(costs=[[1, 1], [0, 1]]).prepare(moves=8).distance((0, 0), (1, 1)) == 2
