"""What users of tcod and scikit-image need, against those two."""

import pickle
from multiprocessing import shared_memory

import bitmaze
import numpy as np
import pytest
import tcod.path
from numpy.testing import assert_allclose, assert_array_equal
from skimage.graph import MCP_Geometric

TCOD_NONE = np.iinfo(np.int32).max
MEAN = {"moves": 8, "corners": "always", "cost_rule": "mean"}


def terrain(seed, shape=(61, 83)):
    random = np.random.default_rng(seed)
    costs = random.uniform(0.1, 30, shape)
    costs[random.random(shape) < 0.2] = np.inf
    return costs, random.permutation(np.argwhere(costs < np.inf))


@pytest.mark.parametrize("cell_size", [(1, 1), (30, 30), (30, 21.5), (0.5, 4)])
@pytest.mark.parametrize("eight", [True, False])
def test_the_mean_rule_is_that_of_mcp_geometric(cell_size, eight):
    costs, cells = terrain(1)
    rules = {**(MEAN if eight else {"cost_rule": "mean"}), "cell_size": cell_size}
    grid = bitmaze.Grid(costs=costs)
    for sources in cells[:1], cells[:7]:
        expected = MCP_Geometric(costs, fully_connected=eight, sampling=cell_size).find_costs(sources)[0]
        assert_allclose(grid.field(sources, unreached=np.inf, **rules), expected, rtol=1e-12)
        assert_allclose(grid.field(sources, unreached=np.inf, dtype=np.float32, **rules), expected, rtol=1e-5)
        target = np.unravel_index(np.where(expected < np.inf, expected, 0).argmax(), costs.shape)
        route = grid.path(sources, target, **rules)
        assert route.cost == pytest.approx(expected[target], rel=1e-12)
        assert grid.verify(route.cells, **rules) == pytest.approx(route.cost, rel=1e-12)


@pytest.mark.parametrize("seed", range(4))
def test_dijkstra_and_flee_maps_are_those_of_tcod(seed):
    random = np.random.default_rng(seed)
    costs = random.choice(np.array([0, 1, 1, 1, 4], np.int8), (70, 50))
    grid, goals = bitmaze.Grid(costs=costs), random.permutation(np.argwhere(costs))[:5]
    rules = {"moves": 8, "corners": "always", "cell_size": 2, "diagonal": 1.5, "unreached": np.inf}

    def by_tcod(initial):
        values = np.where(initial < np.inf, initial, TCOD_NONE).astype(np.int32)
        tcod.path.dijkstra2d(values, costs, 2, 3, out=values)
        return np.where(values == TCOD_NONE, np.inf, values)

    values, initial = [0, -30, 12, 7, 90], np.full(costs.shape, np.inf)
    initial[*goals.T] = values
    lures = grid.field(goals, values=values, **rules)
    assert_array_equal(lures, by_tcod(initial))
    fears = np.where(lures < np.inf, np.round(-1.2 * lures), np.inf)
    expected = by_tcod(fears)
    assert grid.field(initial=fears, out=fears, **rules) is fears
    assert_array_equal(fears, expected)


def test_a_route_is_read_off_a_field_with_values():
    grid = bitmaze.Grid(walls=np.zeros((1, 7)))
    field = grid.field([(0, 0), (0, 6)], to=True, values=[-4, 3], unreached=np.inf)
    assert field.tolist() == [[-4, -3, -2, -1, 0, 1, 2]]
    route = grid.field_path(field, start=(0, 6), sources=[(0, 0), (0, 6)], values=[-4, 3], unreached=np.inf)
    assert (route.target, route.cost) == ((0, 0), 6)
    assert grid.flow([(0, 0), (0, 6)], values=[-1, 0]).tolist() == [[5, 4, 4, 4, 6, 6, 5]]
    if "png" in bitmaze.FORMATS:
        assert grid.draw_field(field) == grid.draw_field(field + 4)


@pytest.mark.parametrize("forgotten", [{"sources": (0, 0), "values": -4}, {"unreached": np.inf}, {}])
@pytest.mark.parametrize("start", [(0, 6), (0, 3), (0, 1)])
def test_a_forgotten_argument_gives_no_wrong_route(forgotten, start):
    grid = bitmaze.Grid(walls=np.zeros((1, 7)))
    field = grid.field((0, 0), to=True, values=-4, unreached=np.inf)
    with pytest.raises(ValueError, match="value"):
        grid.field_path(field, start=start, **forgotten)


def test_a_field_of_other_rules_gives_no_short_route():
    grid = bitmaze.Grid(costs=[[1, 5, 1, 3, 1]] * 4)
    made = {"sources": (0, 0), "values": 2}
    with pytest.raises(ValueError, match="leads nowhere"):
        grid.field_path(grid.field(**made), start=(0, 4), **made)
    with pytest.raises(ValueError, match="leads nowhere"):
        grid.field_path(grid.field(**made, moves=8), target=(3, 4), **made)


def test_a_route_is_read_back_to_a_source_on_a_wall():
    grid = bitmaze.Grid(walls=[[0, 1, 0], [0, 1, 0], [0, 0, 0]])
    made = {"sources": (0, 1), "values": 3, "on_wall": "open"}
    route = grid.field_path(grid.field(**made), target=(2, 2), **made)
    assert (route.start, route.cost) == ((0, 1), 3)
    assert grid.field_path(grid.flow((0, 1), on_wall="open"), start=(2, 2), **made).target == (0, 1)


@pytest.mark.parametrize("to", [False, True])
def test_each_monster_of_one_blocked_list_steps_onto_one_field(to):
    costs, cells = terrain(4)
    grid, hero = bitmaze.Grid(costs=costs), tuple(cells[0].tolist())
    rules = {"blocked": cells[:40], "on_wall": "open", "moves": 8}
    field, reached = grid.field(hero, to=to, **rules), 0
    for monster in cells[1:40]:
        read = grid.field_path(field, sources=hero, **{"start" if to else "target": monster}, **rules)
        searched = grid.path(*([monster, hero] if to else [hero, monster]), **rules)
        assert (read is None) == (searched is None)
        if read:
            assert (read.start, read.target) == (searched.start, searched.target)
            assert read.cost == pytest.approx(searched.cost, rel=1e-12)
            reached += 1
    assert reached > 30
    with pytest.raises(ValueError, match="a flow does not tell"):
        grid.field_path(grid.flow(hero, **rules), start=cells[1], sources=hero, **rules)


@pytest.mark.parametrize("mark", [np.inf, -9999])
def test_a_field_may_have_any_one_mark_for_unreached(mark):
    grid = bitmaze.Grid(walls=[[0, 1, 0, 1, 0], [0, 1, 0, 1, 0], [0, 0, 0, 1, 0]])
    field = grid.field((0, 0), dtype=float)
    field[field < 0] = mark
    assert grid.field_path(field, target=(0, 2)).cost == 6
    assert mark < 0 or grid.field_path(field, target=(0, 4)) is None


def test_a_route_through_another_opened_end_is_drawn():
    grid = bitmaze.Grid(walls=[[0, 1, 1]])
    route = grid.path((0, 0), [(0, 1), (0, 2)], target_values=[9, 0], on_wall="open")
    assert route.draw("txt").split() == [b"S*T"]


def test_slips_are_named():
    grid = bitmaze.Grid(walls=np.zeros((3, 4)))
    grid.set_wall(np.s_[1, 0:2])
    assert grid.walls[1].tolist() == [True, True, False, False]
    assert grid.distance((0, 0), (2, 0), blocked={(1, 2), (1, 3)}) is None
    for slip, cause in [
        (lambda: grid.field(initial=np.zeros((3, 4)), values=3), "values"),
        (lambda: grid.field((0, 0), cell_size="12"), "cell_size"),
        (lambda: grid.field((0, 0), size=(2, 2)), "size"),
        (lambda: grid.set_wall((0, 0), np.nan), "NaN"),
    ]:
        with pytest.raises((TypeError, ValueError), match=cause):
            slip()


def test_nearest_and_matrix_agree_with_fields():
    costs, cells = terrain(2)
    grid, sources, others = bitmaze.Grid(costs=costs), cells[:6], cells[6:20]
    fields = grid.fields(sources, unreached=np.inf, moves=8)
    nearest = grid.nearest(sources, unreached=np.inf, moves=8)
    assert_array_equal(nearest.distance, fields.min(0))
    assert_array_equal(nearest.source, np.where(nearest.distance < np.inf, fields.argmin(0), -1))
    assert_array_equal(grid.matrix(sources, others, unreached=np.inf, moves=8), fields[:, *others.T])
    assert_allclose(grid.matrix(sources, sources[:2], unreached=np.inf, moves=8), fields[:, *sources[:2].T])
    assert grid.matrix(sources).shape == (6, 6)
    assert grid.matrix([], sources).shape == (0, 6)


def test_out_fills_shared_memory():
    grid = bitmaze.Grid(walls=[[0, 1, 0], [0, 0, 0]])
    memory = shared_memory.SharedMemory(create=True, size=2 * 6 * 4)
    try:
        out = np.ndarray((2, 2, 3), np.float32, memory.buf)
        assert grid.fields([(0, 0), (0, 2)], out=out, unreached=np.inf) is out
        assert out[1].tolist() == [[4, np.inf, 0], [3, 2, 1]]
        del out
    finally:
        memory.close()
        memory.unlink()


def test_extra_costs_in_each_form_leave_the_grid_alone():
    grid = bitmaze.Grid(walls=np.zeros((2, 3)))
    dense = np.array([[0, 1.5, 0], [0, 0, 0]])
    for extra in {(0, 1): 1.5}, ([(0, 1)], 1.5), ([(0, 1), (0, 1)], [1, 0.5]), dense:
        assert grid.distance((0, 0), (0, 2), extra=extra) == 3.5
        assert grid.distances([(0, 0)], (0, 2), extra=extra).tolist() == [3.5]
    assert grid.distance((0, 0), (0, 2)) == 2
    assert grid.distances([(0, 0)], (0, 2), blocked=[(0, 1)]).tolist() == [4]


def test_edits_of_many_cells_and_reads_of_one():
    grid = bitmaze.Grid(costs=np.array([[1, np.nan, 1, 1]] * 3, np.float32), nan_is_wall=True)
    grid.set_cost(np.s_[1:, 2:], [[2, 0], [np.nan, 0.1]], nan_is_wall=True)
    grid.set_cost([(0, 0), (0, 1)], [7, 8])
    grid.set_wall(np.s_[1:3, 0:1], [[True], [False]])
    assert grid.costs.tolist() == [[7, 8, 1, 1], [np.inf, np.inf, 2, np.inf], [1, np.inf, np.inf, 0.1]]
    assert (grid.cost((0, 1)), grid.cost((1, 0)), grid.is_wall((1, 0))) == (8, np.inf, True)


def test_a_unit_follows_edits():
    grid = bitmaze.Grid(walls=np.zeros((4, 7)))
    assert grid.distance((0, 0), (0, 5), size=2) == 5
    grid.set_wall((1, 3))
    assert grid.distance((0, 0), (0, 5), size=2) == 9
    assert grid.distance((0, 0), (0, 5), size=2, blocked=[(3, 3)]) is None


def test_bad_pairs_are_skipped_on_request():
    grid = bitmaze.Grid(walls=[[0, 0, 1, 0]])
    starts = [(0, 1), (0, 2), (0, 3), (5, 5)]
    assert grid.distances(starts, (0, 0), errors="skip").tolist() == [1, -2, -1, -2]
    assert [bool(route) for route in grid.paths(starts, (0, 0), errors="skip")] == [True, False, False, False]
    assert grid.fields(starts[:2], errors="skip").tolist() == [[[1, 0, -1, -1]], [[-1] * 4]]
    steps = grid.prepare().first_steps(starts, (0, 0), errors="skip")
    assert steps.tolist() == [[0, 0], [-2, -2], [-1, -1], [-2, -2]]
    with pytest.raises(ValueError, match="query 1"):
        grid.prepare().first_steps(starts, (0, 0))


def test_pickles_keep_the_clearance_and_the_rules():
    grid = bitmaze.Grid(walls=[[1, 0, 0, 0, 0]])
    grid.add_clearance(2)
    route = grid.path((0, 1), (0, 4), on_wall="open", cell_size=[1, 2])
    copy = pickle.loads(pickle.dumps(route))
    assert (copy.cost, copy.draw("txt")) == (6, route.draw("txt"))
    twin = pickle.loads(pickle.dumps(grid))
    assert [twin.in_clearance((0, col)) for col in range(4)] == [False, True, True, False]


def test_lists_of_cells_and_tables_of_values_are_read():
    grid = bitmaze.Grid(walls=[[0, 0], [0, 0]])
    assert bitmaze.load_cells(b"name,x,y\nmill,1,0\n", grid).tolist() == [[0, 1]]
    assert bitmaze.load_initial(b"-1.5,inf\n0,2\n", grid).tolist() == [[-1.5, np.inf], [0, 2]]


def test_many_rules_leave_few_solvers():
    grid = bitmaze.Grid(walls=np.zeros((1, 3)))
    assert [grid.distance((0, 0), (0, 2), cell_size=n % 40 + 1) for n in range(80)][-1] == 80


@pytest.mark.parametrize(
    ("error", "words", "call"),
    [
        (ValueError, "1,1 is NaN", lambda grid: grid.field(initial=[[0, 0, 0], [0, np.nan, 0]])),
        (ValueError, "is -inf", lambda grid: grid.field(initial=np.full((2, 3), -np.inf), unreached=np.inf)),
        (ValueError, r"initial has shape \(3, 2\)", lambda grid: grid.field(initial=np.zeros((3, 2)))),
        (ValueError, "unreached", lambda grid: grid.field((0, 0), values=-1)),
        (ValueError, "unreached", lambda grid: grid.field((0, 0), unreached=np.inf, dtype=np.int32)),
        (ValueError, "start 0,0 is NaN", lambda grid: grid.distance((0, 0), (0, 0), start_values=np.nan)),
        (ValueError, "values has shape", lambda grid: grid.field([(0, 0), (0, 2)], values=[1])),
        (ValueError, "extra has shape", lambda grid: grid.field((0, 0), extra=np.zeros((3, 2)))),
        (ValueError, "extra cost of 1,1", lambda grid: grid.distances([], [], extra={(1, 1): np.nan})),
        (ValueError, "out has shape", lambda grid: grid.field((0, 0), out=np.zeros((3, 2)))),
        (ValueError, "contiguous", lambda grid: grid.field((0, 0), out=np.zeros((3, 2)).T)),
        (ValueError, "--size 2", lambda grid: grid.distance((0, 0), (1, 0), size=2)),
        (ValueError, "--size 3", lambda grid: grid.distance((0, 0), (1, 0), size=3)),
        (ValueError, "--on-wall", lambda grid: grid.matrix([(0, 0), (0, 1)])),
        (ValueError, "diagonal", lambda grid: grid.field((0, 0), moves=8, diagonal=3)),
        (ValueError, "cell_size", lambda grid: grid.field((0, 0), cell_size=(0, 1))),
        (TypeError, "'move'", lambda grid: grid.field((0, 0), move=8)),
        (ValueError, "cost has shape", lambda grid: grid.set_cost(np.s_[:, :], [1, 2, 3])),
        (IndexError, "slice", lambda grid: grid.set_wall(np.s_[0:3, 0:1])),
        (IndexError, "off the map", lambda grid: grid.cost((-1, 0))),
    ],
)
def test_bad_input_is_named(error, words, call):
    grid = bitmaze.Grid(walls=[[0, 1, 0], [0, 0, 0]])
    with pytest.raises(error, match=words):
        call(grid)
    assert grid.costs.tolist() == [[1, np.inf, 1], [1, 1, 1]]
