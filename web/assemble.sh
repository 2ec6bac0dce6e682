#!/usr/bin/env bash
# Packs the modules and the sources into the package and the page.
# Usage: assemble.sh FOLDER_OF_MODULES VERSION OUTPUT_FOLDER
set -euo pipefail
web=$(dirname "$(readlink -f "$0")")
modules=$1 version=$2 output=$3

# Usage: bundle MODULE ESBUILD_ARGUMENT...
bundle() {
    esbuild --bundle --target=es2021 --log-level=warning --loader:.wasm=binary \
        --alias:bitmaze.wasm="$modules/$1.wasm" "${@:2}"
}

make_package() {
    local folder=$modules/package
    rm -rf "$folder"
    mkdir -p "$folder"
    # From within the folder, so that the bundle's comments hold no path of this machine.
    (cd "$modules" && cp -r "$web/package" sources && bundle package sources/index.ts --format=esm \
        --outfile="$folder/bitmaze.js" && rm -r sources)
    tsc --project "$web/package" --declaration --emitDeclarationOnly --noEmit false --outDir "$folder/types"
    sed "s/@VERSION@/$version/" "$web/package/package.json.in" >"$folder/package.json"
    cp "$web/../LICENSE" "$folder"
    cp "$web/../docs/javascript.md" "$folder/README.md"
    rm -f "$output"/bitmaze-*.tgz
    tar --create --gzip --file "$output/bitmaze-$version.tgz" --directory "$modules" --sort=name \
        --owner=0 --group=0 --numeric-owner package
}

# Each marker in the page stands on a line of its own.
make_page() {
    bundle playground "$web/playground/main.ts" --format=iife --minify --charset=utf8 --outfile="$modules/page.js"
    bundle playground "$web/playground/style.css" --minify --outfile="$modules/page.css"
    sed -e "/@STYLE@/{r $modules/page.css" -e 'd}' -e "/@SCRIPT@/{r $modules/page.js" -e 'd}' \
        "$web/playground/index.html" >"$output/index.html.part"
    mv "$output/index.html.part" "$output/index.html"
}

rm -rf "$modules/sources"
mkdir -p "$output"
make_package
make_page
