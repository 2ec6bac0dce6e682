"""Checks arguments, and puts them in the forms that the extension module takes."""

import operator
import sys
from collections.abc import Mapping
from typing import Any, Literal, TypeAlias, TypeVar

import numpy as np
from numpy.typing import ArrayLike, DTypeLike, NDArray

Cells: TypeAlias = ArrayLike
"""One (row, col), or several as a sequence or an (n, 2) array."""
Extra: TypeAlias = Mapping[tuple[int, int], float] | tuple[Cells, ArrayLike] | NDArray[Any]
"""{cell: cost}; or (cells, costs), where one cost may serve for all; or an array of the grid's shape."""
Errors: TypeAlias = Literal["raise", "skip"]
Prepare: TypeAlias = Literal["auto", "yes", "no"]
Format: TypeAlias = Literal["png", "svg", "txt"]

PackedCells: TypeAlias = tuple[int, int] | bytes | None
Numbers: TypeAlias = tuple[bytes | None, bytes | None, bytes, bytes | None]
Query: TypeAlias = tuple[PackedCells, PackedCells, PackedCells, int, float, object, Numbers | None]

# As in the C headers.
FOUND, NO_PATH = 0, 1
PATH, WITHIN, CLOSEST, FIRST_STEP = 1, 2, 4, 8
NO_STEPS, UNREACHED_INF, TO_SOURCES = 16, 32, 64
WAYPOINTS, FEWEST_TURNS = 128, 256
FLOW = 3
PREPARES = {"auto": 0, "yes": 1, "no": 2}
ERRORS = {"raise": 0, "skip": 1}
FORMATS = {"png": 0, "svg": 1, "txt": 2}
GIF = 4
_FIELD_TYPES = {
    np.dtype(np.int32): 0,
    np.dtype(np.int16): 1,
    np.dtype(np.float64): 2,
    np.dtype(np.float32): 4,
}

_INT32_MAX = 2**31 - 1
_Key = TypeVar("_Key")


def choice(name: str, value: _Key, choices: Mapping[_Key, int]) -> int:
    if value in choices:
        return choices[value]
    raise ValueError(f"{name} must be one of {', '.join(map(repr, choices))}, not {value!r}")


def whole(name: str, value: int, least: int = 0, most: int = _INT32_MAX) -> int:
    if not hasattr(value, "__index__"):
        raise TypeError(f"{name} must be a whole number, not {type(value).__name__}")
    number = operator.index(value)
    if not least <= number <= most:
        raise ValueError(f"{name} must be from {least} to {most}, not {number}")
    return number


def real(name: str, value: float) -> float:
    if isinstance(value, int) and abs(value) > sys.float_info.max:
        raise ValueError(f"{name} is too large")
    return value


def real_number(name: str, value: Any) -> float:
    """Any number, such as a Fraction or a large int, but no text."""
    if isinstance(value, str | bytes):
        raise TypeError(f"{name} must be a number, not {type(value).__name__}")
    return float(real(name, value))


def _array_of_places(cells: Any) -> NDArray[Any]:
    # With two cells, numpy.nonzero's (rows, cols) would pass for two other cells.
    if type(cells) is tuple and len(cells) == 2 and all(getattr(part, "ndim", 0) for part in cells):
        raise ValueError("a tuple of two arrays may be (rows, cols); use numpy.argwhere, or a list of cells")
    return np.asarray(list(cells) if isinstance(cells, set | frozenset) else cells)


def cell_bytes(cells: Any) -> bytes:
    array = _array_of_places(cells)
    if array.shape in ((0,), (0, 2)):
        return b""
    if array.dtype.kind not in "iu":
        raise TypeError(f"a cell is (row, col) in whole numbers, not {array.dtype}")
    if array.ndim not in (1, 2) or array.shape[-1] != 2:
        raise ValueError(f"cells are (row, col) or an (n, 2) array, not of shape {array.shape}")
    if int(array.max()) > _INT32_MAX or int(array.min()) < -_INT32_MAX:
        raise IndexError("a cell is far off the map")
    return array.astype(np.int32).tobytes()


def position_array(positions: Any) -> NDArray[np.float64]:
    """As (n, 2). Unlike a cell, a position may lie between centres."""
    array = _array_of_places(positions)
    if array.dtype.kind not in "iuf":
        raise TypeError(f"a position is (row, col) in numbers, not {array.dtype}")
    if array.shape != (0,) and (array.ndim not in (1, 2) or array.shape[-1] != 2):
        raise ValueError(f"positions are (row, col) or an (n, 2) array, not of shape {array.shape}")
    return array.astype(np.float64).reshape(-1, 2)


def packed(cells: Any) -> PackedCells:
    if cells is None or (type(cells) is tuple and len(cells) == 2 and type(cells[0]) is int):
        return cells
    return cell_bytes(cells)


def cell_count(cells: PackedCells) -> int:
    return len(cells) // 8 if isinstance(cells, bytes) else 0 if cells is None else 1


def some(name: str, cells: Cells | None) -> PackedCells:
    """For where the library would take no cells to mean something else."""
    given = packed(cells)
    if not given:
        raise ValueError(f"{name} must have at least one cell")
    return given


def paired(starts: Cells, targets: Cells) -> tuple[bytes, bytes]:
    firsts, lasts = cell_bytes(starts), cell_bytes(targets)
    if np.ndim(starts) == 1 and firsts:
        firsts *= len(lasts) // len(firsts)
    elif np.ndim(targets) == 1 and lasts:
        lasts *= len(firsts) // len(lasts)
    if len(firsts) != len(lasts):
        raise ValueError(f"there are {len(firsts) // 8} starts but {len(lasts) // 8} targets")
    return firsts, lasts


def unpacked(cells: bytes) -> NDArray[np.int32]:
    return np.frombuffer(cells, np.int32).reshape(-1, 2).copy()


def numbers_for(name: str, values: ArrayLike, shape: tuple[int, ...]) -> NDArray[Any]:
    """One number may serve for all. Nothing else is broadcast, since that would hide a slip."""
    array = number_array(name, values)
    if array.shape not in ((), shape):
        raise ValueError(f"{name} has shape {array.shape}, and needs to be one number or of shape {shape}")
    return np.broadcast_to(array, shape)


def _value_bytes(name: str, values: ArrayLike | None, cells: PackedCells) -> bytes | None:
    if values is None:
        return None
    return numbers_for(name, values, (cell_count(cells),)).astype(np.float64).tobytes()


def _extra_lists(extra: Extra, shape: tuple[int, int]) -> tuple[Cells, ArrayLike]:
    if isinstance(extra, Mapping):
        return list(extra), list(extra.values())
    if isinstance(extra, tuple) and len(extra) == 2:
        return extra
    if not isinstance(extra, np.ndarray):
        raise TypeError("extra is {cell: cost}, (cells, costs), or an array of the grid's shape")
    array = table_of_shape("extra", extra, shape)
    return np.argwhere(array), array[array != 0]


def query_of(
    starts: PackedCells,
    targets: PackedCells,
    blocked: Cells | None = None,
    within: float | None = None,
    flags: int = 0,
    index: object = None,
    numbers: Numbers | None = None,
) -> Query:
    if within is None:
        return starts, targets, packed(blocked), flags, 0.0, index, numbers
    return starts, targets, packed(blocked), flags | WITHIN, real("within", within), index, numbers


def numbers_of(
    shape: tuple[int, int],
    extra: Extra | None,
    starts: PackedCells = None,
    start_values: ArrayLike | None = None,
    targets: PackedCells = None,
    target_values: ArrayLike | None = None,
) -> Numbers | None:
    if extra is None and start_values is None and target_values is None:
        return None
    cells, costs = _extra_lists({} if extra is None else extra, shape)
    extra_cells = cell_bytes(cells)
    return (
        _value_bytes("start_values", start_values, starts),
        _value_bytes("target_values", target_values, targets),
        extra_cells,
        _value_bytes("extra", costs, extra_cells),
    )


def number_array(name: str, values: ArrayLike) -> NDArray[Any]:
    if isinstance(values, np.ma.MaskedArray) and np.any(values.mask):
        raise ValueError(f"{name} has masked cells; say what they are with .filled()")
    array = np.asarray(values)
    if array.dtype.kind not in "biuf":
        raise TypeError(f"{name} must hold booleans or numbers, not {array.dtype}")
    return array


def table(name: str, values: ArrayLike) -> NDArray[Any]:
    array = number_array(name, values)
    if array.ndim != 2:
        raise ValueError(f"{name} must have 2 dimensions, not {array.ndim}")
    return array


def table_of_shape(name: str, values: ArrayLike, shape: tuple[int, int]) -> NDArray[Any]:
    array = table(name, values)
    if array.shape != shape:
        raise ValueError(f"{name} has shape {array.shape}, and the grid {shape}")
    return array


def field_type(dtype: DTypeLike) -> int:
    if np.dtype(dtype) not in _FIELD_TYPES:
        raise ValueError(f"distances are int16, int32, float32 or float64, not {np.dtype(dtype)}")
    return _FIELD_TYPES[np.dtype(dtype)]


def unreached_flag(unreached: float) -> int:
    return choice("unreached", unreached, {-1: 0, np.inf: UNREACHED_INF})


def shape_flags(waypoints: bool, fewest_turns: bool = False) -> int:
    return (WAYPOINTS if waypoints else 0) | (FEWEST_TURNS if fewest_turns else 0)


def room_for(
    shape: tuple[int, ...], out: NDArray[Any] | None, dtype: DTypeLike | None, usual: DTypeLike
) -> NDArray[Any]:
    """`out`, if it will do, or else a new array."""
    if out is None:
        return np.empty(shape, usual if dtype is None else dtype)
    if not isinstance(out, np.ndarray):
        raise TypeError(f"out must be a NumPy array, not {type(out).__name__}")
    if out.shape != shape:
        raise ValueError(f"out has shape {out.shape}, and the result {shape}")
    if dtype is not None and out.dtype != dtype:
        raise ValueError(f"out is {out.dtype}, and the result {np.dtype(dtype)}")
    if not (out.flags.c_contiguous and out.flags.writeable and out.flags.aligned):
        raise ValueError("out must be writeable, aligned and C-contiguous")
    return out


def canvas(
    format_code: int,
    width: int | None = None,
    height: int | None = None,
    *,
    cell_pixels: int | None = None,
    legend: bool = False,
    base: int = 0,
    xy: bool = False,
) -> tuple[int, int, int, int, bool, int, bool]:
    return (
        format_code,
        0 if width is None else whole("width", width, 1),
        0 if height is None else whole("height", height, 1),
        0 if cell_pixels is None else whole("cell_pixels", cell_pixels, 1),
        legend,
        whole("base", base, 0, 1),
        xy,
    )


def thread_count(threads: int | None) -> int:
    return 0 if threads is None else whole("threads", threads, 1)
