"""Holds a build for another system to this machine's: BITMAZE=EXECUTABLE compare.py [--small] COMMAND...

COMMAND runs the other build, as `wine bitmaze.exe` does. Both are given every line of the tables of cases
that needs no optional format, and more that write files. Status, output, messages and files must be the same
bytes. With --small, the other has 32 bits, so where a size passes a limit its wording may differ.
"""

import os
import re
import shlex
import shutil
import subprocess
import sys
import tempfile
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

CASES = Path(__file__).resolve().parents[1] / "cases"
OPTIONAL_FORMAT = re.compile(r"[._]png\b|\.jpe?g\b|\bbmp\b|\.tif\b|\.ya?ml\b")
NAME = "迷宫 é🙂"
HOOK = "3 3\nS#T\n.#.\n...\n"
INPUTS = {
    f"{NAME}.txt": HOOK.encode(),
    f"{NAME}/route.txt": b"DDRRUU\r\n",
    "little.txt": HOOK.replace("#", "█").encode("utf-16"),
    "big.txt": b"\xfe\xff" + HOOK.encode("utf-16-be"),
    "half.txt": b"\xff\xfeS\x00\x00\xd8T\x00",
    "latin.txt": b"S.\xe9T\n....\n",
    "old.csv": b"kept",
    "claim.pgm": b"P5 65536 65536 255\n\0\0\0",
    "claim2.pgm": b"P5 11000 11000 65535\n\0\0\0",
    "claim.txt": b"65536 65536\nS.T\n",
    "pairs.txt": "".join(f"{i % 9} {i % 7} 60 {i}\n" for i in range(200)).encode(),
    "costs.csv": "\n".join(
        ",".join(f"{1 + r * c % 17 / 7:.6f}" for c in range(200)) for r in range(150)
    ).encode(),
}
COSTLY = "costs.csv --costs --moves 8"
LINES = [
    f"'{NAME}.txt' --path --json",
    f"'{NAME}.txt' -o '{NAME}/drawn.svg'",
    f"'{NAME}.txt' --show",
    f"verify '{NAME}.txt' '{NAME}/route.txt'",
    f"'no {NAME}'",
    f"- --directions --quiet < '{NAME}.txt'",
    f"explain '{NAME}.txt'",
    f"field '{NAME}.txt' -oold.csv",
    f"field '{NAME}.txt' --to 9,9 -o old.csv",
    f"field '{NAME}.txt' -o missing/new.csv",
    f"field '{NAME}.txt' --as npy",
    *(
        "little.txt",
        "big.txt",
        "half.txt",
        "latin.txt",
        "claim.pgm",
        "claim2.pgm",
        "claim.txt",
        "--help",
        "-x",
    ),
    *(f"generate {kind} 99 151 --seed 7" for kind in ("perfect", "braided", "rooms", "caves", "noise")),
    "generate caves 40 40 --seed 1 --as png",
    f"{COSTLY} --from 0,0 --to -1,-1 --path",
    f"field {COSTLY} --from 3,4 --cost-rule mean --cell-size 0.3,0.7 --threads 3 -o new.npy",
    f"field {COSTLY} --from 3,4 --dtype float32",
    f"batch {COSTLY} pairs.txt --threads 3 --directions",
    f"batch {COSTLY} - < pairs.txt",
]


def outcome(command, line, folder):
    words, given = shlex.split(line), b""
    if words[-2:-1] == ["<"]:
        words, given = words[:-2], (folder / words[-1]).read_bytes()
    done = subprocess.run(
        [*command, *words], cwd=folder, input=given, capture_output=True, timeout=120, check=False
    )
    return {"status": done.returncode, "output": done.stdout, "messages": done.stderr}


def outcome_with_files(command, line):
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        (folder / NAME).mkdir()
        for file, content in INPUTS.items():
            (folder / file).write_bytes(content)
        found = outcome(command, line, folder)
        return found | {
            str(path.relative_to(folder)): path.read_bytes() for path in folder.rglob("*") if path.is_file()
        }


def main(arguments):
    is_small = arguments[0] == "--small"
    ours, theirs = (
        [Path(os.environ["BITMAZE"]).resolve()],
        [shutil.which(word) or word for word in arguments[is_small:]],
    )
    rows = [
        row for table in sorted(CASES.glob("*.tsv")) for row in table.read_text(encoding="utf-8").splitlines()
    ]
    cases = [row.split("\t")[0] for row in rows if row and not row.startswith("#")]
    cases = [line for line in cases if not OPTIONAL_FORMAT.search(line)]

    def fault(line):
        expected, found = (
            outcome_with_files(command, line) if line in LINES else outcome(command, line, CASES)
            for command in (ours, theirs)
        )
        if is_small and expected["status"] == 2 and b"past the limit" in found["messages"]:
            found["messages"] = expected["messages"]
        differing = [key for key in expected | found if expected.get(key) != found.get(key)]
        shown = (
            f"\n  {key}: {str(expected.get(key))[:300]}\n  but: {str(found.get(key))[:300]}"
            for key in differing
        )
        return differing and f"bitmaze {line}{''.join(shown)}"

    with ThreadPoolExecutor(os.cpu_count()) as pool:
        faults = [found for found in pool.map(fault, cases + LINES) if found]
    print(*faults, f"{len(cases + LINES) - len(faults)} passed, {len(faults)} failed", sep="\n")
    return 1 if faults or not cases else 0


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]) if len(sys.argv) > 1 else __doc__)
