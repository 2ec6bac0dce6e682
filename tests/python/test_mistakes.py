"""Slips that are easy to make get an error that names them, and never a wrong answer."""

import subprocess
import sys

import bitmaze
import numpy as np
import pytest
from bitmaze import Grid


@pytest.fixture
def maze():
    return bitmaze.load(b"3 3\nS#T\n.#.\n...\n")


@pytest.mark.parametrize("count", [1, 2, 3])
def test_rows_and_cols_are_not_taken_for_cells(count):
    grid, mask = Grid(walls=np.zeros((3, 3))), np.zeros((3, 3), bool)
    mask[:count, 2] = True
    with pytest.raises(ValueError, match="argwhere"):
        grid.set_wall(np.nonzero(mask))
    grid.set_wall(np.argwhere(mask))
    assert (grid.walls == mask).all()


def test_a_cell_may_be_of_numpy_integers(maze):
    assert maze.grid.distance(tuple(np.array([0, 0])), [np.array([0, 2]), np.array([2, 2])]) == 4


@pytest.mark.parametrize(
    ("call", "error", "words"),
    [
        (lambda maze: maze.solve(target=[]), ValueError, "target must have"),
        (lambda maze: maze.solve(start=np.empty((0, 2), int)), ValueError, "start must have"),
        (lambda maze: maze.grid.field([]), ValueError, "sources must have"),
        (lambda maze: maze.grid.flow([]), ValueError, "targets must have"),
        (lambda maze: maze.grid.field_path(maze.grid.field((0, 0))), TypeError, "start= and target="),
        (lambda maze: maze.solve(within=10**400), ValueError, "within is too large"),
        (lambda maze: maze.grid.set_cost((0, 0), 10**400), ValueError, "cost is too large"),
        (lambda maze: maze.grid.add_clearance(10**400), ValueError, "radius is too large"),
        (lambda maze: bitmaze.load_queries(b"0 0 0 2", maze), TypeError, "must be a Grid"),
        (lambda maze: bitmaze.load_queries("missing.scen", maze.grid), FileNotFoundError, "missing.scen"),
        (lambda maze: bitmaze.Maze(maze.grid), TypeError, "load or generate"),
    ],
)
def test_the_error_names_the_slip(maze, call, error, words):
    with pytest.raises(error, match=words):
        call(maze)


@pytest.mark.parametrize("cost", ["1e-400", "1e400"])
def test_a_cost_past_float64_is_no_wall(cost):
    with pytest.raises(ValueError, match="float64"):
        Grid(costs=np.array([[np.longdouble(cost)]]))


def test_a_route_closed_by_an_edit_still_shows_in_a_notebook(maze):
    route = maze.solve()
    maze.grid.set_wall((2, 1))
    assert route._repr_png_() is None


HANDLER_DURING_A_WAITING_EDIT = """
import os, signal, threading, bitmaze

grid = bitmaze.generate("perfect", 501, 501, seed=1).grid

def search():
    while True:
        grid.field((1, 1), method="queue")

def handle(*_):
    try:
        grid.distance((1, 1), (1, 1))
    except ValueError as error:
        print(error, flush=True)
        os._exit(0)
    signal.setitimer(signal.ITIMER_REAL, 0.001)

threading.Thread(target=search, daemon=True).start()
signal.signal(signal.SIGALRM, handle)
signal.setitimer(signal.ITIMER_REAL, 0.001)
while True:
    grid.set_wall((0, 0))
"""


def test_a_signal_handler_does_not_wait_for_the_edit_that_it_interrupted():
    printed = subprocess.check_output([sys.executable, "-c", HANDLER_DURING_A_WAITING_EDIT], timeout=120)
    assert b"signal handler" in printed
