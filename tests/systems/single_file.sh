#!/usr/bin/env bash
# Builds the single file as a user would, with each compiler that is named, and runs the stateful test on it.
# Usage: single_file.sh FOLDER COMPILER...
set -euo pipefail
root=$(cd "$(dirname "$0")/../.." && pwd)
cd "$1"

cat >which.c <<'END'
#include "bitmaze.h"
#include <stdio.h>
int main(void) { return puts(bmz_instruction_set()) < 0; }
END
expected=$("$BITMAZE" --version | grep -oE 'avx512|avx2|neon|portable')

mapfile -t tests < <(find "$root"/tests/{stateful,support} -maxdepth 1 -name '*.c' ! -name feed.c)
cc -O1 -r -I"$root"/{include,src,tests} "${tests[@]}" -o tests.o
for compiler in "${@:2}"; do
    [[ $("$compiler" -Ofast -E bitmaze.c 2>&1 >/dev/null) == *-fno-fast-math* ]]
    "$compiler" -Ofast -fno-fast-math -E bitmaze.c >/dev/null
    "$compiler" -O2 -Wall -Werror -c bitmaze.c
    "$compiler" which.c bitmaze.o -lm -pthread -o which
    [[ $(./which) == "$expected" ]]
    "$compiler" tests.o bitmaze.o -lcmocka -lm -pthread -o stateful
    for set in "" avx2 portable; do BITMAZE_SIMD=$set BITMAZE_TEST_QUICK=1 ./stateful; done
done
