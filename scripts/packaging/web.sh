# shellcheck shell=bash
# The whole program in one web page.
# shellcheck source=web_toolchain.sh
source "$(dirname "$(realpath "$0")")/web_toolchain.sh"

{
    notice "Changes to Qt" "this patch, applied to qt6-base above" "$qt_patch"
    notice "Emscripten $emscripten_version, with musl and libc++" https://github.com/emscripten-core/emscripten \
        "$EMSDK"/emscripten/{LICENSE,system/lib/{libc/musl/COPYRIGHT,libcxx/LICENSE.TXT}}
} | build_program web "${cross[@]}" -DPIXELAULA_TESTS=OFF

"$tools/emscripten/bin/node" "$root/scripts/packaging/one_page.js" "$build/web" "$build/packages/pixelaula.html"
deliver "$build/packages/pixelaula.html" 8
