import contextlib
import io
import mmap
import os
import secrets
from typing import TYPE_CHECKING, Any, Self

import numpy as np
from numpy.typing import NDArray

from . import _arguments as arguments
from ._arguments import FIRST_STEP, FOUND, PATH, Errors, Query, query_of, whole
from ._cells import Cells, packed, paired
from ._pickling import PICKLE_VERSION, check_pickle_version
from ._route import Route, route_or_none
from ._rules import rule_of

if TYPE_CHECKING:
    from ._grid import Grid


class Index:
    """A grid with no costs, prepared so that a distance takes about a microsecond.

    It is for four moves, or for eight with the default corners and diagonal. Threads may share it, and it
    pickles with its grid. After an edit of the grid it is stale, and its queries raise ValueError.
    """

    __slots__ = ("_capsule", "_grid", "_rule")

    def __init__(
        self, grid: "Grid", *, moves: int = 4, budget: int | None = None, threads: int | None = None
    ) -> None:
        """Raises ValueError if it would need more than `budget` bytes, by default 1 GiB."""
        capsule = grid._core.index(
            0 if budget is None else whole("budget", budget, 1, 2**63),
            arguments.choice("moves", moves, {4: 4, 8: 8}),
            arguments.thread_count(threads),
        )
        self._adopt(grid, capsule)

    def _adopt(self, grid: "Grid", capsule: object) -> Self:
        self._grid, self._capsule = grid, capsule
        self._rule = rule_of({"moves": self.moves}, grid.shape)
        return self

    @property
    def moves(self) -> int:
        """4 or 8."""
        return self._grid._core.index_facts(self._capsule)[2]

    @property
    def stale(self) -> bool:
        """Whether the grid has been edited since."""
        return self._grid._core.index_facts(self._capsule)[0]

    @property
    def nbytes(self) -> int:
        """The memory that it holds or has mapped."""
        return self._grid._core.index_facts(self._capsule)[1]

    def _query(self, start: Cells, target: Cells, within: float | None, flags: int) -> Query:
        shape = self._grid.shape
        return query_of(packed(start, shape), packed(target, shape), None, within, flags, self._capsule)

    def distance(self, start: Cells, target: Cells, *, within: float | None = None) -> float | None:
        """As Grid.distance."""
        answer = self._grid._core.solve(self._query(start, target, within, 0), self._rule.packed)
        if answer[0] != FOUND:
            return None
        return answer[2] if self._rule.has_unit_steps else answer[1]

    def path(
        self, start: Cells, target: Cells, *, within: float | None = None, turning_points: bool = False
    ) -> Route | None:
        """As Grid.path, though it may be another of the shortest routes."""
        query = self._query(
            start, target, within, PATH | arguments.shape_flags(turning_points=turning_points)
        )
        return route_or_none(self._grid, self._rule, query, self._grid._core.solve(query, self._rule.packed))

    def first_step(self, start: Cells, target: Cells) -> tuple[int, int] | None:
        """The next cell of a shortest route: the start if it is the target, None if there is no path.

        Lists are several ends of that one route, of which the nearest pair wins. For many routes at once,
        use first_steps.
        """
        answer = self._grid._core.solve(self._query(start, target, None, FIRST_STEP), self._rule.packed)
        return answer[3] if answer[0] == FOUND else None

    def first_steps(
        self, starts: Cells, targets: Cells, *, errors: Errors = "raise", threads: int | None = None
    ) -> NDArray[np.int32]:
        """The next cell from each start toward its target, as an (n, 2) array; (-1, -1) for no path.

        A single (row, col) serves for all. With errors="skip", a bad pair gives (-2, -2).
        """
        query = query_of(*paired(starts, targets, self._grid.shape), None, None, FIRST_STEP, self._capsule)
        return self._grid._batch(query, self._rule, threads, errors).view(np.int32).reshape(-1, 2)

    def distances(
        self,
        starts: Cells,
        targets: Cells,
        *,
        within: float | None = None,
        errors: Errors = "raise",
        threads: int | None = None,
    ) -> NDArray[Any]:
        """As Grid.distances."""
        query = query_of(*paired(starts, targets, self._grid.shape), None, within, 0, self._capsule)
        lengths = self._grid._batch(query, self._rule, threads, errors)
        return lengths.astype(np.int64) if self._rule.has_unit_steps else lengths

    def save(self, path: str | os.PathLike[str]) -> None:
        """Writes the file that Grid.open_index and `bitmaze batch --index` take, whole or not at all."""
        path = os.path.realpath(path)
        draft = f"{path}.{secrets.token_hex(4)}"
        try:
            with open(draft, "xb") as file:
                self._grid._core.save_index(self._capsule, file.write)
                file.flush()
                os.fsync(file.fileno())
            os.replace(draft, path)
        finally:
            with contextlib.suppress(FileNotFoundError):
                os.remove(draft)

    def __getstate__(self) -> tuple[Any, ...]:
        """The grid, and the bytes of an index file."""
        saved = io.BytesIO()
        self._grid._core.save_index(self._capsule, saved.write)
        return PICKLE_VERSION, self._grid, saved.getvalue()

    def __setstate__(self, state: tuple[Any, ...]) -> None:
        check_pickle_version(state[0])
        self._adopt(state[1], state[1]._core.open_index(state[2]))


def open_index(grid: "Grid", path: str | os.PathLike[str]) -> Index:
    with open(os.fspath(path), "rb") as file:
        # An empty file cannot be mapped.
        mapped = mmap.mmap(file.fileno(), 0, access=mmap.ACCESS_READ) if file.read(1) else b""
    return Index.__new__(Index)._adopt(grid, grid._core.open_index(mapped))
