"""Text that can be read in two ways: the note says which was taken, or the text is refused."""

import json
import unittest

from harness import HOOK, CommandTest, run


class Notes(CommandTest):
    def note(self, given, *flags):
        done = run(*flags, given=given)
        self.assertEqual((done.returncode, done.stderr.count(b"\n")), (0, 1))
        return done.stderr.decode()

    def test_a_separator_at_the_end_of_every_row(self):
        self.assertIn("ends in a separator, read as 1 more column", self.note("S,#,T,\n,#,,\n,#,,\n"))
        self.assertNotIn("ends in", self.note("S,#,T\n,#,\n,,\n"))

    def test_an_indent_that_could_be_floor(self):
        for maze in [" S#T\n ###\n", " S#T\n # #\n"]:
            self.assertIn("an indent of 1 is dropped", self.note(maze))
        self.assertNotIn("indent", self.note(" S#T\n ...\n"))

    def test_the_header_that_the_note_suggests_keeps_the_floor(self):
        self.assertEqual(self.output("--quiet", given="3 4\n S#T\n ## \n    \n"), "8\n")

    def test_walls_that_match_nothing(self):
        self.assertIn("'#' is floor", self.note(HOOK, "--walls=dark"))

    def test_an_object_that_holds_one_list(self):
        for rows in [["S#T", ".#.", "..."], [["S", 1, "T"], [0, 1, 0], [0, 0, 0]]]:
            for indent in [None, 2]:
                given = json.dumps({"maze": rows}, indent=indent)
                self.assertEqual(self.output("--quiet", given=given), "6\n")

    def test_an_object_that_holds_more(self):
        rows = ["S#T", "..."]
        for members in [{"maze": rows, "start": [1, 1]}, {"size": 3, "maze": rows}, {"a": {"maze": rows}}]:
            for indent in [None, 2]:
                self.assertIn("nothing else", self.refusal(given=json.dumps(members, indent=indent)))


if __name__ == "__main__":
    unittest.main()
