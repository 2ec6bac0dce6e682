"""A program written for 1.1.0, with what that added. Every later release runs it as it stands."""

import math
import tempfile
from pathlib import Path

import bitmaze
import numpy as np

grid = bitmaze.Grid(walls=[[0, 1, 0], [0, 1, 0], [0, 0, 0]])
start, target = (0, 0), (0, 2)

assert grid.distance(start, target, moves=8, corners="one", diagonal=1.5) == 5
assert grid.distance(start, target, cell_size=(3, 4)) == 20
assert grid.distance(start, target, cost_rule="mean", extra={target: 4}) == 8
assert grid.distance(start, (0, 1), on_wall="open", size=1) == 1
assert grid.distances([start, (0, 1)], target, errors="skip").tolist() == [6, -2]
assert grid.matrix([start, target]).tolist() == [[0, 6], [6, 0]]
assert grid.nearest([start, target]).source.tolist() == [[0, -1, 1], [0, -1, 1], [0, 0, 1]]
room = np.empty((3, 3), np.float32)
grid.field([start, target], values=[-3, 0], unreached=np.inf, out=room)
assert room[1].tolist() == [-2, math.inf, 1]
assert grid.field(initial=room, to=True, unreached=np.inf)[2].tolist() == [-1, 0, 1]

route = grid.path(start, target, moves="any")
assert route.path.tolist() == [[0, 0], [1.5, 0.5], [1.5, 1.5], [0, 2]]
assert math.isclose(grid.verify(route.path, moves="any"), 1 + math.sqrt(10))
assert grid.path(start, target, moves=8, waypoints=True).cost <= 6
assert grid.path(start, target, fewest_turns=True).steps == 6
assert grid.in_sight(start, [target, (2, 0)]).tolist() == [False, True]
assert grid.field_to_walls()[:, 1].tolist() == [0, 0, 1]
assert grid.distance(start, (1, 0), inflate=1, inflate_decay=0.5, inflate_weight=252) == 153
assert grid.distance((2, 0), (2, 2), clearance=1) is None

assert [grid.distance(start, target, moves=moves) for moves in ("hex-odd-r", "knight")] == [5, 2]
assert grid.distance(start, target, moves=[bitmaze.Move((0, 2), length=2.5)]) == 2.5
assert grid.distance(start, target, moves=[bitmaze.Move((0, 2), needs=[(0, 1)])]) is None
assert grid.distance(start, target, wrap="cols") == 1
assert grid.distance(start, target, links=[(start, (1, 2), 0.5)]) == 1.5
assert grid.distance(start, target, turn_cost=10, facing="U") == 46
assert grid.field(target, to=True, turn_cost=10, headings=True)[1, 2].tolist() == [21, 11, 1, 11]

with tempfile.TemporaryDirectory() as folder:
    grid.prepare(moves=8, threads=2).save(Path(folder) / "hook.index")
    index = grid.open_index(Path(folder) / "hook.index")
    assert (index.moves, index.first_steps([start], target).tolist()) == (8, [[1, 0]])
    assert index.path(start, target, turning_points=True).path.tolist() == [[0, 0], [2, 0], [2, 2], [0, 2]]

grid.set_exits((2, 1), ~bitmaze.Exit.RIGHT)
assert (grid.distance(start, target), grid.distance(target, start)) == (None, 6)
grid.set_wall(np.s_[2:, :2], soft=True)
assert grid.is_soft((2, 1))

volume = bitmaze.Volume(costs=[[[1, 1, np.nan]], [[1, 1, 4]]], nan_is_wall=True)
assert volume.field((0, 0, 0), cell_size=(10, 1, 1)).tolist() == [[[0, 1, -1]], [[10, 11, 15]]]
assert bitmaze.load(b"2 1 2\nS.\n\n#T\n").solve().cells.tolist() == [[0, 0, 0], [0, 0, 1], [1, 0, 1]]
assert bitmaze.load(b"1 4\nS<ST\n", one_way=True, all_starts=True).starts.tolist() == [[0, 0], [0, 2]]
assert bitmaze.load_cells(b"3 1\n", grid, base=1, xy=True).tolist() == [[0, 2]]
assert bitmaze.load_links(b"0 0 0 2 2.5\n", grid).tolist() == [[0, 0, 0, 2, 2.5]]
assert bitmaze.load_initial(b"1,2,3\n4,5,6\n7,8,inf\n", grid)[2].tolist() == [7, 8, math.inf]
assert not bitmaze.generate("perfect", 7, 15, seed=7, tricky=True).grid.is_wall((0, 14))
