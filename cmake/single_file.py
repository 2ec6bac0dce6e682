"""Writes the core of the library as one bitmaze.c with its bitmaze.h: single_file.py FOLDER

A header with a guard is written once, at the top. One without is a template, and is written into each source
that includes it. Where two files use one name for things of their own, those of the sources are renamed.
"""

import re
import sys
from collections import Counter
from collections.abc import Iterator
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
FOLDERS = ("base", "simd", "grid", "index", "search")
PUBLIC_HEADERS = ("batch.h", "explain.h", "index.h", "volume.h")

INCLUDE = re.compile(r'^#include (?:"(.+?)"|<(bitmaze/.+?)>).*\n', re.MULTILINE)
GUARD = re.compile(r"^#ifndef \w+_H\n", re.MULTILINE)
TOKEN = re.compile(
    r"""/\*.*?\*/ | "(?:\\.|[^"\\])*" | '(?:\\.|[^'\\])*' | \#\ *(?:include|pragma)[^\n]* | -> | \w+ | \S""",
    re.DOTALL | re.VERBOSE,
)
DIRECTIVE = re.compile(r"^#(?:.*\\\n)*.*", re.MULTILINE)
MACRO = re.compile(r"^#define (\w+)", re.MULTILINE)
FILE_LOCAL = {"static", "ALWAYS_INLINE", "NEVER_INLINE", "RARELY_CALLED", "typedef"}

PROLOGUE = """
#if defined(__FAST_MATH__) || (defined(__FINITE_MATH_ONLY__) && __FINITE_MATH_ONLY__) || defined(_M_FP_FAST)
#error "bitmaze needs infinity and exact sums: compile this file with -fno-fast-math, or /fp:precise"
#endif

/* What the project's own build gives as flags. Sums must round alike on every processor. */
#if defined(__clang__)
#pragma STDC FP_CONTRACT OFF
#pragma clang diagnostic ignored "-Wunused-function"
#elif defined(__GNUC__) && defined(__OPTIMIZE__) && !defined(__OPTIMIZE_SIZE__)
#pragma GCC optimize("O3", "fp-contract=off", "no-trapping-math")
#elif defined(__GNUC__)
#pragma GCC optimize("fp-contract=off")
#endif
#if defined(__GNUC__) && !defined(__clang__) && defined(__i386__)
#pragma GCC target("sse2,fpmath=sse")
#endif
#ifndef _GNU_SOURCE
#define _GNU_SOURCE
#endif
#ifndef _DARWIN_C_SOURCE
#define _DARWIN_C_SOURCE
#endif

#include "bitmaze.h"
"""


class Headers:
    """The headers with guards that have been met, each after those that it includes."""

    def __init__(self) -> None:
        self.texts: dict[Path, str] = {}

    def expand(self, path: Path) -> str:
        """The text of a file with its templates, and without the includes of the project's other headers."""

        def replace(include: re.Match[str]) -> str:
            header = ROOT / "src" / include[1] if include[1] else ROOT / "include" / include[2]
            if not GUARD.search(header.read_text(encoding="utf-8")):
                return self.expand(header)
            self.add(header)
            return ""

        return INCLUDE.sub(replace, path.read_text(encoding="utf-8"))

    def add(self, header: Path) -> None:
        if header not in self.texts:
            self.texts[header] = self.expand(header)


def declared_names(text: str) -> Iterator[str]:
    """The macros, types, constants and static functions and variables at the top level."""
    yield from MACRO.findall(text)
    tokens = [token for token in TOKEN.findall(DIRECTIVE.sub("", text)) if not token.startswith("/*")]
    depth, is_local, in_enum = 0, False, False
    for before, token, after in zip(["", *tokens], tokens, [*tokens[1:], ""], strict=False):
        if token in "{([":
            depth += 1
        elif token in "})]":
            depth -= 1
            in_enum &= depth > 0
            is_local &= depth > 0 or after != "{"
        elif depth == 0 and token in FILE_LOCAL | {";"}:
            is_local = token != ";"
        elif depth == 0 and token == "enum":
            in_enum = True
        elif token.isidentifier():
            is_constant = in_enum and depth == 1 and before in "{,"
            is_declared = is_local and after in "([=;," and before not in FILE_LOCAL
            if is_constant or (depth == 0 and is_declared):
                yield token


def renamed(text: str, names: set[str], prefix: str) -> str:
    """A member keeps its name, since a function may share it with one that a header declares."""
    braces: list[bool] = []  # for each that is open, whether it holds members
    recent = ["", ""]

    def replace(match: re.Match[str]) -> str:
        token = match[0]
        if token == "{":
            braces.append(bool({"struct", "union"} & set(recent)))
        elif token == "}":
            braces.pop()
        is_member = recent[1] in (".", "->") or (any(braces[-1:]) and token.islower())
        recent[:] = recent[1], token
        return f"{prefix}_{token}" if token in names and not is_member else token

    return TOKEN.sub(replace, text)


def titled(path: Path, text: str) -> str:
    return f"\n/* ---- {path.relative_to(ROOT).as_posix()} ---- */\n\n{text}"


def core_sources() -> list[Path]:
    """Those of the system come last, since its headers take such names as `near` for macros."""
    sources = [path for folder in FOLDERS for path in sorted((ROOT / "src" / folder).rglob("*.c"))]
    return sorted(sources, key=lambda path: path.name.startswith("system_"))


def main(folder: Path) -> None:
    headers = Headers()
    for name in PUBLIC_HEADERS:
        headers.add(ROOT / "include/bitmaze" / name)
    public = dict(headers.texts)
    sources = {path: headers.expand(path) for path in core_sources()}
    uses = Counter(
        name for text in [*headers.texts.values(), *sources.values()] for name in set(declared_names(text))
    )

    licence = (ROOT / "LICENSE").read_text(encoding="utf-8")
    top = f"/* The core of bitmaze, as ./dev single-file writes it.\n\n{licence}*/\n"
    parts = [
        top,
        PROLOGUE,
        *(titled(path, text) for path, text in headers.texts.items() if path not in public),
    ]
    for path, text in sources.items():
        own = set(declared_names(text))
        taken = {name for name in own - set(MACRO.findall(text)) if uses[name] > 1}
        text = renamed(text, taken, f"{path.parent.name}_{path.stem}")
        undone = sorted(name for name in set(MACRO.findall(text)) if not name.startswith("_"))
        parts += [titled(path, text), *(f"#undef {name}\n" for name in undone)]

    folder.mkdir(parents=True, exist_ok=True)
    (folder / "bitmaze.h").write_text(
        top + "".join(titled(*header) for header in public.items()), encoding="utf-8"
    )
    (folder / "bitmaze.c").write_text("".join(parts), encoding="utf-8")


if __name__ == "__main__":
    if len(sys.argv) != 2:
        sys.exit(__doc__)
    main(Path(sys.argv[1]))
