"""The manual is true: its examples print what it shows, its links lead somewhere, and it has every flag.

An example is an indented block of `$ command` lines, each above its output, standard error included. A
command may fail only if the next is `echo $?`. A block fenced as C is compiled to ./example, for the
block below it to run. BITMAZE_CC is the compiler with its flags, and BITMAZE_LIBRARY the shared library.
"""

import os
import re
import shlex
import shutil
import subprocess
import unittest
from pathlib import Path

from harness import BITMAZE, HANG_SECONDS, ROOT, CommandTest, formats

PAGES = sorted([*ROOT.glob("README*.md"), *ROOT.glob("docs/**/*.md"), ROOT / "examples/README.md"])
# Their commands install or measure, which is no work for a test.
NOT_RUN = {"install.md", "performance.md"}
NEEDS_FORMAT = {".png": "png", "BMZ_DRAW_PNG": "png", ".gif": "gif", ".tif": "tiff", ".yaml": "ros"}
BLOCK = re.compile(r"^```c\n(?P<source>(?s:.*?))^```$|^(?P<session>    \$ .*\n(?:\n*    .*\n)*)", re.M)


def text_of(page):
    return page.read_text(encoding="utf-8")


def lines_of(output):
    """The results, then the messages: how two streams interleave is not promised."""
    lines = [line.rstrip() for line in output.rstrip().splitlines()]
    return sorted(lines, key=lambda line: line.startswith("bitmaze: "))


def commands_of(session):
    """Each command of a block, with the output that is shown for it."""
    parts = re.split(r"^\$ (.*)\n", re.sub(r"^    ", "", session, flags=re.M), flags=re.M)
    return list(zip(parts[1::2], parts[2::2]))  # noqa: B905 (`strict` is newer than Python 3.9)


def anchors_of(page):
    headings = re.findall(r"^#+ (.*)", text_of(page), re.M)
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


class Examples(CommandTest):
    def checkout(self):
        """A folder that looks like a built checkout."""
        folder = self.scratch_folder()
        shutil.copytree(ROOT / "examples", folder / "examples")
        (folder / "docs/media").mkdir(parents=True)
        (folder / "build").symlink_to(BITMAZE.parent)
        return folder

    def shell(self, command, folder):
        return subprocess.run(
            ["bash", "-o", "pipefail", "-c", command],
            cwd=folder,
            env={**os.environ, "PATH": f"{BITMAZE.parent}{os.pathsep}{os.environ['PATH']}"},
            stdin=subprocess.DEVNULL,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            encoding="utf-8",
            timeout=HANG_SECONDS,
            check=False,
        )

    def compile(self, source, folder):
        (folder / "example.c").write_text(source, encoding="utf-8")
        (folder / "example").unlink(missing_ok=True)
        library = Path(os.environ["BITMAZE_LIBRARY"])
        arguments = ["-std=c11", "-Wall", "-Wextra", "-Werror", f"-I{ROOT / 'include'}", "example.c"]
        arguments += [str(library), f"-Wl,-rpath,{library.parent}", "-o", "example"]
        done = self.shell(f"{os.environ['BITMAZE_CC']} {shlex.join(arguments)}", folder)
        self.assertEqual(done.returncode, 0, done.stdout)

    def play(self, session, folder):
        status = 0
        for command, shown in commands_of(session):
            self.assertTrue(status == 0 or command == "echo $?", f"status {status} before: {command}")
            done = self.shell(f"(exit {status}); {command}", folder)
            self.assertEqual(lines_of(done.stdout), lines_of(shown), command)
            status = done.returncode
        self.assertEqual(status, 0)

    def check_page(self, page):
        folder, source, played = self.checkout(), "", 0
        for block in BLOCK.finditer(text_of(page)):
            if block["source"]:
                self.assertFalse(source, f"{page}: a program is never run")
                source = block["source"]
                continue
            session = block["session"]
            if "$ python " in session:  # tests/python has the package, and runs these
                continue
            with self.subTest(page=page.name, example=session.splitlines()[0].strip()):
                missing = {name for sign, name in NEEDS_FORMAT.items() if sign in source + session}
                missing -= set(formats())
                if missing:
                    self.skipTest(f"this build lacks {missing}")
                if source:
                    self.assertIn("$ ./example", session)
                    self.compile(source, folder)
                self.play(session, folder)
                played += 1
            source = ""
        self.assertFalse(source, f"{page}: a program is never run")
        return played

    def test_every_example_prints_what_is_shown(self):
        self.maxDiff = None
        self.assertTrue(sum(self.check_page(page) for page in PAGES if page.name not in NOT_RUN))

    def test_every_example_program_is_run(self):
        for program in ROOT.glob("examples/*.c"):
            self.assertIn(f"    $ build/examples/{program.stem}", text_of(ROOT / "examples/README.md"))


class Pages(CommandTest):
    def test_links_lead_somewhere(self):
        for page in PAGES:
            for link in re.findall(r"\]\((?!\w+:)([^)\s]+)\)", text_of(page)):
                with self.subTest(page=page.name, link=link):
                    path, _, anchor = link.partition("#")
                    target = page.parent / path if path else page
                    self.assertTrue(target.exists())
                    if anchor:
                        self.assertIn(anchor, anchors_of(target))

    def test_the_readmes_list_every_page(self):
        for readme in ROOT.glob("README*.md"):
            for page in ROOT.glob("docs/*.md"):
                self.assertIn(f"](docs/{page.name})", text_of(readme), readme.name)

    def test_the_command_line_page_agrees_with_help(self):
        manual = text_of(ROOT / "docs/command-line.md")
        commands = re.findall(r"^  ([a-z]+) ", self.output("--help").partition("\nCommands:\n")[2], re.M)
        in_help = {}
        for command in commands:
            for flag in re.findall(r"^  (?:-\w, )?(--[\w-]+)", self.output(command, "--help"), re.M):
                in_help.setdefault(flag, set()).add(command)
        in_manual = {}
        table = manual.partition("\n## Flags\n")[2].partition("\n## ")[0]
        for flags, takers in re.findall(r"^\| (`-.*?) \| (.*?) \|", table, re.M):
            named = set(re.findall(r"\w+", takers)) & set(commands)
            for flag in re.findall(r"--[\w-]+", flags):
                in_manual[flag] = set(commands) - named if takers.startswith("all") else named
        self.assertTrue(in_help)
        self.assertEqual(in_manual, in_help)


if __name__ == "__main__":
    unittest.main()
