"""The files that a command reads: which of them -o may replace, and only one is standard input."""

import itertools
import os
import subprocess
import unittest

from harness import BITMAZE, HANG_SECONDS, HOOK, CommandTest

TEXTS = {
    "map": HOOK,
    "queries": "0 0 0 2\n",
    "from": "0 0\n",
    "to": "0 2\n",
    "links": "0 0 2 2 1\n",
    "table": "0.5,inf,inf\n" * 3,
}
WRITERS = [
    "batch map queries --links links",
    "prepare map",
    "field map --each queries --links links",
    "field map --initial table",
    "matrix map from to --links links",
    "explain map --as txt",
]


class Inputs(CommandTest):
    def setUp(self):
        self.folder = self.scratch_folder()
        for name, text in TEXTS.items():
            (self.folder / name).write_text(text)

    def contents(self):
        return {path.name: path.read_bytes() for path in self.folder.iterdir()}

    def run_here(self, line, standard_input=os.devnull):
        with open(self.folder / standard_input) as file:
            options = {"cwd": self.folder, "stdin": file, "capture_output": True, "timeout": HANG_SECONDS}
            return subprocess.run([BITMAZE, *line.split()], check=False, **options)

    def check_kept(self, line, standard_input=os.devnull):
        with self.subTest(line):
            before = self.contents()
            done = self.run_here(line, standard_input)
            self.assertEqual((done.returncode, self.contents()), (2, before))
            self.assertIn(b"would replace the input", done.stderr)

    def test_an_input_is_not_replaced(self):
        for line, name in itertools.product(WRITERS, TEXTS):
            if f" {name}" in line and (
                name not in ("map", "queries") or line.startswith(("prepare", "matrix"))
            ):
                self.check_kept(f"{line} -o ./{name}")
                self.check_kept(line.replace(f" {name}", " -") + f" -o {name}", name)
        self.check_kept("solve map --links links -o links")
        self.assertEqual(self.run_here("prepare map -o index").returncode, 0)
        self.check_kept("batch map queries --index index -o index")

    def test_a_link_hides_no_input(self):
        (self.folder / "alias").symlink_to("map")
        self.check_kept("prepare map -o alias")
        self.check_kept("prepare alias -o map")

    def test_a_file_that_is_not_read_is_replaced(self):
        for line in [*WRITERS, "generate caves 9 9"]:
            (self.folder / "caves").write_text("earlier")
            self.assertEqual(self.run_here(f"{line} -o caves", "caves").returncode, 0, line)
            self.assertNotEqual(self.contents()["caves"], b"earlier")

    def test_a_device_may_be_both(self):
        self.assertEqual(self.run_here(f"batch map queries --links - -o {os.devnull}").returncode, 0)

    def test_an_answer_may_take_the_place_of_its_question(self):
        self.assertEqual(self.run_here("batch map queries -o queries").returncode, 0)
        self.assertEqual(self.contents()["queries"], b"6\n")
        self.assertEqual(self.run_here("map -o map").stdout, b"6\n")
        self.assertEqual(self.contents()["map"], b"S#T\n*#*\n***\n")

    def test_only_one_is_standard_input(self):
        for line, roles in [
            ("--links -", "FILE and --links"),
            ("sight - -", "MAP and QUERIES"),
            ("verify - -", "MAP and ROUTE"),
            ("matrix map - -", "FROM and TO"),
            ("field - --each -", "MAP and --each"),
            ("field map --initial - --links -", "--initial and --links"),
        ]:
            self.assertIn(f"{roles} cannot both be standard input", self.refusal(*line.split()))

    def test_a_table_on_standard_input_is_called_that(self):
        message = self.refusal("field", self.folder / "map", "--initial=-", given="-2.5,inf,inf\n" * 3)
        self.assertIn("<stdin>: ", message)


if __name__ == "__main__":
    unittest.main()
