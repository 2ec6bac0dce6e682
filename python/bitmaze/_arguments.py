"""Checks arguments, and puts them in the forms that the extension module takes."""

import operator
import sys
from collections.abc import Mapping, Set
from typing import Any, Literal, TypeAlias, TypeVar

import numpy as np
from numpy.typing import ArrayLike, DTypeLike, NDArray

from ._cells import INT32_MAX, Cell, Cells, PackedCells, Shape, cell_bytes, cell_count

Extra: TypeAlias = Mapping[Cell, float] | tuple[Cells, ArrayLike] | NDArray[Any]
"""{cell: cost}; or (cells, costs), where one cost may serve for all; or an array of the grid's shape."""
Errors: TypeAlias = Literal["raise", "skip"]
Prepare: TypeAlias = Literal["auto", "yes", "no"]
Format: TypeAlias = Literal["png", "svg", "txt"]
Facing: TypeAlias = Literal["D", "R", "U", "L"]

Numbers: TypeAlias = tuple[bytes | None, bytes | None, bytes, bytes | None]
Query: TypeAlias = tuple[PackedCells, PackedCells, PackedCells, int, float, int, object, Numbers | None]
Canvas: TypeAlias = tuple[int, int, int, int, bool, int, bool]

# As in the C headers.
FOUND = 0
PATH, WITHIN, CLOSEST, FIRST_STEP = 1, 2, 4, 8
NO_STEPS, UNREACHED_INF, TO_SOURCES = 16, 32, 64
WAYPOINTS, FEWEST_TURNS, HEADINGS, TURNING_POINTS = 128, 256, 512, 1024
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

_Key = TypeVar("_Key")


def choice(name: str, value: _Key, choices: Mapping[_Key, int]) -> int:
    if value in choices:
        return choices[value]
    raise ValueError(f"{name} must be one of {', '.join(map(repr, choices))}, not {value!r}")


def whole(name: str, value: int, least: int = 0, most: int = INT32_MAX) -> int:
    if not hasattr(value, "__index__"):
        raise TypeError(f"{name} must be a whole number, not {type(value).__name__}")
    number = operator.index(value)
    if not least <= number <= most:
        raise ValueError(f"{name} must be from {least} to {most}, not {number}")
    return number


def real(name: str, value: Any) -> float:
    """Any number, such as a Fraction or a large int, but no text."""
    if isinstance(value, str | bytes):
        raise TypeError(f"{name} must be a number, not {type(value).__name__}")
    if isinstance(value, int) and abs(value) > sys.float_info.max:
        raise ValueError(f"{name} is too large")
    return float(value)


def is_list(name: str, value: object) -> bool:
    """Read as a list, a dict would lose its values and a set its order."""
    if isinstance(value, Mapping | Set):
        raise TypeError(f"{name} cannot be a {type(value).__name__}; give a list")
    return hasattr(value, "__len__") and not isinstance(value, str | bytes)


def numbers_for(name: str, values: ArrayLike, shape: tuple[int, ...]) -> NDArray[Any]:
    """One number may serve for all. Nothing else is broadcast, since that would hide a slip."""
    array = number_array(name, values)
    # NumPy leaves out the axis of a plain index, as in np.s_[3, :, :].
    if array.shape == tuple(side for side in shape if side != 1):
        return array.reshape(shape)
    if array.shape not in ((), shape):
        raise ValueError(f"{name} has shape {array.shape}, and needs to be one number or of shape {shape}")
    return np.broadcast_to(array, shape)


def _value_bytes(name: str, values: ArrayLike | None, cells: PackedCells) -> bytes | None:
    if values is None:
        return None
    return numbers_for(name, values, (cell_count(cells),)).astype(np.float64).tobytes()


def _extra_lists(extra: Extra, shape: Shape) -> tuple[Cells, ArrayLike]:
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
    blocked: PackedCells = None,
    within: float | None = None,
    flags: int = 0,
    index: object = None,
    numbers: Numbers | None = None,
    heading: int = 0,
) -> Query:
    if within is None:
        return starts, targets, blocked, flags, 0.0, heading, index, numbers
    return starts, targets, blocked, flags | WITHIN, real("within", within), heading, index, numbers


def numbers_of(
    shape: Shape,
    extra: Extra | None,
    starts: PackedCells = None,
    start_values: ArrayLike | None = None,
    targets: PackedCells = None,
    target_values: ArrayLike | None = None,
) -> Numbers | None:
    if extra is None and start_values is None and target_values is None:
        return None
    cells, costs = _extra_lists({} if extra is None else extra, shape)
    extra_cells = cell_bytes(cells, shape)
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


def table_of_shape(name: str, values: ArrayLike, shape: Shape) -> NDArray[Any]:
    array = number_array(name, values)
    if array.ndim != len(shape):
        raise ValueError(f"{name} must have {len(shape)} dimensions, not {array.ndim}")
    if array.shape != shape:
        raise ValueError(f"{name} has shape {array.shape}, and the grid {shape}")
    return array


def field_type(dtype: DTypeLike) -> int:
    if np.dtype(dtype) not in _FIELD_TYPES:
        raise ValueError(f"distances are int16, int32, float32 or float64, not {np.dtype(dtype)}")
    return _FIELD_TYPES[np.dtype(dtype)]


def unreached_flag(unreached: float) -> int:
    return choice("unreached", unreached, {-1: 0, np.inf: UNREACHED_INF})


def shape_flags(waypoints: bool = False, fewest_turns: bool = False, turning_points: bool = False) -> int:
    return (
        (WAYPOINTS if waypoints else 0)
        | (FEWEST_TURNS if fewest_turns else 0)
        | (TURNING_POINTS if turning_points else 0)
    )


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
) -> Canvas:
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
