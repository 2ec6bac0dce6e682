"""The JavaScript package, installed by npm with no network in a folder outside the checkout."""

import gzip
import json
import os
import re
import shutil
import subprocess
from base64 import b64decode
from pathlib import Path

import pytest

ROOT = Path(__file__).resolve().parents[2]
PROGRAMS = Path(__file__).parent / "package"


def run(folder, *command):
    done = subprocess.run(command, cwd=folder, capture_output=True, text=True, timeout=600, check=False)
    assert done.returncode == 0, done.stdout[-4000:] + done.stderr[-4000:]
    return done.stdout


@pytest.fixture(scope="module")
def project(tmp_path_factory):
    folder = tmp_path_factory.mktemp("project")
    shutil.copytree(PROGRAMS, folder, dirs_exist_ok=True)
    (folder / "package.json").write_text('{"type": "module"}')
    (packed,) = Path(os.environ["BITMAZE_WEB"]).glob("bitmaze-*.tgz")
    run(folder, "npm", "install", "--offline", "--no-audit", "--no-fund", "--cache", "cache", packed)
    return folder


@pytest.mark.parametrize("name", sorted(path.name for path in PROGRAMS.glob("*.test.js")))
def test_in_node(project, name):
    run(project, "node", "--expose-gc", name)


def test_no_message_of_the_core_has_floating_point():
    """The module could not spell it: see web/binding/whole_numbers.c."""
    left_out = [ROOT / "src" / name for name in ("read", "write", "generate")]
    sources = [*(ROOT / "src").rglob("*.[ch]"), *(ROOT / "web/binding").glob("*.[ch]")]
    assert not [
        f"{source.name}: {text}"
        for source in sources
        if not any(map(source.is_relative_to, left_out))
        for text in re.findall(r'"(?:[^"\\\n]|\\.)*"', source.read_text(encoding="utf-8"))
        if re.search(r"%[-+ #0-9.*]*[lL]?[aefgAEFG]", text.replace("%%", ""))
    ]


def test_the_types_take_right_programs_and_refuse_wrong_ones(project):
    # With no DOM, as in a project for Node.
    language = ["--target", "es2021", "--lib", "es2021", "--module", "nodenext"]
    run(project, "tsc", "--strict", "--noEmit", *language, "types.ts")


@pytest.mark.parametrize("page", ["docs/javascript.md", "README.md", "README.zh.md"])
def test_the_manual(project, page):
    """A line that ends in a comment must give the JSON in that comment."""
    program = "".join(re.findall(r"```js\n(.*?)```", (ROOT / page).read_text(encoding="utf-8"), re.DOTALL))
    program, checks = re.subn(r"^(\S.*); // (.*)$", r"same(\1, \2);", program, flags=re.MULTILINE)
    assert checks > 0
    (project / "manual.js").write_text(f'import {{ same }} from "./reference.js";\n{program}')
    run(project, "node", "manual.js")


def test_the_module_is_small_and_the_package_names_no_path(project):
    bundle = (project / "node_modules/bitmaze/bitmaze.js").read_text()
    module = b64decode(re.search(r'"(AGFzbQ[^"]+)"', bundle)[1])
    assert len(gzip.compress(module)) < 150_000
    assert not re.search(r"^// \.?\.?/", bundle, re.MULTILINE)
    assert "dependencies" not in json.loads((project / "node_modules/bitmaze/package.json").read_text())


def test_in_a_browser(project, chromium):
    page = chromium.new_page()
    length = page.evaluate(
        """async (source) => {
            const file = new Blob([source], { type: "text/javascript" });
            const { Grid } = await import(URL.createObjectURL(file));
            return new Grid({ walls: [[0, 1, 0], [0, 1, 0], [0, 0, 0]] }).distance([0, 0], [0, 2]);
        }""",
        (project / "node_modules/bitmaze/bitmaze.js").read_text(),
    )
    assert length == 6
