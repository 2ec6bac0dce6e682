import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any, Literal, NamedTuple, TypeAlias, TypedDict, Unpack

import numpy as np
from numpy.typing import ArrayLike, NDArray

from . import _arguments as arguments
from . import _core
from ._arguments import Extra, Facing
from ._cells import Cell, Cells, Shape, packed, position_array, some, unpacked, unstacked
from ._grid import Grid
from ._links import link_table
from ._route import Route
from ._rules import Rules
from ._volume import Volume

Source: TypeAlias = str | os.PathLike[str] | bytes | bytearray | memoryview
"""A path, or the content of a file as bytes."""

_START, _TARGET = 1, 2
_UNKNOWNS = {None: 0, "wall": 1, "free": 2, "soft": 3}
_OUTSIDES = {None: 0, "open": 1, "closed": 2}
_KINDS = {"perfect": 0, "braided": 1, "rooms": 2, "caves": 3, "noise": 4}


class Frame(NamedTuple):
    """Where a ROS map lies in the world, in metres and radians."""

    resolution: float
    origin: tuple[float, float]
    yaw: float


class Queries(NamedTuple):
    """A list of queries. `lengths` are those that a .scen publishes, or -1."""

    starts: NDArray[np.int32]
    targets: NDArray[np.int32]
    lengths: NDArray[np.float64]


class Maze:
    """A grid or a volume, with its marks and its frame of reference, from load or generate."""

    __slots__ = ("_map",)

    def __init__(self, core: _core.Grid) -> None:
        if not isinstance(core, _core.Grid):
            raise TypeError("a Maze comes from load or generate")
        empty: Grid | Volume = Grid.__new__(Grid) if len(core.shape()) == 2 else Volume.__new__(Volume)
        self._map = empty._adopt(core, may_have_soft=True)

    @property
    def shape(self) -> Shape:
        """(rows, cols), or for a maze in levels (levels, rows, cols)."""
        return self._map.shape

    @property
    def grid(self) -> Grid:
        """The cells of a flat maze. One in levels raises ValueError."""
        if not isinstance(self._map, Grid):
            raise ValueError("this maze has levels; use maze.volume")
        return self._map

    @property
    def volume(self) -> Volume:
        """The cells of a maze in levels. A flat one raises ValueError."""
        if not isinstance(self._map, Volume):
            raise ValueError("this maze is flat; use maze.grid")
        return self._map

    @property
    def format(self) -> str:
        """How it was read: "classic", "text", "png" and so on."""
        return self._map._core.maze_facts()[0]

    @property
    def notes(self) -> str:
        """What was inferred, or looks odd."""
        return self._map._core.maze_facts()[1]

    @property
    def wall_hint(self) -> str:
        """What may explain an end on a wall or a missing route; often empty."""
        return self._map._core.maze_facts()[2]

    @property
    def frame(self) -> Frame | None:
        """None for anything but a ROS map."""
        frame = Frame(*self._map._core.maze_facts()[3:])
        return frame if frame.resolution else None

    @property
    def unknown(self) -> NDArray[np.bool_]:
        """A read-only copy, True where a ROS map's picture leaves a cell unknown. Others raise ValueError."""
        mask = np.empty(self.shape, np.bool_)
        self._map._core.maze_unknown(mask)
        mask.flags.writeable = False
        return mask

    def _ends(self, start: Cells | None, target: Cells | None, needed: int) -> list[NDArray[np.int32]]:
        query = arguments.query_of(packed(start, self.shape), packed(target, self.shape))
        return [unpacked(cells or b"", self.shape) for cells in self._map._core.maze_ends(query, needed)]

    @property
    def start(self) -> Cell:
        """From the marks or the openings. Raises ValueError where there is none."""
        return tuple(self.starts[-1].tolist())

    @property
    def starts(self) -> NDArray[np.int32]:
        """That start or, with `all_starts`, every marked one, with a row for each."""
        return self._ends(None, None, _START)[0]

    @property
    def targets(self) -> NDArray[np.int32]:
        """From the marks or the openings, with a row for each. Raises ValueError where there is none."""
        return self._ends(None, None, _TARGET)[1]

    def solve(
        self,
        start: Cells | None = None,
        target: Cells | None = None,
        *,
        start_values: ArrayLike | None = None,
        target_values: ArrayLike | None = None,
        within: float | None = None,
        blocked: Cells | None = None,
        extra: Extra | None = None,
        facing: Facing | None = None,
        closest: bool = False,
        waypoints: bool = False,
        fewest_turns: bool = False,
        turning_points: bool = False,
        **rules: Unpack[Rules],
    ) -> Route | None:
        """As Grid.path, with the maze's own ends in place of those not given."""
        for name, cells in ("start", start), ("target", target):
            if cells is not None:
                some(name, cells, self.shape)
        starts, targets = self._ends(start, target, _START | _TARGET)
        return self._map.path(
            starts,
            targets,
            start_values=start_values,
            target_values=target_values,
            within=within,
            blocked=blocked,
            extra=extra,
            facing=facing,
            closest=closest,
            waypoints=waypoints,
            fewest_turns=fewest_turns,
            turning_points=turning_points,
            **rules,
        )

    def cell_at(self, point: tuple[float, float]) -> tuple[int, int]:
        """The cell of a ROS map that holds the position (x, y)."""
        return self._map._core.cell_at(point)

    def point_at(self, cell: Cells) -> tuple[float, float]:
        """The position (x, y) of the centre of a cell of a ROS map."""
        return self._map._core.point_at(packed(cell, self.shape))

    def points_at(self, positions: ArrayLike) -> NDArray[np.float64]:
        """As point_at, for many cells or places between them, such as a route's `path`: an (n, 2) array."""
        array = position_array(positions)
        points = np.empty(array.shape)
        self._map._core.points_at(array.tobytes(), points)
        return points

    def _repr_png_(self) -> bytes | None:
        return self._map._repr_png_()

    def __repr__(self) -> str:
        return f"<Maze of {' x '.join(map(str, self.shape))}, {self.format}>"

    def __reduce__(self) -> tuple[Any, ...]:
        raise TypeError("a maze does not pickle; its grid or volume does")


class ReadOptions(TypedDict, total=False):
    """As the command line's flags of the same names.

    `base` and `xy` say how the file writes cells. Those of Python are always (row, col), from 0.
    """

    walls: str | None
    start_mark: str | None
    target_mark: str | None
    unknown: Literal["wall", "free", "soft"] | None
    costs: bool
    base: Literal[0, 1] | None
    xy: bool
    all_starts: bool
    outside: Literal["open", "closed"] | None
    thin: bool
    one_way: bool


@contextmanager
def _reading(source: Source) -> Iterator[tuple[bytes | None, bytes | None]]:
    """Gives (path, data), and puts the path in any OSError."""
    if isinstance(source, bytes | bytearray | memoryview):
        yield None, bytes(source)
        return
    try:
        yield os.fsencode(source), None
    except OSError as error:
        error.filename = os.fspath(source)
        raise


def _read(
    source: Source,
    most: int,
    *,
    walls: str | None = None,
    start_mark: str | None = None,
    target_mark: str | None = None,
    unknown: str | None = None,
    costs: bool = False,
    base: int | None = None,
    xy: bool = False,
    all_starts: bool = False,
    outside: str | None = None,
    thin: bool = False,
    one_way: bool = False,
) -> list[Maze]:
    unknown_code = arguments.choice("unknown", unknown, _UNKNOWNS)
    outside_code = arguments.choice("outside", outside, _OUTSIDES)
    base_code = -1 if base is None else arguments.whole("base", base, 0, 1)
    with _reading(source) as content:
        cores = _core.read(
            content,
            walls,
            start_mark,
            target_mark,
            unknown_code,
            costs,
            base_code,
            xy,
            all_starts,
            outside_code,
            thin,
            one_way,
            most,
        )
    return [Maze(core) for core in cores]


def load(source: Source, **options: Unpack[ReadOptions]) -> Maze:
    """Reads a maze, in any format, from a path or from bytes. For a file of several, use load_all."""
    mazes = _read(source, 2, **options)
    if len(mazes) > 1:
        raise ValueError("there are several mazes here; use load_all")
    return mazes[0]


def load_all(source: Source, **options: Unpack[ReadOptions]) -> list[Maze]:
    """Reads every maze of a file."""
    return _read(source, sys.maxsize, **options)


def _core_of(grid: Grid | Volume) -> _core.Grid:
    if not isinstance(grid, Grid | Volume):
        raise TypeError(f"grid must be a Grid or a Volume, such as maze.grid, not {type(grid).__name__}")
    return grid._core


def _read_list(
    source: Source, grid: Grid | Volume, base: int, xy: bool, kind: Literal["queries", "cells", "links"]
) -> tuple[NDArray[Any], NDArray[Any], NDArray[Any]]:
    """Each line's two cells, in the library's form, and its length."""
    with _reading(source) as content:
        rows = _core_of(grid).read_queries(content, arguments.whole("base", base, 0, 1), xy, kind[0])
    table = np.array(rows, np.float64).reshape(-1, 5)
    return table[:, :2], table[:, 2:4], table[:, 4].copy()


def load_queries(
    source: Source, grid: Grid | Volume, *, base: Literal[0, 1] = 0, xy: bool = False
) -> Queries:
    """Reads a Moving AI .scen, or lines of ROW COL ROW COL, for that grid.

    For a volume, it reads a .3dscen, or lines with a LEVEL before each ROW. `base` and `xy` say how the lines
    write cells. The result is always (row, col) or (level, row, col), from 0.
    """
    starts, targets, lengths = _read_list(source, grid, base, xy, "queries")
    return Queries(unstacked(starts, grid.shape), unstacked(targets, grid.shape), lengths)


def load_cells(
    source: Source, grid: Grid | Volume, *, base: Literal[0, 1] = 0, xy: bool = False
) -> NDArray[np.int32]:
    """As load_queries, for a cell on each line, such as the ends of a matrix. Gives a row for each."""
    return unstacked(_read_list(source, grid, base, xy, "cells")[0], grid.shape)


def load_links(
    source: Source, grid: Grid | Volume, *, base: Literal[0, 1] = 0, xy: bool = False
) -> NDArray[np.float64]:
    """As load_queries, for lines of ROW COL ROW COL COST. Gives an array of those, for `links=`."""
    return link_table(*_read_list(source, grid, base, xy, "links"), grid.shape)


def load_initial(source: Source, grid: Grid | Volume) -> NDArray[np.float64]:
    """Reads a table of that grid's shape, for the `initial` of a field."""
    core = _core_of(grid)
    values = np.empty(grid.shape)
    with _reading(source) as content:
        core.read_initial(content, values)
    return values


def generate(
    kind: Literal["perfect", "braided", "rooms", "caves", "noise"],
    rows: int,
    cols: int,
    *,
    seed: int | None = None,
    unsolvable: bool = False,
    tricky: bool = False,
) -> Maze:
    """Makes a maze. The same seed gives the same one everywhere; with none, it differs each time.

    A `tricky` one is a test for other programs: it has no outer wall, and every route goes up and left.
    """
    seed = int.from_bytes(os.urandom(8)) if seed is None else arguments.whole("seed", seed, 0, 2**64 - 1)
    sides = arguments.whole("rows", rows), arguments.whole("cols", cols)
    return Maze(_core.generate(arguments.choice("kind", kind, _KINDS), *sides, seed, unsolvable, tricky))
