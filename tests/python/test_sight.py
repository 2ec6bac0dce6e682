"""Lines of sight, routes at any angle, waypoints and few turns."""

import math
import pickle
from itertools import pairwise, product

import bitmaze
import numpy as np
import pytest
from bitmaze import Grid
from geometry import euclidean_lengths, is_clear, length_of, scattered

POLYLINES = [{"moves": "any"}, {"waypoints": True}, {"moves": 8, "waypoints": True}]


@pytest.fixture
def grid():
    return Grid(walls=[[0, 0, 1, 0, 0], [0, 0, 1, 0, 0], [0, 0, 0, 0, 0]])


@pytest.mark.parametrize("seed", range(3))
def test_sight_is_that_of_exact_arithmetic(seed):
    walls, _ = scattered(seed, (5, 6))
    pairs = np.array(list(product(np.ndindex(walls.shape), repeat=2)))
    seen = Grid(walls=walls).in_sight(pairs[:, 0], pairs[:, 1])
    assert seen.dtype == bool
    assert seen.tolist() == [is_clear(walls, a, b) for a, b in pairs]


def test_sight_of_one_pair_or_of_lists(grid):
    assert grid.in_sight((0, 0), (2, 1)) is True
    assert grid.in_sight(np.array([0, 0]), [0, 4]) is False
    assert grid.in_sight((0, 0), [(0, 1), (0, 4)]).tolist() == [True, False]
    assert grid.in_sight([(0, 0)], (0, 1)).tolist() == [True]
    assert grid.in_sight([], (0, 0)).tolist() == []


def test_sight_with_clearance_follows_edits(grid):
    assert (grid.in_sight((2, 0), (2, 4)), grid.in_sight((2, 0), (2, 4), clearance=1)) == (True, False)
    grid.set_wall((1, 2), False)
    assert grid.in_sight((2, 0), (2, 4), clearance=1)


@pytest.mark.parametrize("seed", range(8))
def test_any_angle_agrees_with_a_visibility_graph(seed):
    walls, ends = scattered(seed)
    grid, lengths = Grid(walls=walls), euclidean_lengths(walls, ends.tolist())
    assert grid.matrix(ends, moves="any", unreached=np.inf) == pytest.approx(lengths)
    expected = np.nan_to_num(lengths[0], posinf=-1)
    assert grid.distances(ends[0], ends, moves="any") == pytest.approx(expected)
    for end, length, route in zip(ends, expected, grid.paths(ends[0], ends, moves="any"), strict=True):
        if length < 0:
            assert (route, grid.distance(ends[0], end, moves="any")) == (None, None)
            continue
        assert (route.start, route.target, route.path.dtype) == (tuple(ends[0]), tuple(end), np.float64)
        assert all(is_clear(walls, a, b) for a, b in pairwise(route.path))
        measures = route.cost, length_of(route.path), grid.verify(route.path, moves="any")
        assert (*measures, grid.distance(ends[0], end, moves="any")) == pytest.approx((length,) * 4)


def test_any_angle_bends_at_corners_and_follows_edits(grid):
    route = grid.path((0, 0), (0, 4), moves="any")
    assert (route.path.tolist(), route.steps) == ([[0, 0], [1.5, 1.5], [1.5, 2.5], [0, 4]], 3)
    grid.set_wall((0, 2), False)
    assert repr(grid.distance((0, 0), (0, 4), moves="any")) == "4.0"


@pytest.mark.parametrize("moves", [4, 8])
@pytest.mark.parametrize("seed", range(4))
def test_waypoints_are_clear_and_no_longer(seed, moves):
    walls, ends = scattered(seed, (14, 15), 0.12)
    grid, how = Grid(walls=walls), {"moves": moves, "waypoints": True}
    routes, field = grid.paths(ends[0], ends, **how), grid.field(ends[0], moves=moves)
    assert grid.distances(ends[0], ends, **how) == pytest.approx([route.cost for route in routes])
    for end, route in zip(ends, routes, strict=True):
        assert grid.path(ends[0], end, **how).path.tolist() == route.path.tolist()
        assert grid.distance(ends[0], end, **how) == pytest.approx(route.cost)
        for taut in route, grid.field_path(field, target=end, **how):
            assert (taut.start, taut.target, taut.path.dtype) == (tuple(ends[0]), tuple(end), np.int32)
            assert all(is_clear(walls, a, b) for a, b in pairwise(taut.path))
            assert taut.cost == pytest.approx(length_of(taut.path))
            assert taut.cost <= field[tuple(end)] + 1e-9


def test_waypoints_keep_out_of_the_mud():
    costs = np.ones((5, 9))
    costs[:4, 4] = 100
    route = Grid(costs=costs).path((0, 0), (0, 8), moves=8, waypoints=True)
    assert route.path.tolist() == [[0, 0], [4, 4], [0, 8]]
    assert route.cost == pytest.approx(8 * math.sqrt(2))


def turns_of(cells):
    return int(np.diff(cells, 2, axis=0).any(axis=1).sum())


def shortest_routes(field, cell):
    if field[cell] == 0:
        yield [cell]
        return
    for before in np.argwhere(field == field[cell] - 1):
        if np.abs(before - cell).sum() == 1:
            yield from ([*route, cell] for route in shortest_routes(field, tuple(before)))


@pytest.mark.parametrize("seed", range(4))
def test_no_shortest_route_has_fewer_turns(seed):
    walls, ends = scattered(seed, (7, 7), 0.12, 12)
    grid = Grid(walls=walls)
    field = grid.field(ends[0])
    ends = ends[field[tuple(ends.T)] >= 0]
    assert grid.distances(ends[0], ends, fewest_turns=True).tolist() == field[tuple(ends.T)].tolist()
    for end, route in zip(ends, grid.paths(ends[0], ends, fewest_turns=True), strict=True):
        least = min(map(turns_of, shortest_routes(field, tuple(end))))
        assert turns_of(route.cells) == turns_of(grid.path(ends[0], end, fewest_turns=True).cells) == least
        assert grid.verify(route.cells) == grid.distance(ends[0], end, fewest_turns=True) == field[tuple(end)]


def test_a_maze_solves_to_the_same_shapes():
    maze = bitmaze.load(b"S...\n....\n...T\n")
    assert maze.solve(waypoints=True).path.tolist() == [[0, 0], [2, 3]]
    assert maze.solve(moves="any").cost == pytest.approx(math.sqrt(13))
    maze.grid.set_wall((2, 0))
    assert turns_of(maze.solve(fewest_turns=True).cells) == 1


@pytest.mark.parametrize("how", POLYLINES)
def test_a_polyline_pickles_and_draws_until_it_is_closed(grid, how):
    route = grid.path((0, 0), (0, 4), **how)
    twin = pickle.loads(pickle.dumps(route))
    assert (twin.path.tolist(), twin.path.dtype) == (route.path.tolist(), route.path.dtype)
    assert (repr(twin), twin.draw("svg")) == (repr(route), route.draw("svg"))
    assert route.draw("svg") != grid.path((0, 0), (0, 4)).draw("svg")
    with pytest.raises(ValueError, match="`path` has its ends and bends"):
        _ = twin.cells
    grid.set_wall((2, 2))
    with pytest.raises(ValueError, match="straight line|wall"):
        route.draw("svg")


@pytest.mark.parametrize("how", POLYLINES)
def test_a_polyline_to_the_closest_cell_or_out_of_a_wall(grid, how):
    opened = grid.path((0, 2), (2, 0), on_wall="open", **how)
    assert (opened.start, b"<svg" in opened.draw("svg")) == ((0, 2), True)
    grid.set_wall((2, 2))
    closest = grid.path((2, 0), (0, 4), closest=True, **how)
    assert (closest.closest, closest.target, b"<svg" in closest.draw("svg")) == (True, (0, 1), True)
    routes = grid.paths([(0, 0), (0, 2), (0, 4)], (1, 0), errors="skip", **how)
    assert [route and route.cost for route in routes] == [1, None, None]


def test_waypoints_that_squeeze_between_two_walls_are_drawn():
    grid, rules = Grid(floor=np.eye(3)), {"moves": 8, "corners": "always"}
    taut, plain = grid.path((0, 0), (2, 2), waypoints=True, **rules), grid.path((0, 0), (2, 2), **rules)
    assert (taut.steps, taut.draw("txt")) == (1, plain.draw("txt"))


@pytest.mark.parametrize(
    ("call", "error", "words"),
    [
        (lambda grid: grid.in_sight((0, 0), (3, 0)), IndexError, "3,0 is off the map"),
        (lambda grid: grid.in_sight([(0, -1)], (0, 0)), IndexError, "off the map"),
        (lambda grid: grid.in_sight((0.5, 0), (0, 0)), TypeError, "whole numbers"),
        (lambda grid: grid.in_sight([(0, 0)] * 2, [(0, 0)] * 3), ValueError, "there are 2"),
        (lambda grid: grid.in_sight((0, 0), (0, 1), clearance=-1), ValueError, "clearance"),
        (lambda grid: grid.field((0, 0), moves="any"), ValueError, "--moves any"),
        (lambda grid: grid.fields([(0, 0)], moves="any"), ValueError, "--moves any"),
        (lambda grid: grid.flow((0, 0), moves="any"), ValueError, "--moves any"),
        (lambda grid: grid.field((0, 0), waypoints=True), TypeError, "waypoints"),
        (lambda grid: grid.path((0, 0), (0, 1), moves="all"), ValueError, "4, 8, 'any'"),
        (lambda grid: grid.path((0, 0), (0, 1), moves="any", fewest_turns=True), ValueError, "fewest-turns"),
        (lambda grid: grid.path((0, 0), (0, 1), moves="any", extra={(0, 1): 2}), ValueError, "no costs"),
        (lambda grid: grid.path((0, 0), (0, 1), moves="any", inflate=2), ValueError, "no costs"),
        (lambda grid: grid.verify([(0, 0), (0, 4)], moves="any"), ValueError, "line 1 runs into a wall"),
        (lambda grid: grid.verify([(0, 0), (0.25, 1)], moves="any"), ValueError, "whole or a half"),
        (lambda grid: grid.verify([(0, 0), (math.nan, 1)], moves="any"), ValueError, "whole or a half"),
        (lambda grid: grid.verify([], moves="any"), ValueError, "must start"),
        (lambda grid: grid.verify([(0, 0, 0)], moves="any"), ValueError, "shape"),
        (lambda grid: grid.verify([("0", "0")], moves="any"), TypeError, "in numbers"),
        (lambda grid: grid.verify([(0, 0), (0.5, 0.5)]), TypeError, "whole numbers"),
    ],
)
def test_bad_input(grid, call, error, words):
    with pytest.raises(error, match=words):
        call(grid)
