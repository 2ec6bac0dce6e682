"""Values, cost rules, ends on walls, units and matrices, beyond the table of cases."""

import math
import unittest

from harness import HOOK, CommandTest, read_npy, run

LANE, ROCK = "rules/lane.txt", "rules/rock.txt"


class Rules(CommandTest):
    def said(self, *arguments, **options):
        done = run(*arguments, **options)
        self.assertEqual(done.returncode, 0, done.stderr)
        return done.stdout.decode(), done.stderr.decode()

    def test_values_count_in_lengths_limits_and_verdicts(self):
        ends = LANE, "--from=0,2:1.5", "--to=0,0:5", "--to=0,6:0.25"
        (answer,) = self.answers(*ends)
        self.assertEqual((answer["length"], answer["steps"], answer["target"]), (5.75, 4, [0, 6]))
        self.assertEqual(self.output(*ends, "--within=5.5"), "-1\n")
        self.assertEqual(self.output("verify", ends[0], "-", *ends[1:], given="5.75\nRRRR"), "shortest\n")
        self.assertEqual(
            run("verify", ends[0], "-", *ends[1:], given="LL").stdout, b"legal but 2.75000000 longer\n"
        )

    def test_a_field_takes_an_end_below_zero(self):
        self.assertEqual(self.output("field", LANE, "--to=0,0:-3", "--unreached=inf"), "-3,-2,-1,0,1,2,3\n")

    def test_errors_of_the_search_write_cells_as_asked(self):
        self.assertIn("target 3,1 is blocked", self.refusal("--blocked=3,1", "--xy", "--base=1", given=HOOK))

    def test_a_length_right_at_the_limit_is_within_it(self):
        self.assertEqual(
            self.output("--cell-size=0.1", "--to=2,1", "--within=0.3", given=HOOK), "0.30000000\n"
        )

    def test_a_route_through_another_opened_end_is_legal(self):
        ends = "--to=0,1:9", "--to=0,2", "--on-wall=open", "--quiet"
        self.assertEqual(self.output("verify", self.file("S##\n"), "-", *ends, given="RR"), "shortest\n")

    def test_the_way_out_of_the_clearance_passes_a_blocked_exit(self):
        room = "7 9\n#########\n" + ".........\n" * 6
        flags = "--clearance=2", "--on-wall=open", "--from=1,4", "--to=6,4", "--blocked=3,4", "--quiet"
        self.assertEqual(self.output(*flags, given=room), "7\n")

    def test_a_stack_tells_of_a_moved_end(self):
        _, note = self.said("field", self.file(HOOK), "--each=-", "--on-wall=nearest", given="0 0 1 1\n")
        self.assertIn("moved to the nearest floor, 1,0", note)

    def test_a_large_unit_is_drawn_among_its_blocked_cells(self):
        room = "4 5\nS....\n.....\n...T.\n.....\n"
        self.assertEqual(self.output("--size=2", "--blocked=0,3", "--as=txt", given=room).count("#"), 1)

    def test_bad_values_are_named(self):
        for end in "0,0:nan", "0,0:", "0,0:1:2", "0,0:inf":
            self.assertIn("a number", self.refusal(LANE, f"--from={end}"))
        self.assertIn("below 0", self.refusal(LANE, "--from=0,0:-1"))
        self.assertIn("1e30", self.refusal(LANE, "--from=0,0:1e31"))
        self.assertIn("no value", self.refusal(LANE, "--blocked=0,3:1"))
        self.assertIn("colon", self.refusal(LANE, "--extra=0,3"))
        self.assertIn("value", self.refusal("explain", LANE, "--from=0,0:1"))
        self.assertIn("queue", self.refusal(LANE, "--from=0,0:1", "--method=queue"))

    def test_blocked_cells_and_extra_costs_hold_in_every_command(self):
        crowd = "--extra=0,1:1.5", "--extra=0,1:1", "--blocked=0,5"
        self.assertEqual(self.output(LANE, "--to=0,2", *crowd), "4.50000000\n")
        self.assertEqual(self.output("batch", LANE, "-", *crowd, given="0 1 0 3\n0 0 0 6"), "2\n-1\n")
        self.assertEqual(self.output("field", LANE, "--from=0,1", *crowd), "1,0,1,2,3,-1,-1\n")
        self.assertEqual(self.output("matrix", LANE, "-", *crowd, given="0 0\n0 1"), "0,3.50000000\n1,0\n")
        self.assertEqual(self.output(LANE, "--blocked=0,0", "--on-wall=open"), "6\n")

    def test_a_moved_end_is_told_in_the_users_notation(self):
        nearest = "--on-wall=nearest", "--base=1", "--xy"
        for arguments, given in [
            ((ROCK, "--from=1,3", "--to=3,3"), ""),
            (("field", ROCK, "--to=3,3"), ""),
            (("batch", ROCK, "-"), "1 3 3 3"),
            (("matrix", ROCK, "-"), "3 3"),
            (("verify", ROCK, "-", "--from=1,3", "--to=3,3"), "R"),
        ]:
            self.assertIn(
                "3,3 is moved to the nearest floor, 2,3", self.said(*arguments, *nearest, given=given)[1]
            )

    def test_an_end_that_cannot_be_moved_is_named_in_the_users_notation(self):
        maze, flags = self.file(HOOK), ("--on-wall=nearest", "--base=1", "--size=2")
        for command in [("solve", maze), ("field", maze), ("verify", maze, "-"), ("matrix", maze, "-")]:
            self.assertRegex(self.refusal(*command, *flags, given="1 1"), "(start|cell) 1,1 to")

    def test_an_end_gets_out_of_the_clearance(self):
        given = "1 7\n#S....T\n"
        self.assertIn("--on-wall", self.refusal("--clearance=3", given=given))
        self.assertEqual(self.output("--clearance=3", "--on-wall=open", given=given), "5\n")

    def test_a_large_unit_is_drawn_on_the_real_walls_and_verified(self):
        drawing = self.output("rules/gaps.txt", "--size=2", "--as=txt")
        self.assertEqual(drawing.count("#"), 3)
        self.assertIn(b"--size", run("verify", "rules/gaps.txt", "-", "--size=2", given="DDRRRD").stdout)

    def test_fields_of_floats_with_infinity(self):
        file = self.scratch_folder() / "field.npy"
        self.output("field", "--dtype=float32", "--unreached=inf", "-o", file, "-", given=HOOK)
        self.assertEqual(
            read_npy(file.read_bytes()), ((3, 3), "<f4", [0, math.inf, 6, 1, math.inf, 5, 2, 3, 4])
        )
        for flags in (
            ("--dtype=int32", "--unreached=inf"),
            ("--flow", "--dtype=float32"),
            ("--nearest", "--flow"),
        ):
            self.refusal("field", LANE, *flags)

    def test_initial_values_as_people_save_them(self):
        for text in (
            "-2,inf\n0.5,9\n",
            "\ufefffear\r\n-2;INF\r\n0,5;9\r\n",
            "[[-2, Infinity], [0.5, 9]]",
            "-2\t#\n.5\t9",
        ):
            field = self.output(
                "field", "-", "--initial", self.file(text), "--unreached=inf", given="2 2\n..\n..\n"
            )
            self.assertEqual(field, "-2,-1\n-1,0\n", text)

    def test_bad_initial_values_are_named(self):
        for text, words in [
            ("0,1\n2,nan\n", ":2: cell 1,1, 'nan', is NaN"),
            ("0.5,1,2\n", "1 x 3, and the map 2 x 2"),
            ("S,1\n2,3\n", "no marks"),
            ("0.5,x7\n2,3\n", "neither a number nor inf"),
            ("0.5,-inf\n2,3\n", "-inf"),
        ]:
            self.assertIn(
                words, self.refusal("field", "-", "--initial", self.file(text), given="2 2\n..\n..\n")
            )

    def test_lists_of_cells_as_people_save_them(self):
        for text in (
            "0 6\n0 1\n",
            "Depots\r\n(0, 6)\r\n\r\n(0, 1)",
            "x;y\n6;0\n1;0\n",
            'name,col,row\n"a, b",6,0\nc,1,0\n',
        ):
            self.assertEqual(self.output("matrix", LANE, "rules/depot.txt", "-", given=text), "2,3\n", text)

    def test_a_bad_list_of_cells_is_refused_with_its_line(self):
        for text, words in [
            ("0 0\n0 2\n", ":2: the cell 0,2 is on a wall"),
            ("0 0\n5 5\n", ":2: the cell 5,5 is off the map"),
            ("0 0 0 1\n", "two numbers"),
            ("0,o\n0,1\n", ":1:3:"),
            ("", "no cells"),
        ]:
            self.assertIn(words, self.refusal("matrix", "rules/line.txt", "-", given=text))

    def test_a_matrix_as_npy_is_the_same_on_any_threads(self):
        cells = self.file("".join(f"{row} {col}\n" for row in (0, 4) for col in range(7)))
        matrices = [
            run("matrix", ROCK, cells, "--moves=8", "--as=npy", f"--threads={n}").stdout for n in (1, 3)
        ]
        self.assertEqual(matrices[0], matrices[1])
        self.assertEqual(read_npy(matrices[0])[0], (14, 14))

    def test_a_maze_in_a_file_called_matrix_is_still_solved(self):
        self.assertEqual(self.output("matrix", cwd=self.file(HOOK, "matrix").parent), "6\n")


if __name__ == "__main__":
    unittest.main()
