# shellcheck shell=bash
# The whole program in one Windows file.
# shellcheck source=windows_toolchain.sh
source "$(dirname "$(realpath "$0")")/windows_toolchain.sh"

notices_of_installed mingw-w64-common gcc-mingw-w64-base | build_program windows -DCMAKE_CROSSCOMPILING_EMULATOR=wine
x86_64-w64-mingw32-strip -o "$build/packages/Pixelaula.exe" "$build/windows/pixelaula.exe"
deliver "$build/packages/Pixelaula.exe" 25
