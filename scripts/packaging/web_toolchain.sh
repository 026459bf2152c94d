# shellcheck shell=bash
# Emscripten, and the libraries built with it.
# shellcheck source=toolchain.sh
source "$(dirname "$(realpath "${BASH_SOURCE[0]}")")/toolchain.sh"

emscripten_version=3.1.58 # The one that this Qt was made for.
prefix=$tools/web
cross=(-DCMAKE_{C,CXX}_FLAGS="-fwasm-exceptions -msimd128")

once "$tools/emscripten.done" from_conda "$tools/emscripten" "emscripten=$emscripten_version"
# Qt looks for the layout of Emscripten's own installer.
export EMSDK=$tools/emsdk
mkdir -p "$EMSDK"
ln -sfn "$tools/emscripten/lib/emscripten-$emscripten_version" "$EMSDK/emscripten"
echo "EMSCRIPTEN_ROOT = emsdk_path + '/emscripten'" >"$EMSDK/.emscripten"
export PATH=$EMSDK/emscripten:$PATH

# OpenGL stays on, though nothing uses it: Qt compiles its backing store only with it.
build_toolchain -platform wasm-emscripten -no-feature-{thread,testlib} \
    -feature-wasm-{exceptions,simd128}
