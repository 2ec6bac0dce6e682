"""Moves of the caller's own."""

import struct
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, TypeAlias

from numpy.typing import NDArray

from ._arguments import is_list, real, whole
from ._cells import FORMS, INT32_MAX

_MOST_NEEDS = 8
# As PackedMove in the extension module.
_PACKED_MOVE = struct.Struct(f"=d3iI{3 * _MOST_NEEDS}i")


@dataclass(frozen=True)
class Move:
    """One of a list for `moves=`. Offsets are (rows, cols) from the cell that it leaves, or in a volume
    (levels, rows, cols). A bare offset will do for a move of length 1 that needs nothing."""

    offset: Sequence[int]
    length: float = 1
    needs: Sequence[Sequence[int]] = ()
    """Up to eight cells that must be floor, beside the one that it lands on."""


OwnMoves: TypeAlias = Sequence[Move | Sequence[int]] | NDArray[Any]


def _plain_offset(offset: Any, axes: int) -> tuple[int, ...]:
    if not is_list("a move's offset", offset) or len(offset) != axes:
        raise ValueError(f"a move's offset is {FORMS[axes]}, not {offset!r}")
    return tuple(whole("a move's offset", part, -INT32_MAX) for part in offset)


def _plain_move(move: Move, axes: int) -> Move:
    needs = tuple(_plain_offset(need, axes) for need in move.needs)
    if len(needs) > _MOST_NEEDS:
        raise ValueError(f"a move may need up to {_MOST_NEEDS} cells, not {len(needs)}")
    return Move(_plain_offset(move.offset, axes), real("a move's length", move.length), needs)


def plain_moves(moves: Any, axes: int) -> tuple[Move, ...]:
    """A checked copy, which the caller cannot change."""
    if len(moves) == 0:
        raise ValueError("moves must have at least one move")
    return tuple(_plain_move(move if isinstance(move, Move) else Move(move), axes) for move in moves)


def _packed_move(move: Move) -> bytes:
    offset, *needs = ((0, *offset)[-3:] for offset in (move.offset, *move.needs))
    room = [0] * 3 * (_MOST_NEEDS - len(needs))
    return _PACKED_MOVE.pack(move.length, *offset, len(needs), *(n for need in needs for n in need), *room)


def move_bytes(moves: tuple[Move, ...]) -> bytes:
    return b"".join(map(_packed_move, moves))
