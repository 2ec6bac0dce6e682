"""A program written for 1.0.0. Every later release runs it as it stands."""

import bitmaze
import numpy as np

walls = np.array([[0, 1, 0], [0, 1, 0], [0, 0, 0]])
grid = bitmaze.Grid(walls=walls)
assert grid.shape == (3, 3)
assert grid.distance((0, 0), (0, 2)) == 6
assert grid.distance((0, 0), (0, 2), within=5) is None
assert grid.distance((0, 0), (0, 2), moves=8, corners="one", diagonal=1) == 4
assert grid.distances([(0, 0), (2, 0)], [(0, 2), (2, 2)], threads=2).tolist() == [6, 2]
assert bitmaze.Grid(floor=1 - walls).regions().tolist() == [[0, -1, 0], [0, -1, 0], [0, 0, 0]]
assert bitmaze.Grid(costs=[[1, 2.5, 4]]).distance((0, 0), (0, 2)) == 6.5

route = grid.path((0, 0), (0, 2))
assert (route.start, route.target, route.steps, route.cost, route.closest) == ((0, 0), (0, 2), 6, 6, False)
assert grid.verify(route.cells) == 6
assert grid.paths((0, 0), [(0, 2)])[0].cells.tolist() == route.cells.tolist()
assert grid.path((0, 0), (0, 2), blocked=[(2, 1)], closest=True).closest
assert b"<svg" in route.draw("svg")

field = grid.field((0, 0))
assert (field.dtype, field.tolist()) == (np.int32, [[0, -1, 6], [1, -1, 5], [2, 3, 4]])
assert grid.field_path(field, target=(0, 2)).cost == 6
assert grid.fields([(0, 0), (0, 2)], dtype=np.int16)[:, 2, 0].tolist() == [2, 4]
assert grid.flow((0, 2)).tolist() == [[2, -1, 5], [2, -1, 8], [6, 6, 8]]
assert grid.explain((0, 0), (0, 2))[1].tolist() == [[1, 0]]

index = grid.prepare()
assert (index.distance((0, 0), (0, 2)), index.first_step((0, 0), (0, 2))) == (6, (1, 0))
grid.set_wall((0, 1), False)
grid.set_cost((0, 1), 2)
assert index.stale
assert grid.distance((0, 0), (0, 2)) == 3

maze = bitmaze.load(b"3 3\nS#T\n.#.\n...\n")
assert (maze.format, maze.start, maze.targets.tolist(), maze.solve().cost) == ("classic", (0, 0), [[0, 2]], 6)
assert bitmaze.load_queries(b"0 0 0 2\n", maze.grid).targets.tolist() == [[0, 2]]
assert bitmaze.generate("perfect", 21, 21, seed=1, unsolvable=True).solve() is None
