"""Help, the version, and failures that are not the maze's fault."""

import json
import re
import unittest

from harness import HOOK, ROOT, CommandTest, run

HOSTILE_NAMES = [b"\x1b[2Jclear", b"two\nlines", b'quote"back\\slash', b"%s%n%s", b"\xff\xfe", b"\xc2\x9b2J"]


class Usage(CommandTest):
    def test_help_names_the_flags(self):
        text = self.output("solve", "--help")
        for flag in ["--from", "--to", "--path", "--directions", "--json", "--method", "--walls", "--quiet"]:
            self.assertIn(flag, text)
        self.assertIn("solve", self.output("--help"))

    def test_version_is_the_header_s(self):
        header = (ROOT / "include" / "bitmaze" / "core.h").read_text()
        version = re.search(r'BMZ_VERSION "(.+)"', header)[1]
        self.assertIn(f"bitmaze {version}", self.output("--version"))

    def test_bad_values_name_their_flag(self):
        for cell in ["", "1", "1,", "a,b", "1,2,3", "1.5,0"]:
            with self.subTest(cell):
                self.assertIn("--from", self.refusal("--from", cell, given=HOOK))
        self.assertIn("--method", self.refusal("--method", "quickest", given=HOOK))
        self.assertIn("--to", self.refusal("--to", given=HOOK))

    def test_bad_numbers_name_their_flag(self):
        for limit in ["", "-1", "nan", "inf", "3x"]:
            self.assertIn("--within", self.refusal("--within", limit, given=HOOK))
        for count in ["", "0", "-2", "1.5", str(2**64)]:
            self.assertIn("--threads", self.refusal("field", "-", "--threads", count, given=HOOK))

    def test_help_fits_a_terminal(self):
        commands = re.findall(r"^  ([a-z]+) ", self.output("--help").partition("\nCommands:\n")[2], re.M)
        self.assertIn("prepare", commands)
        for command in commands:
            for line in self.output(command, "--help").splitlines():
                self.assertLessEqual(len(line), 80, line)

    def test_the_general_help_is_one_screen(self):
        text = self.output("--help")
        self.assertLessEqual(len(text.splitlines()), 54)
        self.assertIn("maze.txt --moves 8", text)

    def test_help_offers_only_the_moves_that_work(self):
        def moves(*command):
            return re.search(r"^  --moves (\S+)", self.output(*command, "--help"), re.M)[1].split("|")

        self.assertEqual(moves(), ["4", "8"])
        self.assertEqual(moves("prepare"), ["4", "8"])
        self.assertEqual(set(moves("solve")) ^ set(moves("field")), {"any"})

    def test_a_huge_coordinate_does_not_wrap(self):
        self.refusal("--from", f"{2**32},0", given=HOOK)

    def test_quiet_drops_notes(self):
        self.assertEqual(self.output("--quiet", "classic/stars.txt"), "2\n")

    def test_a_failed_write_exits_3(self):
        for arguments in [[], ["--path"], ["--json"], ["--help"], ["--version"]]:
            with self.subTest(arguments), open("/dev/full", "wb") as full:
                self.refusal(*arguments, status=3, given=HOOK, stdout=full)


class FileNames(CommandTest):
    def test_any_name_is_read(self):
        folder = self.scratch_folder()
        for name in [*HOSTILE_NAMES, b"--path"]:
            with self.subTest(name):
                with open(bytes(folder) + b"/" + name, "w") as file:
                    file.write(HOOK)
                self.assertEqual(self.output("--", name, cwd=folder), "6\n")

    def test_a_name_stays_text_in_a_message(self):
        for name in HOSTILE_NAMES:
            with self.subTest(name):
                self.assertEqual(self.refusal(b"./" + name).count("\n"), 1)
                self.refusal(b"--" + name)

    def test_a_name_stays_text_in_json(self):
        folder = self.scratch_folder()
        for name in HOSTILE_NAMES:
            with self.subTest(name):
                with open(bytes(folder) + b"/" + name, "w") as file:
                    file.write("2 3\nS.T\n")
                done = run("--json", name, cwd=folder)
                self.assertEqual((done.returncode, json.loads(done.stdout.decode())["status"]), (2, "error"))

    def test_a_folder_is_no_maze(self):
        self.assertIn("classic", self.refusal("classic"))


if __name__ == "__main__":
    unittest.main()
