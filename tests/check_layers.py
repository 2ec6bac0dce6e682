"""Fails if includes or calls form a circle, or go against the layout table in docs/architecture.md.

Usage: check_layers.py NM OBJECT...

A source file and the header of the same name count as one file. A folder is the files directly in it.
"""

import re
import subprocess
import sys
from collections import defaultdict
from collections.abc import Callable, Iterator
from graphlib import CycleError, TopologicalSorter
from pathlib import Path
from typing import NamedTuple

ROOT = Path(__file__).resolve().parent.parent
TREES = ("src", "cli")
SOURCES = sorted(path.relative_to(ROOT) for tree in TREES for path in (ROOT / tree).rglob("*.[ch]"))


class Use(NamedTuple):
    user: Path
    used: Path
    symbol: str = ""  # none for an include

    def __str__(self) -> str:
        how = f"uses {self.symbol} of" if self.symbol else "includes"
        return f"{self.user} {how} {self.used}"


def includes() -> Iterator[Use]:
    for source in SOURCES:
        text = (ROOT / source).read_text(encoding="utf-8")
        for name in re.findall(r'^\s*#\s*include\s*["<](.+?)[">]', text, re.MULTILINE):
            places = (ROOT / folder / name for folder in (source.parent, *TREES))
            found = next((place for place in places if place.is_file()), None)
            if found:
                yield Use(source, found.resolve().relative_to(ROOT))


def calls(nm: str, objects: list[str]) -> Iterator[Use]:
    definers, needs = {}, []
    for path in objects:
        source = Path(path.rpartition(".dir/")[2]).with_suffix("")
        if source not in SOURCES:
            sys.exit(f"{path} is the object of no known source")
        for line in subprocess.check_output([nm, "-gP", path], text=True).splitlines():
            symbol, kind = line.split()[:2]
            if kind == "U":
                needs.append((source, symbol))
            else:
                definers[symbol] = source
    return (Use(source, definers[symbol], symbol) for source, symbol in needs if symbol in definers)


def circles(uses: list[Use], kind: str, part_of: Callable[[Path], Path]) -> Iterator[str]:
    graph: dict[Path, dict[Path, Use]] = defaultdict(dict)
    for use in uses:
        if part_of(use.user) != part_of(use.used):
            graph[part_of(use.user)].setdefault(part_of(use.used), use)
    while True:
        try:
            TopologicalSorter(graph).prepare()
            return
        except CycleError as error:
            parts = error.args[1][::-1]
        # Taking the circle out lets the next one show.
        steps = [graph[parts[i]].pop(parts[i + 1]) for i in range(len(parts) - 1)]
        yield "\n    ".join([f"A circle of {kind}:", *map(str, steps)])


def layout_rows() -> dict[Path, int]:
    page = (ROOT / "docs/architecture.md").read_text(encoding="utf-8")
    section = page.split("\n## Layout\n")[1].split("\n## ")[0]
    first_cells = re.findall(r"^\|(.*?)\|", section, re.MULTILINE)
    return {Path(name): row for row, cell in enumerate(first_cells) for name in re.findall("`(.*?)`", cell)}


def faults_of_order(uses: list[Use]) -> Iterator[str]:
    rows = layout_rows()
    # A folder that the table leaves out belongs to the nearest one around it.
    layers = {source: next((up for up in source.parents if up in rows), None) for source in SOURCES}
    yield from (f"{source} is in no folder of the layout table" for source in SOURCES if not layers[source])
    for use in uses:
        user, used = layers.get(use.user), layers.get(use.used)
        if user and used and user != used and rows[used] >= rows[user]:
            yield f"Against the layout table: {use}"
        elif not use.symbol and use.user.parts[0] == "cli" and use.used.parts[0] == "src":
            yield f"Not a public header: {use}"


def main() -> None:
    if len(sys.argv) < 3:
        sys.exit(__doc__)
    uses = [*includes(), *calls(sys.argv[1], sys.argv[2:])]
    faults = [
        *circles(uses, "files", lambda path: path.with_suffix("")),
        *circles(uses, "folders", lambda path: path.parent),
        *faults_of_order(uses),
    ]
    if faults:
        sys.exit("\n".join(faults))


if __name__ == "__main__":
    main()
