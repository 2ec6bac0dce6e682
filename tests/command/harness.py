"""Runs the executable named by the environment variable BITMAZE."""

import array
import ast
import functools
import json
import os
import subprocess
import tempfile
import unittest
from pathlib import Path

BITMAZE = Path(os.environ["BITMAZE"]).resolve()
ROOT = Path(__file__).resolve().parents[2]
CASES = ROOT / "tests" / "cases"
HOOK = "3 3\nS#T\n.#.\n...\n"
HANG_SECONDS = 60


def run(*arguments, given=b"", **options):
    """The finished process, with its output as bytes. `given` is its standard input."""
    data = given.encode() if isinstance(given, str) else given
    options = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "cwd": CASES, **options}
    return subprocess.run([BITMAZE, *arguments], input=data, timeout=HANG_SECONDS, check=False, **options)


@functools.cache
def formats():
    """The formats that this build reads."""
    return run("--version").stdout.decode().partition("formats:")[2].split()


def read_npy(data):
    """The shape, the type and the items."""
    assert data[:8] == b"\x93NUMPY\x01\x00"
    end = 10 + int.from_bytes(data[8:10], "little")
    header = ast.literal_eval(data[10:end].decode())
    assert end % 64 == 0 and not header["fortran_order"]
    items = array.array({"<i2": "h", "<i4": "i", "<f4": "f", "<f8": "d"}[header["descr"]], data[end:])
    return header["shape"], header["descr"], items.tolist()


class CommandTest(unittest.TestCase):
    def scratch_folder(self):
        folder = tempfile.TemporaryDirectory()
        self.addCleanup(folder.cleanup)
        return Path(folder.name)

    def file(self, text, name="file"):
        path = self.scratch_folder() / name
        path.write_bytes(text.encode())
        return path

    def output(self, *arguments, **options):
        """The standard output of a run that must succeed with no message."""
        done = run(*arguments, **options)
        self.assertEqual((done.returncode, done.stderr), (0, b""))
        return done.stdout.decode()

    def answers(self, *arguments, **options):
        return [json.loads(line) for line in self.output("--json", *arguments, **options).splitlines()]

    def refusal(self, *arguments, status=2, **options):
        """The message of a run that must fail with no output. It is UTF-8 and cannot drive a terminal."""
        done = run(*arguments, **options)
        self.assertEqual(done.returncode, status, done.stderr)
        self.assertFalse(done.stdout)
        message = done.stderr.decode()
        self.assertTrue(message.strip())
        self.assertNotRegex(message, r"[\x00-\x09\x0b-\x1f\x7f-\x9f]")
        return message
