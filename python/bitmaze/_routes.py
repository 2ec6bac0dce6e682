"""The searches between ends: one pair, a batch of pairs, or a matrix."""

from typing import Any, Unpack

import numpy as np
from numpy.typing import ArrayLike, DTypeLike, NDArray

from . import _arguments as arguments
from . import _core
from ._arguments import Errors, Extra, Facing, Prepare, numbers_of, query_of
from ._cells import Cells, cell_bytes, cell_count, packed, paired, position_array
from ._route import Route, route_or_none
from ._rules import Rule, Rules, heading_of, rule_of
from ._terrain import Terrain


class Routes(Terrain):
    __slots__ = ()

    def distance(
        self,
        start: Cells,
        target: Cells,
        *,
        start_values: ArrayLike | None = None,
        target_values: ArrayLike | None = None,
        within: float | None = None,
        blocked: Cells | None = None,
        extra: Extra | None = None,
        facing: Facing | None = None,
        waypoints: bool = False,
        fewest_turns: bool = False,
        **rules: Unpack[Rules],
    ) -> float | None:
        """The length of a shortest route, or None. With several starts or targets, the nearest pair wins.

        Each end counts its value, 0 or more, before any step.
        """
        shape = self._shape
        rule, starts, targets = rule_of(rules, shape), packed(start, shape), packed(target, shape)
        numbers = numbers_of(shape, extra, starts, start_values, targets, target_values)
        # A call that is skipped is a few hundredths of a short search.
        flags = arguments.shape_flags(waypoints, fewest_turns) if waypoints or fewest_turns else 0
        closed = None if blocked is None else packed(blocked, shape)
        query = query_of(starts, targets, closed, within, flags, None, numbers, heading_of(facing, rule))
        status, length, steps, _, _ = self._core.solve(query, rule.packed)
        if status:
            return None
        return steps if length == steps and self._counts_steps(rule, numbers, flags) else length

    def path(
        self,
        start: Cells,
        target: Cells,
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
        """A shortest route, or None. With `closest`, no path gives the route to the closest cell instead."""
        shape = self._shape
        rule, starts, targets = rule_of(rules, shape), packed(start, shape), packed(target, shape)
        numbers = numbers_of(shape, extra, starts, start_values, targets, target_values)
        flags = (
            arguments.PATH
            | (arguments.CLOSEST if closest else 0)
            | arguments.shape_flags(waypoints, fewest_turns, turning_points)
        )
        query = query_of(
            starts, targets, packed(blocked, shape), within, flags, None, numbers, heading_of(facing, rule)
        )
        return route_or_none(self, rule, query, self._core.solve(query, rule.packed))

    def _batch(
        self,
        query: arguments.Query,
        rule: Rule,
        threads: int | None,
        errors: str,
        prepare: str = "no",
        answers: "list[_core.Answer] | None" = None,
    ) -> NDArray[np.float64]:
        """Each pair's length, or the bytes of its first step if the query asks for that."""
        lengths = np.empty(cell_count(query[0]))
        self._core.solve_batch(
            query,
            rule.packed,
            arguments.choice("prepare", prepare, arguments.PREPARES),
            arguments.thread_count(threads),
            arguments.choice("errors", errors, arguments.ERRORS),
            lengths,
            answers,
        )
        return lengths

    def distances(
        self,
        starts: Cells,
        targets: Cells,
        *,
        within: float | None = None,
        blocked: Cells | None = None,
        extra: Extra | None = None,
        facing: Facing | None = None,
        waypoints: bool = False,
        fewest_turns: bool = False,
        errors: Errors = "raise",
        threads: int | None = None,
        prepare: Prepare = "auto",
        **rules: Unpack[Rules],
    ) -> NDArray[Any]:
        """The length from each start to its target, or -1. A single cell serves for all.

        Pairs with a common end share a search where that pays. To a common target it adds up from that end,
        so a rounded total may differ from `distance` in its last digits. With errors="skip", a bad pair, such
        as one on a wall, gives -2. `prepare` says whether to build an index first; "auto" does if that pays.
        """
        rule, numbers = rule_of(rules, self._shape), numbers_of(self._shape, extra)
        flags = arguments.NO_STEPS | arguments.shape_flags(waypoints, fewest_turns)
        ends = paired(starts, targets, self._shape)
        query = query_of(
            *ends, packed(blocked, self._shape), within, flags, None, numbers, heading_of(facing, rule)
        )
        lengths = self._batch(query, rule, threads, errors, prepare)
        return lengths.astype(np.int64) if self._counts_steps(rule, numbers, flags) else lengths

    def paths(
        self,
        starts: Cells,
        targets: Cells,
        *,
        within: float | None = None,
        blocked: Cells | None = None,
        extra: Extra | None = None,
        facing: Facing | None = None,
        waypoints: bool = False,
        fewest_turns: bool = False,
        turning_points: bool = False,
        errors: Errors = "raise",
        threads: int | None = None,
        **rules: Unpack[Rules],
    ) -> list[Route | None]:
        """The route from each start to its target, or None. A single cell serves for all.

        With errors="skip", a bad pair gives None too.
        """
        rule, numbers = rule_of(rules, self._shape), numbers_of(self._shape, extra)
        flags = arguments.PATH | arguments.shape_flags(waypoints, fewest_turns, turning_points)
        ends = paired(starts, targets, self._shape)
        query = query_of(
            *ends, packed(blocked, self._shape), within, flags, None, numbers, heading_of(facing, rule)
        )
        answers: list[_core.Answer] = []
        self._batch(query, rule, threads, errors, "no", answers)
        return [route_or_none(self, rule, query, answer) for answer in answers]

    def matrix(
        self,
        starts: Cells,
        targets: Cells | None = None,
        *,
        within: float | None = None,
        blocked: Cells | None = None,
        extra: Extra | None = None,
        facing: Facing | None = None,
        dtype: DTypeLike | None = None,
        unreached: float = -1,
        out: NDArray[Any] | None = None,
        threads: int | None = None,
        **rules: Unpack[Rules],
    ) -> NDArray[Any]:
        """A row for each start, with its length to each target, or to each start.

        It takes one search for each cell of the shorter list. `dtype` and `unreached` are as in `field`.
        """
        rule, numbers, flag = (
            rule_of(rules, self._shape),
            numbers_of(self._shape, extra),
            arguments.unreached_flag(unreached),
        )
        firsts = cell_bytes(starts, self._shape)
        lasts = firsts if targets is None else cell_bytes(targets, self._shape)
        shape = cell_count(firsts), cell_count(lasts)
        usual = np.int32 if self._counts_steps(rule, numbers) and not flag else np.float64
        matrix = arguments.room_for(shape, out, dtype, usual)
        query = query_of(
            firsts, lasts, packed(blocked, self._shape), within, flag, None, numbers, heading_of(facing, rule)
        )
        self._core.matrix(
            query, rule.packed, arguments.field_type(matrix.dtype), arguments.thread_count(threads), matrix
        )
        return matrix

    def verify(self, cells: Cells, **rules: Unpack[Rules]) -> float:
        """The length of somebody's route. Raises ValueError, naming the step, if it is not legal.

        With moves="any" it is a polyline, such as waypoints, whose coordinates are whole or end in .5.
        With a `turn_cost`, the first step is free to go any way, so the turns that a `facing` would add
        before it are left out.
        """
        rule = rule_of(rules, self._shape)
        if rule.is_any_angle:
            return self._core.verify_polyline(position_array(cells).tobytes(), rule.packed)
        return self._core.verify(cell_bytes(cells, self._shape), rule.packed)
