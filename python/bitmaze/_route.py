from typing import TYPE_CHECKING, Any

import numpy as np
from numpy.typing import NDArray

from . import _arguments as arguments
from . import _core
from ._cells import Cell, cell_bytes, packed, position_array, unstacked
from ._pickling import PICKLE_VERSION, check_pickle_version
from ._rules import Rule, rule_of, rule_of_pickle_1, rules_to_pickle

if TYPE_CHECKING:
    from ._pictures import Pictures
    from ._terrain import Terrain

_NOTEBOOK_SIDE = 800


def notebook_picture(drawable: "Route | Pictures") -> bytes | None:
    if "png" not in _core.FORMATS.split():
        return None
    return drawable.draw("png", width=_NOTEBOOK_SIDE, height=_NOTEBOOK_SIDE)


class Route:
    """A shortest route. It shows as a picture in a notebook."""

    __slots__ = ("_grid", "_is_polyline", "_rule", "_targets", "closest", "cost", "path")

    path: NDArray[Any]
    """From start to target, as an (n, 2) array of (row, col): every cell, or a polyline's ends and bends.

    In a volume it is (n, 3), of (level, row, col).
    It is int32, but with moves="any" float64, since a bend is then a corner, whose coordinates end in .5.
    """
    cost: float
    """Its length, with the values of its ends: an int where every step costs 1."""
    closest: bool
    """True where there is no path, and this leads to the closest cell instead."""

    def __init__(self, grid: "Terrain", rule: Rule, query: arguments.Query, answer: "_core.Answer") -> None:
        status, length, _, _, path = answer
        self._grid, self._rule = grid, rule
        self._is_polyline = rule.is_any_angle or bool(
            query[3] & (arguments.WAYPOINTS | arguments.TURNING_POINTS)
        )
        self._take_path(path or b"", "=", 2)
        if grid._AXES == 3:
            self.path = unstacked(self.path, grid.shape)
        self.cost = int(length) if grid._counts_steps(rule, query[-1], query[3]) else length
        self.closest = status != arguments.FOUND
        self._targets = query[1] if self.closest else None

    def _take_path(self, places: bytes, byte_order: str, axes: int) -> None:
        given = np.frombuffer(places, byte_order + ("f8" if self._is_polyline else "i4")).reshape(-1, axes)
        self.path = given.astype(np.float64 if self._rule.is_any_angle else np.int32)

    @property
    def cells(self) -> NDArray[np.int32]:
        """The `path` of a route of steps. A polyline raises ValueError."""
        if self._is_polyline:
            raise ValueError("a polyline has no steps from cell to cell; `path` has its ends and bends")
        return self.path

    @cells.setter
    def cells(self, cells: NDArray[np.int32]) -> None:
        self.path = cells

    @property
    def steps(self) -> int:
        """The number of moves, or of a polyline's straight lines."""
        return len(self.path) - 1

    @property
    def start(self) -> Cell:
        """The first cell."""
        return tuple(map(int, self.path[0]))

    @property
    def target(self) -> Cell:
        """The last cell."""
        return tuple(map(int, self.path[-1]))

    def draw(
        self, format: arguments.Format = "png", *, width: int | None = None, height: int | None = None
    ) -> bytes:
        """The route on its grid, fitted into that many pixels or characters."""
        canvas = arguments.canvas(arguments.choice("format", format, arguments.FORMATS), width, height)
        core, shape, rule = self._grid._core, self._grid.shape, self._rule.packed
        ends = packed(self.start, shape), self._targets or packed(self.target, shape)
        query = arguments.query_of(*ends, flags=arguments.PATH)
        if self._is_polyline:
            return core.draw_polyline(query, rule, position_array(self.path).tobytes(), canvas)
        return core.draw_route(query, rule, cell_bytes(self.path, shape), canvas)

    def _repr_png_(self) -> bytes | None:
        try:
            return notebook_picture(self)
        except ValueError:  # an edit has closed the route, so it shows as text
            return None

    def __repr__(self) -> str:
        closest = ", the closest cell" if self.closest else ""
        parts = "lines" if self._is_polyline else "steps"
        return f"<Route from {self.start} to {self.target}{closest}: {self.steps} {parts}, cost {self.cost}>"

    def __getstate__(self) -> tuple[Any, ...]:
        path = self.path.astype("<f8" if self._is_polyline else "<i4").tobytes()
        rules = rules_to_pickle(self._rule, self._grid.shape)
        fields = self._grid, rules, self._targets, path, self.closest, self.cost
        return PICKLE_VERSION, *fields, self._is_polyline

    def __setstate__(self, state: tuple[Any, ...]) -> None:
        check_pickle_version(state[0])
        version, self._grid, rule, self._targets, path, self.closest, self.cost = state[:7]
        self._rule = rule_of_pickle_1(rule) if version == 1 else rule_of(rule, self._grid.shape)
        self._is_polyline = version > 1 and state[7]
        self._take_path(path, "<", self._grid._AXES)


def route_or_none(
    grid: "Terrain", rule: Rule, query: arguments.Query, answer: "_core.Answer"
) -> Route | None:
    return None if answer[1] < 0 else Route(grid, rule, query, answer)
