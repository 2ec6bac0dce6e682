"""Every lattice, flat or in levels, gives what a plain search of its graph does."""

import pickle
from typing import NamedTuple

import numpy as np
import pytest
from bitmaze import Exit, Grid, Move, Volume
from lattice_reference import FACINGS, Graph

FLAT_RULES = [
    *({"moves": f"hex-{parity}-{axis}"} for parity in ("odd", "even") for axis in "rq"),
    {"moves": "hex-odd-r", "wrap": "both"},
    {"moves": "knight"},
    {"moves": "knight", "wrap": "cols", "cost_rule": "mean"},
    {"moves": [(0, 1), (1, 0), (-2, -1)]},
    {"moves": np.array([(0, 3), (1, -1), (-1, 0)])},
    {"moves": [Move((2, 1), 2.5, needs=[(1, 0)]), Move((0, -1), 0.5), (-1, 0), Move((0, 2), needs=[(0, 1)])]},
    {"wrap": "rows"},
    {"moves": 8, "wrap": "both", "cell_size": (2, 3)},
    {"turn_cost": 2},
    {"turn_cost": 0.75, "wrap": "cols"},
    {},
]
VOLUME_RULES = [
    {},
    {"moves": 18},
    {"moves": 26},
    {"moves": 26, "corners": "always", "cost_rule": "mean"},
    {"moves": 18, "cell_size": (5, 2, 3)},
    {"moves": 6, "wrap": "both"},
    {"moves": [(1, 0, 1), (0, 1, 0), (0, -1, -1), Move((-1, 0, 0), 3, needs=[(0, 0, 1)])]},
]


class World(NamedTuple):
    map: Grid | Volume
    graph: Graph
    rules: dict
    facing: str | None
    cells: list
    """Six that are floor."""


def make_world(axes, rules, seed):
    """The seed's lowest bits give it costs, links and closed exits."""
    random = np.random.default_rng(seed)
    shape = (*random.integers(2, 5, axes - 2), *2 * random.integers(3, 7 if axes == 2 else 5, 2))
    costs = random.choice([0, 1, 2.5, 7] if seed & 1 else [0, 1, 1, 1], shape)
    floor = list(map(tuple, random.permutation(np.argwhere(costs)).tolist()))
    kind = Grid if axes == 2 else Volume
    terrain, exits = kind(costs=costs) if seed & 1 else kind(floor=costs), None
    if seed & 2:
        rules = {**rules, "links": [(floor[i + 3], floor[i + 7], cost) for i, cost in enumerate([0, 1, 4.5])]}
    if seed & 4:
        exits = np.where(random.random(shape) < 0.3, random.integers(0, 2**32, shape), Exit.ALL)
        terrain.set_exits((slice(None),) * axes, exits)
    facing = [None, *FACINGS][seed % 5] if "turn_cost" in rules else None
    return World(terrain, Graph(costs, exits, **rules), rules, facing, floor[:6])


@pytest.fixture(
    scope="module",
    params=[
        (axes, rules, 8 * number + extras)
        for axes, all_rules in ((2, FLAT_RULES), (3, VOLUME_RULES))
        for number, rules in enumerate(all_rules)
        for extras in (0, 1, 2, 4, 7)
    ],
    ids=str,
)
def world(request):
    return make_world(*request.param)


def close(found, expected):
    return np.shape(found) == np.shape(expected) and np.allclose(found, expected, rtol=1e-9, atol=0)


def marked(lengths):
    return np.where(np.isinf(lengths), -1, lengths)


def check_route(world, route, start, target, length):
    assert (route is None) == (length == np.inf)
    if route is not None:
        assert (route.start, route.target, route.steps) == (start, target, len(route.cells) - 1)
        assert close(route.cost, length)
        assert close(world.graph.walk(route.cells, world.facing), length)
        assert close(world.map.verify(route.cells, **world.rules), world.graph.walk(route.cells))


def test_routes_batches_and_matrices(world):
    terrain, graph, rules, facing, cells = world
    rules = {**rules, "facing": facing}
    fields = [graph.field([(start, 0)], facing=facing) for start in cells[:2]]
    lengths = np.array([[field[target] for target in cells] for field in fields])
    assert close(terrain.matrix(cells[:2], cells, **rules), marked(lengths))
    assert close(terrain.matrix(cells[:2], cells[5], **rules), marked(lengths[:, 5:]))
    assert close(terrain.distances(cells[0], cells, **rules), marked(lengths[0]))
    routes = terrain.paths(cells[1], np.array(cells), **rules)
    for target, first, second, route in zip(cells, *lengths, routes, strict=True):
        check_route(world, terrain.path(cells[0], target, **rules), cells[0], target, first)
        check_route(world, route, cells[1], target, second)
        assert terrain.distance(cells[0], target, **rules) == (
            None if first == np.inf else pytest.approx(first)
        )


@pytest.mark.parametrize("to", [False, True])
def test_fields(world, to):
    terrain, graph, rules, facing, cells = world
    rules = {**rules, "facing": facing, "to": to}
    alone = np.array([graph.field([(cell, 0)], to, facing) for cell in cells[:2]])
    assert close(terrain.fields(cells[:2], **rules), marked(alone))
    assert close(terrain.field(cells[0], within=3.3, **rules), np.where(alone[0] <= 3.3, alone[0], -1))
    initial = np.full(terrain.shape, np.inf)
    initial[cells[1]] = 0.25
    both = terrain.field(cells[0], values=[3], initial=initial, unreached=np.inf, **rules)
    assert close(both, np.minimum(alone[0] + 3, alone[1] + 0.25))
    if "turn_cost" in rules:
        tables = marked([graph.table([(cell, 0)], to, facing) for cell in cells[:2]])
        assert close(terrain.field(cells[0], headings=True, **rules), tables[0])
        assert close(terrain.fields(cells[:2], headings=True, **rules), tables)


def test_several_ends_with_values_among_blocked_cells_and_extra_costs(world):
    terrain, graph, rules, facing, cells = world
    costs = graph.costs.astype(float)
    costs[cells[4]] = 0
    costs[cells[5]] += 2
    field = Graph(costs, graph.exits, **rules).field([(cells[0], 1.5), (cells[1], 0)], facing=facing)
    length = min(field[cells[2]], field[cells[3]] + 0.25)
    query = {"start_values": [1.5, 0], "target_values": [0, 0.25], "blocked": [cells[4]], "facing": facing}
    found = terrain.distance(cells[:2], cells[2:4], extra={cells[5]: 2}, **query, **rules)
    assert found == (None if length == np.inf else pytest.approx(length))


def test_maps_and_routes_pickle_whole(world):
    terrain, graph, rules, facing, cells = world
    field = graph.field([(cells[0], 0)], facing=facing)
    farthest = tuple(map(int, np.unravel_index(marked(field).argmax(), field.shape)))
    route = terrain.path(cells[0], farthest, facing=facing, **rules)
    twin, route_twin = pickle.loads(pickle.dumps((terrain, route)))
    assert type(twin) is type(terrain)
    assert np.array_equal(twin.costs, terrain.costs) and np.array_equal(twin.exits, terrain.exits)
    check_route(world._replace(map=twin), route_twin, cells[0], farthest, field[farthest])
    # Drawing walks the route again, under the rules that came with it.
    assert route_twin.draw("svg") == route.draw("svg")
