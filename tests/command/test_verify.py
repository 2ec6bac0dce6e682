"""bitmaze verify."""

import itertools
import unittest

from harness import HOOK, CommandTest, run

CELLS = [(0, 0), (1, 0), (2, 0), (2, 1), (2, 2), (1, 2), (0, 2)]
EIGHT = ("--moves", "8")


class VerifyTest(CommandTest):
    def setUp(self):
        self.map = self.file(HOOK)

    def verdict(self, route, *flags):
        done = run("verify", self.map, "-", "--quiet", *flags, given=route)
        self.assertEqual(done.stderr, b"", route)
        return done.returncode, done.stdout.decode().rstrip("\n")

    def test_routes_as_people_type_them(self):
        forms = [
            "DDRRUU",
            "ddrruu\r\n",
            "\ufeffD, D, R, R, U, U",
            "6\nD D R\nR U U\n",
            "6 DDRRUU",
            str(list("DDRRUU")),
        ]
        forms += ["down down Right right UP up", str(CELLS), str([list(cell) for cell in CELLS])]
        for cell, joint in itertools.product(
            ["{} {}", "{},{}", "({}, {})", " {}\t{} "], ["\n", "\r\n", " ", " -> "]
        ):
            text = joint.join(cell.format(*each) for each in CELLS)
            forms += [text, "\ufeff6\r\n" + text + "\n\n"]
        for form, flags in itertools.product(forms, [(), EIGHT]):
            self.assertEqual(self.verdict(form, *flags), (0, "shortest"), (form, flags))
        for form in ["2398", "2 3 9 8", "2,3,9,8", "4.83\n2398", "4.82842712 2398", "[2, 3, 9, 8]"]:
            self.assertEqual(self.verdict(form, *EIGHT, "--corners", "one"), (0, "shortest"), form)

    def test_our_own_answers(self):
        styles = [["--path"], ["--directions"], ["--path", "--directions"]]
        rules = [(), EIGHT, (*EIGHT, "--diagonal", "1"), (*EIGHT, "--corners", "always")]
        ends = [(), ("--to", "1,1"), ("--to", "1,2"), ("--to", "2,2")]
        self.map.write_text("5 7\n...#...\n.S...#.\n....#..\n.##....\n.....#T\n")
        for style, json, rule, end in itertools.product(styles, [[], ["--json"]], rules, ends):
            answer = self.output(self.map, *style, *json, *rule, *end)
            self.assertEqual(self.verdict(answer, *rule, *end), (0, "shortest"), (answer, rule))

    def test_faults(self):
        for route, verdict in [
            ("DUDDRRUU", "legal but 2 longer"),
            ("DR", "illegal: step 2, from 1,0 to 1,1, runs into a wall"),
            ("U", "illegal: step 1, from 0,0 to -1,0, leaves the map"),
            ("0 0\n2 0", "illegal: step 1, from 0,0 to 2,0, is not to a neighbour"),
            (str(CELLS[1:]), "illegal: the route starts at 1,0, not at 0,0"),
            ("DDRRU", "illegal: the route ends at 1,2, not at 0,2"),
            ("5\nDDRRUU", "wrong: the route is shortest, but its length is 6"),
            ("-1\n", "wrong: there is a path, of length 6"),
        ]:
            self.assertEqual(self.verdict(route), (1, verdict))
        self.assertIn("cuts a corner", self.verdict("2398", *EIGHT)[1])
        self.assertEqual(
            self.verdict("226688", *EIGHT, "--corners", "one"), (1, "legal but 1.17157288 longer")
        )

    def test_no_path(self):
        self.map.write_text("1 3\nS#T\n")
        for claim in ["-1\r\n", self.output(self.map, "--json", "--closest", "--path")]:
            self.assertEqual(self.verdict(claim), (0, "right: there is no path"))

    def test_costs(self):
        self.map.write_text("1,9,1\n1,1,1\n")
        flags = ("--costs", "--from", "0,0", "--to", "0,2")
        self.assertEqual(self.verdict("DRRU", *flags), (0, "shortest"))
        self.assertEqual(self.verdict("RR", *flags), (1, "legal but 6 longer"))

    def test_a_bare_length(self):
        self.assertEqual(self.verdict("6\n"), (0, "right: that is the shortest length"))
        self.assertEqual(self.verdict("7"), (1, "wrong: the shortest length is 6"))
        self.assertEqual(self.verdict("4.83", "--moves=8", "--corners=one")[0], 0)
        self.assertEqual(self.verdict("5", "--moves=8", "--corners=one")[0], 1)

    def test_digits_that_are_a_route_stay_one(self):
        self.assertEqual(self.verdict("2", "--moves=8", "--to=1,0"), (0, "shortest"))
        self.assertEqual(
            self.verdict("2", "--moves=8", "--to=2,0"), (0, "right: that is the shortest length")
        )
        self.assertRegex(self.verdict("2266", "--moves=8", "--quiet")[1], "^illegal: the route ends at 2,2")

    def test_compass_moves(self):
        for route in ["SSEENN", "s s e e n n", "south, south, east, east, north, north", "S SE EN N"]:
            self.assertEqual(self.verdict(route), (0, "shortest"))
        self.assertEqual(self.verdict("S SE NE N", "--moves=8", "--corners=one"), (0, "shortest"))

    def test_what_is_no_route(self):
        for route, cause in [
            ("", "no route"),
            ("DD\nRX", "<stdin>:2:2: a move is"),
            ("0 0\n1\n2 0\n", "<stdin>:2:1: a cell is two numbers"),
            ("0 0\n1.5 0\n", "no row or column"),
            ("0 0\n4294967297 0\n", "no row or column"),
            ("DDRRUU".encode("utf-16"), "UTF-16"),
            ("1\nR\n0 0\n1 0\n", "does not agree"),
            ('{"status":"found","length":6}', "neither"),
            ('{"path":[[0,0],[1,', "cut short"),
        ]:
            self.assertIn(cause, self.refusal("verify", self.map, "-", given=route))
        self.assertIn("absent.txt", self.refusal("verify", self.map, "absent.txt"))
        self.assertIn("both", self.refusal("verify", "-", "-"))
        self.assertIn(
            "one start", self.refusal("verify", self.map, "-", "--from=0,0", "--from=2,0", given="D")
        )

    def test_no_truncation_of_a_route_passes(self):
        cells = "6\n" + "\n".join(f"{row} {col}" for row, col in CELLS)
        answer = self.output(self.map, "--path", "--json").rstrip()
        for route in ["6 DDRRUU", cells, answer]:
            self.assertEqual(self.verdict(route), (0, "shortest"))
            rejected = self.verdict("DD")[0], run("verify", self.map, "-", given="").returncode
            for size in (size for size in range(len(route)) if route[:size].strip() != "6"):
                done = run("verify", self.map, "-", "--quiet", given=route[:size])
                self.assertIn(done.returncode, rejected, route[:size])
                self.assertNotEqual(done.returncode, 0, route[:size])


if __name__ == "__main__":
    unittest.main()
