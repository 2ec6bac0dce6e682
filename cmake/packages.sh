# shellcheck shell=bash disable=SC2034
# What ./dev and .ci/run need, and how they get it. Each entry is PROBE=DEBIAN_PACKAGE; see `present`.

build_needs=(cc=gcc header:stdio.h=libc6-dev cmake=cmake ninja=ninja-build)
format_needs=(header:png.h=libpng-dev header:jpeglib.h=libjpeg-dev header:yaml.h=libyaml-dev
    header:cgif.h=libcgif-dev header:tiffio.h=libtiff-dev header:stb/stb_image.h=libstb-dev)
test_needs=(header:cmocka.h=libcmocka-dev python3=python3)
arm64_needs=(aarch64-linux-gnu-gcc=gcc-aarch64-linux-gnu
    file:/usr/aarch64-linux-gnu/include/stdio.h=libc6-dev-arm64-cross)
lint_needs=(clang-format=clang-format clang-tidy=clang-tidy shellcheck=shellcheck git=git)
package_needs=("c++=g++" git=git pkg-config=pkg-config groff=groff-base dpkg-shlibdeps=dpkg-dev file=file
    zsh=zsh fish=fish)
abi_needs=(abidiff=abigail-tools)
clang_needs=(clang=clang)
fuzz_needs=(clang=clang fuzzer=libclang-rt-dev)
web_needs=(emcc=emscripten node=nodejs esbuild=esbuild tsc=node-typescript)
browser_needs=(chromium=chromium file:/usr/share/fonts/opentype/noto/NotoSansCJK-Regular.ttc=fonts-noto-cjk npm=npm)
windows_needs=(x86_64-w64-mingw32-gcc=gcc-mingw-w64-x86-64-win32)
wine_needs=(wine=wine file:/usr/lib/wine/wine64=wine64)
python_needs=(python3=python3 module:ensurepip=python3-venv python-header=python3-dev)
test_python_packages=(numpy scipy pytest hypothesis distributed tcod scikit-image rasterio)
browser_python_packages=(pytest playwright pillow)
zig_python_packages=(ziglang==0.17.1)
# Pinned, so that a new release of a linter cannot fail code that has not changed.
lint_python_packages=(ruff==0.8.6 mypy==1.14.1 numpy==2.2.6 deno==2.9.9)

say() { printf '%s\n' "$*" >&2; }

# Shows a command's output only if it fails, and never on standard output.
quietly() {
    local output
    output=$("$@" 2>&1 </dev/null) || {
        say "$output"
        return 1
    }
}

as_root() {
    if ((EUID == 0)); then "$@"; else sudo "$@"; fi
}

present() {
    case $1 in
    header:*) cc -E -include "${1#*:}" -x c /dev/null ;;
    module:*) python3 -c "import ${1#*:}" ;;
    python-header) test -e "$(python3 -c 'import sysconfig; print(sysconfig.get_path("include"))')/Python.h" ;;
    fuzzer) compgen -G "$(clang -print-runtime-dir)/libclang_rt.fuzzer*" ;;
    file:*) test -e "${1#*:}" ;;
    *) command -v "$1" ;;
    esac >/dev/null 2>&1
}

# Installs the libraries of the optional formats where it can. The rest builds without them.
want_formats() {
    (need "${format_needs[@]}") || say "Going on without the formats that need them."
}

# Installs the package of each entry whose probe fails.
need() {
    local entry missing=()
    for entry; do
        present "${entry%=*}" || missing+=("${entry##*=}")
    done
    ((${#missing[@]})) || return 0
    if ! present apt-get; then
        say "Install these packages (Debian's names), then try again: ${missing[*]}"
        exit 3
    fi
    if ((EUID != 0)) && ! present sudo; then
        say "Run this as root, then try again: apt-get install ${missing[*]}"
        exit 3
    fi
    say "Installing with apt-get: ${missing[*]}"
    # Standard input may hold the user's maze, so apt must not read it.
    {
        as_root apt-get update -qq || say "Some package lists are out of date; trying with those at hand."
        as_root env DEBIAN_FRONTEND=noninteractive apt-get install -qq -y --no-install-recommends "${missing[@]}"
    } </dev/null >&2
}

# Usage: use_venv FOLDER PACKAGE...
use_venv() {
    local venv=$1
    if [[ ! -e $venv/installed || $(<"$venv/installed") != "${*:2}" ]]; then
        say "Installing with pip, into $venv: ${*:2}"
        rm -rf "$venv"
        python3 -m venv "$venv"
        quietly "$venv/bin/pip" install "${@:2}"
        echo "${*:2}" >"$venv/installed"
    fi
    PATH=$(readlink -f "$venv/bin"):$PATH
}
