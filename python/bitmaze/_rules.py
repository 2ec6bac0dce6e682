"""The rules of a search, as the library's solver options."""

import functools
import math
import struct
from collections.abc import Mapping, Sequence
from typing import Any, Literal, NamedTuple, TypeAlias, TypedDict

from ._arguments import choice, real_number, whole

Corners: TypeAlias = Literal["never", "one", "always"]
Diagonal: TypeAlias = Literal["sqrt2", "1"] | float
Method: TypeAlias = Literal["auto", "queue"]


class Rules(TypedDict, total=False):
    """The arguments that all searches share. The docstring of Grid says what they mean."""

    moves: int | Literal["any"]
    corners: Corners
    diagonal: Diagonal
    cost_rule: Literal["enter", "mean"]
    cell_size: float | Sequence[float]
    size: int
    on_wall: Literal["error", "open", "nearest"]
    clearance: float | None
    inflate: float | None
    inflate_decay: float | None
    inflate_weight: float | None
    method: Method


class Rule(NamedTuple):
    packed: bytes
    """A bmz_solver_options, from after its size on."""
    has_unit_steps: bool
    is_any_angle: bool
    given: Mapping[str, Any]


_MOVES = {4: 4, 8: 8, "any": 256}
_CORNERS = {"never": 0, "one": 1, "always": 2}
_NAMED_DIAGONALS = {"sqrt2": 0, "1": 1}
_COST_RULES = {"enter": 0, "mean": 1}
_ON_WALLS = {"error": 0, "open": 1, "nearest": 2}
_METHODS = {"auto": 0, "queue": 1}


def _diagonal_length(diagonal: Diagonal) -> float:
    if isinstance(diagonal, str) and diagonal in _NAMED_DIAGONALS:
        return _NAMED_DIAGONALS[diagonal]
    if isinstance(diagonal, str | None) or not 1 <= diagonal <= 2:
        raise ValueError(f"diagonal must be 'sqrt2' or a number from 1 to 2, not {diagonal!r}")
    return float(diagonal)


def _cell_sides(cell_size: Any) -> tuple[float, float]:
    sides = [
        real_number("cell_size", side)
        for side in (cell_size if hasattr(cell_size, "__len__") else [cell_size] * 2)
    ]
    if len(sides) != 2 or not all(0 < side < math.inf for side in sides):
        raise ValueError(f"cell_size is a number above 0, or (height, width), not {cell_size!r}")
    return sides[0], sides[1]


def _radius(name: str, radius: float | None) -> float:
    return 0 if radius is None else real_number(name, radius)


def _factor(name: str, factor: float | None) -> float:
    """The library would take a 0 for its default."""
    if factor is None:
        return 0
    number = real_number(name, factor)
    if not number > 0:
        raise ValueError(f"{name} must be above 0, not {factor!r}")
    return number


def _make_rule(**given: Any) -> Rule:
    for name in given.keys() - Rules.__optional_keys__:
        raise TypeError(f"unexpected keyword argument {name!r}")
    moves = choice("moves", given.get("moves", 4), _MOVES)
    diagonal = _diagonal_length(given.get("diagonal", "sqrt2"))
    sides = _cell_sides(given.get("cell_size", 1))
    inflate = _radius("inflate", given.get("inflate"))
    packed = struct.pack(
        "=4I3d2IQ4d",
        choice("method", given.get("method", "auto"), _METHODS),
        moves,
        choice("corners", given.get("corners", "never"), _CORNERS),
        0,
        diagonal,
        *sides,
        choice("cost_rule", given.get("cost_rule", "enter"), _COST_RULES),
        choice("on_wall", given.get("on_wall", "error"), _ON_WALLS),
        whole("size", given.get("size", 1), 1),
        _radius("clearance", given.get("clearance")),
        inflate,
        _factor("inflate_decay", given.get("inflate_decay")),
        _factor("inflate_weight", given.get("inflate_weight")),
    )
    # A route's pickle holds these, so they must be plain Python.
    given = {
        name: value.item() if hasattr(value, "item") else value
        for name, value in given.items()
        if name != "cell_size"
    }
    if sides != (1, 1):
        given["cell_size"] = sides
    has_unit_steps = sides == (1, 1) and not inflate and (moves == 4 or (moves == 8 and diagonal == 1))
    return Rule(packed, has_unit_steps, moves == _MOVES["any"], given)


_recall_rule = functools.lru_cache(maxsize=256, typed=True)(_make_rule)
DEFAULT_RULE = _make_rule()


def rule_of(rules: Mapping[str, Any]) -> Rule:
    if not rules:
        return DEFAULT_RULE
    try:
        return _recall_rule(**rules)
    except TypeError:  # a list cannot be remembered; any other cause is raised again
        pass
    return _make_rule(**rules)


def rule_of_pickle_1(bits: int) -> Rule:
    """From the lowest bit up: the method, eight moves, two for the corners, and a diagonal of 1."""
    return _make_rule(
        method=list(_METHODS)[bits & 1],
        moves=8 if bits & 2 else 4,
        corners=list(_CORNERS)[bits >> 2 & 3],
        diagonal=1 if bits & 16 else "sqrt2",
    )
