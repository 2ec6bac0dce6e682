"""Straight lines among walls, in exact arithmetic, and sharing nothing with the library."""

import math
from fractions import Fraction
from itertools import combinations, pairwise, product

import numpy as np
from scipy.sparse.csgraph import dijkstra

HALF = Fraction(1, 2)


def is_closed(walls, row, col):
    return not (0 <= row < walls.shape[0] and 0 <= col < walls.shape[1]) or walls[row, col]


def closed_around(walls, place):
    """For each of the one, two or four cells that touch the place, in reading order."""
    spans = (range(math.ceil(part - HALF), math.floor(part + HALF) + 1) for part in place)
    return [bool(is_closed(walls, *cell)) for cell in product(*spans)]


def is_passable(walls, place):
    closed = closed_around(walls, place)
    return not all(closed) and closed not in ([True, False, False, True], [False, True, True, False])


def is_clear(walls, a, b):
    """Cuts the line at every border of a cell, and looks at each cut and each piece."""
    a, b = [Fraction(float(part)) for part in a], [Fraction(float(part)) for part in b]
    cuts = {Fraction(0), Fraction(1)}
    for first, last, side in zip(a, b, walls.shape, strict=True):
        if first != last:
            cuts |= {(border - HALF - first) / (last - first) for border in range(side + 1)}
    cuts = sorted(cut for cut in cuts if 0 <= cut <= 1)
    return all(
        is_passable(walls, [first + share * (last - first) for first, last in zip(a, b, strict=True)])
        for share in cuts + [(before + after) / 2 for before, after in pairwise(cuts)]
    )


def euclidean_lengths(walls, ends):
    """Between all the ends, over the whole visibility graph; inf for no path."""
    corners = [(row + HALF, col + HALF) for row, col in np.ndindex(walls.shape)]
    places = [*ends, *(corner for corner in corners if sum(closed_around(walls, corner)) == 1)]
    graph = np.zeros((len(places), len(places)))
    for (i, a), (j, b) in combinations(enumerate(places), 2):
        graph[i, j] = math.dist(a, b) if is_clear(walls, a, b) else 0
    return dijkstra(graph, directed=False)[: len(ends), : len(ends)]


def length_of(polyline):
    return sum(math.dist(a, b) for a, b in pairwise(polyline))


def scattered(seed, shape=(8, 9), density=0.25, count=5):
    """Walls, and so many different cells of their floor."""
    random = np.random.default_rng(seed)
    walls = random.random(shape) < density
    return walls, random.permutation(np.argwhere(~walls))[:count]
