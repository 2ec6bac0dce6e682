import os
from itertools import pairwise
from typing import Literal

import numpy as np
from numpy.typing import NDArray

from . import _arguments as arguments
from ._arguments import Query, query_of
from ._cells import Cells, packed, unpacked
from ._index import Index, open_index
from ._pictures import Pictures
from ._routes import Routes
from ._sight import Sight


class Grid(Routes, Pictures, Sight):
    """Floor, walls and costs, and the searches on them.

    Give one of three 2-D arrays or nested lists, which is copied: `walls` (not zero is a wall), `floor` (not
    zero is floor) or `costs` (of stepping onto each cell; 0 and inf are walls). NaN is an error, or with
    `nan_is_wall` a wall. Costs that float32 holds take 4 bytes a cell.

    Threads may share a grid: searches run side by side, and an edit waits for them.

    The searches share these rules:

    moves      4 (default), 8, or "any" for straight lines at any angle: with no costs, and not for fields.
               Or hexagons: "hex-odd-r" and "hex-even-r" shove those rows right, and "hex-odd-q" and
               "hex-even-q" those columns down. Or "knight", or a list of up to 32 offsets or Move objects.
    corners    with 8 moves, how many cells beside a diagonal may be walls: "never" (default), "one", "always"
    diagonal   with 8 moves, the length of a diagonal: "sqrt2" (default), or a number from 1 to 2
    cost_rule  a step pays for the cell that it enters ("enter", default), or the "mean" of its two cells
    cell_size  (height, width): the length of a step down and of a step right; or one number for both
    size       the unit covers size x size cells, and its cell is the top left one
    on_wall    an end on a wall or a blocked cell is an "error" (default), is "open" for this call, or moves
               to the "nearest" floor
    clearance  cells within this many of a wall are closed
    inflate    cells within this many of a wall cost more, as in nav2. `inflate_decay` is how fast that falls
               off, per cell (5.5 / inflate by default), and `inflate_weight` the most that it adds to a cost
               of 1 (1 by default). Both radii follow edits, and pay no heed to soft walls.
    wrap       "cols" joins the last column to the first, "rows" the last row; or "both"
    links      further one-way steps, such as portals: a list of (start, end, cost), or an (n, 5) array
    turn_cost  with 4 moves, what each quarter turn costs
    method     "auto", or "queue" for the textbook search

    And these arguments, where they apply:

    within     look no further than this
    blocked    cells that are walls for this call alone
    extra      costs added for this call alone: {cell: cost}, (cells, costs), or an array like the grid
    facing     with a `turn_cost`, the heading at the start: "D", "R", "U" or "L". By default any is free.
    threads    how many to use; by default one for each processor

    And these, for the shape of a route:

    waypoints       pull it taut through cell centres, never through a wall or to a higher cost
    fewest_turns    of the shortest routes, take one that turns least
    turning_points  give only its ends, and the cells where it turns

    Hexagons, knights, your own moves, `wrap`, `links`, `turn_cost` and closed exits make a lattice. It has
    routes, fields, batches, matrices, `verify` and pictures; what it lacks raises ValueError.
    """

    __slots__ = ()
    _AXES = 2

    def prepare(self, *, moves: int = 4, budget: int | None = None, threads: int | None = None) -> Index:
        """Builds an index for 4 or 8 moves, within `budget` bytes."""
        return Index(self, moves=moves, budget=budget, threads=threads)

    def open_index(self, path: str | os.PathLike[str]) -> Index:
        """Maps a file from Index.save or `bitmaze prepare` into memory, where processes share it.

        Raises ValueError if it is damaged, or is for other walls. A large file is checked as it is used, so
        there a query may raise that.
        """
        return open_index(self, path)

    def _between(self, start: Cells, target: Cells) -> Query:
        return query_of(packed(start, self._shape), packed(target, self._shape))

    def explain(self, start: Cells, target: Cells) -> list[NDArray[np.int32]]:
        """The cells that the textbook search queues, in order: one (n, 2) array for each layer."""
        queue, layer_starts = self._core.explain(self._between(start, target))
        cells = unpacked(queue, self._shape)
        return [cells[first:end] for first, end in pairwise(np.frombuffer(layer_starts, np.uint64).tolist())]

    def draw_maze(
        self,
        start: Cells,
        target: Cells,
        format: Literal["png", "txt"] = "png",
        *,
        cell_pixels: int | None = None,
    ) -> bytes:
        """The maze unsolved, as `bitmaze generate` writes it: classic text, or a picture to read or print."""
        canvas = arguments.canvas(
            arguments.choice("format", format, arguments.FORMATS), cell_pixels=cell_pixels
        )
        return self._core.draw_maze(self._between(start, target), canvas)

    def draw_search(
        self,
        start: Cells,
        target: Cells,
        *,
        width: int | None = None,
        height: int | None = None,
        base: Literal[0, 1] = 0,
        xy: bool = False,
    ) -> bytes:
        """The textbook search as an animated GIF. `base` and `xy` say how its caption writes cells."""
        canvas = arguments.canvas(arguments.GIF, width, height, base=base, xy=xy)
        return self._core.draw_search(self._between(start, target), canvas)
