"""Threads, signals, forks and pickles."""

import copy
import os
import pickle
import signal
import sys
import threading
from concurrent.futures import ThreadPoolExecutor

import bitmaze
import numpy as np
import pytest


def endless_batch(grid):
    """Hours of searching."""
    corners = np.broadcast_to(np.array(grid.shape) - 1, (1_000_000, 2))
    grid.distances((0, 0), corners, method="queue", threads=2)


def test_threads_search_while_another_edits():
    walls = np.zeros((200, 201), bool)
    walls[:-1, 100] = True
    grid = bitmaze.Grid(walls=walls)

    def search():
        return {grid.distance((0, 0), (0, 200)) for _ in range(300)} | {grid.field((0, 0))[0, 200]}

    with ThreadPoolExecutor(4) as pool:
        searches = [pool.submit(search) for _ in range(4)]
        for turn in range(300):
            grid.set_wall((0, 100), turn % 2)
        assert set().union(*(found.result() for found in searches)) <= {200, 598}


def interrupt(grid, call, handle):
    """Repeats `call` until a signal finds it holding or awaiting the grid; then `handle`, and Ctrl-C."""

    def on_alarm(*_):
        try:
            grid.distance((0, 0), (0, 0))
        except ValueError:
            handle()
            raise KeyboardInterrupt from None
        signal.setitimer(signal.ITIMER_REAL, 0.001)

    previous = signal.signal(signal.SIGALRM, on_alarm)
    signal.setitimer(signal.ITIMER_REAL, 0.001)
    try:
        with pytest.raises(KeyboardInterrupt):
            while True:
                call()
    finally:
        signal.setitimer(signal.ITIMER_REAL, 0)
        signal.signal(signal.SIGALRM, previous)


@pytest.fixture
def no_preemption():
    """A thread keeps the GIL until it waits, so Thread.start returns with its call already in line."""
    previous = sys.getswitchinterval()
    sys.setswitchinterval(1000)
    yield
    sys.setswitchinterval(previous)


@pytest.mark.usefixtures("no_preemption")
@pytest.mark.parametrize("arrivals", ["eesee", "esesese", "sseesse"])
def test_no_search_or_edit_is_overtaken(arrivals):
    grid, seen = bitmaze.Grid(walls=np.zeros((1000, 1000))), {}

    def edit(place):
        grid.set_wall((arrivals[:place].count("e"), 1))

    def search(place):
        # Each edit lengthens the detour by two steps.
        seen[place] = (grid.distance((0, 0), (0, 2)) - 2) / 2

    threads = [
        threading.Thread(target=edit if kind == "e" else search, args=(place,))
        for place, kind in enumerate(arrivals)
    ]
    interrupt(grid, lambda: endless_batch(grid), lambda: [thread.start() for thread in threads])
    for thread in threads:
        thread.join()
    assert seen == {place: arrivals[:place].count("e") for place, kind in enumerate(arrivals) if kind == "s"}


@pytest.mark.filterwarnings("ignore:.*fork:DeprecationWarning")
def test_a_waiting_edit_survives_a_fork_and_gives_up_its_place_at_ctrl_c():
    grid, stop = bitmaze.Grid(walls=np.zeros((1000, 1000))), threading.Event()
    parent, children = os.getpid(), []

    def search():
        while not stop.is_set():
            grid.field((5, 5), method="queue")

    with ThreadPoolExecutor(1) as pool:
        pool.submit(search)
        length = 99
        try:
            interrupt(grid, lambda: grid.set_wall((9, 9)), lambda: children.append(os.fork()))
            if os.getpid() != parent:
                signal.alarm(60)
            grid.set_wall((0, 1))
            length = grid.distance((0, 0), (0, 2))
        finally:
            if os.getpid() != parent:
                os._exit(int(length))
            stop.set()
    assert length == os.waitstatus_to_exitcode(os.waitpid(children[0], 0)[1]) == 4


def test_another_thread_runs_during_a_search_and_ctrl_c_ends_it():
    grid = bitmaze.Grid(walls=np.zeros((1000, 1000)))
    previous = signal.signal(signal.SIGINT, signal.default_int_handler)
    threading.Timer(0.2, os.kill, (os.getpid(), signal.SIGINT)).start()
    with pytest.raises(KeyboardInterrupt):
        endless_batch(grid)
    signal.signal(signal.SIGINT, previous)
    grid.set_wall((0, 1))
    assert grid.distance((0, 0), (0, 2)) == 4


@pytest.mark.filterwarnings("ignore:.*fork:DeprecationWarning")
def test_a_child_forked_during_a_search_can_edit_and_search():
    grid, stop = bitmaze.Grid(walls=np.zeros((1000, 1000))), threading.Event()

    def search():
        while not stop.is_set():
            grid.field((5, 5), method="queue")

    with ThreadPoolExecutor(1) as pool:
        pool.submit(search)
        stop.wait(0.05)
        if (child := os.fork()) == 0:
            try:
                signal.signal(signal.SIGALRM, signal.SIG_DFL)
                signal.alarm(60)
                grid.set_wall((0, 1))
                os._exit(int(grid.distances([(0, 0)] * 9, (0, 2), threads=2).max()))
            finally:
                os._exit(99)
        stop.set()
    assert os.waitstatus_to_exitcode(os.waitpid(child, 0)[1]) == 4


def test_grids_and_routes_pickle_whole():
    grid = bitmaze.Grid(costs=[[1, 2.5, 1], [1, 7, 1]])
    grid.set_wall((0, 1))
    route = pickle.loads(pickle.dumps(grid.path((0, 0), (0, 2))))
    assert (route.cost, route.steps) == (10, 4)
    for twin in (pickle.loads(pickle.dumps(grid)), copy.copy(grid)):
        assert np.array_equal(twin.costs, grid.costs)
        twin.set_wall((0, 1), False)
        assert (twin.distance((0, 0), (0, 2)), grid.distance((0, 0), (0, 2))) == (3.5, 10)


def test_a_pickle_from_a_later_format_is_refused():
    grid = bitmaze.Grid(walls=[[0]])
    with pytest.raises(ValueError, match="later bitmaze"):
        grid.__setstate__((3, *grid.__getstate__()[1:]))
