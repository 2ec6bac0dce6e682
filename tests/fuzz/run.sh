#!/usr/bin/env bash
# Builds the libFuzzer targets under ASan and UBSan, and runs them side by side.
set -euo pipefail

usage() {
    cat >&2 <<'END'
usage: tests/fuzz/run.sh ci|build|SECONDS [TARGET...]

  ci       a short run with a fixed seed and number of inputs
  build    only build
  SECONDS  run each target for that long, going on from the inputs of earlier such runs

The targets are index, mazes, queries, routes and solver; all by default. Programs, logs and failing inputs go to
$BITMAZE_FUZZ_BUILD, or build/fuzz. To replay an input, give its path to the target's program there.
END
    exit 2
}

root=$(cd "$(dirname "$0")/../.." && pwd)
mode=${1:-}
[[ $mode =~ ^(ci|build|[1-9][0-9]*)$ ]] || usage
shift
declare -A ci_runs=([index]=10000 [mazes]=30000 [queries]=100000 [routes]=100000 [solver]=3000)
declare -A longest=([index]=256 [mazes]=8192 [queries]=1024 [routes]=512 [solver]=512)
(($#)) || set -- index mazes queries routes solver
for target; do [[ ${ci_runs[$target]:-} ]] || usage; done
work=$(realpath -m "${BITMAZE_FUZZ_BUILD:-$root/build/fuzz}")
mkdir -p "$work"
cd "$root"

sanitizers=("-fsanitize=address,undefined" -fno-sanitize-recover=all)

compile() {
    local source=$1 object=$work/objects/${1%.c}.o
    local flags=(-std=c11 -O1 -gline-tables-only -D_POSIX_C_SOURCE=200809L -Iinclude -Isrc -Icli -Itests
        -DBITMAZE_HAVE_{PNG,JPEG,BMP,TIFF,YAML}"=1" -DBITMAZE_HAVE_GIF=0)
    # Coverage of the checks themselves would guide nothing.
    [[ $source == tests/* ]] || flags+=(-fsanitize=fuzzer-no-link)
    # Their unrolled loops are slow to optimise once instrumented.
    [[ $source != src/simd/* && $source != src/search/*/* ]] || flags+=(-O0)
    if [[ -e $object && ! $source -nt $object ]] &&
        [[ -z $(find include src cli tests -name '*.h' -newer "$object" -print -quit) ]]; then
        return
    fi
    mkdir -p "${object%/*}"
    clang "${flags[@]}" "${sanitizers[@]}" -c "$source" -o "$object"
}

build() {
    local sources source objects=() lanes lane pids=() pid target extra
    mapfile -t sources < <(find src tests/support cli tests/fuzz -name '*.c' |
        grep -Ev "^src/(write|generate)/|/main\.c$" | sort)
    lanes=$(nproc)
    for ((lane = 0; lane < lanes; lane++)); do
        (for ((i = lane; i < ${#sources[@]}; i += lanes)); do compile "${sources[i]}"; done) &
        pids+=($!)
    done
    for pid in "${pids[@]}"; do wait "$pid"; done
    for source in "${sources[@]}"; do
        [[ $source == tests/fuzz/fuzz_* ]] || objects+=("$work/objects/${source%.c}.o")
    done
    rm -f "$work/all.a"
    ar rcsT "$work/all.a" "${objects[@]}"
    for target; do
        extra=()
        [[ $target != mazes ]] || extra=("-Wl,--wrap=bmz_system_open")
        clang -fsanitize=fuzzer "${sanitizers[@]}" "$work/objects/tests/fuzz/fuzz_$target.o" "$work/all.a" \
            "${extra[@]}" -lpng -ljpeg -ltiff -lyaml -lcmocka -lm -pthread -o "$work/$target"
    done
}

# Puts the option bytes of a target in front of each file.
plant() {
    local folder=$1 options=$2 file
    shift 2
    for file; do
        { printf '%b' "$options" && cat "$file"; } >"$(mktemp "$folder/XXXXXXXX")"
    done
}

seed() {
    local folder=$2 text sum file
    case $1 in
    mazes)
        plant "$folder" '\0\0\0' tests/cases/{classic,text,moves,pictures,arrays,formats}/*
        plant "$folder" '\1\0\0' tests/cases/{moves/*,arrays/*,text/*.{csv,json},pictures/*.pgm}
        ;;
    queries) plant "$folder" '\0' tests/cases/queries/* tests/cases/moves/*.scen ;;
    esac
    while IFS= read -r text; do
        printf '%b' "$text" >"$(mktemp "$folder/XXXXXXXX")"
    done <"tests/fuzz/$1.seeds"
    # Names that depend on the content alone keep a seeded run repeatable.
    sha1sum "$folder"/* | while read -r sum file; do mv "$file" "$folder/$sum"; done
}

fuzz() {
    local target=$1 seeds=$work/$1.seeds corpus=$work/$1.corpus limits=("-max_total_time=$mode")
    if [[ $mode == ci ]]; then
        corpus=$work/$target.ci
        limits=(-seed=1 -reload=0 "-runs=${ci_runs[$target]}")
        rm -rf "$corpus"
    fi
    rm -rf "$seeds"
    mkdir -p "$seeds" "$corpus"
    seed "$target" "$seeds"
    local TIMEFORMAT='%R s, %U s user, %S s system'
    time "$work/$target" "${limits[@]}" "-max_len=${longest[$target]}" -len_control=0 -timeout=25 \
        -print_final_stats=1 "-artifact_prefix=$work/$target-" "$corpus" "$seeds"
}

build "$@"
[[ $mode != build ]] || exit 0

export BITMAZE_FUZZ_IMAGES=$work/images UBSAN_OPTIONS=print_stacktrace=1
mkdir -p "$BITMAZE_FUZZ_IMAGES"
cp tests/cases/pictures/*.{pgm,pbm,png,jpg} tests/cases/formats/*.{bmp,png} "$BITMAZE_FUZZ_IMAGES"

declare -A running
for target; do
    fuzz "$target" >"$work/$target.log" 2>&1 &
    running[$target]=$!
done
status=0
for target; do
    log=$work/$target.log
    if wait "${running[$target]}"; then
        echo "$target: $(sed -n 's/^stat::number_of_executed_units: *//p' "$log") inputs in $(tail -n 1 "$log")"
    else
        tail -n 80 "$log"
        echo "$target: FAILED; see $log"
        status=1
    fi
done
exit $status
