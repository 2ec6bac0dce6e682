"""Ends given as numbers, as judges give them, and cells counted from 1 or column first."""

import itertools
import json
import random
import unittest
from collections import deque

from harness import HOOK, CommandTest, run

LAYOUTS = {
    "on the header's line": "{size} {start} {target}\n{rows}",
    "below the header": "{size}\n{start} {target}\n{rows}",
    "on two lines below the header": "{size}\n\n{start}\n{target}\n{rows}",
    "below the rows": "{size}\n{rows}{start} {target}\n",
    "on two lines below the rows": "{size}\n{rows}\n{start}\n{target}\n",
}
# The wall, the floor, the separator and the flags.
DIALECTS = [("#", ".", ""), ("1", "0", ""), ("1", "0", " "), ("X", ".", ","), ("0", "1", " ", "--costs")]


def fewest_steps(floor, start, target):
    steps, queue = {start: 0}, deque([start])
    while queue:
        row, col = cell = queue.popleft()
        for near in {(row + 1, col), (row - 1, col), (row, col + 1), (row, col - 1)} & floor - steps.keys():
            steps[near] = steps[cell] + 1
            queue.append(near)
    return steps.get(target, -1)


def make_case(rng, layout, dialect, square, base, xy):
    """The text of a maze, and its answer."""
    rows = rng.choice([3, 5, 6, 11])
    cols = rows if square else rng.choice([3, 5, 7, 10])
    start, target = rng.sample(list(itertools.product(range(rows), range(cols))), 2)
    floor = {start, target} | {(row, col) for row in range(rows) for col in range(cols) if rng.random() < 0.7}
    lines = [dialect[2].join(dialect[(row, col) in floor] for col in range(cols)) for row in range(rows)]
    start_text, target_text = (
        " ".join(str(number + base) for number in cell[:: -1 if xy else 1]) for cell in (start, target)
    )
    size = rows if square else f"{rows} {cols}"
    text = layout.format(size=size, start=start_text, target=target_text, rows="\n".join(lines) + "\n")
    return text, f"{fewest_steps(floor, start, target)}\n"


class NumberedEnds(CommandTest):
    def test_every_layout_in_every_dialect(self):
        rng = random.Random(1)
        for name, dialect, square in itertools.product(LAYOUTS, DIALECTS, [False, True]):
            base, xy = rng.randrange(2), rng.random() < 0.5
            text, answer = make_case(rng, LAYOUTS[name], dialect, square, base, xy)
            flags = ["--quiet", *dialect[3:], *["--xy"] * xy]
            with self.subTest(text=text, flags=flags, base=base):
                self.assertEqual(self.output(f"--base={base}", *flags, given=text), answer)
                self.assertIn("--base", self.refusal(*flags, given=text))

    def test_several_mazes_under_a_count(self):
        rng = random.Random(2)
        for name, square in itertools.product(LAYOUTS, [False, True]):
            cases = [make_case(rng, LAYOUTS[name], DIALECTS[0], square, 1, False) for _ in range(4)]
            text = "4\n" + "".join(case[0] for case in cases)
            with self.subTest(text):
                answers = self.output("--base=1", "--quiet", given=text)
                self.assertEqual(answers, "".join(case[1] for case in cases))

    def test_a_count_above_the_side_of_a_square(self):
        text = "2\n3\n.##\n..#\n#..\n0 0 2 2\n2\n..\n#.\n0 0 1 1\n"
        self.assertEqual(self.output("--base=0", "--quiet", given=text), "4\n2\n")
        self.assertIn("--base", self.refusal(given=text))

    def test_given_ends_need_no_base(self):
        text = "3 3\n1 1 1 3\n.#.\n.#.\n...\n"
        self.assertEqual(self.output("--from=0,0", "--to=2,0", "--quiet", given=text), "2\n")
        self.assertIn("--base", self.refusal("--from=0,0", given=text))

    def test_ends_that_do_not_fit_name_their_line(self):
        text = "3 3\n1 1 1 3\n.#.\n.#.\n...\n"
        self.assertIn(":2: the start 1,1 is on a wall", self.refusal("--base=0", given=text))
        self.assertIn("the target 1,4 is off", self.refusal("--base=1", given=text.replace("1 3", "1 4")))

    def test_numbers_with_the_shape_of_a_row(self):
        rows = "0 1 0 0\n0 0 0 0\n"
        for text in [f"2 4\n1 1 1 3\n{rows}", f"2 4\n{rows}1 1 1 3\n"]:
            self.assertEqual(self.output("--base=1", "--quiet", given=text), "4\n")
        self.assertIn("too many rows", self.refusal("--base=0", given=f"2 4\n0 0 1 1\n{rows}"))

    def test_a_short_row_is_not_the_ends(self):
        for flags in [(), ("--costs",)]:
            for text in ["1,1,1,1,1\n1,1,1,1,1\n1,1,1,1\n", "3 5\n1 1 1 1\n1 1 1 1 1\n1 1 1 1 1\n"]:
                self.refusal("--base=1", "--from=1,1", "--to=1,1", "--walls=0", *flags, given=text)


class Notation(CommandTest):
    FLAGS = ("--base=1", "--xy")

    def test_flags_and_routes(self):
        route = self.output(*self.FLAGS, "--from=1,2", "--to=-2,-1", "--path", given=HOOK)
        self.assertEqual(route, "2\n1 2\n1 3\n2 3\n")
        (answer,) = self.answers(*self.FLAGS, given=HOOK)
        self.assertEqual((answer["start"], answer["target"]), ([1, 1], [3, 1]))
        self.assertIn("X,Y, counted from 1", self.refusal(*self.FLAGS, "--from=0,1", given=HOOK))

    def test_lists(self):
        maze = self.file(HOOK)
        for queries in ["1 1 1 3\n1 1 1 3\n", "row col row col\n1 1 3 1\n1 1 3 1\n"]:
            self.assertEqual(self.output("batch", maze, "-", *self.FLAGS, given=queries), "2\n2\n")
        scenario = "version 1\n0\tm\t3\t3\t0\t0\t0\t2\t2\n"
        self.assertEqual(self.output("batch", maze, "-", *self.FLAGS, given=scenario), "2\n")
        said = run("batch", maze, "-", *self.FLAGS, given="2 1 1 1\n1 1 4 1\n").stderr.decode()
        self.assertRegex(said, r"start 2,1 is on a wall .*\n.*target 4,1 is off .*X,Y, from 1")

    def test_verify_explain_and_info(self):
        maze = self.file(HOOK)
        route = self.output(maze, *self.FLAGS, "--path")
        self.assertEqual(self.output("verify", maze, "-", *self.FLAGS, given=route), "shortest\n")
        verdict = run("verify", maze, "-", *self.FLAGS, given="R").stdout.decode()
        self.assertIn("step 1, from 1,1 to 2,1,", verdict)
        self.assertIn("take 1,1, add 1,2\n", self.output("explain", maze, *self.FLAGS))
        self.assertEqual(json.loads(self.output("info", maze, "--json", *self.FLAGS))["targets"], [[3, 1]])

    def test_notes(self):
        said = run(*self.FLAGS, given="#.###\n#...#\n###.#\n").stderr.decode()
        self.assertIn("the opening at 2,1 is the start", said)


class Marks(CommandTest):
    def test_all_starts(self):
        for text in ["1 7\nS.T...S\n", "s.e...s\n"]:
            self.assertEqual(self.output("--all-starts", "--quiet", given=text), "2\n")
            self.assertIn(b"--all-starts", run(given=text).stderr)

    def test_one_mark_and_one_opening(self):
        self.assertEqual(self.output("--quiet", given="#####\n#S..#\n###.#\n"), "3\n")
        self.assertEqual(self.output("--quiet", given="#S###\n#...#\n###.#\n"), "4\n")
        self.assertIn("--to 0,1, --to 2,3", self.refusal(given="#.###\n#.S.#\n###.#\n"))
        self.assertIn("no target", self.refusal(given="#S###\n#...#\n#####\n"))

    def test_a_lone_symbol_may_be_the_missing_mark(self):
        self.assertIn("--target-mark '$'", self.refusal(given="#####\n#S$.#\n###.#\n"))
        self.assertIn("--start-mark '2'", self.refusal(given="2,0,0,1\n1,1,0,1\n3,0,0,1\n"))

    def test_tile_numbers(self):
        table = "100 12 2147483660\n11 13 11\n11 11 11\n"
        flags = ["--walls=12,13", "--start-mark=100", "--target-mark=2147483660", "--quiet"]
        self.assertEqual(self.output(*flags, given=table), "6\n")
        self.assertIn("--walls 100", self.refusal(given=table))

    def test_what_may_wall_a_route_off_is_said(self):
        ends = ["--from=0,0", "--to=0,2"]
        self.assertIn(b"a cost of 0 is a wall", run("--costs", *ends, given="5,0,5\n").stderr)
        self.assertEqual(self.output("--costs", *ends, given="5,inf,5\n"), "-1\n")
        self.assertEqual(self.output("--costs", *ends, given="5,0,5\n1,1,1\n"), "8\n")
        self.assertIn("--walls 0", self.refusal(*ends, given="101\n111\n"))
        self.assertEqual(self.output("--costs", "--walls=nan", *ends, given="1,nan,1\n1,1,1\n"), "4\n")


if __name__ == "__main__":
    unittest.main()
