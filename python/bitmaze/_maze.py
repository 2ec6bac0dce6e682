import os
import sys
from typing import Any, Literal, NamedTuple, TypeAlias, TypedDict, Unpack

import numpy as np
from numpy.typing import NDArray

from . import _arguments as arguments
from . import _core
from ._arguments import Cells, Corners, Diagonal, Method
from ._grid import Grid
from ._route import Route

Source: TypeAlias = str | os.PathLike[str] | bytes | bytearray | memoryview
"""A path, or the content of a file as bytes."""

_START, _TARGET = 1, 2
_UNKNOWNS = {None: 0, "wall": 1, "free": 2}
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
    """A grid with its marks and its frame of reference, from load or generate."""

    __slots__ = ("grid",)

    grid: Grid

    def __init__(self, core: _core.Grid) -> None:
        self.grid = Grid.__new__(Grid)._adopt(core)

    @property
    def format(self) -> str:
        """How it was read: "classic", "text", "png" and so on."""
        return self.grid._core.maze_facts()[0]

    @property
    def notes(self) -> str:
        """What was inferred, or looks odd."""
        return self.grid._core.maze_facts()[1]

    @property
    def frame(self) -> Frame | None:
        """None for anything but a ROS map."""
        frame = Frame(*self.grid._core.maze_facts()[2:])
        return frame if frame.resolution else None

    def _ends(self, start: Cells | None, target: Cells | None, needed: int) -> list[NDArray[np.int32]]:
        return [
            arguments.unpacked(cells or b"")
            for cells in self.grid._core.maze_ends(arguments.query_of(start, target), needed)
        ]

    @property
    def start(self) -> tuple[int, int]:
        """From the marks or the openings. Raises ValueError where there is none."""
        row, col = self._ends(None, None, _START)[0][0].tolist()
        return row, col

    @property
    def targets(self) -> NDArray[np.int32]:
        """From the marks or the openings, as an (n, 2) array. Raises ValueError where there is none."""
        return self._ends(None, None, _TARGET)[1]

    def solve(
        self,
        start: Cells | None = None,
        target: Cells | None = None,
        *,
        moves: int = 4,
        corners: Corners = "never",
        diagonal: Diagonal = "sqrt2",
        within: float | None = None,
        blocked: Cells | None = None,
        method: Method = "auto",
        closest: bool = False,
    ) -> Route | None:
        """As Grid.path, with the maze's own ends in place of those not given."""
        starts, targets = self._ends(start, target, _START | _TARGET)
        return self.grid.path(
            starts,
            targets,
            moves=moves,
            corners=corners,
            diagonal=diagonal,
            within=within,
            blocked=blocked,
            method=method,
            closest=closest,
        )

    def cell_at(self, point: tuple[float, float]) -> tuple[int, int]:
        """The cell of a ROS map that holds the position (x, y)."""
        return self.grid._core.cell_at(point)

    def point_at(self, cell: Cells) -> tuple[float, float]:
        """The position (x, y) of the centre of a cell of a ROS map."""
        return self.grid._core.point_at(arguments.packed(cell))

    def _repr_png_(self) -> bytes | None:
        return self.grid._repr_png_()

    def __repr__(self) -> str:
        return f"<Maze of {self.grid.shape[0]} x {self.grid.shape[1]}, {self.format}>"

    def __reduce__(self) -> tuple[Any, ...]:
        raise TypeError("a maze does not pickle; its grid does")


class ReadOptions(TypedDict, total=False):
    """As the command line's flags of the same names."""

    walls: str | None
    start_mark: str | None
    target_mark: str | None
    unknown: Literal["wall", "free"] | None
    costs: bool


def _source(source: Source) -> tuple[bytes | None, bytes | None]:
    if isinstance(source, bytes | bytearray | memoryview):
        return None, bytes(source)
    return os.fsencode(source), None


def _read(
    source: Source,
    most: int,
    *,
    walls: str | None = None,
    start_mark: str | None = None,
    target_mark: str | None = None,
    unknown: str | None = None,
    costs: bool = False,
) -> list[Maze]:
    path, data = _source(source)
    unknown_code = arguments.choice("unknown", unknown, _UNKNOWNS)
    try:
        return [
            Maze(core)
            for core in _core.read((path, data), walls, start_mark, target_mark, unknown_code, costs, most)
        ]
    except OSError as error:
        error.filename = path and os.fsdecode(path)
        raise


def load(source: Source, **options: Unpack[ReadOptions]) -> Maze:
    """Reads a maze, in any format, from a path or from bytes. For a file of several, use load_all."""
    mazes = _read(source, 2, **options)
    if len(mazes) > 1:
        raise ValueError("there are several mazes here; use load_all")
    return mazes[0]


def load_all(source: Source, **options: Unpack[ReadOptions]) -> list[Maze]:
    """Reads every maze of a file."""
    return _read(source, sys.maxsize, **options)


def load_queries(source: Source, grid: Grid) -> Queries:
    """Reads a Moving AI .scen, or lines of ROW COL ROW COL, for that grid."""
    table = np.array(grid._core.read_queries(_source(source)), np.float64).reshape(-1, 5)
    return Queries(table[:, :2].astype(np.int32), table[:, 2:4].astype(np.int32), table[:, 4].copy())


def generate(
    kind: Literal["perfect", "braided", "rooms", "caves", "noise"],
    rows: int,
    cols: int,
    *,
    seed: int | None = None,
    unsolvable: bool = False,
) -> Maze:
    """Makes a maze. The same seed gives the same one everywhere; with none, it differs each time."""
    seed = int.from_bytes(os.urandom(8)) if seed is None else arguments.whole("seed", seed, 0, 2**64 - 1)
    sides = arguments.whole("rows", rows), arguments.whole("cols", cols)
    return Maze(_core.generate(arguments.choice("kind", kind, _KINDS), *sides, seed, unsolvable))
