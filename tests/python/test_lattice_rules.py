"""How the rules of a lattice are given, kept and refused."""

import pickle
import sys

import bitmaze
import numpy as np
import pytest
from bitmaze import Exit, Grid, Move
from bitmaze._links import packed_links

START, END = (0, 0), (3, 4)
LATTICES = [
    {"moves": "hex-odd-r"},
    {"moves": "knight"},
    {"moves": [(0, 1), (1, 0)]},
    {"wrap": "cols"},
    {"links": [(START, END, 1)]},
    {"turn_cost": 1},
]


@pytest.fixture
def grid():
    return Grid(walls=np.zeros((4, 5)))


@pytest.mark.parametrize(
    ("rules", "kind"),
    [
        ({"moves": "hex-even-q"}, int),
        ({"moves": "knight"}, int),
        ({"moves": [(0, 1), (1, 0)], "wrap": "both"}, int),
        ({"links": [(START, END, 1)], "turn_cost": 0}, int),
        ({"moves": "hex-even-q", "cell_size": 2}, float),
        ({"moves": [(0, 1), Move((1, 0), 2)]}, float),
        ({"links": [(START, END, 2)]}, float),
        ({"turn_cost": 1}, float),
    ],
)
def test_lengths_are_whole_numbers_where_every_step_costs_one(grid, rules, kind):
    assert type(grid.distance(START, END, **rules)) is type(grid.path(START, END, **rules).cost) is kind
    for array in (
        grid.field(START, **rules),
        grid.matrix([START], **rules),
        grid.distances(START, END, **rules),
    ):
        assert array.dtype.kind == np.dtype(kind).kind


@pytest.mark.parametrize(
    "links", [[[0, 0, 3, 4, 1]], [[[0, 0], [3, 4], 1]], np.array([[0, 0, 3, 4, 1]], np.uint8)], ids=str
)
def test_links_that_change_between_calls(grid, links):
    route = grid.path(START, END, links=links)
    links[0][-1] = 3
    assert (route.cost, grid.distance(START, END, links=links), grid.distance(END, START, links=links)) == (
        1,
        3,
        7,
    )


def test_a_route_keeps_the_moves_and_links_that_made_it(grid):
    moves, links = [[0, 4]], [((0, 4), END, 1)]
    route = grid.path(START, END, moves=moves, links=links)
    picture = route.draw("svg")
    moves[0][1] = 2
    assert grid.distance(START, END, moves=moves, links=links) == 3
    links.clear()
    assert grid.distance(START, END, moves=moves, links=links) is None
    assert pickle.loads(pickle.dumps(route)).draw("svg") == picture


def test_equal_links_share_a_solver(grid):
    """Each solver holds a reference to the bytes that it was made from."""
    links = [(START, END, 2.125)]
    packed = packed_links(links, grid.shape).packed
    unheld = sys.getrefcount(packed)
    for _ in range(3):
        grid.distance(START, END, links=links)
    assert sys.getrefcount(packed) == unheld + 1
    other = Grid(walls=grid.walls)
    other.distance(START, END, links=np.array([[*START, *END, 2.125]]))
    other.distance(START, END, links=links)
    assert sys.getrefcount(packed) == unheld + 1
    for turn_cost in range(1, 20):
        grid.distance(START, END, turn_cost=turn_cost)
    assert sys.getrefcount(packed) == unheld


def test_exits_are_read_as_they_were_set(grid):
    index = grid.prepare()
    grid.set_exits(np.s_[:3, 1], ~Exit.RIGHT)
    grid.set_exits([(0, 2), (1, 2)], [Exit.DOWN | Exit.UP, Exit.NONE])
    assert grid.exits[:2, :3].tolist() == [[2**32 - 1, 2**32 - 3, 5], [2**32 - 1, 2**32 - 3, 0]]
    assert grid.exits_at((0, 2)) is Exit.DOWN | Exit.UP
    assert (index.stale, grid.distance(START, (0, 4))) == (True, 10)
    grid.set_exits(np.s_[:, :], Exit.ALL)
    assert grid.prepare().distance(START, (0, 4)) == 4


def test_one_bad_cell_leaves_all_exits_as_they_were(grid):
    with pytest.raises(IndexError, match="4,0"):
        grid.set_exits([START, (4, 0)], Exit.UP)
    assert grid.exits_at(START) == Exit.ALL


FLAT_SEARCHES = [
    lambda grid, **rules: grid.flow(START, **rules),
    lambda grid, **rules: grid.nearest([START], **rules),
    lambda grid, **rules: grid.regions(**rules),
    lambda grid, **rules: grid.field_path(grid.field(START, **rules), target=END, **rules),
    lambda grid, **rules: grid.path(START, END, closest=True, **rules),
    lambda grid, **rules: grid.path(START, END, waypoints=True, **rules),
    lambda grid, **rules: grid.path(START, END, fewest_turns=True, **rules),
    lambda grid, **rules: grid.path(START, END, method="queue", **rules),
    lambda grid, **rules: grid.distances(START, END, prepare="yes", **rules),
]


@pytest.mark.parametrize("rules", LATTICES, ids=str)
@pytest.mark.parametrize("search", FLAT_SEARCHES)
def test_a_lattice_refuses_what_it_lacks(grid, search, rules):
    with pytest.raises(ValueError, match="cannot be used with|four moves"):
        search(grid, **rules)


@pytest.mark.parametrize(
    "call",
    [
        *FLAT_SEARCHES,
        lambda grid: grid.prepare(),
        lambda grid: grid.explain(START, END),
        lambda grid: grid.draw_search(START, END),
        lambda grid: grid.draw_maze(START, END, "txt"),
        lambda grid: grid.in_sight(START, END),
        lambda grid: grid.field_to_walls(),
        lambda grid: grid.add_clearance(1),
        lambda grid: grid.path(START, END, moves="any"),
        lambda grid: grid.verify([START, END], moves="any"),
    ],
)
def test_closed_exits_are_never_ignored(grid, call):
    grid.distance(START, END, moves="any"), grid.distance(START, END, method="queue")
    grid.set_exits((1, 1), Exit.UP)
    with pytest.raises(ValueError, match="thin walls|exits|plain squares"):
        call(grid)


@pytest.mark.parametrize(
    ("arguments", "error", "words"),
    [
        ({"moves": "hex"}, ValueError, "hex-odd-r"),
        ({"moves": []}, ValueError, "at least one"),
        ({"moves": (1, 2)}, ValueError, r"offset is \(row, col\)"),
        ({"moves": [(0, 1, 1)]}, ValueError, r"offset is \(row, col\)"),
        ({"moves": [(0, 1.5)]}, TypeError, "whole number"),
        ({"moves": {(0, 1): 5, (1, 0): 2}}, TypeError, "moves cannot be a dict"),
        ({"moves": [{1, 0}]}, TypeError, "offset cannot be a set"),
        ({"cell_size": {3, 2}}, TypeError, "cell_size cannot be a set"),
        ({"cell_size": b"12"}, TypeError, "cell_size must be a number"),
        ({"moves": [(0, 0)]}, ValueError, "goes nowhere"),
        ({"moves": [Move((0, 1), 0)]}, ValueError, "no length"),
        ({"moves": [Move((0, 1), needs=[(1, 1)] * 9)]}, ValueError, "up to 8"),
        ({"moves": [(0, col) for col in range(1, 34)]}, ValueError, "limit of 32"),
        ({"moves": "hex-odd-q", "wrap": "cols"}, ValueError, "does not fit"),
        ({"wrap": True}, ValueError, "'rows', 'cols', 'both'"),
        ({"links": [(START, (4, 0), 1)]}, IndexError, "link's end 4,0"),
        ({"links": [(START, (2**32, 0), 1)]}, IndexError, "far off"),
        ({"links": [(START, END)]}, ValueError, "start, end, cost"),
        ({"links": (START, END, 1)}, ValueError, "start, end, cost"),
        ({"links": [((0, 0, 1), (1,), 1)]}, ValueError, "start, end, cost"),
        ({"links": [(START, (0.5, 1), 1)]}, TypeError, "whole numbers"),
        ({"links": [(START, END, -1)]}, ValueError, "cost of the link"),
        ({"turn_cost": 1, "moves": 8}, ValueError, "four moves"),
        ({"turn_cost": 1, "facing": "north"}, ValueError, "'D', 'R', 'U', 'L'"),
        ({"headings": True}, ValueError, "turn-cost"),
        ({"headings": True, "turn_cost": 1, "out": np.empty((4, 5))}, ValueError, r"\(4, 5, 4\)"),
    ],
)
def test_the_error_names_the_bad_rule(grid, arguments, error, words):
    with pytest.raises(error, match=words):
        grid.field(START, **arguments)


def test_a_facing_needs_a_turn_cost(grid):
    for search in grid.distance, grid.path, grid.distances, grid.paths, grid.matrix:
        with pytest.raises(ValueError, match="give turn_cost"):
            search(START, END, facing="U")
    for fill in grid.field, grid.fields:
        with pytest.raises(ValueError, match="give turn_cost"):
            fill(START, facing="U")
    assert grid.distance(START, END, facing="U", turn_cost=0) == 7


@pytest.mark.parametrize(("exits", "error"), [(-1, ValueError), (2**32, ValueError), (True, TypeError)])
def test_exits_are_bits(grid, exits, error):
    with pytest.raises(error, match="exits"):
        grid.set_exits(START, exits)


def test_hexagons_are_drawn_as_such(grid):
    field = grid.field(START, moves="hex-odd-r")
    assert grid.draw("svg", moves="hex-odd-r") != grid.draw("svg")
    assert grid.draw_field(field, moves="hex-odd-r") != grid.draw_field(field)


def test_files_of_one_way_cells_thin_walls_and_links():
    doors = bitmaze.load(b"2 3\nS<T\n...\n", one_way=True)
    assert (doors.solve().cost, doors.grid.exits_at((0, 1))) == (4, Exit.LEFT)
    thin = bitmaze.load(b"+--+--+\n|S |T |\n+  +  +\n|     |\n+--+--+\n", thin=True)
    assert (thin.shape, thin.solve().cost) == ((2, 2), 3)
    links = bitmaze.load_links(b"1 1 1 2 0.5\n", thin.grid, base=1)
    assert (links.tolist(), thin.solve(links=links).cost) == ([[0, 0, 0, 1, 0.5]], 0.5)
    assert thin.solve(turn_cost=10, facing="U").cost == 43
