"""A grid's cells: making, reading, editing and pickling them."""

import math
import struct
from typing import Any, Self, TypeAlias

import numpy as np
from numpy.typing import ArrayLike, DTypeLike, NDArray

from . import _arguments as arguments
from . import _core
from ._arguments import Cells
from ._pickling import PICKLE_VERSION, check_pickle_version
from ._rules import Rule

Area: TypeAlias = Cells | tuple[slice | int, slice | int]
"""Cells, or a rectangle as two slices, such as numpy.s_[2:5, 10:20]."""


def _as_costs(array: NDArray[Any], dtype: DTypeLike) -> NDArray[Any]:
    try:
        with np.errstate(over="raise", under="raise"):
            return np.require(array, dtype, ["C", "A"])
    except FloatingPointError:
        raise ValueError("a cost is too large or too small for float64") from None


def _as_bytes(name: str, array: NDArray[Any], nan_is_wall: bool) -> NDArray[Any]:
    """Not zero where the array is not."""
    if array.dtype.kind == "f" and np.isnan(array).any():
        if not nan_is_wall:
            place = ",".join(map(str, np.argwhere(np.isnan(array))[0]))
            raise ValueError(f"{name} is NaN at cell {place} (with nan_is_wall, that is a wall)")
        array = np.nan_to_num(array, nan=name != "floor")
    return np.ascontiguousarray(array if array.itemsize == 1 else array != 0)


def _create(name: str, values: ArrayLike, nan_is_wall: bool = False) -> _core.Grid:
    array = arguments.table(name, values)
    rows, cols = (arguments.whole("a side", side) for side in array.shape)
    if name != "costs":
        return _core.create(rows, cols, name[0], False, _as_bytes(name, array, nan_is_wall))
    if np.can_cast(array.dtype, np.float32):
        return _core.create(rows, cols, "s", nan_is_wall, _as_costs(array, np.float32))
    return _core.create(rows, cols, "c", nan_is_wall, _as_costs(array, np.float64))


def _edit_items(kind: str, values: Any, shape: tuple[int, ...]) -> bytes:
    """One number is packed without NumPy, which would take longer than the edit."""
    if not hasattr(values, "__len__") or isinstance(values, str):
        if kind != "c" and values != values:
            raise ValueError("the wall is NaN")
        item = (
            struct.pack("d", arguments.real_number("cost", values)) if kind == "c" else bytes([bool(values)])
        )
        return item * math.prod(shape)
    array = arguments.numbers_for("the cost" if kind == "c" else "the wall", values, shape)
    if kind != "c" and np.isnan(array).any():
        raise ValueError("a wall is NaN")
    return (_as_costs(array, np.float64) if kind == "c" else array != 0).tobytes()


def _span(part: slice | int, length: int) -> tuple[int, int]:
    """The first index and the count. NumPy would count back from the end, or cut a slice short."""
    if not isinstance(part, slice):
        part = slice(part, part + 1)
    if part.step not in (None, 1):
        raise ValueError("a rectangle's slices have no step")
    first, end = 0 if part.start is None else part.start, length if part.stop is None else part.stop
    if not 0 <= first <= end <= length:
        raise IndexError(f"the slice {first}:{end} is not within the map's 0:{length}")
    return first, end - first


def _unpacked_bits(bits: bytes, shape: tuple[int, int]) -> NDArray[np.uint8]:
    return np.unpackbits(np.frombuffer(bits, np.uint8))[: shape[0] * shape[1]].reshape(shape)


class Terrain:
    __slots__ = ("__weakref__", "_core", "_has_clearance", "_has_costs", "_may_have_soft", "_shape")

    def __init__(
        self,
        *,
        walls: ArrayLike | None = None,
        floor: ArrayLike | None = None,
        costs: ArrayLike | None = None,
        nan_is_wall: bool = False,
    ) -> None:
        given = [
            (name, values)
            for name, values in (("walls", walls), ("floor", floor), ("costs", costs))
            if values is not None
        ]
        if len(given) != 1:
            raise TypeError("give one of walls=, floor= and costs=")
        self._adopt(_create(*given[0], nan_is_wall))

    def _adopt(self, core: _core.Grid, *, may_have_soft: bool = False) -> Self:
        self._core = core
        self._shape = core.shape()
        self._has_costs = core.has_costs()
        self._has_clearance = False
        self._may_have_soft = may_have_soft
        return self

    def _counts_steps(self, rule: Rule, numbers: arguments.Numbers | None = None, flags: int = 0) -> bool:
        is_taut = flags & arguments.WAYPOINTS
        return rule.has_unit_steps and not self._has_costs and numbers is None and not is_taut

    @property
    def shape(self) -> tuple[int, int]:
        """(rows, cols)"""
        return self._shape

    @property
    def walls(self) -> NDArray[np.bool_]:
        """A read-only copy, True at walls. To edit, use set_wall; to read one cell, is_wall."""
        return self._copy_cells("w", np.bool_)

    @property
    def costs(self) -> NDArray[np.float64]:
        """A read-only copy, inf at walls. To edit, use set_cost; to read one cell, cost."""
        costs = np.where(self.walls, np.inf, self._copy_cells("c", np.float64))
        costs.flags.writeable = False
        return costs

    def _copy_cells(self, kind: str, dtype: DTypeLike) -> NDArray[Any]:
        cells = np.empty(self.shape, dtype)
        self._core.copy_cells(kind, cells)
        cells.flags.writeable = False
        return cells

    def _read_cell(self, cell: tuple[int, int]) -> tuple[float, bool, bool]:
        row, col = cell
        if hasattr(row, "__len__"):
            raise TypeError("give one cell; `walls` and `costs` have them all")
        if not (0 <= row < self._shape[0] and 0 <= col < self._shape[1]):
            raise IndexError(f"the cell {row},{col} is off the map of shape {self._shape}")
        return self._core.cell(row, col)

    def cost(self, cell: tuple[int, int]) -> float:
        """Of stepping onto one cell; inf for a wall."""
        return self._read_cell(cell)[0]

    def is_wall(self, cell: tuple[int, int]) -> bool:
        """Whether one cell is closed."""
        return self._read_cell(cell)[0] == np.inf

    def in_clearance(self, cell: tuple[int, int]) -> bool:
        """Whether one cell is real floor that add_clearance has closed."""
        return self._read_cell(cell)[1]

    def is_soft(self, cell: tuple[int, int]) -> bool:
        """Whether one cell is a soft wall: closed, but nothing to keep clear of."""
        return self._read_cell(cell)[2]

    def _edit(
        self, area: Any, kind: str, values: ArrayLike, *, nan_is_wall: bool = False, soft: bool = False
    ) -> None:
        if area is None:
            raise TypeError("give the cells to edit, not None")
        cells, rectangle = None, (0, 0, 0, 0)
        if type(area) is tuple and len(area) == 2 and slice in map(type, area):
            (row, rows), (col, cols) = map(_span, area, self._shape)
            rectangle = row, col, rows, cols
        else:
            cells = arguments.packed(area)
        shape = rectangle[2:] if cells is None else (arguments.cell_count(cells),)
        if soft:
            self._may_have_soft = True
        self._has_costs = self._core.edit(
            cells, rectangle, kind, nan_is_wall, soft, _edit_items(kind, values, shape)
        )

    def set_wall(self, cells: Area, wall: ArrayLike = True, *, soft: bool = False) -> None:
        """Closes or opens cells, or a rectangle such as np.s_[2:5, 10:20], in time for those alone.

        `wall` is one truth value, or an array with one for each cell. The rules `clearance` and `inflate` pay
        no heed to `soft` walls, such as space that a robot has not seen.
        """
        self._edit(cells, "w", wall, soft=soft)

    def set_cost(
        self, cells: Area, cost: ArrayLike, *, nan_is_wall: bool = False, soft: bool = False
    ) -> None:
        """Opens cells or a rectangle at that cost, or each at its own; 0 and inf close a cell.

        With `soft`, the walls that it makes are soft, as in set_wall.
        """
        self._edit(cells, "c", cost, nan_is_wall=nan_is_wall, soft=soft)

    def add_clearance(self, radius: float) -> None:
        """Closes every cell whose centre is within `radius` cells of a wall's centre, unless that is soft.

        This is an edit, made once, and what it closes counts as wall for `inflate` and `field_to_walls`. For
        a clearance that follows later edits, give searches `clearance=`.
        """
        self._core.add_clearance(arguments.real("radius", radius))
        self._has_clearance = True

    def _soft_bits(self) -> bytes | None:
        if not self._may_have_soft:
            return None
        soft = self._copy_cells("u", np.bool_)
        return np.packbits(soft).tobytes() if soft.any() else None

    def __getstate__(self) -> tuple[Any, ...]:
        """The shape; the walls as bits; each cell's cost as little-endian doubles, or None; and from
        format 2 on, the cells in the clearance and the soft walls, each as bits or None."""
        costs = self._copy_cells("c", np.float64).astype("<f8").tobytes() if self._has_costs else None
        cleared = np.packbits(self._copy_cells("m", np.bool_)).tobytes() if self._has_clearance else None
        return (
            PICKLE_VERSION,
            self.shape,
            np.packbits(self.walls).tobytes(),
            costs,
            cleared,
            self._soft_bits(),
        )

    def __setstate__(self, state: tuple[Any, ...]) -> None:
        check_pickle_version(state[0])
        shape, bits, costs, cleared, soft = (*state[1:], None, None) if state[0] == 1 else state[1:]
        walls = _unpacked_bits(bits, shape)
        if cleared is not None:
            walls &= ~_unpacked_bits(cleared, shape)
        if costs is None:
            self._adopt(_create("walls", walls))
        else:
            self._adopt(_create("costs", np.frombuffer(costs, "<f8").reshape(shape)))
            self.set_wall(np.argwhere(walls))
        if soft is not None:
            self.set_wall(np.argwhere(walls & _unpacked_bits(soft, shape)), soft=True)
        if cleared is not None:
            self._edit(np.argwhere(_unpacked_bits(cleared, shape)), "m", True)
            self._has_clearance = True
