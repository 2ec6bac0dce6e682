"""Further one-way steps, such as stairs and portals."""

import functools
from collections.abc import Sequence
from typing import Any, NamedTuple, TypeAlias

import numpy as np
from numpy.typing import NDArray

from ._arguments import number_array
from ._cells import FORMS, INT32_MAX, Shape, cell_bytes, unstacked

Links: TypeAlias = Sequence[tuple[Sequence[int], Sequence[int], float] | Sequence[float]] | NDArray[Any]
"""Each is (start, end, cost), or a flat row of those numbers, as in an (n, 5) array; in a volume, (n, 7)."""

_BMZ_LINK = np.dtype([("ends", np.int32, (2, 2)), ("cost", np.float64)])


class PackedLinks(NamedTuple):
    packed: bytes
    all_cost_one: bool


def _table(links: Any, axes: int) -> NDArray[Any]:
    form = f"a link is (start, end, cost), with cells as {FORMS[axes]}, or a row of those numbers"
    try:
        if not isinstance(links, np.ndarray):
            links = np.array([_row(link, axes) for link in links])
    except (TypeError, ValueError):
        raise ValueError(form) from None
    table = number_array("links", links)
    if table.shape != (0,) and table.shape[1:] != (2 * axes + 1,):
        raise ValueError(form)
    return table.reshape(-1, 2 * axes + 1)


def _row(link: Any, axes: int) -> Any:
    is_nested = len(link) == 3 and len(link[0]) == len(link[1]) == axes
    return (*link[0], *link[1], link[2]) if is_nested else link


def _pack(links: Any, shape: Shape) -> PackedLinks:
    table = _table(links, len(shape))
    ends, costs = table[:, :-1].reshape(-1, len(shape)), table[:, -1]
    if (ends != np.round(ends)).any():
        raise TypeError("a link's cells are whole numbers")
    if (abs(ends.astype(np.float64)) > INT32_MAX).any():
        raise IndexError("a link is far off the map")
    try:
        cells = cell_bytes(ends.astype(np.int32), shape)
    except IndexError as error:
        raise IndexError(f"in a link, {error}") from None
    records = np.empty(len(table), _BMZ_LINK)
    records["ends"], records["cost"] = np.frombuffer(cells, np.int32).reshape(-1, 2, 2), costs
    return PackedLinks(records.tobytes(), bool((costs == 1).all()))


# Few, since each may be large.
_recall = functools.lru_cache(maxsize=8)(_pack)


def packed_links(links: Any, shape: Shape) -> PackedLinks:
    if isinstance(links, list | tuple):
        try:
            return _recall(tuple(links), shape)
        except TypeError:  # a list within cannot be remembered; any other cause is raised again
            pass
    return _pack(links, shape)


def link_table(starts: NDArray[Any], ends: NDArray[Any], costs: NDArray[Any], shape: Shape) -> NDArray[Any]:
    """Flat rows, from the library's cells."""
    return np.column_stack((unstacked(starts, shape), unstacked(ends, shape), costs))


def unpacked_links(links: bytes, shape: Shape) -> NDArray[np.float64]:
    records = np.frombuffer(links, _BMZ_LINK)
    return link_table(records["ends"][:, 0], records["ends"][:, 1], records["cost"], shape)
