"""Runs a table of command lines: BITMAZE=EXECUTABLE run_table.py TABLE

Each line has three fields, split by tabs. Paths are relative to the table, and # starts a comment line.

    arguments   split as by a shell; a final "< FILE" is standard input
    output      its lines joined by "|", or "LOW..HIGH" for a number, or "*" for anything;
                a failure is "exit N", or "OUTPUT; exit N"
    message     a pattern to find in standard error, in any case; "-" for silence, "*" for anything

Arguments that mention a limit or a claim run in 1 GiB of address space. Sanitizers need more: set NO_CAP.
A row is skipped if the build lacks the format of its file.
"""

import os
import re
import resource
import shlex
import sys
import unittest
from pathlib import Path

from harness import formats, run

OPTIONAL_FORMATS = {
    "png": r"[._]png\b",
    "jpeg": r"\.jpe?g\b",
    "bmp": r"\bbmp\b",
    "tiff": r"\.tif\b",
    "ros": r"\.ya?ml\b",
}


def cap_address_space():
    resource.setrlimit(resource.RLIMIT_AS, (1 << 30, 1 << 30))


class Row(unittest.TestCase):
    def __init__(self, folder, line):
        super().__init__()
        self.folder = folder
        self.arguments, outcome, self.message = line.split("\t")
        self.output, status = re.fullmatch(r"(.*?)(?:(?:; )?exit (\d))?", outcome).groups()
        self.status = int(status or 0)

    def __str__(self):
        return f"bitmaze {self.arguments}"

    def runTest(self):
        for name, pattern in OPTIONAL_FORMATS.items():
            if name not in formats() and re.search(pattern, self.arguments):
                self.skipTest(f"built without {name}")
        words, given = shlex.split(self.arguments), b""
        if words[-2:-1] == ["<"]:
            words, given = words[:-2], (self.folder / words[-1]).read_bytes()
        capped = re.search("limit|claim", self.arguments) and not os.environ.get("NO_CAP")
        done = run(*words, given=given, cwd=self.folder, preexec_fn=cap_address_space if capped else None)
        self.assertEqual(done.returncode, self.status, done.stderr)
        self.check_output("|".join(done.stdout.decode(errors="replace").splitlines()))
        self.check_message(done.stderr.decode(), words)

    def check_output(self, printed):
        if bounds := re.fullmatch(r"([\d.]+?)\.\.([\d.]+)", self.output):
            self.assertRegex(printed, r"^\d+(\.\d+)?$")
            self.assertTrue(float(bounds[1]) <= float(printed) <= float(bounds[2]), printed)
        elif self.output != "*":
            self.assertEqual(printed, self.output)

    def check_message(self, said, words):
        # The name of a file must not satisfy a pattern that is meant for the cause.
        for name in (word for word in words if (self.folder / word).is_file()):
            said = said.replace(name, "FILE")
        if self.message == "-":
            self.assertEqual(said, "")
        elif self.message != "*":
            self.assertRegex(said.strip(), re.compile(self.message, re.IGNORECASE | re.DOTALL))


def main(table):
    lines = table.read_text(encoding="utf-8").splitlines()
    rows = [Row(table.parent, line) for line in lines if line and not line.startswith("#")]
    result = unittest.TextTestRunner().run(unittest.TestSuite(rows))
    return 0 if rows and result.wasSuccessful() else 1


if __name__ == "__main__":
    sys.exit(main(Path(sys.argv[1]).resolve()) if len(sys.argv) == 2 else __doc__)
