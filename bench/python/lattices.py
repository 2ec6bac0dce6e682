"""Races bitmaze on hexagons, knights and volumes, on one thread, with answers compared. Prints Markdown.

Each side's map is made beforehand. For a pair, both give the whole route, and tcod gets the quickest of the
heuristics that keep it exact.
"""

import argparse
import itertools
from collections.abc import Iterator
from functools import partial
from importlib import metadata
from pathlib import Path
from typing import Any, NamedTuple

import bitmaze
import dijkstra3d
import numpy as np
import tcod.path
from numpy.typing import NDArray
from peers import print_table
from skimage import graph
from switching import FLOAT32_TOLERANCE, TCOD_NONE, Row, expect_same, row_of, timed

PAIRS, FIELDS = 20, 3
SHARE_OF_WALLS = 0.2
# tcod counts in whole numbers, and a knight's heuristics need halves and thirds of a step.
TCOD_STEP = 6
AROUND_A_VOXEL = [offset for offset in itertools.product((-1, 0, 1), repeat=3) if any(offset)]


class Lattice(NamedTuple):
    moves: Any
    edges: list[tuple[tuple[int, int], int | None]]
    """Each offset, with the parity of the rows that have it, or None for all."""
    heuristics: list[tuple[int, int]]
    """tcod's cardinal and diagonal; (0, 0) is none."""


FLAT_LATTICES = {
    "Hexagons": Lattice(
        "hex-odd-r",
        [((0, side), None) for side in (-1, 1)]
        + [((side, 0), None) for side in (-1, 1)]
        + [((side, 2 * parity - 1), parity) for side in (-1, 1) for parity in (0, 1)],
        [(0, 0), (6, 6)],
    ),
    "Knights": Lattice(
        "knight",
        [((row, col), None) for row, col in itertools.product(range(-2, 3), repeat=2) if abs(row * col) == 2],
        [(0, 0), (3, 3), (2, 4)],
    ),
}


def with_costs(floor: NDArray[np.bool_]) -> NDArray[np.int8]:
    """From 1 to 9, and 0 at walls."""
    return np.random.default_rng(2).integers(1, 10, floor.shape, np.int8) * floor


def connected_cells(terrain: bitmaze.Grid | bitmaze.Volume, count: int, **rule: Any) -> list[tuple[int, ...]]:
    """Of the largest region that a few tries find."""
    random, floor = np.random.default_rng(1), np.flatnonzero(~terrain.walls)
    seeds = np.column_stack(np.unravel_index(random.choice(floor, 3), terrain.shape))
    region = max((np.flatnonzero(terrain.field(seed, **rule) >= 0) for seed in seeds), key=len)
    cells = np.column_stack(np.unravel_index(random.choice(region, count), terrain.shape))
    return list(map(tuple, cells.tolist()))


def tcod_graph(lattice: Lattice, costs: NDArray[np.int8], heuristic: tuple[int, int]) -> Any:
    custom, parities = tcod.path.CustomGraph(costs.shape), np.indices(costs.shape)[0] % 2
    for offset, parity in lattice.edges:
        condition = None if parity is None else (parities == parity).astype(np.int8)
        custom.add_edge(offset, TCOD_STEP, cost=costs, condition=condition)
    custom.set_heuristic(cardinal=heuristic[0], diagonal=heuristic[1])
    return custom


def tcod_finder(custom: Any, start: tuple[int, ...]) -> Any:
    finder = tcod.path.Pathfinder(custom)
    finder.add_root(start)
    return finder


def tcod_route(custom: Any, start: tuple[int, ...], target: tuple[int, ...]) -> Any:
    return tcod_finder(custom, start).path_to(target)


def tcod_field(custom: Any, start: tuple[int, ...]) -> Any:
    finder = tcod_finder(custom, start)
    finder.resolve()
    return finder.distance


def time_each(search: Any, queries: list[Any], repeats: int) -> tuple[float, list[Any]]:
    """The mean of each query's least time, and the answers."""
    runs = [timed(partial(search, *query), repeats) for query in queries]
    return sum(seconds for seconds, _ in runs) / len(runs), [answer for _, answer in runs]


def flat_rows(name: str, lattice: Lattice, costs: NDArray[np.int8], repeats: int) -> Iterator[Row]:
    grid = bitmaze.Grid(costs=costs) if costs.max() > 1 else bitmaze.Grid(floor=costs)
    cells = connected_cells(grid, 2 * PAIRS, moves=lattice.moves)
    pairs, sources = list(zip(cells[::2], cells[1::2], strict=True)), [(cell,) for cell in cells[:FIELDS]]
    graphs = [tcod_graph(lattice, costs, heuristic) for heuristic in lattice.heuristics]

    ours, routes = time_each(partial(grid.path, moves=lattice.moves), pairs, repeats)
    heats = [time_each(partial(tcod_route, custom), pairs, repeats) for custom in graphs]
    for _, paths in heats:
        lengths = [grid.verify(path, moves=lattice.moves) for path in paths]
        expect_same(name, np.array([route.cost for route in routes]), np.array(lengths), 0)
    yield row_of(f"{name}, pairs", "tcod", min(seconds for seconds, _ in heats), ours)

    ours, found = time_each(partial(grid.field, moves=lattice.moves, threads=1), sources, repeats)
    theirs, fields = time_each(partial(tcod_field, graphs[0]), sources, repeats)
    expected = np.array(fields)
    expect_same(name, np.array(found), np.where(expected == TCOD_NONE, -1, expected / TCOD_STEP), 0)
    yield row_of(f"{name}, fields", "tcod", theirs, ours)


def volume_rows(floor: NDArray[np.bool_], repeats: int, races_mcp: bool) -> Iterator[Row]:
    """Every peer cuts corners. dijkstra3d gets the transposes, which are in its own order of memory."""
    costs = np.where(floor, with_costs(floor), np.float32(np.inf))
    plain, weighted = bitmaze.Volume(floor=floor), bitmaze.Volume(costs=costs)
    true_lengths: dict[str, Any] = {"moves": 26, "corners": "always"}
    source = connected_cells(plain, 1)[0]

    def field_of(volume: bitmaze.Volume, dtype: Any = np.float32, **rule: Any) -> tuple[float, NDArray[Any]]:
        return timed(lambda: volume.field(source, dtype=dtype, unreached=np.inf, threads=1, **rule), repeats)

    ours, found = field_of(plain, **true_lengths)
    theirs, field = timed(lambda: dijkstra3d.euclidean_distance_field(floor.T, source[::-1]).T, repeats)
    expect_same("euclidean_distance_field", found, field, FLOAT32_TOLERANCE)
    yield row_of("26 moves, a field", "dijkstra3d", theirs, ours)

    # With costs, each of its 26 moves is 1 long.
    ours, found = field_of(weighted, moves=AROUND_A_VOXEL)
    theirs, field = timed(lambda: dijkstra3d.distance_field(costs.T, source[::-1]).T, repeats)
    expect_same("distance_field", found, field, 0)
    yield row_of("26 moves of length 1 with costs, a field", "dijkstra3d", theirs, ours)
    ours = field_of(weighted, **true_lengths)[0]
    yield row_of("The same, but bitmaze takes true lengths; not compared", "dijkstra3d", theirs, ours)

    if races_mcp:
        solver: Any = graph.MCP_Geometric
        mcp = solver(costs.astype(np.float64))
        ours, found = field_of(weighted, np.float64, cost_rule="mean", **true_lengths)
        theirs, field = timed(lambda: mcp.find_costs([source])[0], 1)
        expect_same("MCP_Geometric", found, field, 1e-12)
        yield row_of("26 moves with mean costs, a field in float64", "MCP_Geometric", theirs, ours)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("volume", nargs="?", type=Path, help="such as a .3dmap; with none, one is generated")
    parser.add_argument("--side", type=int, default=512, help="of the flat maps (%(default)s)")
    parser.add_argument("--volume-side", type=int, default=128, help="of a generated volume (%(default)s)")
    parser.add_argument("--repeats", type=int, default=3, help="the least time counts (%(default)s)")
    parser.add_argument("--only", choices=["flat", "volume"], help="race just one kind of map")
    parser.add_argument("--no-mcp", action="store_true", help="leave out scikit-image, which is slow")
    options = parser.parse_args()
    packages = "bitmaze", "tcod", "dijkstra3d", "scikit-image"
    print(", ".join(f"{name} {metadata.version(name)}" for name in packages) + ".\n")
    rows: list[Row] = []
    if options.only != "volume":
        floor = np.random.default_rng(1).random((options.side,) * 2) >= SHARE_OF_WALLS
        for name, lattice in FLAT_LATTICES.items():
            rows += flat_rows(name, lattice, floor.astype(np.int8), options.repeats)
            rows += flat_rows(f"{name} with costs", lattice, with_costs(floor), options.repeats)
    if options.only != "flat":
        if options.volume:
            floor = ~bitmaze.load(options.volume).volume.walls
        else:
            floor = np.random.default_rng(1).random((options.volume_side,) * 3) >= SHARE_OF_WALLS
        rows += volume_rows(floor, options.repeats, not options.no_mcp)
    print_table(["Job", "Peer", "Its time, ms", "bitmaze, ms", "Speed-up"], rows)


if __name__ == "__main__":
    main()
