#!/usr/bin/env bash
# Installs the Python package as its users do, in new virtual environments outside the checkout: as a repaired
# wheel made from the sdist, and from the last commit with no optional library.
# It needs Python 3.11 or later, git, a C compiler and the libraries of all the optional formats.
set -euo pipefail

root=$(readlink -f "$(dirname "${BASH_SOURCE[0]}")/../..")
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
cd "$work"
unset PYTHONPATH
export PIP_DISABLE_PIP_VERSION_CHECK=1

fail() {
    echo "wheel.sh: $*" >&2
    exit 1
}

# Usage: new_venv NAME PIP_ARGUMENT...
new_venv() {
    python3 -m venv "$1"
    "$1/bin/pip" install --quiet --no-compile "${@:2}"
}

# Usage: expect OUTPUT COMMAND...
expect() {
    local output
    output=$("${@:2}") || fail "failed: ${*:2}"
    [[ $output == "$1" ]] || fail "'$output' in place of '$1' from: ${*:2}"
}

check_readme_and_command() {
    "$1/bin/python" - "$root/README.md" <<'END'
import doctest, sys
failed, tried = doctest.testfile(sys.argv[1], module_relative=False, encoding="utf-8")
sys.exit(failed > 0 or tried == 0)
END
    expect 6 "$1/bin/bitmaze" <<<$'3 3\nS#T\n.#.\n...'
}

new_venv tools build auditwheel patchelf
# With no flag, this makes the sdist and then the wheel from it.
tools/bin/python -m build --outdir dist "$root" >build.log 2>&1 || fail "$(<build.log)"
listing=$(tar -tzf dist/*.tar.gz)
if grep -E '^[^/]+/(tests|bench|build|docs/media)/' <<<"$listing"; then fail "the sdist is not lean"; fi
PATH=$work/tools/bin:$PATH auditwheel repair --wheel-dir repaired dist/*.whl >repair.log 2>&1 ||
    fail "$(<repair.log)"
wheel=$(echo repaired/*.whl)
[[ $wheel == *-cp311-abi3-*linux_* ]] || fail "$wheel is not for the stable ABI"

new_venv full "$wheel"
check_readme_and_command full
full/bin/python - <<'END'
import pathlib, bitmaze
walls = [[cell == "#" for cell in row] for row in ["#.###", "#...#", "###.#", "#...#", "#.###"]]
pathlib.Path("maze.png").write_bytes(bitmaze.Grid(walls=walls).draw(width=5, height=5))
END
expect 8 full/bin/python -c 'import bitmaze; print(bitmaze.load("maze.png").solve().cost)'
expect 8 full/bin/bitmaze maze.png
# auditwheel moves the command beside the package, and leaves a script that starts it.
for binary in full/lib/python*/site-packages/{bitmaze/_core.abi3.so,bitmaze.scripts/bitmaze}; do
    linked=$(ldd "$binary")
    for library in png jpeg tiff yaml cgif; do
        grep -q "lib$library.* => .*/bitmaze\.libs/" <<<"$linked" || fail "$binary has no bundled lib$library"
    done
done

new_venv bare "git+file://$root" --config-settings=cmake.define.BITMAZE_{PNG,JPEG,BMP,TIFF,YAML,GIF}=OFF
check_readme_and_command bare
expect False bare/bin/python -c 'import bitmaze; print("png" in bitmaze.FORMATS)'
if bare/bin/python -c 'import bitmaze; bitmaze.load("maze.png")' 2>refusal.log; then fail "read a PNG without libpng"; fi
grep -qi '^ValueError: .*png' refusal.log || fail "$(<refusal.log)"

echo "The sdist ($(du -h dist/*.tar.gz | cut -f1)), ${wheel#*/} ($(du -h "$wheel" | cut -f1)) and the install from git work."
