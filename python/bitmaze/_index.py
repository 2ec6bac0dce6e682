from typing import TYPE_CHECKING, Any

from numpy.typing import NDArray

from ._arguments import FIRST_STEP, FOUND, PATH, Cells, query_of, whole
from ._route import Route, route_or_none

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

    def distance(self, start: Cells, target: Cells, *, within: float | None = None) -> int | None:
        """As Grid.distance."""
        answer = self._grid._core.solve(query_of(start, target, None, within, 0, self._capsule), 0)
        return answer[2] if answer[0] == FOUND else None

    def path(self, start: Cells, target: Cells, *, within: float | None = None) -> Route | None:
        """As Grid.path, though it may be another of the shortest routes."""
        query = query_of(start, target, None, within, PATH, self._capsule)
        return route_or_none(self._grid, 0, self._grid._core.solve(query, 0))

    def first_step(self, start: Cells, target: Cells) -> tuple[int, int] | None:
        """The next cell of a shortest route: the start if it is the target, None if there is no path."""
        answer = self._grid._core.solve(query_of(start, target, None, None, FIRST_STEP, self._capsule), 0)
        return answer[3] if answer[0] == FOUND else None

    def distances(
        self, starts: Cells, targets: Cells, *, within: float | None = None, threads: int | None = None
    ) -> NDArray[Any]:
        """As Grid.distances."""
        return self._grid._batch(starts, targets, 0, within, threads, "no", self._capsule)

    def __reduce__(self) -> tuple[Any, ...]:
        raise TypeError("an index lives in memory only; pickle its grid, and prepare that where it is needed")
