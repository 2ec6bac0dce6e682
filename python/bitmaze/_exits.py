"""The moves by which a cell may be left."""

import enum

import numpy as np
from numpy.typing import ArrayLike

from ._arguments import numbers_for
from ._cells import Shape


class Exit(enum.IntFlag):
    """A set of the moves by which a cell may be left. Join them with |; ~Exit.UP is every move but that.

    The first eight are the moves to the cells around, under any rule. OTHER is the first other move of a
    rule, such as a knight's; OTHER << 1 is the next, and the top bit is all the rest. Links need no exit.
    In a volume, OTHER leads to the level before, and OTHER << 1 to the level after.
    """

    NONE = 0
    DOWN = 1
    RIGHT = 2
    UP = 4
    LEFT = 8
    DOWN_RIGHT = 16
    UP_RIGHT = 32
    UP_LEFT = 64
    DOWN_LEFT = 128
    OTHER = 256
    ALL = 2**32 - 1

    def __invert__(self) -> "Exit":
        """Some versions of Python would leave out the bits that have no name."""
        return Exit(self.value ^ Exit.ALL.value)


def exit_bytes(exits: ArrayLike, shape: Shape) -> bytes:
    array = numbers_for("exits", exits, shape)
    if array.size and array.dtype.kind not in "iu":
        raise TypeError(f"exits are sets of Exit bits, in whole numbers, not {array.dtype}")
    if array.size and not 0 <= int(array.min()) <= int(array.max()) <= Exit.ALL:
        raise ValueError(f"exits must be from 0 to {Exit.ALL.value}")
    return array.astype(np.uint32).tobytes()
