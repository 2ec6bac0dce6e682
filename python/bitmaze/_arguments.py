"""Checks arguments, and puts them in the forms that the extension module takes."""

import operator
import sys
from collections.abc import Mapping
from typing import Any, Literal, TypeAlias, TypeVar

import numpy as np
from numpy.typing import ArrayLike, DTypeLike, NDArray

Cells: TypeAlias = ArrayLike
"""One (row, col), or several as a sequence or an (n, 2) array."""
Corners: TypeAlias = Literal["never", "one", "always"]
Diagonal: TypeAlias = Literal["sqrt2", 1, "1"]
Method: TypeAlias = Literal["auto", "queue"]
Prepare: TypeAlias = Literal["auto", "yes", "no"]
Format: TypeAlias = Literal["png", "svg", "txt"]

PackedCells: TypeAlias = tuple[int, int] | bytes | None
Query: TypeAlias = tuple[PackedCells, PackedCells, PackedCells, int, float, object]

# As in the C headers.
FOUND, NO_PATH = 0, 1
PATH, WITHIN, CLOSEST, FIRST_STEP = 1, 2, 4, 8
FLOW = 3
PREPARES = {"auto": 0, "yes": 1, "no": 2}
FORMATS = {"png": 0, "svg": 1, "txt": 2}
GIF = 4
_FIELD_TYPES = {np.dtype(np.int32): 0, np.dtype(np.int16): 1, np.dtype(np.float64): 2}

# A rule is packed as python/src/core.h says.
_EIGHT_MOVES, _DIAGONAL_ONE = 2, 16
_MOVES = {4: 0, 8: _EIGHT_MOVES}
_CORNERS = {"never": 0, "one": 4, "always": 8}
_DIAGONALS: dict[object, int] = {"sqrt2": 0, 1: _DIAGONAL_ONE, "1": _DIAGONAL_ONE}
_METHODS = {"auto": 0, "queue": 1}

_INT32_MAX = 2**31 - 1
_Key = TypeVar("_Key")


def choice(name: str, value: _Key, choices: Mapping[_Key, int]) -> int:
    if value in choices:
        return choices[value]
    raise ValueError(f"{name} must be one of {', '.join(map(repr, choices))}, not {value!r}")


def whole(name: str, value: int, least: int = 0, most: int = _INT32_MAX) -> int:
    number = operator.index(value)
    if not least <= number <= most:
        raise ValueError(f"{name} must be from {least} to {most}, not {number}")
    return number


def real(name: str, value: float) -> float:
    if isinstance(value, int) and abs(value) > sys.float_info.max:
        raise ValueError(f"{name} is too large")
    return value


def rule_of(moves: int, corners: str, diagonal: object, method: str = "auto") -> int:
    try:
        return _MOVES[moves] | _CORNERS[corners] | _DIAGONALS[diagonal] | _METHODS[method]
    except KeyError:
        return (
            choice("moves", moves, _MOVES)
            | choice("corners", corners, _CORNERS)
            | choice("diagonal", diagonal, _DIAGONALS)
            | choice("method", method, _METHODS)
        )


def has_root_two(rule: int) -> bool:
    return rule & (_EIGHT_MOVES | _DIAGONAL_ONE) == _EIGHT_MOVES


def cell_bytes(cells: Any) -> bytes:
    # With two cells, numpy.nonzero's (rows, cols) would pass for two other cells.
    if type(cells) is tuple and len(cells) == 2 and all(getattr(part, "ndim", 0) for part in cells):
        raise ValueError("a tuple of two arrays may be (rows, cols); use numpy.argwhere, or a list of cells")
    array = np.asarray(cells)
    if array.shape in ((0,), (0, 2)):
        return b""
    if array.dtype.kind not in "iu":
        raise TypeError(f"a cell is (row, col) in whole numbers, not {array.dtype}")
    if array.ndim not in (1, 2) or array.shape[-1] != 2:
        raise ValueError(f"cells are (row, col) or an (n, 2) array, not of shape {array.shape}")
    if int(array.max()) > _INT32_MAX or int(array.min()) < -_INT32_MAX:
        raise IndexError("a cell is far off the map")
    return array.astype(np.int32).tobytes()


def packed(cells: Any) -> PackedCells:
    if cells is None or (type(cells) is tuple and len(cells) == 2 and type(cells[0]) is int):
        return cells
    return cell_bytes(cells)


def some(name: str, cells: Cells | None) -> PackedCells:
    """For where the library would take no cells to mean something else."""
    given = packed(cells)
    if not given:
        raise ValueError(f"{name} must have at least one cell")
    return given


def unpacked(cells: bytes) -> NDArray[np.int32]:
    return np.frombuffer(cells, np.int32).reshape(-1, 2).copy()


def query_of(
    starts: Cells | None,
    targets: Cells | None,
    blocked: Cells | None = None,
    within: float | None = None,
    flags: int = 0,
    index: object = None,
) -> Query:
    if within is None:
        return packed(starts), packed(targets), packed(blocked), flags, 0.0, index
    return packed(starts), packed(targets), packed(blocked), flags | WITHIN, real("within", within), index


def table(name: str, values: ArrayLike) -> NDArray[Any]:
    if isinstance(values, np.ma.MaskedArray) and np.any(values.mask):
        raise ValueError(f"{name} has masked cells; say what they are with .filled()")
    array = np.asarray(values)
    if array.dtype.kind not in "biuf":
        raise TypeError(f"{name} must hold booleans or numbers, not {array.dtype}")
    if array.ndim != 2:
        raise ValueError(f"{name} must have 2 dimensions, not {array.ndim}")
    return array


def field_type(dtype: DTypeLike) -> int:
    if np.dtype(dtype) not in _FIELD_TYPES:
        raise ValueError(f"a field of distances is int16, int32 or float64, not {np.dtype(dtype)}")
    return _FIELD_TYPES[np.dtype(dtype)]


def canvas(format_code: int, width: int | None, height: int | None) -> tuple[int, int, int]:
    return (
        format_code,
        0 if width is None else whole("width", width, 1),
        0 if height is None else whole("height", height, 1),
    )


def thread_count(threads: int | None) -> int:
    return 0 if threads is None else whole("threads", threads, 1)
