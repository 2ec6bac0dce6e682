"""Any lattice as a plain graph, written from the manual's words, and Dijkstra's search on it."""

import heapq
import itertools
import math
from collections import defaultdict

import numpy as np
from bitmaze import Move

FACINGS = "DRUL"
# In the order of the exits.
AROUND = [(1, 0), (0, 1), (-1, 0), (0, -1), (1, 1), (-1, 1), (-1, -1), (1, -1)]


def hexagon_centre(cell, layout):
    _, parity, axis = layout.split("-")
    line, place = cell if axis == "r" else cell[::-1]
    return line * math.sqrt(0.75), place + 0.5 * (line % 2 == (parity == "odd"))


def shifted(cell, offset):
    return tuple(a + b for a, b in zip(cell, offset, strict=True))


def moves_from(cell, moves, corners, sides):
    if not isinstance(moves, int | str):
        return [move if isinstance(move, Move) else Move(tuple(move)) for move in moves]
    if moves == "knight":
        return [Move(leap) for leap in itertools.product(range(-2, 3), repeat=2) if abs(math.prod(leap)) == 2]
    if isinstance(moves, str):
        here = hexagon_centre(cell, moves)
        return [Move(by) for by in AROUND if math.dist(here, hexagon_centre(shifted(cell, by), moves)) < 1.1]
    found = []
    for axes in range(1, {4: 1, 6: 1, 8: 2, 18: 2, 26: 3}[moves] + 1):
        for offset in itertools.product((-1, 0, 1), repeat=len(cell)):
            if np.count_nonzero(offset) == axes:
                box = itertools.product(*({0, part} for part in offset)) if corners == "never" else ()
                found.append(Move(offset, math.hypot(*np.multiply(offset, sides)), list(box)))
    return found


def exit_numbers(moves):
    others = itertools.count(len(AROUND))
    for move in moves:
        is_around = not any(move.offset[:-2]) and tuple(move.offset[-2:]) in AROUND
        yield AROUND.index(tuple(move.offset[-2:])) if is_around else next(others)


class Graph:
    """A state is (cell, heading), with the one heading 0 where turns are free. A cost of 0 is a wall."""

    def __init__(self, costs, exits=None, *, links=(), turn_cost=0, **rules):
        self.costs, self.exits = costs, exits
        self.headings = range(4 if turn_cost else 1)
        self.edges = defaultdict(list)
        for cell in map(tuple, np.argwhere(costs).tolist()):
            for offset, there, weight in self.steps_from(cell, **rules):
                heading = AROUND.index(offset) if turn_cost else 0
                self.edges[cell, heading].append(((there, heading), weight))
            for heading, quarters in itertools.product(self.headings, (1, 3) if turn_cost else ()):
                self.edges[cell, heading].append(((cell, (heading + quarters) % 4), turn_cost))
        for (start, end, cost), heading in itertools.product(links, self.headings):
            if costs[start] and costs[end]:
                self.edges[start, heading].append(((end, heading), cost))

    def floor_at(self, cell, offset, wrap):
        *level, row, col = shifted(cell, offset)
        rows, cols = self.costs.shape[-2:]
        row = row % rows if wrap in ("rows", "both") else row
        there = *level, row, col % cols if wrap in ("cols", "both") else col
        is_on_map = all(0 <= part < side for part, side in zip(there, self.costs.shape, strict=True))
        return there if is_on_map and self.costs[there] else None

    def steps_from(self, cell, moves=None, corners="never", cell_size=1, cost_rule="enter", wrap=None):
        table = moves_from(cell, 2 * len(cell) if moves is None else moves, corners, cell_size)
        for move, number in zip(table, exit_numbers(table), strict=True):
            there = self.floor_at(cell, move.offset, wrap)
            is_allowed = self.exits is None or self.exits[cell] >> number & 1
            if there and is_allowed and all(self.floor_at(cell, need, wrap) for need in move.needs):
                paid = [there] if cost_rule == "enter" else [cell, there]
                yield move.offset, there, move.length * sum(self.costs[place] for place in paid) / len(paid)

    def faced(self, facing):
        return [FACINGS.index(facing)] if facing and len(self.headings) > 1 else list(self.headings)

    def table(self, values, to=False, facing=None):
        """The total of every state, from or to the cells that have values."""
        edges = defaultdict(list)
        for state, ways in self.edges.items():
            for other, weight in ways:
                edges[other if to else state].append((state if to else other, weight))
        headings = self.faced(None if to else facing)
        heap = sorted((value, (cell, heading)) for cell, value in values for heading in headings)
        totals = np.full((*self.costs.shape, len(self.headings)), np.inf)
        while heap:
            total, (cell, heading) = heapq.heappop(heap)
            if totals[*cell, heading] == np.inf:
                totals[*cell, heading] = total
                for other, weight in edges[cell, heading]:
                    heapq.heappush(heap, (total + weight, other))
        return totals

    def field(self, values, to=False, facing=None):
        return self.table(values, to, facing)[..., self.faced(facing if to else None)].min(axis=-1)

    def walk(self, cells, facing=None):
        """The cost of a route, step by step; inf if a step is not legal."""
        cells = list(map(tuple, cells.tolist()))
        totals = dict.fromkeys(self.faced(facing), 0)
        for here, there in itertools.pairwise(cells):
            for cell in here, here, there:  # up to two turns on the spot, and then the step
                after = dict(totals) if cell == here else {}
                for heading, total in totals.items():
                    for (end, way), weight in self.edges[here, heading]:
                        if end == cell:
                            after[way] = min(after.get(way, math.inf), total + weight)
                totals = after
        return min(totals.values(), default=math.inf)
