"""The jobs that keep a game programmer with tcod, and a map analyst with scikit-image. One thread each."""

import multiprocessing
import resource
import timeit
from collections.abc import Callable, Collection, Iterator
from typing import Any

import bitmaze
import numpy as np
from numpy.typing import NDArray

DUNGEON_SIDE, GOALS = 256, 5
RASTER_SIDE, SOURCES = 4000, 50
TCOD_NONE = np.iinfo(np.int32).max
# tcod's steps of 2 and 3.
TCOD_RULE: dict[str, Any] = {"moves": 8, "corners": "always", "cell_size": 2, "diagonal": 1.5}
MCP_RULE: dict[str, Any] = {"moves": 8, "corners": "always", "cost_rule": "mean"}
FLOAT32_TOLERANCE = 1e-4

Row = list[str]


def timed(job: Callable[[], NDArray[Any]], repeats: int) -> tuple[float, NDArray[Any]]:
    """The least time, and the last result."""
    results: list[NDArray[Any]] = [np.empty(0)]
    seconds = min(timeit.repeat(lambda: results.__setitem__(0, job()), number=1, repeat=repeats))
    return seconds, results[0]


def row_of(name: str, peer: str, theirs: float, ours: float) -> Row:
    return [name, peer, f"{1e3 * theirs:.3g}", f"{1e3 * ours:.3g}", f"{theirs / ours:.1f}"]


def expect_same(name: str, ours: NDArray[Any], theirs: NDArray[Any], tolerance: float) -> None:
    if not np.allclose(ours, theirs, rtol=tolerance, atol=0):
        raise SystemExit(f"the answers differ: {name}")


def dungeon_rows(kind: Any) -> Iterator[Row]:
    import tcod.path

    grid = bitmaze.generate(kind, DUNGEON_SIDE, DUNGEON_SIDE, seed=1).grid
    costs, random = (~grid.walls).astype(np.int8), np.random.default_rng(1)
    goals = random.permutation(np.argwhere(costs))[:GOALS]
    lures = np.full(grid.shape, np.inf)
    lures[*goals.T] = random.integers(0, 40, GOALS)
    chase = grid.field(goals[0], unreached=np.inf, **TCOD_RULE)
    fears = np.where(np.isfinite(chase), np.round(-1.2 * chase), np.inf)
    for name, initial in (f"A five-goal Dijkstra map, {kind}", lures), (f"A flee map, {kind}", fears):
        theirs, expected = tcod_map(tcod.path.dijkstra2d, initial, costs)
        ours, found = our_map(grid, initial)
        expect_same(name, found, expected, 0)
        yield row_of(name, "tcod", theirs, ours)


def tcod_map(dijkstra2d: Any, initial: NDArray[Any], costs: NDArray[Any]) -> tuple[float, NDArray[Any]]:
    values = np.where(np.isfinite(initial), initial, TCOD_NONE).astype(np.int32)
    seconds, field = timed(lambda: dijkstra2d(values, costs, 2, 3, out=np.empty_like(values)), 9)
    return seconds, np.where(field == TCOD_NONE, np.inf, field)


def our_map(grid: bitmaze.Grid, initial: NDArray[Any]) -> tuple[float, NDArray[Any]]:
    return timed(lambda: grid.field(initial=initial, unreached=np.inf, threads=1, **TCOD_RULE), 9)


def raster() -> tuple[NDArray[np.float32], NDArray[Any]]:
    """Rolling costs from 1 to 9, with noise. It is made row by row, so as to leave no peak of memory."""
    random, cols = np.random.default_rng(1), np.arange(RASTER_SIDE)
    costs = np.empty((RASTER_SIDE, RASTER_SIDE), np.float32)
    for row, line in enumerate(costs):
        line[:] = 4.5 + 2 * np.sin(row / 61) * np.cos(cols / 47) + 1.5 * np.sin((row + cols) / 173)
        line += random.random(RASTER_SIDE, np.float32)
    return costs, random.integers(0, RASTER_SIDE, (SOURCES, 2))


def our_raster(costs: NDArray[Any], sources: NDArray[Any], dtype: Any, **rule: Any) -> NDArray[Any]:
    return bitmaze.Grid(costs=costs).field(sources, dtype=dtype, threads=1, **rule)


def megabytes_in_single_precision() -> float:
    costs, sources = raster()
    before = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss
    our_raster(costs, sources, np.float32, **MCP_RULE)
    return (resource.getrusage(resource.RUSAGE_SELF).ru_maxrss - before) * 1024 / 1e6


def raster_rows(peers: Collection[str]) -> Iterator[Row]:
    """Each side's time runs from the array of costs to the field."""
    # A child inherits its parent's peak, so this comes before the peers raise that.
    with multiprocessing.get_context("forkserver").Pool(1) as pool:
        megabytes = pool.apply(megabytes_in_single_precision)
    costs, sources = raster()
    single, singles = timed(lambda: our_raster(costs, sources, np.float32, **MCP_RULE), 3)
    double, doubles = timed(lambda: our_raster(costs, sources, np.float64, **MCP_RULE), 3)
    expect_same("float32 and float64", singles, doubles, FLOAT32_TOLERANCE)
    times = {}
    if "scikit-image" in peers:
        from skimage import graph

        solver: Any = graph.MCP_Geometric
        times["MCP_Geometric"], field = timed(lambda: solver(costs).find_costs(sources)[0], 1)
        expect_same("MCP_Geometric", doubles, field, 1e-12)
    if "dijkstra3d" in peers:
        import dijkstra3d

        by_columns = np.asfortranarray(costs)  # or it would copy them

        times["dijkstra3d"], field = timed(
            lambda: dijkstra3d.distance_field(by_columns, sources, connectivity=8), 1
        )
        # It has no mean rule, and its diagonals are 1 long.
        by_its_rule = our_raster(costs, sources, np.float64, moves=8, corners="always", diagonal=1)
        expect_same("dijkstra3d", by_its_rule, field, FLOAT32_TOLERANCE)
    for peer, theirs in times.items():
        yield row_of(f"The raster in float32, with {megabytes:.0f} MB", peer, theirs, single)
        yield row_of("The raster in float64", peer, theirs, double)


def nearest_rows() -> Iterator[Row]:
    """Against bitmaze's own field, so the last column is the field's share of the time."""
    costs, sources = raster()
    caves = bitmaze.generate("caves", 2000, 2000, seed=1).grid
    floor = np.random.default_rng(1).permutation(np.argwhere(~caves.walls))[:SOURCES]
    yield nearest_row("Nearest of 50, on the raster", bitmaze.Grid(costs=costs), sources, **MCP_RULE)
    yield nearest_row("Nearest of 50, caves of 2000 x 2000, eight moves", caves, floor, moves=8)
    yield nearest_row("The same with four moves", caves, floor)


def nearest_row(name: str, grid: bitmaze.Grid, sources: NDArray[Any], **rule: Any) -> Row:
    alone = timed(lambda: grid.field(sources, threads=1, **rule), 5)[0]
    return row_of(
        name, "the field", alone, timed(lambda: grid.nearest(sources, threads=1, **rule).source, 5)[0]
    )


def switching_rows(peers: Collection[str]) -> list[Row]:
    dungeons = [row for kind in ("rooms", "caves") if "tcod" in peers for row in dungeon_rows(kind)]
    return [*dungeons, *raster_rows(peers), *nearest_rows()]
