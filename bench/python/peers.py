"""Races bitmaze, on one thread and with nothing prepared, against other Python packages. Prints Markdown.

Each way of each peer answers seeded random queries in the map's largest region until its time is up. bitmaze
then answers the same queries under that peer's rule of movement, and the answers are compared.
"""

import argparse
import math
import platform
import time
import timeit
from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from importlib import metadata
from pathlib import Path
from statistics import geometric_mean
from typing import Any, Literal, get_args

import bitmaze
import numpy as np
from contenders import PEERS, Cell, Costs, Task, Way
from numpy.typing import NDArray
from switching import switching_rows

TASKS = [
    Task("Four moves, pairs"),
    Task("Four moves, fields", fields=True),
    Task("Eight moves, pairs", eight=True),
    Task("Eight moves, fields", eight=True, fields=True),
    Task("Four moves with costs from 1 to 9, pairs", weighted=True),
    Task("Four moves with costs from 1 to 9, fields", weighted=True, fields=True),
]
Kind = Literal["perfect", "rooms", "caves", "noise"]
FEWEST_QUERIES, MOST_QUERIES = 2, 100
# The quickest ways decide the headline, so they run on for longer.
FINALISTS, FINAL_SHARE = 2, 3
# Some peers add up in single precision.
TOLERANCE = 1e-4

Pair = tuple[Cell, Cell]


@dataclass
class Heat:
    """One way of one peer against bitmaze. The first pair warms both up, and is not timed."""

    peer: str
    way: Way
    task: Task
    grid: bitmaze.Grid
    pairs: list[Pair]
    done: list[Pair] = field(default_factory=list)
    seconds: float = 0
    our_seconds: float = 0
    exact: bool = True

    @property
    def ratio(self) -> float:
        return self.seconds / self.our_seconds

    def ours(self, start: Cell, target: Cell) -> Any:
        if self.task.fields:
            return self.grid.field(start, threads=1, **self.way.rule)
        return self.grid.path(start, target, **self.way.rule)

    def time_of(self, search: Callable[..., object], pairs: list[Pair], **options: Any) -> float:
        search(*self.pairs[0], **options)
        began = time.perf_counter()
        for start, target in pairs:
            search(start, target, **options)
        return time.perf_counter() - began

    def agrees(self, pair: Pair, answer: NDArray[Any]) -> bool:
        ours = self.ours(*pair)
        if self.task.fields:
            theirs = np.where(np.isfinite(answer), answer, -1).reshape(ours.shape)
            # What a peer leaves in walls, and in cells out of reach, is its own affair.
            return bool(np.all((abs(theirs - ours) <= TOLERANCE * ours) | (ours < 0)))
        if len(answer) == 0 or (tuple(answer[0, :2]), tuple(answer[-1, :2])) != pair:
            return False
        try:
            length = self.grid.verify(answer[:, :2], **self.way.rule)
        except ValueError:
            return False
        if length < ours.cost * (1 - 1e-9):
            raise SystemExit(f"{self.peer} found a shorter route than bitmaze for {pair}: {self.task.name}")
        return math.isclose(length, ours.cost)

    def run_for(self, seconds: float) -> None:
        if not self.done:
            self.way.run(*self.pairs[0])
        limit, answers = self.seconds + seconds, []
        for pair in self.pairs[1 + len(self.done) :]:
            if self.seconds >= limit and len(self.done) >= FEWEST_QUERIES:
                break
            began = time.perf_counter()
            result = self.way.run(*pair)
            self.seconds += time.perf_counter() - began
            self.done.append(pair)
            answers.append((pair, np.array(self.way.read(result, pair[0]))))
        self.our_seconds += self.time_of(self.ours, [pair for pair, _ in answers])
        self.exact = self.exact and all(self.agrees(pair, answer) for pair, answer in answers)


def random_pairs(grid: bitmaze.Grid) -> list[Pair]:
    regions = grid.regions()
    cells = np.argwhere(regions == np.bincount(regions[regions >= 0]).argmax())
    random = np.random.default_rng(1)
    chosen = (cells[random.choice(len(cells), 2, replace=False)].tolist() for _ in range(MOST_QUERIES + 1))
    return [((start[0], start[1]), (target[0], target[1])) for start, target in chosen]


def race(walls: NDArray[np.bool_], task: Task, peers: Iterable[str], seconds: float) -> list[Heat]:
    """Each peer's best heat, the quickest first."""
    costs: Costs = np.random.default_rng(1).integers(1, 10 if task.weighted else 2, walls.shape, np.int8)
    costs[walls] = 0
    grid = bitmaze.Grid(costs=costs) if task.weighted else bitmaze.Grid(walls=walls)
    pairs = random_pairs(grid)
    heats = [Heat(peer, way, task, grid, pairs) for peer in peers for way in PEERS[peer](costs, task)]
    for heat in heats:
        heat.run_for(seconds)
    for heat in sorted(heats, key=lambda heat: heat.ratio)[:FINALISTS]:
        heat.run_for(FINAL_SHARE * seconds)
    best: dict[str, Heat] = {}
    for heat in sorted(heats, key=lambda heat: heat.ratio):
        best.setdefault(heat.peer, heat)
    return list(best.values())


def print_table(heading: list[str], rows: list[list[str]]) -> None:
    for row in heading, ["---"] * len(heading), *rows:
        print("|", " | ".join(row), "|")
    print(flush=True)


def mark(heats: list[Heat]) -> str:
    return "" if all(heat.exact for heat in heats) else " (inexact)"


def report(task: Task, results: dict[str, list[Heat]], peers: Iterable[str]) -> list[str]:
    """Prints a task's table, and returns its row of the summary."""
    print(f"## {task.name}\n")
    rows, unable = [], []
    for peer in peers:
        heats = [heat for heats in results.values() for heat in heats if heat.peer == peer]
        if not heats:
            unable.append(peer)
            continue
        cells = [
            f"{heat.ratio:.1f}{mark([heat])}: {heat.way.name}, {1e3 * heat.seconds / len(heat.done):.3g} ms"
            f" x {len(heat.done)}"
            for heat in heats
        ]
        rows.append([peer, *cells, f"{geometric_mean(heat.ratio for heat in heats):.1f}"])
    print_table(["Peer", *results, "Geometric mean"], rows)
    if unable:
        print(f"Cannot do this: {', '.join(unable)}.\n")
    if not rows:
        return [task.name, "no peer", "", "", ""]
    quickest = [heats[0] for heats in results.values()]
    lengths_only = ""
    if not task.fields:
        ratios = (
            heat.seconds / heat.time_of(heat.grid.distance, heat.done, **heat.way.rule) for heat in quickest
        )
        lengths_only = f"{geometric_mean(ratios):.1f}"
    return [
        task.name,
        ", ".join(dict.fromkeys(heat.peer + mark([heat]) for heat in quickest)),
        f"{geometric_mean(heat.ratio for heat in quickest):.1f}",
        f"{min(heat.ratio for heat in quickest):.1f}",
        lengths_only,
    ]


def print_overheads() -> None:
    grid = bitmaze.Grid(walls=[[0, 0]])
    walls = np.random.default_rng(1).integers(0, 2, (4096, 4096), np.bool_)
    call = min(timeit.repeat(lambda: grid.distance((0, 0), (0, 1)), number=10_000)) / 10_000
    create = min(timeit.repeat(lambda: bitmaze.Grid(walls=walls), number=1))
    print("## Overheads\n")
    print_table(
        ["What", "Best of five"],
        [
            ["A whole call of `distance`, for one step", f"{call * 1e6:.2f} microseconds"],
            ["A 4096 x 4096 boolean array to a grid", f"{create * 1e3:.1f} ms"],
        ],
    )


def installed_peers() -> dict[str, str]:
    versions = {}
    for peer in PEERS:
        try:
            versions[peer] = metadata.version(peer)
        except metadata.PackageNotFoundError:
            print(f"Not installed, so not raced: {peer}.\n")
    return versions


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("maps", nargs="*", type=Path, help="in any format; with none, four are generated")
    parser.add_argument("--side", type=int, default=511, help="of the generated maps (%(default)s)")
    parser.add_argument(
        "--seconds", type=float, default=0.05, help="for each way, map and task (%(default)s)"
    )
    parser.add_argument(
        "--switching", action="store_true", help="Dijkstra maps and a large raster, in place of maps"
    )
    options = parser.parse_args()
    mazes = {str(path): bitmaze.load(path) for path in options.maps} or {
        kind: bitmaze.generate(kind, options.side, options.side, seed=1) for kind in get_args(Kind)
    }
    peers = installed_peers()
    versions = {"bitmaze": bitmaze.__version__, **peers, "Python": platform.python_version()}
    print(", ".join(f"{name} {version}" for name, version in versions.items()) + ".\n")
    if options.switching:
        print_table(["Job", "Peer", "Its time, ms", "bitmaze, ms", "Speed-up"], switching_rows(peers))
        return
    print("Each entry is the peer's time over bitmaze's, then the peer's quickest way, its time for a query")
    print("and the number of queries. For a pair, both give the whole route.\n")
    summary = []
    for task in TASKS:
        results = {name: race(maze.grid.walls, task, peers, options.seconds) for name, maze in mazes.items()}
        summary.append(report(task, results, peers))
    print("## Against the quickest peer on each map\n")
    print_table(["Task", "Quickest", "Geometric mean", "Worst map", "With `distance` for `path`"], summary)
    print_overheads()


if __name__ == "__main__":
    main()
