from itertools import pairwise
from typing import Literal

import numpy as np
from numpy.typing import ArrayLike, NDArray

from . import _arguments as arguments
from ._arguments import Cells, Format, packed, query_of
from ._fields import Fields
from ._index import Index
from ._route import notebook_picture
from ._routes import Routes
from ._rules import DEFAULT_RULE
from ._sight import Sight


class Grid(Routes, Fields, Sight):
    """Floor, walls and costs, and the searches on them.

    Give one of three 2-D arrays or nested lists, which is copied: `walls` (not zero is a wall), `floor` (not
    zero is floor) or `costs` (of stepping onto each cell; 0 and inf are walls). NaN is an error, or with
    `nan_is_wall` a wall. Costs that float32 holds take 4 bytes a cell.

    Threads may share a grid: searches run side by side, and an edit waits for them.

    The searches share these rules:

    moves      4 (default), 8, or "any" for straight lines at any angle: with no costs, and not for fields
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
    method     "auto", or "queue" for the textbook search

    And these arguments, where they apply:

    within     look no further than this
    blocked    cells that are walls for this call alone
    extra      costs added for this call alone: {cell: cost}, (cells, costs), or an array like the grid
    threads    how many to use; by default one for each processor

    And these, for the shape of a route:

    waypoints     pull it taut through cell centres, never through a wall or to a higher cost
    fewest_turns  of the shortest routes, take one that turns least
    """

    __slots__ = ()

    def prepare(self, *, budget: int | None = None) -> Index:
        """Builds an index, within `budget` bytes."""
        return Index(self, budget=budget)

    def explain(self, start: Cells, target: Cells) -> list[NDArray[np.int32]]:
        """The cells that the textbook search queues, in order: one (n, 2) array for each layer."""
        queue, layer_starts = self._core.explain(query_of(packed(start), packed(target)))
        cells = arguments.unpacked(queue)
        return [cells[first:end] for first, end in pairwise(np.frombuffer(layer_starts, np.uint64).tolist())]

    def draw(self, format: Format = "png", *, width: int | None = None, height: int | None = None) -> bytes:
        """The grid as a picture, fitted into that many pixels or characters."""
        canvas = arguments.canvas(arguments.choice("format", format, arguments.FORMATS), width, height)
        return self._core.draw_route(query_of(None, None), DEFAULT_RULE.packed, None, canvas)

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
        return self._core.draw_maze(query_of(packed(start), packed(target)), canvas)

    def draw_field(
        self, field: ArrayLike, *, width: int | None = None, height: int | None = None, legend: bool = False
    ) -> bytes:
        """A field as a heat map, in PNG. `legend` puts a scale of the distances under it."""
        array = self._field_array(field)
        canvas = arguments.canvas(arguments.FORMATS["png"], width, height, legend=legend)
        return self._core.draw_field(arguments.field_type(array.dtype), canvas, array)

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
        return self._core.draw_search(query_of(packed(start), packed(target)), canvas)

    def _repr_png_(self) -> bytes | None:
        return notebook_picture(self)

    def __repr__(self) -> str:
        return f"<Grid of {self.shape[0]} x {self.shape[1]}{' with costs' if self._has_costs else ''}>"
