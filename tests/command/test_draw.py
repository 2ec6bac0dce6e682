"""solve --show, solve -o and field -o FILE.png."""

import contextlib
import fcntl
import os
import pty
import re
import resource
import struct
import subprocess
import termios
import unittest
from xml.etree import ElementTree

from harness import BITMAZE, HOOK, CommandTest, formats, run

PNG = b"\x89PNG\r\n\x1a\n"
needs_png = unittest.skipUnless("png" in formats(), "this build has no PNG")


def on_terminal(*arguments, no_colour=""):
    """The exit status, and all that a terminal of 20 lines and 60 columns was sent."""
    ours, theirs = pty.openpty()
    fcntl.ioctl(theirs, termios.TIOCSWINSZ, struct.pack("4H", 20, 60, 0, 0))
    environment = {**os.environ, "TERM": "xterm", "NO_COLOR": no_colour}
    shown = b""
    with subprocess.Popen([BITMAZE, *arguments], stdout=theirs, stderr=theirs, env=environment) as process:
        os.close(theirs)
        with contextlib.suppress(OSError):
            while part := os.read(ours, 65536):
                shown += part
    os.close(ours)
    return process.returncode, shown.decode()


class DrawTest(CommandTest):
    def setUp(self):
        self.folder = self.scratch_folder()
        self.map = self.folder / "map.txt"
        self.output("generate", "braided", "101", "201", "--seed", "1", "-o", self.map)
        self.answer = self.output(self.map)

    def test_show_in_a_pipe_follows_each_answer(self):
        drawing = self.output("--as", "txt", given=HOOK)
        self.assertRegex(drawing, r"S.*#.*T")
        self.assertNotIn("\x1b", drawing)
        self.assertEqual(self.output("--show", given=HOOK * 2), ("6\n" + drawing) * 2)

    def test_show_fits_the_terminal(self):
        for no_colour in ["", "1"]:
            status, shown = on_terminal(self.map, "--show", "--quiet", no_colour=no_colour)
            self.assertEqual((status, "\x1b[" in shown), (0, not no_colour))
            lines = re.sub(r"\x1b\[[0-9;]*m", "", shown).splitlines()
            self.assertEqual(lines[0], self.answer.strip())
            self.assertIn(len(lines), range(5, 20))
            self.assertLessEqual(max(map(len, lines)), 60)

    def test_the_answer_stays_on_standard_output(self):
        drawing = self.output(self.map, "--as", "txt")
        self.assertEqual(self.output(self.map, "-o", self.folder / "a.TXT", "--show"), self.answer + drawing)
        self.assertEqual((self.folder / "a.TXT").read_text(), drawing)
        self.assertEqual(self.output(self.map, "-o", self.folder / "a.dat", "--as", "SVG"), self.answer)
        self.assertTrue(ElementTree.parse(self.folder / "a.dat").getroot().tag.endswith("svg"))
        failed = run("--json", "-o", self.folder / "b.svg", given="1 2\nS.\n")
        self.assertIn(b'"status":"error"', failed.stdout)

    @needs_png
    def test_png(self):
        picture = self.folder / "out.png"
        for command, answer in [("solve", self.answer), ("field", "")]:
            self.assertEqual(self.output(command, self.map, "-o", picture), answer)
            self.assertTrue(picture.read_bytes().startswith(PNG))
            self.assertEqual(run(command, self.map, "--as", "png").stdout, picture.read_bytes())

    @needs_png
    def test_a_legend_goes_under_the_heat_map(self):
        plain, with_legend = (
            struct.unpack_from(">II", run("field", self.map, "--as", "png", *flags).stdout, 16)
            for flags in [(), ("--legend",)]
        )
        self.assertEqual(with_legend[0], plain[0])
        self.assertGreater(with_legend[1], plain[1])

    def test_refusals(self):
        self.assertIn("heat map", self.refusal("field", self.map, "--legend"))
        self.assertIn("txt, png or svg", self.refusal(self.map, "-o", self.folder / "a.bmp"))
        self.assertIn("second maze", self.refusal("-o", self.folder / "a.svg", given=HOOK * 2))
        self.assertIn("-o FILE", self.refusal(self.map, "--as", "svg", "--path"))
        self.assertIn("--flow", self.refusal("field", self.map, "--flow", "-o", self.folder / "a.png"))
        self.assertEqual(list(self.folder.iterdir()), [self.map])
        for arguments in [("solve", self.map), ("field", self.map), ("generate", "caves", "9", "9")]:
            status, shown = on_terminal(*arguments, "--as", "png")
            self.assertEqual(status, 2)
            self.assertIn("binary", shown)

    def test_a_failed_write_leaves_the_earlier_file(self):
        def limit_files():
            resource.setrlimit(resource.RLIMIT_FSIZE, (100, 100))

        jobs = [
            ("txt", "solve", self.map),
            ("svg", "solve", self.map),
            ("png", "generate", "caves", "99", "99"),
        ]
        if "png" in formats():
            jobs += [("png", "solve", self.map), ("png", "field", self.map)]
        earlier = self.folder / "earlier"
        earlier.write_text("earlier")
        for name, *arguments in jobs:
            done = run(*arguments, "--as", name, "-o", earlier, preexec_fn=limit_files)
            self.assertEqual((done.returncode, earlier.read_text()), (3, "earlier"))
            self.refusal(*arguments, "--as", name, "-o", self.folder / "absent" / "a", status=3)
        self.assertEqual(sorted(self.folder.iterdir()), [earlier, self.map])


if __name__ == "__main__":
    unittest.main()
