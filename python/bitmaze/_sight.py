"""What a grid measures in straight lines: who sees whom, and how far the walls are."""

from typing import Any, overload

import numpy as np
from numpy.typing import DTypeLike, NDArray

from . import _arguments as arguments
from ._cells import Cells, cell_count, paired
from ._rules import rule_of
from ._terrain import Terrain


class Sight(Terrain):
    __slots__ = ()

    @overload
    def in_sight(
        self, starts: tuple[int, int], targets: tuple[int, int], *, clearance: float | None = None
    ) -> bool: ...

    @overload
    def in_sight(
        self, starts: Cells, targets: Cells, *, clearance: float | None = None
    ) -> bool | NDArray[np.bool_]: ...

    def in_sight(
        self, starts: Cells, targets: Cells, *, clearance: float | None = None
    ) -> bool | NDArray[np.bool_]:
        """Whether the line between the centres of two cells is clear; for lists of cells, an array of that.

        It may touch a wall, but not pass between two that meet at a corner. A wall sees nothing, and nor does
        a cell within `clearance` of one. A single (row, col) serves for all.
        """
        if self._core.has_closed_exits():  # the library would see through them
            raise ValueError("in_sight cannot be used with thin walls or one-way cells")
        firsts, lasts = paired(starts, targets, self._shape)
        seen = np.empty(cell_count(firsts), np.bool_)
        self._core.in_sight(firsts, lasts, rule_of({"clearance": clearance}, self._shape).packed, seen)
        return bool(seen[0]) if len(seen) == 1 and np.ndim(starts) == np.ndim(targets) == 1 else seen

    def field_to_walls(
        self, *, dtype: DTypeLike | None = None, out: NDArray[Any] | None = None
    ) -> NDArray[Any]:
        """The straight distance from each cell's centre to the nearest wall's, as float64 or float32.

        Soft walls and the edge of the grid do not count. With no wall, every cell holds inf.
        """
        field = arguments.room_for(self._shape, out, dtype, np.float64)
        if field.dtype not in (np.float32, np.float64):
            raise ValueError(f"distances to walls are float32 or float64, not {field.dtype}")
        self._core.field_to_walls(arguments.field_type(field.dtype), field)
        return field
