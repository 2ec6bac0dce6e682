"""Volumes, hexagons and the other lattices, where a table of command lines cannot show them."""

import unittest

from harness import ROOT, CommandTest, formats, read_npy, run

BOARD, CUBE, DUNGEON, SPLIT = (f"lattices/{name}.txt" for name in ("board", "cube", "dungeon", "split"))
PORTAL = ("--links", "lattices/portal.txt")
HEXAGONS = [("--moves", f"hex-{parity}-{axis}") for parity in ("odd", "even") for axis in "rq"]


class Arrays(CommandTest):
    def npy(self, *arguments, **options):
        done = run(*arguments, "--as=npy", **options)
        self.assertEqual((done.returncode, done.stderr), (0, b""))
        return read_npy(done.stdout)

    def test_a_field_of_a_volume_has_three_dimensions(self):
        given = "2 1 3\nS..\n#.T\n"
        self.assertEqual(self.npy("field", "-", given=given), ((2, 1, 3), "<i4", [0, 1, 2, -1, 2, 3]))

    def test_a_header_that_was_taken_for_a_row_is_named(self):
        done = run("field", "-", "--from=0,0,0", given="2 1 3\n0 0 0\n0 1 0\n")
        self.assertEqual(done.returncode, 2)
        self.assertIn(b"as a header of levels, it needs another separator", done.stderr)

    def test_a_stack_of_volumes(self):
        shape, _, items = self.npy("field", CUBE, "--each=-", given="0 0 0 1 1 1\n0 0 0 1 0 0\n")
        self.assertEqual(shape, (2, 2, 2, 2))
        self.assertEqual(items, [3, 2, 2, 1, 2, 1, 1, 0, 1, 2, 2, 3, 0, 1, 1, 2])

    def test_headings_come_last(self):
        turns = ("field", SPLIT, "--turn-cost=10", "--headings", "--dtype=int16")
        leftward, rightward = [0, 0, 0, 0, 11, 21, 11, 1], [11, 1, 11, 21, 0, 0, 0, 0]
        self.assertEqual(self.npy(*turns, "--to=0,0"), ((1, 5, 4), "<i2", leftward + [-1] * 12))
        stack = self.npy(*turns, "--each=-", given="0 0 0 0\n0 0 0 4\n")
        self.assertEqual(stack, ((2, 1, 5, 4), "<i2", leftward + [-1] * 24 + rightward))

    def test_numbers_are_whole_where_they_count_steps(self):
        counted = [(CUBE,), (BOARD, "--moves=knight"), (BOARD, *HEXAGONS[0]), (BOARD, "--move=1,1")]
        measured = [
            (CUBE, "--moves=26"),
            (BOARD, "--move=0,1:0.5"),
            (BOARD, "--turn-cost=0.5"),
            (SPLIT, *PORTAL),
        ]
        for kind, rules in [("<i4", counted), ("<f8", measured)]:
            for rule in rules:
                self.assertEqual(self.npy("field", *rule)[1], kind, rule)

    def test_initial_values_in_a_volume(self):
        table = self.scratch_folder() / "initial.npy"
        self.output("field", CUBE, "--to=1,1,1", "-o", table)
        self.assertEqual(
            self.output("field", CUBE, "--initial", table), self.output("field", CUBE, "--to=1,1,1")
        )

    def test_matrices(self):
        self.assertEqual(self.output("matrix", DUNGEON, "-", "--xy", given="0 0 0\n0 0 2\n"), "0,20\n20,0\n")
        self.assertEqual(self.output("matrix", SPLIT, "-", *PORTAL, given="0 0\n0 4\n"), "0,7\n-1,0\n")
        facing = ("--turn-cost=10", "--facing=R")
        self.assertEqual(self.output("matrix", SPLIT, "-", *facing, given="0 0\n0 1\n"), "0,1\n21,0\n")

    def test_a_heat_map_has_the_shape_of_its_cells(self):
        if "png" not in formats():
            self.skipTest("built without libpng")
        # In one row the distances are the same, so only the shapes can differ.
        squares, hexagons = (run("field", SPLIT, "--as=png", *rule).stdout for rule in [(), HEXAGONS[0]])
        self.assertTrue(hexagons.startswith(b"\x89PNG"))
        self.assertNotEqual(squares, hexagons)


class Batches(CommandTest):
    def test_a_bad_voxel_is_named_as_it_was_written(self):
        done = run("batch", DUNGEON, "-", "--xy", "--base=1", given="1 1 1 5 1 2\n1 1 1 5 1 1\n1 1 1 1 4 1\n")
        self.assertEqual((done.returncode, done.stdout), (2, b"error\n4\nerror\n"))
        self.assertRegex(done.stderr.decode(), r":1: the target 5,1,2 is on a wall.*\n.*:3:.*1,4,1 is off")

    def test_each_query_faces_the_same_way(self):
        given = "0 0 0 1\n0 1 0 0\n"
        self.assertEqual(
            self.output("batch", SPLIT, "-", "--turn-cost=10", "--facing=L", given=given), "21\n1\n"
        )

    def test_a_scenario_of_voxels_is_checked(self):
        for length, status in [("1.73205081", 0), ("3.00000000", 1)]:
            given = f"version 1\ncube\n0 0 0 1 1 1 {length} 1\n"
            self.assertEqual(run("batch", CUBE, "-", "--moves=26", "--check", given=given).returncode, status)
        self.assertIn("26", self.refusal("batch", CUBE, "-", "--check", given=given))

    def test_volumes_and_flat_mazes_share_a_file(self):
        answers = self.answers(given="2 1 3\nS#.\nT#.\n1 2\nST\n")
        self.assertEqual([answer["target"] for answer in answers], [[1, 0, 0], [0, 1]])


class Links(CommandTest):
    def test_they_are_written_as_other_cells_are(self):
        self.assertEqual(self.output(SPLIT, "--links=-", "--xy", "--base=1", given="2 1 4 1 0\n"), "2\n")
        self.assertEqual(self.output(DUNGEON, "--links=-", given="0 0 1 2 0 0 2\n"), "3\n")

    def test_a_bad_one_is_named_by_its_own_file_and_line(self):
        for link in ["0 1 0 5 1", "0 1 0 3 -1", "0 1 0 3"]:
            self.assertIn("<stdin>:2", self.refusal(SPLIT, "--links=-", given=f"0 1 0 3 5\n{link}\n"))

    @unittest.skipUnless("ros" in formats(), "built without libyaml")
    def test_links_and_turns_are_in_metres(self):
        hall = (ROOT / "examples/hall.yaml", "--quiet", "--world", "--from=0.65,1.15", "--to=0.85,0.95")
        self.assertEqual(self.output(*hall, "--turn-cost=3"), "3.40000000\n")
        self.assertEqual(self.output(*hall, "--links=-", given="0.65 1.15 0.85 0.95 0.25\n"), "0.25000000\n")


class Verify(CommandTest):
    def verdict(self, route, *arguments):
        done = run("verify", arguments[0], "-", *arguments[1:], given=route)
        self.assertEqual(done.returncode, int(done.stdout != b"shortest\n"), done.stderr)
        return done.stdout.decode().strip()

    def test_what_solve_prints_is_shortest(self):
        by_cells = [(DUNGEON, "--xy", "--base=1"), (CUBE, "--moves=18"), (SPLIT, *PORTAL)]
        by_cells.append((BOARD, "--moves=knight", "--from=0,1", "--to=4,4"))
        by_moves = [(BOARD, *hexagons, "--wrap=cols") for hexagons in HEXAGONS]
        by_moves += [(BOARD, "--wrap=both"), (BOARD, "--wrap=both", "--moves=8"), (BOARD, "--turn-cost=0.1")]
        by_moves += [(BOARD, "--move=1,1:0.3", "--move=0,1", "--move=1,0")]
        for shown, rules in [("--path", by_cells + by_moves), ("--directions", by_moves)]:
            for rule in rules:
                for form in [(shown,), (shown, "--json")]:
                    with self.subTest(rule=rule, form=form):
                        self.assertEqual(self.verdict(self.output(*rule, *form), *rule), "shortest")

    def test_turns_count(self):
        self.assertEqual(self.verdict("RDLDDDRRRRR", BOARD, "--turn-cost=10"), "legal but 32 longer")

    def test_faults_name_voxels(self):
        for route, fault in [
            ("1,1,1 2,1,1 2,1,2", "step 2, from 2,1,1 to 2,1,2, runs into a wall"),
            ("1,1,1 2,1,1 2,0,1 9,9,9", "step 2, from 2,1,1 to 2,0,1, leaves the map"),
            ("1,4,1 1,1,1", "the route starts at 1,4,1, not at 1,1,1"),
            ("1,1,1 2,1,1", "the route ends at 2,1,1, not at 1,1,3"),
        ]:
            self.assertEqual(self.verdict(route, DUNGEON, "--xy", "--base=1"), f"illegal: {fault}")

    def test_what_would_be_misread_is_refused(self):
        for route, rule, cause in [
            ("0 0\n0 1\n1 1\n", (DUNGEON,), "three numbers"),
            ("RRRR", (DUNGEON,), "volume"),
            ("RDD", (BOARD, "--moves=knight"), "knight"),
            ("RRR", (SPLIT, *PORTAL), "--links"),
            ("SE", (BOARD, *HEXAGONS[0]), "hexagons"),
        ]:
            self.assertIn(cause, self.refusal("verify", rule[0], "-", *rule[1:], given=route))


class Info(CommandTest):
    def test_a_lattice_has_floor_but_no_regions(self):
        keys = ("levels", "rows", "cols", "floor_cells", "regions")
        for name, expected in [("dungeon", [3, 3, 5, 21, None]), ("underscores", [None, 2, 3, 6, None])]:
            (facts,) = self.answers("info", f"lattices/{name}.txt")
            self.assertEqual([facts.get(key) for key in keys], expected)


if __name__ == "__main__":
    unittest.main()
