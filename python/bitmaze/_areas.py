"""The cells of an edit: listed, or a box of slices."""

from typing import Any, TypeAlias

import numpy as np

from ._cells import Cells, PackedCells, Shape, cell_count, packed

Area: TypeAlias = Cells | tuple[slice | int, ...]
"""Cells, or a box with a slice for each axis, such as numpy.s_[2:5, 10:20]."""
Rectangle: TypeAlias = tuple[int, int, int, int]
"""Row, column, rows and columns. It counts where no cells are listed."""

_NO_RECTANGLE = 0, 0, 0, 0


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


def _box(slices: tuple[slice | int, ...], shape: Shape) -> tuple[PackedCells, Rectangle, Shape]:
    if len(slices) != len(shape):
        raise TypeError(f"give a slice for each of the map's {len(shape)} axes, not for {len(slices)}")
    spans = list(map(_span, slices, shape))
    sides = tuple(count for _, count in spans)
    (level, levels), (row, rows), (col, cols) = [(0, 1), *spans][-3:]
    first_row = level * shape[-2] + row
    if levels == 1 or rows == shape[-2]:
        return None, (first_row, col, levels * rows, cols), sides
    # Its levels lie apart in the grid, and it must still be one edit, which is made whole or not at all.
    cells = np.empty((*sides, 2), np.int32)
    cells[..., 0] = first_row + np.arange(levels)[:, None, None] * shape[1] + np.arange(rows)[:, None]
    cells[..., 1] = np.arange(col, col + cols)
    return cells.tobytes(), _NO_RECTANGLE, sides


def packed_area(area: Any, shape: Shape) -> tuple[PackedCells, Rectangle, Shape]:
    """Its cells or its rectangle, and the shape of an array that has a value for each cell."""
    if area is None:
        raise TypeError("give the cells to edit, not None")
    if type(area) is tuple and slice in map(type, area):
        return _box(area, shape)
    cells = packed(area, shape)
    return cells, _NO_RECTANGLE, (cell_count(cells),)
