"""Grids for Hypothesis to draw, and SciPy's answers on them."""

import itertools
import math

import numpy as np
from hypothesis import strategies as st
from hypothesis.extra import numpy as arrays
from scipy.sparse import csr_array
from scipy.sparse.csgraph import dijkstra

RULES = [{}] + [
    {"moves": 8, "corners": corners, "diagonal": diagonal}
    for corners in ("never", "one", "always")
    for diagonal in ("sqrt2", 1)
]


def step_cost(costs, here, there, moves=4, corners="never", diagonal="sqrt2"):
    """None where the step is not legal. A cost of 0 is a wall."""
    rows, cols = abs(here[0] - there[0]), abs(here[1] - there[1])
    if max(rows, cols) != 1 or not costs[here] or not costs[there]:
        return None
    if rows + cols == 1:
        return costs[there]
    walls = [costs[here[0], there[1]], costs[there[0], here[1]]].count(0)
    if moves == 4 or walls > ["never", "one", "always"].index(corners):
        return None
    return costs[there] * (math.sqrt(2) if diagonal == "sqrt2" else 1)


def scipy_field(costs, sources, to=False, **rule):
    graph = np.zeros((*costs.shape, *costs.shape))
    for here, down, right in itertools.product(np.ndindex(costs.shape), (-1, 0, 1), (-1, 0, 1)):
        there = here[0] + down, here[1] + right
        if 0 <= there[0] < costs.shape[0] and 0 <= there[1] < costs.shape[1]:
            graph[here + there] = step_cost(costs, here, there, **rule) or 0
    graph = graph.reshape(costs.size, costs.size)
    indices = [row * costs.shape[1] + col for row, col in sources]
    field = dijkstra(csr_array(graph.T if to else graph), indices=indices, min_only=True)
    return np.where(np.isinf(field), -1, field).reshape(costs.shape)


def check_route(costs, route, start, target, length, **rule):
    cells = [tuple(cell) for cell in route.cells.tolist()]
    assert (cells[0], cells[-1], len(cells) - 1) == (start, target, route.steps)
    assert math.isclose(sum(step_cost(costs, *step, **rule) for step in itertools.pairwise(cells)), length)
    assert math.isclose(route.cost, length)


@st.composite
def worlds(draw, values=(0, 1, 1)):
    """Costs, and four cells that are floor."""
    shape = draw(arrays.array_shapes(min_dims=2, max_dims=2, max_side=18))
    costs = np.random.default_rng(draw(st.integers(0, 2**32))).choice(np.array(values, float), shape)
    cell = st.tuples(st.integers(0, shape[0] - 1), st.integers(0, shape[1] - 1))
    cells = draw(st.lists(cell, min_size=4, max_size=4))
    for place in cells:
        costs[place] = values[-1]
    return costs, cells
