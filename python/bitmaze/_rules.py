"""The rules of a search, as the library's solver options."""

import functools
import math
import struct
from collections.abc import Mapping, Sequence
from typing import Any, Literal, NamedTuple, TypeAlias, TypedDict

from ._arguments import Facing, choice, is_list, real, whole
from ._cells import Shape
from ._links import Links, packed_links, unpacked_links
from ._moves import OwnMoves, move_bytes, plain_moves

Corners: TypeAlias = Literal["never", "one", "always"]
Diagonal: TypeAlias = Literal["sqrt2", "1"] | float
Method: TypeAlias = Literal["auto", "queue"]
NamedMoves: TypeAlias = Literal["any", "hex-odd-r", "hex-even-r", "hex-odd-q", "hex-even-q", "knight"]
PackedRule: TypeAlias = tuple[bytes, bytes, bytes]
"""The numbers of a bmz_solver_options, from after its size on; its own moves; and its links."""


class Rules(TypedDict, total=False):
    """The arguments that all searches share. The docstring of Grid says what they mean."""

    moves: int | NamedMoves | OwnMoves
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
    wrap: Literal["rows", "cols", "both"] | None
    links: Links | None
    turn_cost: float | None


class Rule(NamedTuple):
    packed: PackedRule
    has_unit_steps: bool
    is_any_angle: bool
    given: Mapping[str, Any]
    """All but the links."""


_ANY_ANGLE = 256
_HEXAGONS = {"hex-odd-r": 257, "hex-even-r": 258, "hex-odd-q": 259, "hex-even-q": 260}
# By the number of axes.
_MOVES: dict[int, dict[Any, int]] = {
    2: {4: 4, 8: 8, "any": _ANY_ANGLE, **_HEXAGONS, "knight": 261},
    3: {6: 6, 18: 18, 26: 26},
}
_SIDES = {2: "(height, width)", 3: "(depth, height, width)"}
_WRAPS = {None: 0, "rows": 1, "cols": 2, "both": 3}
_CORNERS = {"never": 0, "one": 1, "always": 2}
_NAMED_DIAGONALS = {"sqrt2": 0, "1": 1}
_COST_RULES = {"enter": 0, "mean": 1}
_ON_WALLS = {"error": 0, "open": 1, "nearest": 2}
_METHODS = {"auto": 0, "queue": 1}
_FACINGS = {"D": 1, "R": 2, "U": 3, "L": 4}


def _diagonal_length(diagonal: Diagonal) -> float:
    if isinstance(diagonal, str) and diagonal in _NAMED_DIAGONALS:
        return _NAMED_DIAGONALS[diagonal]
    if isinstance(diagonal, str | None) or not 1 <= diagonal <= 2:
        raise ValueError(f"diagonal must be 'sqrt2' or a number from 1 to 2, not {diagonal!r}")
    return float(diagonal)


def _cell_sides(cell_size: Any, axes: int) -> tuple[float, ...]:
    sides = tuple(
        real("cell_size", side)
        for side in (cell_size if is_list("cell_size", cell_size) else [cell_size] * axes)
    )
    if len(sides) != axes or not all(0 < side < math.inf for side in sides):
        raise ValueError(f"cell_size is a number above 0, or {_SIDES[axes]}, not {cell_size!r}")
    return sides


def _amount(name: str, amount: float | None) -> float:
    return 0 if amount is None else real(name, amount)


def _factor(name: str, factor: float | None) -> float:
    """The library would take a 0 for its default."""
    if factor is None:
        return 0
    number = real(name, factor)
    if not number > 0:
        raise ValueError(f"{name} must be above 0, not {factor!r}")
    return number


def _make_rule(axes: int, /, **given: Any) -> Rule:
    for name in given.keys() - Rules.__optional_keys__:
        raise TypeError(f"unexpected keyword argument {name!r}")
    asked = given.get("moves", 2 * axes)
    own_moves = plain_moves(asked, axes) if is_list("moves", asked) else ()
    moves = 0 if own_moves else choice("moves", asked, _MOVES[axes])
    diagonal = _diagonal_length(given.get("diagonal", "sqrt2"))
    sides = _cell_sides(given.get("cell_size", 1), axes)
    inflate = _amount("inflate", given.get("inflate"))
    turn_cost = _amount("turn_cost", given.get("turn_cost"))
    options = struct.pack(
        "=4I3d2IQ5dQd",
        choice("method", given.get("method", "auto"), _METHODS),
        moves,
        choice("corners", given.get("corners", "never"), _CORNERS),
        0,
        diagonal,
        *sides[-2:],
        choice("cost_rule", given.get("cost_rule", "enter"), _COST_RULES),
        choice("on_wall", given.get("on_wall", "error"), _ON_WALLS),
        whole("size", given.get("size", 1), 1),
        _amount("clearance", given.get("clearance")),
        inflate,
        _factor("inflate_decay", given.get("inflate_decay")),
        _factor("inflate_weight", given.get("inflate_weight")),
        sides[0] if axes == 3 else 0,
        choice("wrap", given.get("wrap"), _WRAPS),
        turn_cost,
    )
    has_unit_cells = set(sides) == {1}
    has_unit_moves = (
        all(move.length == 1 for move in own_moves)
        and moves not in (18, 26, _ANY_ANGLE)
        and (moves != 8 or diagonal == 1)
    )
    # A route's pickle holds these, so they must be plain Python, and stay as they are.
    copies = {"cell_size": sides, "moves": own_moves}
    given = {
        name: copies.get(name) or (value.item() if hasattr(value, "item") else value)
        for name, value in given.items()
    }
    has_unit_steps = has_unit_cells and has_unit_moves and not inflate and not turn_cost
    return Rule((options, move_bytes(own_moves), b""), has_unit_steps, moves == _ANY_ANGLE, given)


_recall_rule = functools.lru_cache(maxsize=256, typed=True)(_make_rule)
_DEFAULT_RULES = {axes: _make_rule(axes) for axes in _MOVES}


def _rule_with_links(shape: Shape, /, links: Links | None, **others: Any) -> Rule:
    rule = rule_of(others, shape)
    if links is None:
        return rule
    packed, all_cost_one = packed_links(links, shape)
    return Rule((*rule.packed[:2], packed), rule.has_unit_steps and all_cost_one, *rule[2:])


def rule_of(rules: Mapping[str, Any], shape: Shape) -> Rule:
    if not rules:
        return _DEFAULT_RULES[len(shape)]
    if "links" in rules:
        return _rule_with_links(shape, **rules)
    if type(rules.get("moves")) is list:
        rules = {**rules, "moves": tuple(rules["moves"])}
    try:
        return _recall_rule(len(shape), **rules)
    except TypeError:  # a list cannot be remembered; any other cause is raised again
        pass
    return _make_rule(len(shape), **rules)


def heading_of(facing: Facing | None, rule: Rule) -> int:
    if facing is None:
        return 0
    if rule.given.get("turn_cost") is None:
        raise ValueError("facing is for a unit that pays to turn; give turn_cost")
    return choice("facing", facing, _FACINGS)


def rules_to_pickle(rule: Rule, shape: Shape) -> Mapping[str, Any]:
    links = rule.packed[2]
    return {**rule.given, "links": unpacked_links(links, shape).tolist()} if links else rule.given


def rule_of_pickle_1(bits: int) -> Rule:
    """From the lowest bit up: the method, eight moves, two for the corners, and a diagonal of 1."""
    return _make_rule(
        2,
        method=list(_METHODS)[bits & 1],
        moves=8 if bits & 2 else 4,
        corners=list(_CORNERS)[bits >> 2 & 3],
        diagonal=1 if bits & 16 else "sqrt2",
    )
