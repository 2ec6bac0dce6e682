"""Keeping off the walls: their distance, the layer of clearance and inflation, soft walls, and metres."""

import copy
import math
import pickle
from concurrent.futures import ThreadPoolExecutor

import bitmaze
import numpy as np
import pytest
from bitmaze import Grid
from geometry import scattered
from scipy.ndimage import distance_transform_edt

needs_ros = pytest.mark.skipif("ros" not in bitmaze.FORMATS, reason="built without libyaml")


def baked(hard, soft, costs, clearance=0, inflate=0, inflate_decay=None, inflate_weight=1):
    """A plain grid with what the layer should hold."""
    away = distance_transform_edt(~hard)
    if inflate:
        curve = np.floor(252 * np.exp(-(inflate_decay or 5.5 / inflate) * (away - clearance))) / 252
        costs = costs * np.where(away <= inflate, 1 + inflate_weight * curve, 1)
    return Grid(costs=np.where(soft | (away <= clearance), np.inf, costs))


@pytest.mark.parametrize("seed", range(3))
def test_distances_to_walls_are_those_of_scipy(seed):
    walls, _ = scattered(seed, (37, 70), 0.02)
    grid, expected = Grid(walls=walls), distance_transform_edt(~walls)
    np.testing.assert_array_equal(grid.field_to_walls(), expected, strict=True)
    np.testing.assert_array_equal(grid.field_to_walls(dtype="f4"), expected.astype("f4"), strict=True)
    room = np.empty(walls.shape, np.float32)
    assert grid.field_to_walls(out=room) is room
    np.testing.assert_allclose(room, expected, rtol=1e-7)


def test_with_no_hard_wall_all_is_infinity():
    grid = Grid(walls=[[0, 0]])
    assert grid.field_to_walls().tolist() == [[math.inf] * 2]
    grid.set_wall((0, 0), soft=True)
    assert grid.field_to_walls().tolist() == [[math.inf] * 2]


@pytest.mark.parametrize("has_costs", [False, True])
@pytest.mark.parametrize(
    "layer",
    [
        {"clearance": 1.5},
        {"inflate": 4},
        {"clearance": 1, "inflate": 3.5, "inflate_decay": 0.7, "inflate_weight": 5},
    ],
)
def test_the_layer_is_the_formula_and_follows_edits(layer, has_costs):
    random, shape = np.random.default_rng(1), (30, 41)
    costs = random.integers(1, 5, shape) if has_costs else np.ones(shape)
    grid = Grid(costs=costs) if has_costs else Grid(floor=costs)
    hard, soft = np.zeros(shape, bool), np.zeros(shape, bool)
    for is_wall, is_soft in (True, False), (True, True), (False, False), (True, False):
        cells = random.permutation(np.argwhere(hard != is_wall))[:8]
        grid.set_wall(cells, is_wall, soft=is_soft)
        hard[tuple(cells.T)], soft[tuple(cells.T)] = is_wall and not is_soft, is_soft
        hard[0, 0] = True
        grid.set_wall((0, 0))
        plain = baked(hard, soft, costs, **layer)
        ends = random.permutation(np.argwhere(~plain.walls))[:4]
        field, expected = grid.field(ends[0], **layer), plain.field(ends[0])
        np.testing.assert_allclose(field, expected, rtol=1e-6)
        assert grid.matrix(ends, **layer) == pytest.approx(plain.matrix(ends))
        assert grid.distances(ends[0], ends, **layer) == pytest.approx(expected[tuple(ends.T)])
        assert (grid.regions(**layer) == plain.regions()).all()
        for route in grid.path(ends[0], ends[1], **layer), grid.field_path(field, target=ends[1], **layer):
            lengths = route.cost, grid.verify(route.cells, **layer)
            assert lengths == pytest.approx((plain.verify(route.cells),) * 2)
    assert (grid.walls == hard | soft).all()


def test_threads_have_the_layer_while_another_edits():
    grid = Grid(walls=np.zeros((9, 30)))
    with ThreadPoolExecutor(3) as pool:
        searches = [pool.submit(grid.distance, (4, 0), (4, 29), clearance=2) for _ in range(200)]
        for turn in range(200):
            grid.set_wall((4, 15), turn % 2)
        assert {search.result() for search in searches} <= {29, 35}
    assert grid.distance((4, 0), (4, 29), clearance=2) == 35


def test_a_robot_gets_out_of_its_clearance():
    grid = Grid(walls=[[1, 0, 0, 0, 0]])
    with pytest.raises(ValueError, match="clearance"):
        grid.path((0, 1), (0, 4), clearance=2)
    route = grid.path((0, 1), (0, 4), clearance=np.float32(2), on_wall="open")
    assert (route.cost, pickle.loads(pickle.dumps(route)).draw("txt")) == (3, route.draw("txt"))


@needs_ros
def test_add_clearance_treats_a_map_and_its_copy_alike(tmp_path):
    (tmp_path / "map.pgm").write_bytes(b"P5 5 1 255\n" + bytes([0, 254, 254, 254, 205]))
    (tmp_path / "map.yaml").write_text(
        "image: map.pgm\nresolution: 1\norigin: [0, 0, 0]\nnegate: 0\n"
        "occupied_thresh: 0.65\nfree_thresh: 0.196\n"
    )
    loaded = bitmaze.load(tmp_path / "map.yaml", unknown="soft").grid
    for grid in copy.copy(loaded), loaded:
        grid.add_clearance(1)
        assert grid.walls.tolist() == [[True, True, False, False, True]]


def soft_cells(grid):
    return [cell for cell in np.ndindex(grid.shape) if grid.is_soft(cell)]


def test_costs_can_close_cells_softly():
    grid = Grid(walls=np.zeros((1, 4)))
    grid.set_cost(np.s_[0, :3], [[np.nan, 2, np.inf]], nan_is_wall=True, soft=True)
    assert soft_cells(grid) == soft_cells(copy.copy(grid)) == [(0, 0), (0, 2)]
    assert grid.cost((0, 1)) == 2


@pytest.mark.parametrize("kind", ["floor", "costs"])
@pytest.mark.parametrize("duplicate", [copy.copy, copy.deepcopy, lambda it: pickle.loads(pickle.dumps(it))])
def test_soft_walls_survive_copies(duplicate, kind):
    grid = Grid(**{kind: [[0, 2, 2, 2, 2, 2, 2]]})
    grid.add_clearance(1)
    grid.set_wall(np.s_[0, 4:7], [[False, True, True]], soft=True)
    twin = duplicate(duplicate(grid))
    assert (soft_cells(twin), twin.in_clearance((0, 1))) == ([(0, 5), (0, 6)], True)
    assert twin.costs.tolist() == grid.costs.tolist()
    twin.set_wall((0, 5))
    assert (soft_cells(twin), soft_cells(grid)) == ([(0, 6)], [(0, 5), (0, 6)])


@pytest.fixture
def robot_map(tmp_path):
    """A wall, three free cells and an unknown one, over a free row; a quarter turn round (1, 2)."""
    (tmp_path / "map.pgm").write_bytes(b"P5 5 2 255\n" + bytes([0, 254, 254, 254, 205] + [254] * 5))
    (tmp_path / "map.yaml").write_text(
        f"image: map.pgm\nresolution: 0.5\norigin: [1, 2, {math.pi / 2}]\n"
        "negate: 0\noccupied_thresh: 0.65\nfree_thresh: 0.196\n"
    )
    return tmp_path / "map.yaml"


@needs_ros
@pytest.mark.parametrize(("unknown", "length"), [("wall", None), ("free", 2), ("soft", 2)])
def test_a_frontier_stays_reachable(robot_map, unknown, length):
    maze = bitmaze.load(robot_map, unknown=unknown)
    assert (maze.unknown.dtype, np.argwhere(maze.unknown).tolist()) == (bool, [[0, 4]])
    for grid in maze.grid, copy.copy(maze.grid):
        assert grid.is_wall((0, 4)) == (unknown != "free")
        assert grid.is_soft((0, 4)) == (unknown == "soft")
        assert grid.field((1, 2), clearance=1)[0, 3] == (length or -1)


@needs_ros
def test_many_places_in_metres(robot_map):
    maze = bitmaze.load(robot_map)
    for places in np.argwhere(~maze.grid.walls), np.array([[0.5, 0.5], [-0.5, 4.5]]), np.empty((0, 2)):
        across, up = (places[:, 1] + 0.5) / 2, (1.5 - places[:, 0]) / 2
        np.testing.assert_allclose(maze.points_at(places), np.column_stack([1 - up, 2 + across]), atol=1e-12)
    assert maze.points_at((1, 3)).tolist() == [list(maze.point_at((1, 3)))]
    for place in (2, 0), (0, math.nan):
        with pytest.raises(IndexError, match="position 1 is off the map"):
            maze.points_at([(0, 0), place])


@pytest.mark.parametrize(
    ("call", "error", "words"),
    [
        (lambda maze: maze.unknown, ValueError, "ROS map"),
        (lambda maze: maze.points_at([(0, 0)]), ValueError, "ROS map"),
        (lambda maze: maze.grid.is_soft((0, 9)), IndexError, "off the map"),
        (lambda maze: maze.grid.field_to_walls(dtype=np.int32), ValueError, "float32 or float64"),
        (lambda maze: maze.grid.field_to_walls(out=np.empty((2, 2))), ValueError, "out has shape"),
        (lambda maze: maze.solve(clearance=math.nan), ValueError, "clearance"),
        (lambda maze: maze.solve(clearance="1"), TypeError, "clearance must be a number"),
        (lambda maze: maze.solve(inflate=10**400), ValueError, "inflate is too large"),
        (lambda maze: maze.solve(inflate=-1), ValueError, "inflate"),
        (lambda maze: maze.solve(inflate=1, clearance=2), ValueError, "more than --clearance"),
        (lambda maze: maze.solve(inflate_decay=1), ValueError, "need --inflate"),
        (lambda maze: maze.solve(inflate=2, inflate_decay=0), ValueError, "inflate_decay must be above 0"),
        (lambda maze: maze.solve(inflate=2, inflate_weight=0), ValueError, "inflate_weight must be above 0"),
    ],
)
def test_bad_input(call, error, words):
    with pytest.raises(error, match=words):
        call(bitmaze.load(b"S.T"))
