from typing import TYPE_CHECKING, Any

import numpy as np
from numpy.typing import NDArray

from . import _arguments as arguments
from . import _core
from ._pickling import PICKLE_VERSION, check_pickle_version
from ._rules import Rule, rule_of, rule_of_pickle_1

if TYPE_CHECKING:
    from ._grid import Grid
    from ._terrain import Terrain

_NOTEBOOK_SIDE = 800


def notebook_picture(drawable: "Route | Grid") -> bytes | None:
    if "png" not in _core.FORMATS.split():
        return None
    return drawable.draw("png", width=_NOTEBOOK_SIDE, height=_NOTEBOOK_SIDE)


class Route:
    """A shortest route. It shows as a picture in a notebook."""

    __slots__ = ("_grid", "_rule", "_targets", "cells", "closest", "cost")

    cells: NDArray[np.int32]
    """From start to target, as an (n, 2) array of (row, col)."""
    cost: float
    """Its length, with the values of its ends: an int where every step costs 1."""
    closest: bool
    """True where there is no path, and this leads to the closest cell instead."""

    def __init__(self, grid: "Terrain", rule: Rule, query: arguments.Query, answer: "_core.Answer") -> None:
        status, length, steps, _, path = answer
        self._grid, self._rule = grid, rule
        self.cells = arguments.unpacked(path or b"")
        self.cost = steps if grid._counts_steps(rule, query[-1]) else length
        self.closest = status != arguments.FOUND
        self._targets = query[1] if self.closest else None

    @property
    def steps(self) -> int:
        """The number of moves."""
        return len(self.cells) - 1

    @property
    def start(self) -> tuple[int, int]:
        """The first cell."""
        return int(self.cells[0, 0]), int(self.cells[0, 1])

    @property
    def target(self) -> tuple[int, int]:
        """The last cell."""
        return int(self.cells[-1, 0]), int(self.cells[-1, 1])

    def draw(
        self, format: arguments.Format = "png", *, width: int | None = None, height: int | None = None
    ) -> bytes:
        """The route on its grid, fitted into that many pixels or characters."""
        canvas = arguments.canvas(arguments.choice("format", format, arguments.FORMATS), width, height)
        query = arguments.query_of(self.start, self._targets or self.target, flags=arguments.PATH)
        return self._grid._core.draw_route(query, self._rule.packed, arguments.cell_bytes(self.cells), canvas)

    def _repr_png_(self) -> bytes | None:
        try:
            return notebook_picture(self)
        except ValueError:  # an edit has closed the route, so it shows as text
            return None

    def __repr__(self) -> str:
        closest = ", the closest cell" if self.closest else ""
        return f"<Route from {self.start} to {self.target}{closest}: {self.steps} steps, cost {self.cost}>"

    def __getstate__(self) -> tuple[Any, ...]:
        cells = self.cells.astype("<i4").tobytes()
        return PICKLE_VERSION, self._grid, self._rule.given, self._targets, cells, self.closest, self.cost

    def __setstate__(self, state: tuple[Any, ...]) -> None:
        check_pickle_version(state[0])
        version, self._grid, rule, self._targets, cells, self.closest, self.cost = state
        self._rule = rule_of_pickle_1(rule) if version == 1 else rule_of(rule)
        self.cells = arguments.unpacked(cells)


def route_or_none(
    grid: "Terrain", rule: Rule, query: arguments.Query, answer: "_core.Answer"
) -> Route | None:
    return None if answer[1] < 0 else Route(grid, rule, query, answer)
