"""One turn of a roguelike: rats chase the hero, an ogre of 2 x 2 cells follows, and a thief flees."""

import bitmaze
import numpy as np

DUNGEON = """
################
#......#.......#
#......#.......#
#..............#
#......#.......#
#......#..###..#
#..............#
#..............#
################
"""
Cell = tuple[int, int]

grid = bitmaze.Grid(walls=[[symbol == "#" for symbol in line] for line in DUNGEON.split()])
hero, thief, ogre = (2, 2), (3, 4), (1, 10)
rats = [(3, 9), (3, 8), (7, 2)]


def next_cell(route: bitmaze.Route | None, here: Cell) -> Cell:
    if route is None or route.steps == 0:
        return here
    row, col = route.cells[1].tolist()
    return row, col


# One list blocks them all, since on_wall="open" frees each one's own cell. A crowd only costs more.
monsters = [*rats, thief, *((ogre[0] + down, ogre[1] + right) for down in (0, 1) for right in (0, 1))]
crowd = {(row + 1, col): 2.0 for row, col in rats}
routes = grid.paths(rats, hero, moves=8, blocked=monsters, extra=crowd, on_wall="open")
for rat, route in zip(rats, routes, strict=True):
    print(f"a rat at {rat} goes to {next_cell(route, rat)}")

# The ogre is too wide for the door. Its cell is its top left one, which may not fit where the hero stands.
route = grid.path(ogre, hero, moves=8, size=2, blocked=[*rats, thief], on_wall="nearest")
print(f"the ogre at {ogre} goes to {next_cell(route, ogre)}")

# A flee map: far from the hero is good, and worth passing near him for.
danger = grid.field(hero, moves=8, unreached=np.inf)
safety = np.where(np.isfinite(danger), -1.2 * danger, np.inf)
escape = grid.field_path(grid.flow(initial=safety, moves=8), start=thief, moves=8)
assert escape
print(f"the thief at {thief} goes to {next_cell(escape, thief)}, making for {escape.target}")
