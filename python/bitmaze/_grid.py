from itertools import pairwise
from typing import Any

import numpy as np
from numpy.typing import ArrayLike, DTypeLike, NDArray

from . import _arguments as arguments
from . import _core
from ._arguments import Cells, Corners, Diagonal, Format, Method, Prepare, query_of, rule_of
from ._index import Index
from ._route import Route, check_pickle_version, notebook_picture, route_or_none

_PICKLE_VERSION = 1


def _create(name: str, values: ArrayLike) -> _core.Grid:
    array = arguments.table(name, values)
    rows, cols = (arguments.whole("a side", side) for side in array.shape)
    if name == "costs":
        try:
            with np.errstate(over="raise", under="raise"):
                return _core.create(rows, cols, "c", np.require(array, np.float64, ["C", "A"]))
        except FloatingPointError:
            raise ValueError("a cost is too large or too small for float64") from None
    if array.dtype.kind == "f" and np.isnan(array).any():
        row, col = np.argwhere(np.isnan(array))[0]
        raise ValueError(f"{name} is NaN at cell {row},{col}")
    return _core.create(
        rows, cols, name[0], np.ascontiguousarray(array if array.itemsize == 1 else array != 0)
    )


def _to_edit(cells: Cells) -> arguments.PackedCells:
    if cells is None:
        raise TypeError("give the cells to edit, not None")
    return arguments.packed(cells)


class Grid:
    """Floor, walls and costs, and the searches on them.

    Give one of three 2-D arrays or nested lists, which is copied: `walls` (not zero is a wall), `floor` (not
    zero is floor) or `costs` (of stepping onto each cell; 0 and inf are walls).

    Threads may share a grid: searches run side by side, and an edit waits for them.

    The searches share these arguments:

    moves      4 or 8
    corners    with 8 moves, how many cells beside a diagonal may be walls: "never", "one", "always"
    diagonal   with 8 moves, the length of a diagonal: "sqrt2" or 1
    within     look no further than this
    blocked    cells that are walls for this call alone
    method     "auto", or "queue" for the textbook search
    threads    how many to use; by default one for each processor
    """

    __slots__ = ("__weakref__", "_core", "_has_costs")

    def __init__(
        self,
        *,
        walls: ArrayLike | None = None,
        floor: ArrayLike | None = None,
        costs: ArrayLike | None = None,
    ) -> None:
        given = [
            (name, values)
            for name, values in (("walls", walls), ("floor", floor), ("costs", costs))
            if values is not None
        ]
        if len(given) != 1:
            raise TypeError("give one of walls=, floor= and costs=")
        self._adopt(_create(*given[0]))

    def _adopt(self, core: _core.Grid) -> "Grid":
        self._core = core
        self._has_costs = core.has_costs()
        return self

    def _counts_steps(self, rule: int) -> bool:
        return not self._has_costs and not arguments.has_root_two(rule)

    @property
    def shape(self) -> tuple[int, int]:
        """(rows, cols)"""
        return self._core.shape()

    @property
    def walls(self) -> NDArray[np.bool_]:
        """A read-only copy, True at walls. To edit, use set_wall."""
        return self._copy_cells(np.bool_)

    @property
    def costs(self) -> NDArray[np.float64]:
        """A read-only copy, inf at walls. To edit, use set_cost."""
        costs = np.where(self.walls, np.inf, self._copy_cells(np.float64))
        costs.flags.writeable = False
        return costs

    def _copy_cells(self, dtype: DTypeLike) -> NDArray[Any]:
        cells = np.empty(self.shape, dtype)
        self._core.copy_cells(cells.dtype == np.float64, cells)
        cells.flags.writeable = False
        return cells

    def set_wall(self, cells: Cells, wall: bool = True) -> None:
        """Closes or opens cells, in constant time each."""
        self._core.edit(_to_edit(cells), False, bool(wall))

    def set_cost(self, cells: Cells, cost: float) -> None:
        """Opens cells at that cost, or closes them for 0 and inf."""
        self._core.edit(_to_edit(cells), True, arguments.real("cost", cost))
        self._has_costs = self._core.has_costs()

    def add_clearance(self, radius: float) -> None:
        """Closes every cell whose centre is within `radius` cells of a wall's centre."""
        self._core.add_clearance(arguments.real("radius", radius))

    def distance(
        self,
        start: Cells,
        target: Cells,
        *,
        moves: int = 4,
        corners: Corners = "never",
        diagonal: Diagonal = "sqrt2",
        within: float | None = None,
        blocked: Cells | None = None,
        method: Method = "auto",
    ) -> float | None:
        """The length of a shortest route, or None. With several starts or targets, the nearest pair wins."""
        rule = rule_of(moves, corners, diagonal, method)
        status, length, steps, _, _ = self._core.solve(query_of(start, target, blocked, within), rule)
        if status:
            return None
        return steps if length == steps and self._counts_steps(rule) else length

    def path(
        self,
        start: Cells,
        target: Cells,
        *,
        moves: int = 4,
        corners: Corners = "never",
        diagonal: Diagonal = "sqrt2",
        within: float | None = None,
        blocked: Cells | None = None,
        method: Method = "auto",
        closest: bool = False,
    ) -> Route | None:
        """A shortest route, or None. With `closest`, no path gives the route to the closest cell instead."""
        rule = rule_of(moves, corners, diagonal, method)
        query = query_of(
            start, target, blocked, within, arguments.PATH | (arguments.CLOSEST if closest else 0)
        )
        return route_or_none(self, rule, self._core.solve(query, rule), query[1])

    def _batch(
        self,
        starts: Cells,
        targets: Cells,
        rule: int,
        within: float | None,
        threads: int | None,
        prepare: str,
        index: object = None,
        answers: "list[_core.Answer] | None" = None,
    ) -> NDArray[Any]:
        firsts, lasts = arguments.cell_bytes(starts), arguments.cell_bytes(targets)
        if np.ndim(starts) == 1 and firsts:
            firsts *= len(lasts) // len(firsts)
        elif np.ndim(targets) == 1 and lasts:
            lasts *= len(firsts) // len(lasts)
        if len(firsts) != len(lasts):
            raise ValueError(f"there are {len(firsts) // 8} starts but {len(lasts) // 8} targets")
        lengths = np.empty(len(firsts) // 8)
        options = query_of(None, None, None, within, 0 if answers is None else arguments.PATH, index)[2:]
        choice = arguments.choice("prepare", prepare, arguments.PREPARES)
        self._core.solve_batch(
            (firsts, lasts, *options), rule, choice, arguments.thread_count(threads), lengths, answers
        )
        return lengths.astype(np.int64) if self._counts_steps(rule) else lengths

    def distances(
        self,
        starts: Cells,
        targets: Cells,
        *,
        moves: int = 4,
        corners: Corners = "never",
        diagonal: Diagonal = "sqrt2",
        within: float | None = None,
        method: Method = "auto",
        threads: int | None = None,
        prepare: Prepare = "auto",
    ) -> NDArray[Any]:
        """The length from each start to its target, or -1. A single (row, col) serves for all.

        `prepare` says whether to build an index first; "auto" does once that pays.
        """
        return self._batch(
            starts, targets, rule_of(moves, corners, diagonal, method), within, threads, prepare
        )

    def paths(
        self,
        starts: Cells,
        targets: Cells,
        *,
        moves: int = 4,
        corners: Corners = "never",
        diagonal: Diagonal = "sqrt2",
        within: float | None = None,
        method: Method = "auto",
        threads: int | None = None,
    ) -> list[Route | None]:
        """The route from each start to its target, or None. A single (row, col) serves for all."""
        rule = rule_of(moves, corners, diagonal, method)
        answers: list[_core.Answer] = []
        self._batch(starts, targets, rule, within, threads, "no", None, answers)
        return [route_or_none(self, rule, answer) for answer in answers]

    def _field_dtype(self, dtype: DTypeLike | None, rule: int) -> DTypeLike:
        return dtype if dtype is not None else np.int32 if self._counts_steps(rule) else np.float64

    def field(
        self,
        sources: Cells,
        *,
        to: bool = False,
        moves: int = 4,
        corners: Corners = "never",
        diagonal: Diagonal = "sqrt2",
        within: float | None = None,
        blocked: Cells | None = None,
        method: Method = "auto",
        dtype: DTypeLike | None = None,
        threads: int | None = None,
    ) -> NDArray[Any]:
        """Every cell's distance from the nearest source, or with `to`, to it; -1 where not reached.

        `dtype` is int16, int32 or float64: by default int32 where every step costs 1. A distance that
        does not fit raises ValueError. Threads share a large field with eight moves or costs.
        """
        rule = rule_of(moves, corners, diagonal, method)
        field = np.empty(self.shape, self._field_dtype(dtype, rule))
        cells, options = arguments.some("sources", sources), query_of(None, None, blocked, within)[2:]
        query: arguments.Query = (None, cells, *options) if to else (cells, None, *options)
        self._core.field(
            query, rule, arguments.field_type(field.dtype), field, arguments.thread_count(threads)
        )
        return field

    def fields(
        self,
        sources: Cells,
        *,
        to: bool = False,
        moves: int = 4,
        corners: Corners = "never",
        diagonal: Diagonal = "sqrt2",
        within: float | None = None,
        method: Method = "auto",
        dtype: DTypeLike | None = None,
        threads: int | None = None,
    ) -> NDArray[Any]:
        """A field for each source, as a (k, rows, cols) array."""
        rule = rule_of(moves, corners, diagonal, method)
        cells = arguments.cell_bytes(sources)
        stack = np.empty((len(cells) // 8, *self.shape), self._field_dtype(dtype, rule))
        options = query_of(None, None, None, within)[2:]
        query: arguments.Query = (None, cells, *options) if to else (cells, None, *options)
        self._core.field_batch(
            query, rule, arguments.field_type(stack.dtype), arguments.thread_count(threads), stack
        )
        return stack

    def flow(
        self,
        targets: Cells,
        *,
        moves: int = 4,
        corners: Corners = "never",
        diagonal: Diagonal = "sqrt2",
        within: float | None = None,
        blocked: Cells | None = None,
        threads: int | None = None,
    ) -> NDArray[np.int8]:
        """Each cell's next step toward the nearest target: a keypad digit (8 is up, 5 is there), or -1."""
        flow = np.empty(self.shape, np.int8)
        query = None, arguments.some("targets", targets), *query_of(None, None, blocked, within)[2:]
        rule = rule_of(moves, corners, diagonal)
        self._core.field(query, rule, arguments.FLOW, flow, arguments.thread_count(threads))
        return flow

    def _field_array(self, field: ArrayLike) -> NDArray[Any]:
        array = np.require(arguments.table("the field", field), None, ["C", "A"])
        if array.shape != self.shape:
            raise ValueError(f"the field has shape {array.shape}, and the grid {self.shape}")
        return array

    def field_path(
        self,
        field: ArrayLike,
        *,
        start: Cells | None = None,
        target: Cells | None = None,
        moves: int = 4,
        corners: Corners = "never",
        diagonal: Diagonal = "sqrt2",
        blocked: Cells | None = None,
    ) -> Route | None:
        """Reads a route off a field or a flow, made with the same rules. Give the end that it lacks."""
        if (start is None) == (target is None):
            raise TypeError("give one of start= and target=: the end that the field lacks")
        rule, array = rule_of(moves, corners, diagonal), self._field_array(field)
        kind = arguments.FLOW if array.dtype == np.int8 else arguments.field_type(array.dtype)
        query = query_of(start, target, blocked, None, arguments.PATH)
        return route_or_none(self, rule, self._core.field_route(query, rule, kind, array))

    def regions(self, *, moves: int = 4, corners: Corners = "never") -> NDArray[np.int32]:
        """Labels the cells that can reach each other, from 0 in reading order. Walls are -1."""
        labels = np.empty(self.shape, np.int32)
        self._core.regions(rule_of(moves, corners, "sqrt2"), labels)
        return labels

    def prepare(self, *, budget: int | None = None) -> Index:
        """Builds an index, within `budget` bytes."""
        return Index(self, budget=budget)

    def verify(
        self, cells: Cells, *, moves: int = 4, corners: Corners = "never", diagonal: Diagonal = "sqrt2"
    ) -> float:
        """The length of somebody's route. Raises ValueError, naming the step, if it is not legal."""
        return self._core.verify(arguments.cell_bytes(cells), rule_of(moves, corners, diagonal))

    def explain(self, start: Cells, target: Cells) -> list[NDArray[np.int32]]:
        """The cells that the textbook search queues, in order: one (n, 2) array for each layer."""
        queue, layer_starts = self._core.explain(query_of(start, target))
        cells = arguments.unpacked(queue)
        return [cells[first:end] for first, end in pairwise(np.frombuffer(layer_starts, np.uint64).tolist())]

    def draw(self, format: Format = "png", *, width: int | None = None, height: int | None = None) -> bytes:
        """The grid as a picture, fitted into that many pixels or characters."""
        canvas = arguments.canvas(arguments.choice("format", format, arguments.FORMATS), width, height)
        return self._core.draw_route(query_of(None, None), 0, None, canvas)

    def draw_field(self, field: ArrayLike, *, width: int | None = None, height: int | None = None) -> bytes:
        """A field as a heat map, in PNG."""
        array = self._field_array(field)
        canvas = arguments.canvas(arguments.FORMATS["png"], width, height)
        return self._core.draw_field(arguments.field_type(array.dtype), canvas, array)

    def draw_search(
        self, start: Cells, target: Cells, *, width: int | None = None, height: int | None = None
    ) -> bytes:
        """The textbook search as an animated GIF."""
        return self._core.draw_search(query_of(start, target), arguments.canvas(arguments.GIF, width, height))

    def _repr_png_(self) -> bytes | None:
        return notebook_picture(self)

    def __repr__(self) -> str:
        return f"<Grid of {self.shape[0]} x {self.shape[1]}{' with costs' if self._has_costs else ''}>"

    def __getstate__(self) -> tuple[Any, ...]:
        """Format 1: the shape, the walls as bits, and each cell's cost as little-endian doubles, or None."""
        costs = self._copy_cells(np.float64).astype("<f8").tobytes() if self._has_costs else None
        return _PICKLE_VERSION, self.shape, np.packbits(self.walls).tobytes(), costs

    def __setstate__(self, state: tuple[Any, ...]) -> None:
        check_pickle_version(state[0], _PICKLE_VERSION)
        _, (rows, cols), bits, costs = state
        walls = np.unpackbits(np.frombuffer(bits, np.uint8))[: rows * cols].reshape(rows, cols)
        if costs is None:
            self._adopt(_create("walls", walls))
        else:
            self._adopt(_create("costs", np.frombuffer(costs, "<f8").reshape(rows, cols)))
            self.set_wall(np.argwhere(walls))
