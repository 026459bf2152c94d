# shellcheck shell=bash
# MinGW, and the libraries built with it.
# shellcheck source=toolchain.sh
source "$(dirname "$(realpath "${BASH_SOURCE[0]}")")/toolchain.sh"

prefix=$tools/windows
# With MinGW, a thread that has run a compiled regular expression crashes as it ends.
cross=(-DCMAKE_C_FLAGS=-DPCRE2_DISABLE_JIT)

need g++-mingw-w64-x86-64-posix dpkg-dev patch
# Debian 12's headers for screen readers are older than Qt needs.
fetch_source mingw-w64 upstream
mkdir -p "$prefix/newer-headers"
cp -u "$sources"/mingw-w64/mingw-w64-headers/include/uiautomation*.h "$prefix/newer-headers"
cp -u "$root/scripts/packaging/mingw.cmake" "$prefix"
cross+=(-DCMAKE_CXX_FLAGS="-isystem $prefix/newer-headers")

qt_cmake_options=(-DCMAKE_TOOLCHAIN_FILE="$prefix/mingw.cmake")
build_toolchain -static-runtime -xplatform win32-g++ \
    -device-option CROSS_COMPILE=x86_64-w64-mingw32- -no-opengl \
    -no-feature-{tabletevent,direct2d1_1,style-windowsvista,style-windows11}
