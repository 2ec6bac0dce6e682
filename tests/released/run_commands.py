"""Runs a release's table of command lines: BITMAZE=EXECUTABLE run_commands.py TABLE

Each line has a shell command, its exit status and its output, split by tabs; # starts a comment line.
Commands run in a copy of the folder `inputs` beside the table. Lines of output are joined by "|", and must
match exactly, except that a JSON object may have gained keys. Messages are no promise, and are not compared.
"""

import json
import os
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path


def keeps(promised, given):
    if isinstance(promised, dict) and isinstance(given, dict):
        return all(key in given and keeps(value, given[key]) for key, value in promised.items())
    return json.dumps(promised) == json.dumps(given)


def same_line(promised, given):
    if promised.startswith("{") and given.startswith("{"):
        return keeps(json.loads(promised), json.loads(given))
    return promised == given


def fault(row, folder):
    command, status, output = row.split("\t")
    script = f'set -o pipefail; bitmaze() {{ "$BITMAZE" "$@"; }}; {command}'
    done = subprocess.run(
        ["bash", "-c", script], cwd=folder, input=b"", capture_output=True, timeout=60, check=False
    )
    promised = [*output.split("|"), ""] if output else [""]
    given = done.stdout.decode().split("\n")
    if (
        done.returncode == int(status)
        and len(promised) == len(given)
        and all(map(same_line, promised, given))
    ):
        return None
    return f"{command}\n  promised {status} {promised}\n  got      {done.returncode} {given} {done.stderr!r}"


def main(table):
    os.environ["BITMAZE"] = str(Path(os.environ["BITMAZE"]).resolve())
    rows = [
        line for line in table.read_text(encoding="utf-8").splitlines() if line and not line.startswith("#")
    ]
    with tempfile.TemporaryDirectory() as folder:
        shutil.copytree(table.parent / "inputs", folder, dirs_exist_ok=True)
        faults = [found for row in rows if (found := fault(row, folder))]
    print(*faults, f"{len(rows) - len(faults)} of {len(rows)} command lines hold", sep="\n")
    return 1 if faults or not rows else 0


if __name__ == "__main__":
    sys.exit(main(Path(sys.argv[1])) if len(sys.argv) == 2 else __doc__)
