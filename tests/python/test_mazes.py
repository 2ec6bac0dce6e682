import struct
from pathlib import Path

import bitmaze
import pytest

CASES = Path(__file__).parent.parent / "cases"
needs_png = pytest.mark.skipif("png" not in bitmaze.FORMATS, reason="built without libpng")


@pytest.mark.parametrize("name", ["classic/plain.txt", "text/excel.csv", "text/utf16.txt"])
def test_a_maze_loads_from_a_path_or_from_bytes(name):
    for source in (CASES / name, str(CASES / name), (CASES / name).read_bytes()):
        maze = bitmaze.load(source)
        assert (maze.solve().cost, maze.start, maze.targets.tolist()) == (16, (1, 1), [[5, 9]])


def test_options_and_several_mazes():
    assert bitmaze.load(CASES / "classic/stars.txt", walls="*").solve().cost == 6
    assert "--walls" in bitmaze.load(CASES / "classic/stars.txt").notes
    assert bitmaze.load(CASES / "moves/toll.csv", costs=True).solve((0, 0), (0, 2)).cost == 4
    routes = [maze.solve() for maze in bitmaze.load_all(CASES / "classic/several.txt")]
    assert [route and route.cost for route in routes] == [16, None, 1]
    with pytest.raises(ValueError, match="load_all"):
        bitmaze.load(CASES / "classic/several.txt")


def test_cells_as_a_file_writes_them():
    text = b"3 3\n1 1 3 1\n.#.\n.#.\n...\n"
    maze = bitmaze.load(text, base=1, xy=True)
    assert (maze.start, maze.targets.tolist(), maze.solve().cost) == ((0, 0), [[0, 2]], 6)
    assert bitmaze.load_queries(b"1 1 3 1\n", maze.grid, base=1, xy=True).targets.tolist() == [[0, 2]]
    with pytest.raises(ValueError, match="--base"):
        bitmaze.load(text).solve()
    with pytest.raises(ValueError, match="base"):
        bitmaze.load(text, base=2)


def test_all_starts_and_the_wall_hint():
    maze = bitmaze.load(b"S.T...S", all_starts=True)
    assert (maze.starts.tolist(), maze.solve().cost, maze.wall_hint) == ([[0, 0], [0, 6]], 2, "")
    assert "cost of 0" in bitmaze.load(b"5,0,5", costs=True).wall_hint


@needs_png
def test_the_outside_can_stay_open():
    hut = CASES / "pictures/hut_in_field.png"
    assert "--outside" in bitmaze.load(hut).notes
    assert "--outside" not in bitmaze.load(hut, outside="open").notes


def test_a_scenario_gives_its_queries():
    grid = bitmaze.load(CASES / "text/trees.map").grid
    starts, targets, lengths = bitmaze.load_queries(CASES / "queries/xy.scen", grid)
    assert grid.distances(starts, targets, moves=8) == pytest.approx(lengths)


@pytest.mark.skipif("ros" not in bitmaze.FORMATS, reason="built without libyaml")
def test_a_robot_map_has_a_frame():
    maze = bitmaze.load(CASES / "pictures/unknown_gap.yaml", unknown="free")
    assert maze.frame == (1, (0, 0), 0)
    assert maze.point_at((0, 2)) == (2.5, 0.5)
    assert maze.solve(maze.cell_at((0.1, 0.1)), maze.cell_at((2.9, 0.9))).cost == 2


@pytest.mark.parametrize("kind", ["perfect", "braided", "rooms", "caves", "noise"])
def test_generated_mazes_follow_their_seed(kind):
    maze = bitmaze.generate(kind, 31, 45, seed=7)
    assert maze.solve().cells.tolist() == bitmaze.generate(kind, 31, 45, seed=7).solve().cells.tolist()
    assert bitmaze.generate(kind, 31, 45, seed=7, unsolvable=True).solve() is None
    tricky = bitmaze.generate(kind, 31, 45, seed=7, tricky=True).solve()
    assert (tricky.start, tricky.target) == ((0, 0), (0, 44))
    assert tricky.cost >= 2 * 30 + 44


def test_a_maze_is_drawn_as_generate_writes_it():
    maze = bitmaze.generate("perfect", 5, 7, seed=7)
    text = maze.grid.draw_maze(maze.start, maze.targets, "txt")
    assert text == b"5 7\n#######\n#S#...#\n#.#.#.#\n#...#T#\n#######\n"
    picture = maze.grid.draw_maze(maze.start, maze.targets, cell_pixels=30)
    assert struct.unpack_from(">II", picture, 16) == (210, 150)
    with pytest.raises(ValueError, match="one start"):
        maze.grid.draw_maze([(1, 1), (2, 1)], maze.targets)
    with pytest.raises(ValueError, match="cell_pixels"):
        maze.grid.draw_maze(maze.start, maze.targets, cell_pixels=0)


@needs_png
def test_a_legend_fits_the_room():
    grid = bitmaze.Grid(walls=[[0, 0], [0, 0]])
    picture = grid.draw_field(grid.field((0, 0)), width=200, height=100, legend=True)
    assert struct.unpack_from(">II", picture, 16) == (150, 100)


@pytest.mark.skipif("gif" not in bitmaze.FORMATS, reason="built without cgif")
def test_a_film_names_cells_as_asked():
    grid = bitmaze.Grid(walls=[[0, 0, 0]])
    assert len({grid.draw_search((0, 0), (0, 2), **how) for how in ({}, {"base": 1}, {"xy": True})}) == 3


@needs_png
def test_pictures_are_read_and_drawn():
    maze = bitmaze.load(CASES / "pictures/bits.png")
    route, grid = maze.solve(), maze.grid
    assert route.cost == 58
    pictures = {route._repr_png_(), grid._repr_png_(), grid.draw_field(grid.field(route.start))}
    assert len(pictures) == 3
    assert all(picture.startswith(b"\x89PNG") for picture in pictures)
    assert b"<svg" in route.draw("svg")
    route.cells[1] = 10**6
    with pytest.raises(ValueError, match="leaves the map"):
        route.draw()
