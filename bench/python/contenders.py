"""How each peer does each task. All that can be built ahead is, and a peer with several ways offers each."""

import math
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from typing import Any, TypeAlias

import numpy as np
from numpy.typing import NDArray

Cell: TypeAlias = tuple[int, int]
Rule: TypeAlias = dict[str, Any]

FOUR: Rule = {"moves": 4}
EIGHT: Rule = {"moves": 8}
CUTTING: Rule = {"moves": 8, "corners": "always"}
KING: Rule = {"moves": 8, "corners": "always", "diagonal": 1}


@dataclass(frozen=True)
class Task:
    name: str
    fields: bool = False
    eight: bool = False
    weighted: bool = False


@dataclass(frozen=True)
class Way:
    """`run` is timed. `read` is not: it turns the result into a route's cells, or a field."""

    name: str
    rule: Rule
    run: Callable[[Cell, Cell], Any]
    read: Callable[[Any, Cell], Any] = lambda result, start: result


Costs: TypeAlias = NDArray[np.int8]
"""The cost of stepping onto each cell; 0 is a wall."""


def tcod_ways(costs: Costs, task: Task) -> Iterator[Way]:
    import tcod.path

    rule, diagonal = (KING, 1) if task.eight else (FOUR, 0)

    def fill(start: Cell, _: Cell) -> Any:
        field = tcod.path.maxarray(costs.shape, dtype=np.int32)
        field[start] = 0
        return tcod.path.dijkstra2d(field, costs, 1, diagonal, out=field)

    if task.fields:
        yield Way("dijkstra2d", rule, fill, lambda field, _: np.where(field == 2**31 - 1, np.inf, field))
        return
    finder = tcod.path.Pathfinder(tcod.path.SimpleGraph(cost=costs, cardinal=1, diagonal=diagonal))

    def find(start: Cell, target: Cell) -> Any:
        finder.clear()
        finder.add_root(start)
        return finder.path_to(target)

    yield Way("Pathfinder", rule, find)
    star = tcod.path.AStar(costs, math.sqrt(2) * diagonal)
    yield Way(
        "AStar",
        CUTTING if task.eight else FOUR,
        lambda start, target: star.get_path(*start, *target),
        lambda cells, start: [start, *cells],
    )


def scikit_image_ways(costs: Costs, task: Task) -> Iterator[Way]:
    from skimage.graph import MCP, MCP_Geometric

    kind, rule = (MCP_Geometric, CUTTING) if task.eight else (MCP, FOUR)
    graph = kind(np.where(costs > 0, costs, -1.0), fully_connected=task.eight)

    def find(start: Cell, target: Cell) -> Any:
        graph.find_costs([start], [target])
        return graph.traceback(target)

    if task.fields:
        # MCP charges for the first cell too.
        yield Way(
            kind.__name__,
            rule,
            lambda start, _: graph.find_costs([start])[0],
            lambda field, start: field - field[start],
        )
    else:
        yield Way(kind.__name__, rule, find)


def sparse_graph(costs: Costs, eight: bool) -> Any:
    from scipy.sparse import csr_array

    floor = np.pad(costs > 0, 1)
    rows, cols = np.nonzero(costs)
    tails, heads, weights = [], [], []
    for down, right in [(0, 1), (1, 0), (0, -1), (-1, 0), (1, 1), (1, -1), (-1, 1), (-1, -1)][
        : 4 + 4 * eight
    ]:
        legal = floor[rows + 1 + down, cols + 1 + right]
        legal &= floor[rows + 1 + down, cols + 1] & floor[rows + 1, cols + 1 + right]
        tails.append((rows * costs.shape[1] + cols)[legal].astype(np.int32))
        heads.append(tails[-1] + down * costs.shape[1] + right)
        weights.append(costs.ravel()[heads[-1]] * math.hypot(down, right))
    edges = np.concatenate(tails), np.concatenate(heads)
    return csr_array((np.concatenate(weights), edges), shape=(costs.size, costs.size))


def scipy_ways(costs: Costs, task: Task) -> Iterator[Way]:
    from scipy.sparse.csgraph import breadth_first_order, dijkstra

    graph, rule, width = sparse_graph(costs, task.eight), EIGHT if task.eight else FOUR, costs.shape[1]
    breadth_first = not task.eight and not task.weighted

    def fill(start: Cell, _: Cell) -> Any:
        return dijkstra(graph, indices=start[0] * width + start[1]).reshape(costs.shape)

    def find(start: Cell, target: Cell) -> list[int]:
        source, nodes = start[0] * width + start[1], [target[0] * width + target[1]]
        if breadth_first:
            parents = breadth_first_order(graph, source)[1]
        else:
            parents = dijkstra(graph, indices=source, return_predecessors=True)[1]
        while nodes[-1] != source:
            nodes.append(parents.item(nodes[-1]))
        return nodes[::-1]

    if task.fields:
        yield Way("dijkstra", rule, fill)
    else:
        name = "breadth_first_order" if breadth_first else "dijkstra"
        yield Way(name, rule, find, lambda nodes, _: [divmod(node, width) for node in nodes])


def pyastar2d_ways(costs: Costs, task: Task) -> Iterator[Way]:
    import pyastar2d

    if not task.fields:
        weights = np.where(costs > 0, costs, np.inf).astype(np.float32)
        yield Way(
            "astar_path",
            KING if task.eight else FOUR,
            lambda start, target: pyastar2d.astar_path(weights, start, target, allow_diagonal=task.eight),
        )


def dijkstra3d_ways(costs: Costs, task: Task) -> Iterator[Way]:
    import dijkstra3d

    # It copies any array that is not in Fortran's order.
    floor = np.asfortranarray(costs > 0)
    weights = np.asfortranarray(np.where(costs > 0, costs, np.inf), np.float32)
    rule, moves = (KING, 8) if task.eight else (FOUR, 4)

    def search(function: Any, data: NDArray[Any], **options: Any) -> Callable[[Cell, Cell], Any]:
        return lambda start, target: function(data, start, target, connectivity=moves, **options)

    if task.fields and task.eight:
        fill = dijkstra3d.euclidean_distance_field
        yield Way("euclidean_distance_field", CUTTING, lambda start, _: fill(floor, start))
    elif task.fields:
        fill = dijkstra3d.distance_field
        yield Way("distance_field", rule, lambda start, _: fill(weights, start, connectivity=6))
    else:
        yield Way("compass", rule, search(dijkstra3d.dijkstra, weights, compass=True, compass_norm=1))
        yield Way("bidirectional", rule, search(dijkstra3d.dijkstra, weights, bidirectional=True))
        if not task.weighted:
            binary = search(dijkstra3d.binary_dijkstra, floor, background_color=0, euclidean_metric=False)
            yield Way("binary_dijkstra", rule, binary)


def w9_pathfinding_ways(costs: Costs, task: Task) -> Iterator[Way]:
    from w9_pathfinding import envs, pf

    # Its resumable searches give one cell's distance at a call, and no array.
    if task.fields:
        return
    moves = envs.DiagonalMovement
    grid = envs.Grid(
        np.where(costs > 0, costs, -1).T.tolist(),  # its cells are (x, y)
        diagonal_movement=moves.only_when_no_obstacle if task.eight else moves.never,
        diagonal_movement_cost_multiplier=math.sqrt(2),
    )
    for kind in pf.AStar, pf.BiAStar, pf.BiDijkstra if task.eight or task.weighted else pf.BiBFS:
        yield Way(kind.__name__, EIGHT if task.eight else FOUR, kind(grid).find_path)


def semita_ways(costs: Costs, task: Task) -> Iterator[Way]:
    import semita

    floor = costs > 0
    # It has no four moves, and so cannot do the tasks with costs either.
    if task.eight and task.fields:
        yield Way(
            "cheapest_paths_from", EIGHT, lambda start, _: semita.cheapest_paths_from(floor, start).costs
        )
    elif task.eight:
        yield Way(
            "cheapest_path", EIGHT, lambda start, target: semita.cheapest_path(floor, start, target).tiles
        )


def nano_astar_ways(costs: Costs, task: Task) -> Iterator[Way]:
    from nano_astar import astar

    if not task.fields and not task.weighted:
        walls = (costs == 0).astype(np.uint8)
        rule, heuristic = (EIGHT, "octile") if task.eight else (FOUR, "manhattan")
        yield Way(
            "astar",
            rule,
            lambda start, target: astar(walls, start, target, heuristic=heuristic, diagonal=task.eight)[0],
        )


PEERS: dict[str, Callable[[Costs, Task], Iterator[Way]]] = {
    "tcod": tcod_ways,
    "scikit-image": scikit_image_ways,
    "scipy": scipy_ways,
    "pyastar2d": pyastar2d_ways,
    "dijkstra3d": dijkstra3d_ways,
    "w9-pathfinding": w9_pathfinding_ways,
    "semita": semita_ways,
    "nano-astar": nano_astar_ways,
}
"""By the name of the distribution."""
