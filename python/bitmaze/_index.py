from typing import TYPE_CHECKING, Any

import numpy as np
from numpy.typing import NDArray

from ._arguments import FIRST_STEP, FOUND, PATH, Cells, Errors, Query, packed, paired, query_of, whole
from ._route import Route, route_or_none
from ._rules import DEFAULT_RULE

if TYPE_CHECKING:
    from ._grid import Grid


class Index:
    """A grid prepared so that a distance takes about a microsecond: four moves, no costs.

    Threads may share it. After an edit of the grid it is stale, and its queries raise ValueError.
    """

    __slots__ = ("_capsule", "_grid")

    def __init__(self, grid: "Grid", *, budget: int | None = None) -> None:
        """Raises ValueError if it would need more than `budget` bytes, by default 1 GiB."""
        self._grid = grid
        self._capsule = grid._core.index(0 if budget is None else whole("budget", budget, 1, 2**63))

    @property
    def stale(self) -> bool:
        """Whether the grid has been edited since."""
        return self._grid._core.index_facts(self._capsule)[0]

    @property
    def nbytes(self) -> int:
        """The memory that it holds."""
        return self._grid._core.index_facts(self._capsule)[1]

    def _query(self, start: Cells, target: Cells, within: float | None, flags: int) -> Query:
        return query_of(packed(start), packed(target), None, within, flags, self._capsule)

    def distance(self, start: Cells, target: Cells, *, within: float | None = None) -> int | None:
        """As Grid.distance."""
        answer = self._grid._core.solve(self._query(start, target, within, 0), DEFAULT_RULE.packed)
        return answer[2] if answer[0] == FOUND else None

    def path(self, start: Cells, target: Cells, *, within: float | None = None) -> Route | None:
        """As Grid.path, though it may be another of the shortest routes."""
        query = self._query(start, target, within, PATH)
        return route_or_none(
            self._grid, DEFAULT_RULE, query, self._grid._core.solve(query, DEFAULT_RULE.packed)
        )

    def first_step(self, start: Cells, target: Cells) -> tuple[int, int] | None:
        """The next cell of a shortest route: the start if it is the target, None if there is no path.

        Lists are several ends of that one route, of which the nearest pair wins. For many routes at once,
        use first_steps.
        """
        answer = self._grid._core.solve(self._query(start, target, None, FIRST_STEP), DEFAULT_RULE.packed)
        return answer[3] if answer[0] == FOUND else None

    def first_steps(
        self, starts: Cells, targets: Cells, *, errors: Errors = "raise", threads: int | None = None
    ) -> NDArray[np.int32]:
        """The next cell from each start toward its target, as an (n, 2) array; (-1, -1) for no path.

        A single (row, col) serves for all. With errors="skip", a bad pair gives (-2, -2).
        """
        query = query_of(*paired(starts, targets), None, None, FIRST_STEP, self._capsule)
        return self._grid._batch(query, DEFAULT_RULE, threads, errors).view(np.int32).reshape(-1, 2)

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
        query = query_of(*paired(starts, targets), None, within, 0, self._capsule)
        return self._grid._batch(query, DEFAULT_RULE, threads, errors).astype(np.int64)

    def __reduce__(self) -> tuple[Any, ...]:
        raise TypeError("an index lives in memory only; pickle its grid, and prepare that where it is needed")
