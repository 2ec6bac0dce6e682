#!/usr/bin/env bash
# Installs a finished build, moves the tree, and uses it from outside the checkout as a stranger would.
# Usage: tests/package/consumers.sh BUILD_FOLDER [CHECK...]
set -euo pipefail

build=$(readlink -f "${1:?name a build folder}")
shift
root=$(readlink -f "$(dirname "$0")/../..")
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
cd "$work"

fail() {
    printf 'Failed: %s\n' "$*" >&2
    exit 1
}

quietly() { "$@" >"$work/log" 2>&1 || fail "$*"$'\n'"$(<"$work/log")"; }

# Usage: expect TEXT COMMAND...
expect() {
    local printed
    printed=$("${@:2}") || fail "${*:2}"
    [[ $printed == "$1" ]] || fail "${*:2} printed '$printed', not '$1'"
}

# Usage: solves PROGRAM static|shared
solves() {
    local needed kind=static
    expect 6 "$1" hook.txt
    needed=$(readelf -d "$1")
    if [[ $needed == *'[libbitmaze.so.1]'* ]]; then kind=shared; fi
    [[ $kind == "$2" ]] || fail "$1 has the $kind library"
}

# Usage: build_consumer FOLDER CMAKE_OPTION...
build_consumer() {
    quietly cmake -S consumer -B "$1" -G Ninja "${@:2}"
    quietly cmake --build "$1" --parallel "$(nproc)"
    for language in c cpp; do
        solves "$1/${language}_bitmaze" static
        solves "$1/${language}_static" static
        solves "$1/${language}_shared" shared
    done
}

check_command() {
    expect 6 "$prefix/bin/bitmaze" hook.txt
    if grep -rIlF -e "$work/first" -e "$root/" -e "$build/" "$prefix"; then fail "those files hold a path"; fi
}

check_find_package() {
    build_consumer found -DCMAKE_PREFIX_PATH="$prefix"
    quietly cmake found -DBUILD_SHARED_LIBS=ON
    quietly cmake --build found --target c_bitmaze
    solves found/c_bitmaze shared
}

check_pkg_config() {
    local shared static
    read -ra shared < <(PKG_CONFIG_PATH=$libdir/pkgconfig pkg-config --cflags --libs bitmaze)
    read -ra static < <(PKG_CONFIG_PATH=$libdir/pkgconfig pkg-config --cflags --libs --static bitmaze)
    for pair in cc:c c++:cpp; do
        "${pair%:*}" "consumer/solve.${pair#*:}" "${shared[@]}" -o with_shared
        LD_LIBRARY_PATH=$libdir solves ./with_shared shared
        "${pair%:*}" "consumer/solve.${pair#*:}" "${static[@]/#-lbitmaze/-l:libbitmaze.a}" -o with_static
        solves ./with_static static
    done
}

check_fetch_content() {
    # A repository of the files as they stand, so that changes are tested before they are committed.
    mkdir repository
    cp -r "$root"/{CMakeLists.txt,LICENSE,cli,cmake,include,src} repository
    quietly git -C repository init -b main
    quietly git -C repository add .
    quietly git -C repository -c user.name=test -c user.email=test@example.invalid commit -m Snapshot
    build_consumer fetched -DREPOSITORY="file://$work/repository"
    grep -qx 'CMAKE_BUILD_TYPE:STRING=' fetched/CMakeCache.txt || fail "the parent's build type was set"
    ninja -C fetched -t commands c_static | grep -e '-c .*/consumer/solve\.c$' >compile_line
    if grep -E -e ' -(W|O|D|std|fvisibility)' compile_line; then fail "the parent was given flags"; fi
    quietly cmake --install fetched --prefix "$work/parent"
    [[ ! -e parent ]] || fail "the parent installs our files"
}

check_symbols() {
    cc -E -P -I"$prefix/include" "$prefix/include/bitmaze/bitmaze.h" | grep -oE '\bbmz_\w+\(' | tr -d '(' |
        sort >declared
    nm -D --defined-only --format=just-symbols "$libdir/libbitmaze.so" | sort >exported
    diff declared exported || fail "the exports (>) are not the functions of the headers (<)"
    nm -g --defined-only --format=just-symbols "$libdir/libbitmaze.a" >archived
    if grep -vE '^(bmz_|$)|:$' archived; then fail "the static library has names without bmz_"; fi
}

check_headers() {
    local flags=(-Wall -Wextra -Wpedantic -Werror -fsyntax-only "-I$prefix/include")
    diff -r "$root/include" "$prefix/include"
    cc -std=c11 "${flags[@]}" -x c "$prefix"/include/bitmaze/*.h
    c++ -std=c++11 "${flags[@]}" -x c++ "$prefix"/include/bitmaze/*.h
}

check_manual() {
    local word
    groff -man -ww -Tascii -P-cbou "$prefix/share/man/man1/bitmaze.1" >page 2>warnings
    expect '' cat warnings
    for word in $(commands); do
        grep -qE "bitmaze \[?$word" page || fail "the manual page lacks $word"
        flags_of "$word"
    done | sort -u >all_flags
    while read -r word; do
        grep -qE -e "^ +(-., )?$word( |$)" page || fail "the manual page lacks $word"
    done <all_flags
}

commands() { "$prefix/bin/bitmaze" --help | sed '1,/^Commands:/d' | awk '{ print $1 }'; }
flags_of() { "$prefix/bin/bitmaze" "$1" --help | sed -nE 's/^  (-., )?(--[a-z-]+).*/\2/p' | sort; }

bash_offers() (
    # shellcheck disable=SC1091
    source "$prefix/share/bash-completion/completions/bitmaze"
    COMP_WORDS=(bitmaze "$@") COMP_CWORD=$#
    _bitmaze
    printf '%s\n' "${COMPREPLY[@]}" | sort
)

fish_offers() {
    fish --no-config -c "source '$prefix/share/fish/vendor_completions.d/bitmaze.fish'; complete -C 'bitmaze $*'" |
        cut -f1 | sort
}

# Zsh completes only at a terminal, so this lists the flags that the script hands to _arguments.
zsh_flags() {
    zsh -fc '_arguments() { print -rl -- "$@" }; words=(bitmaze $1 --) CURRENT=3; source $0' \
        "$prefix/share/zsh/site-functions/_bitmaze" "$1" | sed -nE 's/^\*?(--[a-z-]+).*/\1/p' | sort
}

check_completions() {
    local offers word flags
    for word in $(commands); do
        flags=$(flags_of "$word")
        [[ $flags == *--help* ]] || fail "no flags in the help of $word"
        expect "$flags" bash_offers "$word" --
        expect "$flags" fish_offers "$word" --
        expect "$flags" zsh_flags "$word"
    done
    for offers in bash_offers fish_offers; do
        expect generate $offers gen
        expect hook.txt $offers info hoo
        expect --directions $offers hook.txt --dir
        expect $'always\nnever\none' $offers --corners ''
    done
}

check_deb() {
    local file library depends
    quietly cpack --config "$build/CPackConfig.cmake" -B "$work/deb"
    dpkg-deb --raw-extract deb/bitmaze_*.deb unpacked
    for file in bin/bitmaze include/bitmaze/bitmaze.h share/man/man1/bitmaze.1.gz share/doc/bitmaze/copyright \
        share/{bash-completion/completions/bitmaze,zsh/vendor-completions/_bitmaze} \
        share/fish/vendor_completions.d/bitmaze.fish \
        "${libdir#"$prefix/"}"/{libbitmaze.{a,so,so.1},pkgconfig/bitmaze.pc,cmake/bitmaze/bitmaze-config.cmake}; do
        [[ -s unpacked/usr/$file ]] || fail "the .deb lacks $file"
    done
    expect 6 unpacked/usr/bin/bitmaze hook.txt
    grep -q ldconfig unpacked/DEBIAN/{postinst,triggers} 2>/dev/null || fail "the .deb does not run ldconfig"
    depends=$(dpkg-deb --field deb/bitmaze_*.deb Depends)
    for library in $(objdump -p "$libdir/libbitmaze.so" | awk '$1 == "NEEDED" { print $2 }'); do
        dpkg-query --search "*/$library" | cut -d: -f1 >owners
        grep -qwFf owners <<<"$depends" || fail "nothing in '$depends' gives $library"
    done
}

quietly cmake --install "$build" --prefix "$work/first"
prefix=$work/moved
mv first "$prefix"
libdir=$(dirname "$(find "$prefix" -name libbitmaze.a)")
cp -r "$root/tests/package/consumer" .
printf '3 3\nS#T\n.#.\n...\n' >hook.txt

(($#)) || set -- command symbols headers manual completions pkg_config find_package deb fetch_content
for check; do
    "check_$check"
    echo "ok: $check"
done
