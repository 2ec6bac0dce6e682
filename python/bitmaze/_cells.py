"""Cells, between the caller's form and the library's.

The library keeps a volume as one grid, with each level below the last, so every packed cell is two numbers.
"""

from typing import Any, NoReturn, TypeAlias

import numpy as np
from numpy.typing import ArrayLike, NDArray

Cell: TypeAlias = tuple[Any, ...]
"""(row, col), or in a volume (level, row, col)."""
Cells: TypeAlias = ArrayLike
"""One cell, or several as a sequence or an (n, 2) array; in a volume, (n, 3)."""
Shape: TypeAlias = tuple[Any, ...]
"""(rows, cols), or (levels, rows, cols)."""
PackedCells: TypeAlias = tuple[int, int] | bytes | None

INT32_MAX = 2**31 - 1
FORMS = {2: "(row, col)", 3: "(level, row, col)"}


def refuse_off_map(cell: Any, shape: Shape) -> NoReturn:
    raise IndexError(f"the cell {','.join(map(str, cell))} is off the map of shape {shape}")


def _array_of_places(cells: Any, axes: int) -> NDArray[Any]:
    # With as many cells as axes, what numpy.nonzero gives would pass for other cells.
    if type(cells) is tuple and len(cells) == axes and all(getattr(part, "ndim", 0) for part in cells):
        raise ValueError("a tuple of arrays may be (rows, cols); use numpy.argwhere, or a list of cells")
    return np.asarray(list(cells) if isinstance(cells, set | frozenset) else cells)


def cell_array(cells: Any, axes: int) -> NDArray[np.int32]:
    """As (n, axes), on the map or not."""
    array = _array_of_places(cells, axes)
    if array.shape in ((0,), (0, axes)):
        return np.empty((0, axes), np.int32)
    if array.dtype.kind not in "iu":
        raise TypeError(f"a cell is {FORMS[axes]} in whole numbers, not {array.dtype}")
    if array.ndim not in (1, 2) or array.shape[-1] != axes:
        raise ValueError(f"cells are {FORMS[axes]} or an (n, {axes}) array, not of shape {array.shape}")
    if int(array.max()) > INT32_MAX or int(array.min()) < -INT32_MAX:
        raise IndexError("a cell is far off the map")
    return array.astype(np.int32).reshape(-1, axes)


def cell_bytes(cells: Any, shape: Shape, *, in_batch: bool = False) -> bytes:
    """A voxel that is off its volume is refused here, since it might land in another level.

    A batch may skip it, so there it becomes a cell that is off every grid.
    """
    array = cell_array(cells, len(shape))
    if len(shape) == 2:
        return array.tobytes()
    is_off = ((array < 0) | (array >= shape)).any(axis=1)
    if not in_batch and is_off.any():
        refuse_off_map(array[is_off][0], shape)
    array[:, 1] += array[:, 0] * shape[1]
    array[is_off] = -1
    return array[:, 1:].tobytes()


def packed(cells: Any, shape: Shape) -> PackedCells:
    """One plain tuple is packed without NumPy, which would take longer than a short search."""
    if cells is None:
        return None
    if type(cells) is tuple and len(cells) == (axes := len(shape)) and type(cells[0]) is int:
        if axes == 2:
            return cells
        level, row, col = cells
        if type(row) is int and 0 <= level < shape[0] and 0 <= row < shape[1] and 0 <= col < shape[2]:
            return level * shape[1] + row, col
    return cell_bytes(cells, shape)


def cell_count(cells: PackedCells) -> int:
    return len(cells) // 8 if isinstance(cells, bytes) else 0 if cells is None else 1


def some(name: str, cells: Cells | None, shape: Shape) -> PackedCells:
    """For where the library would take no cells to mean something else."""
    given = packed(cells, shape)
    if not given:
        raise ValueError(f"{name} must have at least one cell")
    return given


def paired(starts: Cells, targets: Cells, shape: Shape) -> tuple[bytes, bytes]:
    firsts, lasts = cell_bytes(starts, shape, in_batch=True), cell_bytes(targets, shape, in_batch=True)
    if np.ndim(starts) == 1 and firsts:
        firsts *= len(lasts) // len(firsts)
    elif np.ndim(targets) == 1 and lasts:
        lasts *= len(firsts) // len(lasts)
    if len(firsts) != len(lasts):
        raise ValueError(f"there are {len(firsts) // 8} starts but {len(lasts) // 8} targets")
    return firsts, lasts


def unstacked(cells: NDArray[Any], shape: Shape) -> NDArray[np.int32]:
    """A new array of the caller's cells, from an (n, 2) array of the library's."""
    array = cells.astype(np.int32)
    return array if len(shape) == 2 else np.column_stack((*np.divmod(array[:, 0], shape[1]), array[:, 1]))


def unpacked(cells: bytes, shape: Shape) -> NDArray[np.int32]:
    return unstacked(np.frombuffer(cells, np.int32).reshape(-1, 2), shape)


def position_array(positions: Any) -> NDArray[np.float64]:
    """As (n, 2). Unlike a cell, a position may lie between centres."""
    array = _array_of_places(positions, 2)
    if array.dtype.kind not in "iuf":
        raise TypeError(f"a position is (row, col) in numbers, not {array.dtype}")
    if array.shape != (0,) and (array.ndim not in (1, 2) or array.shape[-1] != 2):
        raise ValueError(f"positions are (row, col) or an (n, 2) array, not of shape {array.shape}")
    return array.astype(np.float64).reshape(-1, 2)
