"""Exact shortest paths on grids and mazes.

>>> grid = Grid(walls=[[0, 1, 0], [0, 1, 0], [0, 0, 0]])
>>> grid.distance((0, 0), (0, 2))
6

A cell is (row, col), from 0, from the top left. In a Volume it is (level, row, col).
"""

from . import _core
from ._exits import Exit
from ._fields import Nearest
from ._grid import Grid
from ._index import Index
from ._maze import (
    Frame,
    Maze,
    Queries,
    generate,
    load,
    load_all,
    load_cells,
    load_initial,
    load_links,
    load_queries,
)
from ._moves import Move
from ._route import Route
from ._volume import Volume

__all__ = [
    "FORMATS",
    "Exit",
    "Frame",
    "Grid",
    "Index",
    "Maze",
    "Move",
    "Nearest",
    "Queries",
    "Route",
    "Volume",
    "generate",
    "load",
    "load_all",
    "load_cells",
    "load_initial",
    "load_links",
    "load_queries",
]
__version__: str = _core.VERSION

FORMATS: tuple[str, ...] = tuple(_core.FORMATS.split())
"""The formats that this build reads."""

# Pickles then name these classes by where they are public, which never changes.
for _class in (Exit, Frame, Grid, Index, Maze, Move, Nearest, Queries, Route, Volume):
    _class.__module__ = __name__
