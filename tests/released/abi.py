"""The binary interface of the shared library, which must be built by GCC with debug information.

    abi.py check LIBRARY              compare it with every release, then prove that the comparison can fail
    abi.py snapshot LIBRARY RELEASE   write RELEASE/abi.xml and RELEASE/include, such as for 1.1

A later library may add functions and constants, and members past the end of a struct that starts with `size`.
Any other change fails.
"""

import re
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path
from xml.etree import ElementTree

HERE = Path(__file__).resolve().parent
INCLUDE = HERE.parents[1] / "include"

ALLOWED = {
    "a new function": ("BMZ_API const char *bmz_version", "BMZ_API int bmz_new(void);\n\\0"),
    "a new status": ("BMZ_END = 3,", "\\0 BMZ_NEW = 99,"),
    "a member at the end of options": ("} bmz_solver_options;", "uint64_t added; \\0"),
    "a member at the end of a result": ("} bmz_route;", "uint64_t added; \\0"),
}
FORBIDDEN = {
    "a lost function": ("BMZ_API const char *bmz_version(void);", ""),
    "a new parameter": ("bmz_version(void)", "bmz_version(int added)"),
    "another result type": ("int32_t bmz_grid_rows", "int64_t bmz_grid_rows"),
    "another status": ("BMZ_END = 3", "BMZ_END = 99"),
    "another value of a flag": ("BMZ_QUERY_CLOSEST = 4", "BMZ_QUERY_CLOSEST = 64"),
    "a lost constant": ("BMZ_CORNERS_ONE = 1,", ""),
    "another limit": ("BMZ_MAX_COST 1e100", "BMZ_MAX_COST 1e99"),
    "swapped members": ("int32_t row, col;", "int32_t col, row;"),
    "a renamed member": ("uint64_t steps;", "uint64_t moves;"),
    "a member in the middle": ("uint64_t steps;", "uint64_t added; \\0"),
    "a member at the end of a struct with no size": ("} bmz_progress;", "uint64_t added; \\0"),
    "a retyped member beside a new one": ("double yaw;", "int64_t yaw; double added;"),
    "another callback": ("uint64_t done, uint64_t total", "uint32_t done, uint64_t total"),
}


def output(*command, given=None):
    return subprocess.run(command, input=given, stdout=subprocess.PIPE, text=True, check=True).stdout


def public_part(corpus, include):
    """The exported functions and the types that they reach. What an opaque struct holds is no promise."""
    opaque = re.findall(r"typedef struct (\w+) \1;", declarations(include))
    for node in list(corpus.iter("class-decl")):
        if node.get("name") in opaque:
            kept = {
                "name": node.get("name"),
                "is-struct": "yes",
                "is-declaration-only": "yes",
                "id": node.get("id"),
            }
            node.clear()
            node.attrib.update(kept)
    types = {node.get("id"): node for node in corpus.iterfind("abi-instr/*[@id]")}
    functions = corpus.findall("abi-instr/function-decl[@elf-symbol-id]")
    reached, waiting = {}, list(functions)
    while waiting:
        for node in waiting.pop().iter():
            key = node.get("type-id")
            if key and key not in reached:
                reached[key] = types[key]
                waiting.append(types[key])
    unit = ElementTree.Element(
        "abi-instr", {"address-size": "64", "path": "bitmaze.h", "language": "LANG_C11"}
    )
    unit.extend([*reached.values(), *sorted(functions, key=lambda node: node.get("name"))])
    corpus[:] = [*(node for node in corpus if node.tag != "abi-instr"), unit]
    return corpus


def describe(library, include):
    unwanted = ["architecture", "corpus-path", "comp-dir-path", "show-locs", "elf-needed", "parameter-names"]
    text = output("abidw", "--exported-interfaces-only", *(f"--no-{item}" for item in unwanted), library)
    corpus = public_part(ElementTree.fromstring(text), include)
    described = {node.get("name") for node in corpus.iter("function-decl")}
    if missing := {node.get("name") for node in corpus.iter("elf-symbol")} - described:
        sys.exit(f"{library} has no debug information on {' '.join(sorted(missing))}")
    return corpus


def write(corpus, path):
    ElementTree.indent(corpus)
    path.write_text(ElementTree.tostring(corpus, encoding="unicode") + "\n")


def drop_additions(old, new):
    """Takes the allowed members and enumerators out of `new`.

    A suppression file for abidiff would also hide every other change to a type that has grown.
    """
    structs = {node.get("name"): node for node in old.iter("class-decl") if node.get("size-in-bits")}
    for node in new.iter("class-decl"):
        before = structs.get(node.get("name"))
        if before is None or before.find("data-member/var-decl").get("name") != "size":
            continue
        for member in node.findall("data-member"):
            if int(member.get("layout-offset-in-bits")) >= int(before.get("size-in-bits")):
                node.remove(member)
                node.set("size-in-bits", before.get("size-in-bits"))
    known = {node.get("name") for node in old.iter("enumerator")}
    for node in new.iter("enum-decl"):
        for enumerator in node.findall("enumerator"):
            if enumerator.get("name") not in known:
                node.remove(enumerator)


def declarations(include):
    text = "".join(header.read_text(encoding="utf-8") for header in sorted(include.glob("bitmaze/*.h")))
    return re.sub(r"/\*.*?\*/", "", text, flags=re.DOTALL)


def constants(include, work):
    """The value of each enumerator and numeric macro. Most are in no signature, out of abidiff's sight."""
    found = re.findall(r"\b(BMZ_\w+) =|#define (BMZ_\w+) [(\d]", declarations(include))
    lines = "".join(f'printf("{a or b} %.17g\\n", (double){a or b});' for a, b in found)
    source = f"#include <bitmaze/bitmaze.h>\n#include <stdio.h>\nint main(void) {{ {lines} }}"
    output("gcc", "-I", include, "-x", "c", "-", "-o", work / "constants", given=source)
    return set(output(work / "constants").splitlines())


def breaks(release, library, include, work):
    """What the library and its headers have changed of the release's interface; empty if nothing."""
    new = describe(library, include)
    drop_additions(ElementTree.parse(release / "abi.xml").getroot(), new)
    write(new, work / "new.xml")
    command = ["abidiff", "--no-default-suppression", "--no-added-syms", "--harmless"]
    done = subprocess.run(
        [*command, release / "abi.xml", work / "new.xml"], capture_output=True, text=True, check=False
    )
    if done.returncode & 3:
        sys.exit(f"abidiff could not compare: {done.stdout}{done.stderr}")
    lost = constants(release / "include", work) - constants(include, work)
    return (done.stdout if done.returncode else "") + "".join(
        f"No longer so: {line}\n" for line in sorted(lost)
    )


def breaks_after_edit(release, edit, work):
    """Compares the release with a library of empty functions, made from its own headers with one edit."""
    include = work / "edited"
    shutil.copytree(release / "include", include, dirs_exist_ok=True)
    old, new = edit
    (header,) = (path for path in include.glob("bitmaze/*.h") if old in path.read_text(encoding="utf-8"))
    header.write_text(
        header.read_text(encoding="utf-8").replace(old, new.replace("\\0", old)), encoding="utf-8"
    )
    functions = re.findall(r"^BMZ_API [^;]+", declarations(include), flags=re.MULTILINE)
    (work / "empty.c").write_text(
        "#include <bitmaze/bitmaze.h>\n" + "".join(f"{head} {{}}\n" for head in functions)
    )
    flags = ["-g", "-w", "-shared", "-fPIC", "-Wl,-soname,libbitmaze.so.1"]
    output("gcc", *flags, "-I", include, work / "empty.c", "-o", work / "empty.so")
    return breaks(release, work / "empty.so", include, work)


def check(library, work):
    for snapshot in sorted(HERE.glob("*/abi.xml")):
        if report := breaks(snapshot.parent, library, INCLUDE, work):
            sys.exit(f"{report}The interface of release {snapshot.parent.name} is broken.")
        print(f"The interface of release {snapshot.parent.name} holds.")
    for name, edit in ALLOWED.items():
        if report := breaks_after_edit(HERE / "1.0", edit, work):
            sys.exit(f"{report}The check refuses {name}.")
    for name, edit in FORBIDDEN.items():
        if not breaks_after_edit(HERE / "1.0", edit, work):
            sys.exit(f"The check misses {name}.")
    print(f"The check allows {len(ALLOWED)} kinds of addition, and catches {len(FORBIDDEN)} kinds of break.")


def take_snapshot(library, release):
    description = describe(library, INCLUDE)
    shutil.rmtree(release / "include", ignore_errors=True)
    shutil.copytree(INCLUDE, release / "include")
    write(description, release / "abi.xml")


if __name__ == "__main__":
    if sys.argv[1:2] == ["check"] and len(sys.argv) == 3:
        with tempfile.TemporaryDirectory() as folder:
            check(sys.argv[2], Path(folder))
    elif sys.argv[1:2] == ["snapshot"] and len(sys.argv) == 4:
        take_snapshot(sys.argv[2], HERE / sys.argv[3])
    else:
        sys.exit(__doc__)
