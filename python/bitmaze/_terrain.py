"""The cells of a grid or a volume: making, reading, editing and pickling them."""

import math
import struct
from typing import Any, ClassVar, Self

import numpy as np
from numpy.typing import ArrayLike, DTypeLike, NDArray

from . import _arguments as arguments
from . import _core
from ._areas import Area, packed_area
from ._cells import Cell, Shape, refuse_off_map
from ._exits import Exit, exit_bytes
from ._pickling import PICKLE_VERSION, check_pickle_version
from ._rules import Rule

_KINDS = {2: "Grid", 3: "Volume"}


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


def _create(name: str, array: NDArray[Any], nan_is_wall: bool = False) -> _core.Grid:
    shape = tuple(arguments.whole("a side", side) for side in array.shape)
    if name != "costs":
        return _core.create(name[0], False, _as_bytes(name, array, nan_is_wall), *shape)
    if np.can_cast(array.dtype, np.float32):
        return _core.create("s", nan_is_wall, _as_costs(array, np.float32), *shape)
    return _core.create("c", nan_is_wall, _as_costs(array, np.float64), *shape)


def _edit_items(kind: str, values: Any, shape: tuple[int, ...]) -> bytes:
    """One number is packed without NumPy, which would take longer than the edit."""
    if not hasattr(values, "__len__") or isinstance(values, str):
        if kind != "c" and values != values:
            raise ValueError("the wall is NaN")
        item = struct.pack("d", arguments.real("cost", values)) if kind == "c" else bytes([bool(values)])
        return item * math.prod(shape)
    array = arguments.numbers_for("the cost" if kind == "c" else "the wall", values, shape)
    if kind != "c" and np.isnan(array).any():
        raise ValueError("a wall is NaN")
    return (_as_costs(array, np.float64) if kind == "c" else array != 0).tobytes()


def _unpacked_bits(bits: bytes, shape: Shape) -> NDArray[np.uint8]:
    return np.unpackbits(np.frombuffer(bits, np.uint8))[: math.prod(shape)].reshape(shape)


class Terrain:
    __slots__ = ("__weakref__", "_core", "_has_clearance", "_has_costs", "_may_have_soft", "_shape")
    _AXES: ClassVar[int]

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
        name, values = given[0]
        array = arguments.number_array(name, values)
        if array.ndim != self._AXES:
            hint = f"; that is a {_KINDS[array.ndim]}" if array.ndim in _KINDS else ""
            raise ValueError(f"{name} must have {self._AXES} dimensions, not {array.ndim}{hint}")
        self._adopt(_create(name, array, nan_is_wall))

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
    def shape(self) -> Shape:
        """(rows, cols), or for a volume (levels, rows, cols)."""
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

    @property
    def exits(self) -> NDArray[np.uint32]:
        """A read-only copy of each cell's Exit bits. To edit, use set_exits; to read one cell, exits_at."""
        return self._copy_cells("e", np.uint32)

    def _copy_cells(self, kind: str, dtype: DTypeLike) -> NDArray[Any]:
        cells = np.empty(self.shape, dtype)
        self._core.copy_cells(kind, cells)
        cells.flags.writeable = False
        return cells

    def _read_cell(self, cell: Cell) -> tuple[float, bool, bool, int]:
        row, col = cell
        if hasattr(row, "__len__"):
            raise TypeError("give one cell; `walls` and `costs` have them all")
        if not (0 <= row < self._shape[0] and 0 <= col < self._shape[1]):
            refuse_off_map((row, col), self._shape)
        return self._core.cell(row, col)

    def cost(self, cell: Cell) -> float:
        """Of stepping onto one cell; inf for a wall."""
        return self._read_cell(cell)[0]

    def is_wall(self, cell: Cell) -> bool:
        """Whether one cell is closed."""
        return self._read_cell(cell)[0] == math.inf

    def in_clearance(self, cell: Cell) -> bool:
        """Whether one cell is real floor that add_clearance has closed."""
        return self._read_cell(cell)[1]

    def is_soft(self, cell: Cell) -> bool:
        """Whether one cell is a soft wall: closed, but nothing to keep clear of."""
        return self._read_cell(cell)[2]

    def exits_at(self, cell: Cell) -> Exit:
        """The moves by which one cell may be left."""
        return Exit(self._read_cell(cell)[3])

    def _edit(
        self, area: Any, kind: str, values: ArrayLike, *, nan_is_wall: bool = False, soft: bool = False
    ) -> None:
        cells, rectangle, shape = packed_area(area, self._shape)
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

    def set_exits(self, cells: Area, exits: ArrayLike) -> None:
        """Says by which moves cells or a rectangle may be left: one set of Exit bits, or an array of them.

        That makes one-way cells or, from both sides, a thin wall. Each exit stands alone, so with 8 moves
        close the diagonals that cross the wall too. No other edit changes a cell's exits.
        """
        listed, rectangle, shape = packed_area(cells, self._shape)
        self._core.set_exits(listed, rectangle, exit_bytes(exits, shape))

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

    def _closed_exits(self) -> tuple[bytes, bytes] | None:
        if not self._core.has_closed_exits():
            return None
        exits = self.exits
        has_closed = exits != Exit.ALL.value
        return np.packbits(has_closed).tobytes(), exits[has_closed].astype("<u4").tobytes()

    def __getstate__(self) -> tuple[Any, ...]:
        """The shape; the walls as bits; each cell's cost as little-endian doubles, or None. From format 2 on,
        each of these or None: the cells in the clearance, as bits; the soft walls, as bits; and the cells
        with closed exits, as bits, with their exits as little-endian words."""
        costs = self._copy_cells("c", np.float64).astype("<f8").tobytes() if self._has_costs else None
        cleared = np.packbits(self._copy_cells("m", np.bool_)).tobytes() if self._has_clearance else None
        walls = np.packbits(self.walls).tobytes()
        return PICKLE_VERSION, self.shape, walls, costs, cleared, self._soft_bits(), self._closed_exits()

    def __setstate__(self, state: tuple[Any, ...]) -> None:
        check_pickle_version(state[0])
        shape, bits, costs = state[1:4]
        cleared, soft, exits = (*state[4:], None, None, None)[:3]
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
        if exits is not None:
            self.set_exits(np.argwhere(_unpacked_bits(exits[0], shape)), np.frombuffer(exits[1], "<u4"))

    def __repr__(self) -> str:
        sides = " x ".join(map(str, self._shape))
        return f"<{_KINDS[self._AXES]} of {sides}{' with costs' if self._has_costs else ''}>"
