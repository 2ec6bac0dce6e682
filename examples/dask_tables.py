"""Distance tables for many goals on a Dask cluster. Grids pickle, so they travel as they are."""

import bitmaze
import numpy as np
from distributed import Client, LocalCluster
from numpy.typing import NDArray


def farthest(grid: bitmaze.Grid, goals: NDArray[np.intp]) -> int:
    """The longest way to any of these goals."""
    return int(grid.fields(goals, to=True, threads=1).max())


def main() -> None:
    grid = bitmaze.generate("rooms", 201, 201, seed=1).grid
    goals = np.argwhere(~grid.walls)[::200]
    with (
        LocalCluster(n_workers=2, host="127.0.0.1", dashboard_address=None) as cluster,
        Client(cluster) as client,
    ):
        shared = client.scatter(grid, broadcast=True)
        parts = [client.submit(farthest, shared, part) for part in np.array_split(goals, 8)]
        print(max(client.gather(parts)))


if __name__ == "__main__":
    main()
