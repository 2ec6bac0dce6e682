"""generate --tricky, against models of the programs that students get wrong."""

import functools
import itertools
import unittest
from collections import deque

from harness import CommandTest, run

KINDS = ["perfect", "braided", "rooms", "caves", "noise"]
MOVES = [(1, 0), (0, 1), (-1, 0), (0, -1)]
TINY = [(5, 5), (5, 6), (6, 5), (7, 8), (5, 30), (30, 5)]
USUAL = [(21, 40), (32, 25)]
CRASH = "crash"


@functools.cache
def mazes(kind, size, *flags):
    seeds = range(12 if size in USUAL else 3)
    made = [run("generate", kind, *map(str, size), f"--seed={seed}", *flags) for seed in seeds]
    return [done.stdout.decode().splitlines()[1:] for done in made]


def find(maze, mark):
    return next((row, line.index(mark)) for row, line in enumerate(maze) if mark in line)


def search(maze, symbol_at=None, moves=MOVES, take=deque.popleft, marks_late=False, no_path=-1):
    """A right program, but for its arguments. `symbol_at` gives a cell's true place and its symbol."""

    def checked(row, col):
        return (row, col), maze[row][col] if 0 <= row < len(maze) and 0 <= col < len(maze[0]) else "#"

    queue, seen = deque([(find(maze, "S"), "S", 0)]), {find(maze, "S")}
    for _ in range(20 * len(maze) * len(maze[0])):
        if not queue:
            return no_path
        (row, col), symbol, steps = take(queue)
        if symbol == "T":
            return steps
        seen.add((row, col))
        for down, right in moves:
            try:
                cell, symbol = (symbol_at or checked)(row + down, col + right)
            except IndexError:
                return CRASH
            if symbol != "#" and cell not in seen:
                queue.append((cell, symbol, steps + 1))
                if not marks_late:
                    seen.add(cell)
    return "too slow"


def no_bounds_check(maze):
    return search(maze, lambda row, col: ((row, col), maze[row][col]))


def negative_indices(maze):
    """It checks only the far sides, and Python counts the rest from the end."""
    rows, cols = len(maze), len(maze[0])
    return search(
        maze,
        lambda row, col: ((row % rows, col % cols), maze[row][col] if row < rows and col < cols else "#"),
    )


def flat_array(maze):
    """It checks the index alone, so a row's end leads to the next row."""
    cells, cols = "".join(maze), len(maze[0])

    def symbol_at(row, col):
        index = row * cols + col
        return divmod(index, cols), cells[index] if 0 <= index < len(cells) else "#"

    return search(maze, symbol_at)


def padded_array(maze):
    """The maze lies in a larger array of zeros, which are not walls."""
    blank = "0" * (len(maze[0]) + 2)
    return search([blank, *(f"0{line}0" for line in maze), blank])


def one_too_far(maze):
    """The same, but it checks with <=, so only one more row and column are in reach."""
    return search([*(f"{line}0" for line in maze), "0" * (len(maze[0]) + 1)])


def sides_swapped(maze):
    cols, rows = len(maze), len(maze[0])
    return search(
        maze, lambda row, col: ((row, col), maze[row][col] if 0 <= row < rows and 0 <= col < cols else "#")
    )


def right_and_down(maze):
    return search(maze, moves=MOVES[:2])


def depth_first(maze):
    return search(maze, take=deque.pop)


def visited_late(maze):
    return search(maze, marks_late=True)


def no_minus_one(maze):
    return search(maze, no_path=0)


OFF_THE_MAP = [no_bounds_check, negative_indices, flat_array, padded_array]


class Tricky(CommandTest):
    def caught(self, program, kinds, sizes, *flags):
        """The share of those mazes on which the program is wrong."""
        tests = [maze for kind in kinds for size in sizes for maze in mazes(kind, size, *flags)]
        return sum(program(maze) != search(maze) for maze in tests) / len(tests)

    def test_the_right_program_agrees_with_bitmaze(self):
        for kind, size, shut in itertools.product(KINDS, TINY + USUAL, [(), ("--unsolvable",)]):
            tests = mazes(kind, size, "--tricky", *shut)
            text = "".join("{} {}\n".format(*size) + "\n".join(maze) + "\n" for maze in tests)
            answers = [int(line) for line in self.output(given=text).split()]
            self.assertEqual(answers, [search(maze) for maze in tests])
            self.assertEqual({answer == -1 for answer in answers}, {bool(shut)})

    def test_an_outer_wall_hides_a_missing_bounds_check(self):
        for program in OFF_THE_MAP:
            self.assertEqual(self.caught(program, KINDS, USUAL), 0, program.__name__)

    def test_every_maze_catches_a_step_off_the_map(self):
        for program, shut in itertools.product(OFF_THE_MAP[1:], [(), ("--unsolvable",)]):
            self.assertEqual(
                self.caught(program, KINDS, TINY + USUAL, "--tricky", *shut), 1, program.__name__
            )
        self.assertEqual(self.caught(no_bounds_check, KINDS, TINY + USUAL, "--tricky"), 1)

    def test_all_but_the_smallest_catch_a_bound_that_is_one_too_far(self):
        for shut in [(), ("--unsolvable",)]:
            self.assertEqual(self.caught(one_too_far, KINDS, TINY[3:] + USUAL, "--tricky", *shut), 1)

    def test_every_route_needs_all_four_moves(self):
        self.assertEqual(self.caught(right_and_down, KINDS, TINY + USUAL, "--tricky"), 1)
        for moves in itertools.combinations(MOVES, 3):
            program = functools.partial(search, moves=moves)
            self.assertEqual(self.caught(program, KINDS, TINY + USUAL, "--tricky"), 1, moves)

    def test_every_oblong_catches_swapped_sides(self):
        self.assertEqual(self.caught(sides_swapped, KINDS, TINY[1:] + USUAL, "--tricky"), 1)

    def test_every_unsolvable_maze_catches_a_missing_minus_one(self):
        self.assertEqual(self.caught(no_minus_one, KINDS, TINY + USUAL, "--tricky", "--unsolvable"), 1)

    def test_loops_catch_a_depth_first_search(self):
        for kind in KINDS[1:]:
            self.assertGreater(self.caught(depth_first, [kind], USUAL, "--tricky"), 0.7, kind)

    def test_open_floor_catches_a_late_mark(self):
        self.assertGreater(self.caught(visited_late, ["rooms"], USUAL, "--tricky"), 0.9)

    def test_a_small_maze_is_refused(self):
        for size in [("4", "9"), ("9", "4"), ("1", "1")]:
            self.assertIn("at least 5 rows", self.refusal("generate", "rooms", *size, "--tricky"))


if __name__ == "__main__":
    unittest.main()
