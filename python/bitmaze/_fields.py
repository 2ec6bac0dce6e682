"""The searches that give something for every cell."""

from typing import Any, NamedTuple, Unpack

import numpy as np
from numpy.typing import ArrayLike, DTypeLike, NDArray

from . import _arguments as arguments
from ._arguments import Errors, Extra, Facing, numbers_of, query_of
from ._cells import Cells, PackedCells, Shape, cell_bytes, cell_count, packed, some
from ._route import Route, route_or_none
from ._rules import Rule, Rules, heading_of, rule_of
from ._terrain import Terrain


class Nearest(NamedTuple):
    """For every cell, the number of its nearest source, from 0, or -1; and its distance."""

    source: NDArray[np.int32]
    distance: NDArray[Any]


class Fields(Terrain):
    __slots__ = ()

    def _field_query(
        self,
        sources: PackedCells,
        to: bool,
        values: ArrayLike | None,
        within: float | None,
        blocked: Cells | None,
        extra: Extra | None,
        flags: int,
        heading: int = 0,
    ) -> arguments.Query:
        if values is not None and not sources:
            raise TypeError("values belong to sources, and there are none")
        closed = packed(blocked, self._shape)
        if to:
            numbers = numbers_of(self._shape, extra, None, None, sources, values)
            return query_of(
                None, sources, closed, within, flags | arguments.TO_SOURCES, None, numbers, heading
            )
        numbers = numbers_of(self._shape, extra, sources, values)
        return query_of(sources, None, closed, within, flags, None, numbers, heading)

    def _field_shape(self, headings: bool) -> Shape:
        return (*self._shape, 4) if headings else self._shape

    def _usual_dtype(self, rule: Rule, query: arguments.Query) -> DTypeLike:
        is_whole = self._counts_steps(rule, query[-1]) and not query[3] & arguments.UNREACHED_INF
        return np.int32 if is_whole else np.float64

    def _initial_array(self, initial: ArrayLike | None, out: NDArray[Any]) -> NDArray[np.float64] | None:
        if initial is None:
            return None
        array = np.require(arguments.table_of_shape("initial", initial, self._shape), np.float64, ["C", "A"])
        return array.copy() if np.may_share_memory(array, out) else array

    def field(
        self,
        sources: Cells | None = None,
        *,
        to: bool = False,
        values: ArrayLike | None = None,
        initial: ArrayLike | None = None,
        within: float | None = None,
        blocked: Cells | None = None,
        extra: Extra | None = None,
        facing: Facing | None = None,
        headings: bool = False,
        dtype: DTypeLike | None = None,
        unreached: float = -1,
        out: NDArray[Any] | None = None,
        threads: int | None = None,
        **rules: Unpack[Rules],
    ) -> NDArray[Any]:
        """Every cell's distance from the nearest source, or with `to`, to it.

        values     what each source counts before any step
        initial    such a value for every cell, with inf for none; beside the sources, or in their place
        headings   with a `turn_cost`, the field is rows x cols x 4, for down, right, up and left: the cost to
                   stand there facing that way or, with `to`, the cost from there
        facing     the heading at the sources or, with `to`, at each cell
        unreached  what walls and cells out of reach hold: -1, or inf, which values below 0 need
        dtype      int16, int32, float32 or float64; by default int32 where every step costs 1. A distance
                   that does not fit raises ValueError. float32 may be summed in single precision.
        out        an array to fill, such as one in shared memory; it may be `initial`

        Threads share a large field with eight moves or costs.
        """
        rule = rule_of(rules, self._shape)
        cells = some("sources", sources, self._shape) if initial is None else packed(sources, self._shape)
        flags = arguments.unreached_flag(unreached) | (arguments.HEADINGS if headings else 0)
        query = self._field_query(cells, to, values, within, blocked, extra, flags, heading_of(facing, rule))
        field = arguments.room_for(
            self._field_shape(headings),
            out,
            dtype,
            self._usual_dtype(rule, query) if initial is None else np.float64,
        )
        kind, count = arguments.field_type(field.dtype), arguments.thread_count(threads)
        self._core.field(query, rule.packed, kind, count, field, self._initial_array(initial, field), None)
        return field

    def nearest(
        self,
        sources: Cells,
        *,
        to: bool = False,
        values: ArrayLike | None = None,
        within: float | None = None,
        blocked: Cells | None = None,
        extra: Extra | None = None,
        dtype: DTypeLike | None = None,
        unreached: float = -1,
        out: NDArray[Any] | None = None,
        threads: int | None = None,
        **rules: Unpack[Rules],
    ) -> Nearest:
        """Which source gives each cell its distance, and the field. Of sources that tie, the first wins."""
        rule, cells = rule_of(rules, self._shape), some("sources", sources, self._shape)
        query = self._field_query(
            cells, to, values, within, blocked, extra, arguments.unreached_flag(unreached)
        )
        field = arguments.room_for(self._shape, out, dtype, self._usual_dtype(rule, query))
        labels, kind = np.empty(self._shape, np.int32), arguments.field_type(field.dtype)
        self._core.field(query, rule.packed, kind, arguments.thread_count(threads), field, None, labels)
        return Nearest(labels, field)

    def fields(
        self,
        sources: Cells,
        *,
        to: bool = False,
        within: float | None = None,
        blocked: Cells | None = None,
        extra: Extra | None = None,
        facing: Facing | None = None,
        headings: bool = False,
        dtype: DTypeLike | None = None,
        unreached: float = -1,
        out: NDArray[Any] | None = None,
        errors: Errors = "raise",
        threads: int | None = None,
        **rules: Unpack[Rules],
    ) -> NDArray[Any]:
        """A field for each source, stacked along a new first axis.

        With errors="skip", a bad source reaches nothing.
        """
        rule, cells = rule_of(rules, self._shape), cell_bytes(sources, self._shape, in_batch=True)
        flags = arguments.unreached_flag(unreached) | (arguments.HEADINGS if headings else 0)
        query = self._field_query(cells, to, None, within, blocked, extra, flags, heading_of(facing, rule))
        shape = cell_count(cells), *self._field_shape(headings)
        stack = arguments.room_for(shape, out, dtype, self._usual_dtype(rule, query))
        kind, skips = arguments.field_type(stack.dtype), arguments.choice("errors", errors, arguments.ERRORS)
        self._core.field_batch(query, rule.packed, kind, arguments.thread_count(threads), skips, stack)
        return stack

    def flow(
        self,
        targets: Cells | None = None,
        *,
        values: ArrayLike | None = None,
        initial: ArrayLike | None = None,
        within: float | None = None,
        blocked: Cells | None = None,
        extra: Extra | None = None,
        out: NDArray[np.int8] | None = None,
        threads: int | None = None,
        **rules: Unpack[Rules],
    ) -> NDArray[np.int8]:
        """Each cell's next step toward the targets: a keypad digit (8 is up, 5 is there), or -1."""
        cells = some("targets", targets, self._shape) if initial is None else packed(targets, self._shape)
        query = self._field_query(cells, True, values, within, blocked, extra, 0)
        flow, count = arguments.room_for(self._shape, out, np.int8, np.int8), arguments.thread_count(threads)
        self._core.field(
            query,
            rule_of(rules, self._shape).packed,
            arguments.FLOW,
            count,
            flow,
            self._initial_array(initial, flow),
            None,
        )
        return flow

    def _field_array(self, field: ArrayLike) -> NDArray[Any]:
        return np.require(arguments.table_of_shape("the field", field, self._shape), None, ["C", "A"])

    def field_path(
        self,
        field: ArrayLike,
        *,
        start: Cells | None = None,
        target: Cells | None = None,
        sources: Cells | None = None,
        values: ArrayLike | None = None,
        initial: ArrayLike | None = None,
        unreached: float = -1,
        blocked: Cells | None = None,
        extra: Extra | None = None,
        waypoints: bool = False,
        **rules: Unpack[Rules],
    ) -> Route | None:
        """Reads a route off a field or a flow, made with the same arguments. Give the end that it lacks.

        That is `start` for a flow or a field with to=True, and otherwise `target`. `sources` are needed only
        if they had `values` or were opened. The cost is that of the steps alone.
        """
        if (start is None) == (target is None):
            raise TypeError("give one of start= and target=: the end that the field lacks")
        rule, array = rule_of(rules, self._shape), self._field_array(field)
        kind = arguments.FLOW if array.dtype == np.int8 else arguments.field_type(array.dtype)
        to = target is None
        flags = arguments.PATH | arguments.unreached_flag(unreached) | arguments.shape_flags(waypoints)
        starts, targets, *rest = self._field_query(
            packed(sources, self._shape), to, values, None, blocked, extra, flags
        )
        query: Any = (
            (packed(start, self._shape), targets, *rest)
            if to
            else (starts, packed(target, self._shape), *rest)
        )
        answer = self._core.field_route(query, rule.packed, kind, array, self._initial_array(initial, array))
        return route_or_none(self, rule, query, answer)

    def regions(self, **rules: Unpack[Rules]) -> NDArray[np.int32]:
        """Labels the cells that can reach each other, from 0 in reading order. Walls are -1."""
        labels = np.empty(self._shape, np.int32)
        self._core.regions(rule_of(rules, self._shape).packed, labels)
        return labels
