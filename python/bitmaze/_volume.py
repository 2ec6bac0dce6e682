import operator

from ._cells import FORMS, Cell, refuse_off_map
from ._pictures import Pictures
from ._routes import Routes


class Volume(Routes, Pictures):
    """As a Grid, in three dimensions: arrays are levels x rows x cols, and a cell is (level, row, col).

    Give one of `walls`, `floor` and `costs`, which is copied. Walls take a bit for each cell. Levels x rows
    and cols may each be up to 2**24, with up to 2**32 cells in all.

    These rules differ from those of a Grid:

    moves      6 (default) through faces, 18 through edges too, 26 through corners too; or a list of your own
    corners    "never" (default): every cell of a step's bounding box must be floor; or "always"
    cell_size  (depth, height, width), or one number for all three
    wrap       joins the edges within each level

    `cost_rule`, `links`, `on_wall="open"`, `within`, `blocked`, `extra` and `threads` are the same. The other
    rules raise ValueError, as do `closest`, `waypoints`, `fewest_turns`, `turning_points`, `nearest`,
    `flow`, `field_path`, `regions` and `add_clearance`. Pictures show the levels in turn.
    """

    __slots__ = ()
    _AXES = 3

    def _read_cell(self, cell: Cell) -> tuple[float, bool, bool, int]:
        if len(cell) != 3 or hasattr(cell[0], "__len__"):
            raise ValueError(f"a cell is {FORMS[3]}, not {cell!r}")
        level, row, col = map(operator.index, cell)
        levels, rows, cols = self._shape
        if not (0 <= level < levels and 0 <= row < rows and 0 <= col < cols):
            refuse_off_map(cell, self._shape)
        return self._core.cell(level * rows + row, col)
