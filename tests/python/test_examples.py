"""The Python in the manual runs, and prints what the manual shows."""

import doctest
import re
import subprocess
import sys
from pathlib import Path

import bitmaze
import numpy as np
import pytest

ROOT = Path(__file__).parent.parent.parent


@pytest.mark.parametrize("page", ["README.md", "README.zh.md", "docs/python.md"])
def test_the_manual(page, monkeypatch):
    monkeypatch.chdir(ROOT)
    failed, tried = doctest.testfile(str(ROOT / page), module_relative=False, encoding="utf-8")
    assert (failed, tried > 0) == (0, True)


def test_dask_gives_what_one_process_does():
    printed = subprocess.check_output([sys.executable, ROOT / "examples/dask_tables.py"], timeout=300)
    grid = bitmaze.generate("rooms", 201, 201, seed=1).grid
    assert int(printed) == max(grid.field(goal).max() for goal in np.argwhere(~grid.walls)[::200])


@pytest.mark.parametrize("name", ["roguelike_turn.py", "raster_route.py"])
def test_an_example_prints_what_its_page_shows(name):
    page = (ROOT / "examples/README.md").read_text(encoding="utf-8")
    command, *shown = re.search(rf"^    \$ python (examples/{name}.*?)\n\n", page + "\n", re.M | re.S)[
        1
    ].split("\n")
    printed = subprocess.check_output([sys.executable, *command.split()], cwd=ROOT, text=True)
    assert printed.splitlines() == [line.strip() for line in shown]


def test_the_command_comes_with_the_package():
    command = Path(sys.executable).with_name("bitmaze")
    assert subprocess.check_output([command], input=b"1 3\nS.T\n") == b"2\n"
