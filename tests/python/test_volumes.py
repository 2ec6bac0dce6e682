"""What is particular to a volume: its cells, its edits, its files and its memory."""

import subprocess
import sys

import bitmaze
import numpy as np
import pytest
from bitmaze import Grid, Volume

START, END = (0, 0, 0), (2, 3, 4)


@pytest.fixture
def volume():
    return Volume(walls=np.zeros((3, 4, 5)))


def test_arrays_of_any_order_keep_their_axes():
    costs = np.random.default_rng(1).integers(0, 4, (5, 4, 3)).T
    for made in Volume(costs=costs), Volume(floor=costs), Volume(walls=(costs == 0).tolist()):
        assert made.shape == (3, 4, 5) and np.array_equal(made.walls, costs == 0)
    assert [Volume(costs=costs).cost(cell) for cell in np.argwhere(costs)] == costs[costs > 0].tolist()


@pytest.mark.parametrize(
    "box",
    [np.s_[1:, 1:3, 2:], np.s_[1:2, 2:, :2], np.s_[1:, :, 1:3], np.s_[:, :, :], np.s_[:0, 1:, :]],
    ids=str,
)
def test_a_box_is_edited_as_numpy_would(volume, box):
    costs = np.ones(volume.shape)
    costs[box] = 2 + np.arange(costs[box].size).reshape(costs[box].shape)
    volume.set_cost(box, costs[box])
    assert np.array_equal(volume.costs, costs)


def test_a_bad_cost_in_the_last_level_leaves_the_first_as_it_was(volume):
    with pytest.raises(ValueError, match="2,1,1"):
        volume.set_cost(np.s_[:, 1:2, 1:2], [[[5]], [[5]], [[-1]]])
    assert (volume.costs == 1).all()


@pytest.mark.parametrize("plane", [np.s_[1, :, :], np.s_[:, 2, :], np.s_[:, :, 0], np.s_[1, 1:3, 2]])
def test_a_plane_takes_an_array_of_the_shape_that_numpy_gives_it(plane):
    costs = np.ones((3, 4, 5))
    volume = Volume(costs=costs)
    costs[plane] = 2 + np.arange(costs[plane].size).reshape(costs[plane].shape)
    volume.set_cost(plane, costs[plane])
    assert np.array_equal(volume.costs, costs)


def test_other_exits_go_through_faces_then_edges_then_corners():
    others = [tuple(cell) for cell in np.argwhere(np.ones((3, 3, 3))).tolist() if cell[0] != 1]
    volume = Volume(walls=np.zeros((3, 3, 3)))
    for place, cell in enumerate(sorted(others, key=lambda cell: -cell.count(1))):
        volume.set_exits((1, 1, 1), bitmaze.Exit.OTHER << place)
        assert tuple(volume.path((1, 1, 1), (1, 0, 0), moves=26).cells[1]) == cell


def test_searches_follow_edits(volume):
    assert volume.distance(START, (2, 0, 0)) == 2
    volume.set_wall(np.s_[1, :, :])
    assert volume.distance(START, (2, 0, 0)) is None
    volume.set_wall((1, 3, 4), False)
    assert volume.distance(START, (2, 0, 0)) == 16
    volume.set_cost([(1, 0, 1)], 2.5)
    assert (volume.distance(START, (2, 0, 0)), volume.is_wall((1, 0, 0))) == (5.5, True)


@pytest.mark.parametrize("cell", [(0, 4, 0), (1, -1, 0), (3, 0, 0), (-1, 4, 0), (0, 0, 5), (2**30, 0, 0)])
def test_a_cell_off_its_level_is_not_one_of_another(volume, cell):
    for call in (
        lambda: volume.path(START, cell),
        lambda: volume.field([START, cell]),
        lambda: volume.matrix([cell]),
        lambda: volume.distance(START, END, blocked=[cell]),
        lambda: volume.distance(START, END, links=[(START, cell, 1)]),
        lambda: volume.set_wall(cell),
        lambda: volume.is_wall(cell),
    ):
        with pytest.raises(IndexError, match=",".join(map(str, cell))):
            call()
    with pytest.raises(IndexError, match="query 1"):
        volume.distances(START, [END, cell])
    assert volume.distances(START, [END, cell], errors="skip").tolist() == [9, -2]
    assert volume.fields([END, cell], errors="skip").max(axis=(1, 2, 3)).tolist() == [9, -1]


@pytest.mark.parametrize(
    ("call", "words"),
    [
        (lambda volume: Grid(walls=volume.walls), "that is a Volume"),
        (lambda volume: Volume(walls=volume.walls[0]), "that is a Grid"),
        (lambda volume: Volume(walls=np.zeros((0, 2, 2))), "level"),
        (lambda volume: volume.path((0, 0), (1, 1)), r"\(level, row, col\)"),
        (lambda volume: volume.cost((0, 0)), r"\(level, row, col\)"),
        (lambda volume: volume.set_wall(np.nonzero(np.eye(3)[None])), "argwhere"),
        (lambda volume: volume.field(START, moves=8), "6, 18, 26"),
        (lambda volume: volume.field(START, moves=26, corners="one"), "never or always"),
        (lambda volume: volume.field(START, cell_size=(1, 2)), "depth, height, width"),
        (lambda volume: volume.field(START, turn_cost=1), "flat map"),
        (lambda volume: volume.field(START, size=2), "volume"),
        (lambda volume: volume.field(START, clearance=1), "volume"),
        (lambda volume: volume.flow(START), "volume"),
        (lambda volume: volume.nearest([START]), "volume"),
        (lambda volume: volume.regions(), "volume"),
        (lambda volume: volume.add_clearance(1), "volume"),
        (lambda volume: volume.field_path(volume.field(START), target=END), "volume"),
        (lambda volume: volume.path(START, END, waypoints=True), "volume"),
        (lambda volume: volume.verify([(0, 3, 0), (1, 0, 0)]), "none of the moves"),
        (lambda volume: bitmaze.Index(volume), "plain squares"),
    ],
)
def test_the_error_names_the_slip(volume, call, words):
    with pytest.raises(ValueError, match=words):
        call(volume)


def test_pictures_show_what_is_in_the_last_level(volume):
    def pictures():
        route = volume.path(START, END)
        return {volume._repr_png_(), volume.draw_field(volume.field(START)), route.draw(), route.draw("txt")}

    before = pictures()
    volume.set_wall((2, 1, 2))
    assert len(before | pictures()) == 8


def test_a_maze_in_levels_and_its_lists():
    maze = bitmaze.load(b"2 2 3\nS#.\n.#.\n\n##T\n...\n")
    assert (maze.shape, maze.start, maze.targets.tolist()) == ((2, 2, 3), START, [[1, 0, 2]])
    assert maze.solve().cells.tolist() == [[0, 0, 0], [0, 1, 0], [1, 1, 0], [1, 1, 1], [1, 1, 2], [1, 0, 2]]
    assert maze.solve(target=(0, 1, 2)).cost == 5
    assert bitmaze.load_queries(b"0 1 0 1 1 2\n", maze.volume).targets.tolist() == [[1, 1, 2]]
    assert bitmaze.load_cells(b"1 0 2\n", maze.volume).tolist() == [[1, 0, 2]]
    assert maze.solve(links=bitmaze.load_links(b"0 1 0 1 0 2 0.5\n", maze.volume)).cost == 1.5
    with pytest.raises(ValueError, match=r"maze\.volume"):
        _ = maze.grid
    with pytest.raises(ValueError, match=r"maze\.grid"):
        _ = bitmaze.load(b"1 2\nST\n").volume


def test_an_array_file_in_levels(tmp_path):
    costs = np.arange(1.0, 25).reshape(2, 3, 4)
    np.save(tmp_path / "costs.npy", costs)
    volume = bitmaze.load(tmp_path / "costs.npy", costs=True).volume
    assert np.array_equal(volume.costs, costs)
    assert np.array_equal(bitmaze.load_initial(tmp_path / "costs.npy", volume), costs)


SHORT_ROUTES = """
import bitmaze, numpy as np

def resident_megabytes(name):
    return next(int(line.split()[1]) for line in open("/proc/self/status") if line.startswith(name)) / 1000

volume = bitmaze.Volume(walls=np.zeros((250, 400, 900), bool))
before = resident_megabytes("VmRSS")
for moves in 6, 26:
    assert volume.path((100, 200, 300), (104, 205, 306), moves=moves).target == (104, 205, 306)
print(resident_megabytes("VmHWM") - before)
"""


@pytest.mark.skipif(sys.platform != "linux", reason="it reads /proc")
def test_a_short_route_in_a_huge_volume_takes_little_memory():
    assert float(subprocess.check_output([sys.executable, "-c", SHORT_ROUTES], timeout=120)) < 50
