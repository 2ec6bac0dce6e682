"""The least-cost route across a raster of costs, between two points in its own coordinates.

Usage: raster_route.py RASTER X,Y X,Y
"""

import sys

import bitmaze
import numpy as np
import rasterio

path, *points = sys.argv[1:]
with rasterio.open(path) as raster:
    costs = raster.read(1, masked=True, out_dtype=np.float32).filled(np.nan)
    start, target = (raster.index(*map(float, point.split(","))) for point in points)
    width, height = raster.res
    transform = raster.transform

# These rules give the totals of scikit-image's MCP_Geometric. An end in a lake moves to the shore.
route = bitmaze.Grid(costs=costs, nan_is_wall=True).path(
    start, target, moves=8, corners="always", cost_rule="mean", cell_size=(height, width), on_wall="nearest"
)
if route is None:
    sys.exit("there is no route")
print(f"cost {route.cost:.2f}")
for row, col in route.cells.tolist():
    x, y = transform * (col + 0.5, row + 0.5)
    print(f"{x:.10g} {y:.10g}")
