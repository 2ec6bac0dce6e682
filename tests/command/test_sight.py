"""Routes at any angle, waypoints, lines of sight and inflation, from one command to another."""

import itertools
import json
import math
import unittest

from harness import ROOT, CommandTest, formats, run

HOOK_FILE = "sight/hook.txt"
HALL = (ROOT / "examples/hall.yaml", "--world", "--quiet")
ACROSS = ("--from=0.55,2.45", "--to=4.35,2.45")
CLEARANCE_COLOUR, UNKNOWN_COLOUR = "#706658", "#b0b8c6"


def legs_of(path):
    return [(path[i], path[i + 1]) for i in range(len(path) - 1)]


def lines_of(rows):
    return "".join(" ".join(map(str, row)) + "\n" for row in rows)


class Caves(CommandTest):
    def setUp(self):
        text = self.output("generate", "caves", "40", "60", "--seed=3")
        self.map = self.file(text)
        rows = text.splitlines()[1:]
        floor = [(row, col) for row in range(40) for col in range(60) if rows[row][col] != "#"]
        self.cells = floor[:: len(floor) // 8]
        self.pairs = lines_of(start + target for start, target in itertools.product(self.cells, repeat=2))

    def routes(self, *flags):
        return self.answers("batch", self.map, "-", "--path", *flags, given=self.pairs)

    def test_waypoints_lie_between_any_angle_and_steps(self):
        straight, taut, stepped = (
            [route.get("length", -1) for route in self.routes(*flags)]
            for flags in (["--moves=any"], ["--moves=8", "--waypoints"], ["--moves=8"])
        )
        for i, length in enumerate(taut):
            self.assertTrue(straight[i] <= length <= stepped[i], i)
        self.assertTrue(sum(straight) < sum(taut) < sum(stepped))

    def test_each_waypoint_sees_the_next(self):
        legs = []
        for route in self.routes("--moves=8", "--waypoints"):
            if route["status"] == "found":
                own = legs_of(route["path"])
                self.assertEqual(route["steps"], len(own))
                self.assertAlmostEqual(route["length"], sum(math.dist(*leg) for leg in own))
                legs += own
        verdicts = self.output("sight", self.map, "-", given=lines_of(one + other for one, other in legs))
        self.assertEqual(set(verdicts.split()), {"yes"})

    def test_a_route_is_straight_just_where_there_is_sight(self):
        verdicts = self.output("sight", self.map, "-", given=self.pairs).split()
        is_straight = [route.get("steps", 2) <= 1 for route in self.routes("--moves=any")]
        self.assertEqual([verdict == "yes" for verdict in verdicts], is_straight)

    def test_fewest_turns_keep_the_length(self):
        def turns(route):
            return len(list(itertools.groupby(route.get("directions", ""))))

        for moves in ("--moves=4", "--moves=8"):
            plain = self.routes(moves, "--directions")
            calm = self.routes(moves, "--directions", "--fewest-turns")
            for i, route in enumerate(calm):
                self.assertEqual(route.get("length"), plain[i].get("length"))
                self.assertLessEqual(turns(route), turns(plain[i]))
            self.assertLess(sum(map(turns, calm)), sum(map(turns, plain)))

    def test_a_matrix_agrees_with_a_batch(self):
        for flag in ("--moves=any", "--inflate=3"):
            matrix = self.output("matrix", self.map, "-", flag, given=lines_of(self.cells))
            batch = self.output("batch", self.map, "-", flag, "--threads=2", given=self.pairs)
            self.assertEqual(matrix.replace(",", "\n"), batch)

    def test_verify_takes_what_solve_prints(self):
        for rules in (["--moves=any"], ["--moves=any", "--base=1", "--xy"], ["--inflate=3"]):
            for form in ([], ["--path"], ["--path", "--json"]):
                route = self.output(self.map, *rules, *form)
                self.assertIn("shortest", self.output("verify", self.map, "-", *rules, given=route))

    def test_a_drawing_in_text_has_no_gap(self):
        for flag in ("--moves=any", "--waypoints"):
            drawing = self.output(self.map, flag, "--as=txt").replace(".", "#").replace("*", ".")
            length = self.output("--moves=8", "--corners=always", "--quiet", given=drawing)
            self.assertGreater(float(length), 0)


class Polylines(CommandTest):
    def verdict(self, route, maze=HOOK_FILE):
        done = run("verify", maze, "-", "--moves=any", given=route)
        return done.returncode, done.stdout.decode().strip()

    def test_ways_to_write_one(self):
        bends = [(0, 0), (1.5, 0.5), (1.5, 1.5), (0, 2)]
        saved_by_numpy = "".join(f"{row:.18e} {col:.18e}\n" for row, col in bends)
        for route in (str(bends), json.dumps(bends), saved_by_numpy, "4.162e+00\n" + saved_by_numpy):
            self.assertEqual(self.verdict(route), (0, "shortest"), route)
        self.assertEqual(self.verdict("4.17e+00")[0], 1)
        self.assertEqual(self.verdict("0.0e+02")[0], 1)

    def test_faults(self):
        for route, maze, fault in [
            ("0 0\n2 0\n2 2\n0 2", HOOK_FILE, "legal but 1.83772234 longer"),
            ("0 0\n0 2", HOOK_FILE, "line 1 runs into a wall"),
            ("0 0\n1.5 0.5", HOOK_FILE, "ends at 1.5,0.5"),
            ("0 0\n0.5 0.5\n1 1", "sight/pinch.txt", "between two that meet"),
        ]:
            status, verdict = self.verdict(route, maze)
            self.assertEqual(status, 1)
            self.assertIn(fault, verdict)

    def test_what_is_no_polyline(self):
        for route, moves, cause in [
            ("DDRRUU", "any", "no steps"),
            ("0 0\n1.2 2", "any", ":2:1: .*halves"),
            ("0 0\n1.5 0.5", "4", "--moves any"),
        ]:
            self.assertRegex(self.refusal("verify", HOOK_FILE, "-", "--moves", moves, given=route), cause)

    def test_an_empty_path_is_no_claim_of_length_0(self):
        self.assertRegex(
            self.refusal("verify", HOOK_FILE, "-", "--moves=any", given='{"path": []}'), "no ends"
        )

    def test_an_svg_has_the_bends(self):
        self.assertIn('d="M1 1L2 4L4 4L5 1"', self.output(HOOK_FILE, "--moves=any", "--as=svg"))


class Sight(CommandTest):
    def test_a_bad_line_keeps_its_place(self):
        done = run("sight", HOOK_FILE, "-", given="0 0 2 0\n0 0 9 9\nx\n0 0 0 2\n")
        self.assertEqual((done.returncode, done.stdout), (2, b"yes\nerror\nerror\nno\n"))
        self.assertRegex(done.stderr.decode(), r":2: 9,9 is off the map.*\n.*:3:1: 'x'")

    def test_a_file_of_that_name_is_still_solved(self):
        folder = self.scratch_folder()
        (folder / "sight").write_text("1 3\nS.T\n")
        self.assertEqual(self.output("sight", cwd=folder), "2\n")


@unittest.skipUnless("ros" in formats(), "built without libyaml")
class Robots(CommandTest):
    def test_a_frontier_is_in_reach_where_the_unknown_is_soft(self):
        for berth in (["--clearance=0.2"], ["--clearance=0.2", "--inflate=0.5"]):
            self.assertIn("target 4.35,2.45 ", self.refusal(*HALL, *ACROSS, *berth))
            self.assertGreater(float(self.output(*HALL, *ACROSS, *berth, "--unknown=soft")), 0)
        self.assertIn("unknown", self.refusal(*HALL, ACROSS[0], "--to=4.55,2.45", "--unknown=soft"))

    def test_inflation_is_in_metres(self):
        [metres] = self.answers(*HALL, *ACROSS, "--inflate=0.5", "--inflate-decay=4")
        ends = ("--from=5,5", "--to=5,43", "--quiet")
        [cells] = self.answers(HALL[0], *ends, "--inflate=5", "--inflate-decay=0.4")
        self.assertAlmostEqual(metres["length"], cells["length"] / 10)

    def test_bends_are_in_metres(self):
        [route] = self.answers(*HALL, *ACROSS, "--moves=any", "--path")
        self.assertEqual(route["path"], [[0.55, 2.45], [1.2, 1.2], [1.4, 1.2], [4.35, 2.45]])

    def test_sight_in_metres(self):
        given = "0.55 2.45 4.35 2.45\n0.55 0.55 2.55 0.55\n"
        self.assertEqual(self.output("sight", *HALL, "-", given=given), "no\nyes\n")

    def test_the_mask_and_the_distance_to_walls(self):
        def frontier(*flags):
            return self.output("field", *HALL, *flags).splitlines()[5].split(",")[43:45]

        for unknown in ("wall", "free", "soft"):
            self.assertEqual(frontier("--unknown-mask", "--unknown", unknown), ["0", "1"])
        self.assertEqual(frontier("--to-walls"), ["0.10000000", "0"])
        self.assertEqual(frontier("--to-walls", "--unknown=soft")[0], "0.50000000")

    def test_a_drawing_tells_clearance_and_the_unknown_from_walls(self):
        plain = self.output(*HALL, *ACROSS, "--as=svg")
        for berth in (["--clearance=0.2"], ["--clearance=0.2", "--inflate=0.5"]):
            drawing = self.output(*HALL, *ACROSS, *berth, "--unknown=soft", "--as=svg")
            for colour in (CLEARANCE_COLOUR, UNKNOWN_COLOUR):
                self.assertIn(colour, drawing)
                self.assertNotIn(colour, plain)


if __name__ == "__main__":
    unittest.main()
