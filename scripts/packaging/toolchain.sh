# shellcheck shell=bash
# What the Windows and browser packages share: Debian 13's sources of Qt and the other libraries,
# built once for each target and kept. The caller sets $prefix, and $cross to CMake's options.
# shellcheck source=notices.sh
source "$(dirname "$(realpath "${BASH_SOURCE[0]}")")/notices.sh"

tools=${PIXELAULA_TOOLCHAINS:-${XDG_CACHE_HOME:-$HOME/.cache}/pixelaula}
sources=$tools/sources
qt_version=6.8.2
qt_patch=$root/scripts/packaging/qt-wasm.patch
prefix=
cross=()
qt_cmake_options=()

# The parts of Qt that nothing here uses. Each would cost bytes, and minutes of building.
unused_qt=(network sql dbus xml concurrent printsupport vulkan sessionmanager systemtrayicon
    tuiotouch graphicsview mdiarea wizard calendarwidget datetimeedit lcdnumber dial columnview
    fontdialog fontcombobox colordialog errormessage splashscreen toolbox commandlinkbutton
    datawidgetmapper keysequenceedit movie ico hijricalendar islamiccivilcalendar jalalicalendar
    concatenatetablesproxymodel transposeproxymodel itemmodeltester sharedmemory systemsemaphore
    mimetype-database raster-fp stack_clash_protection libstdcpp_assertions undoview
    progressdialog inputdialog dockwidget)

# once MARK COMMAND...: runs it unless the file MARK says that this very command has finished.
once() {
    local mark=$1
    shift
    [[ $(cat "$mark" 2>/dev/null) != "$*" ]] || return 0
    "$@" </dev/null >&2
    mkdir -p "$(dirname "$mark")"
    echo "$*" >"$mark"
}

# from_conda FOLDER PACKAGE: Debian 12 has no Emscripten or Qt tools that are new enough.
from_conda() {
    command -v micromamba >/dev/null || {
        echo "micromamba is needed, to fetch $2 from conda-forge. See docs/installing.md."
        return 1
    }
    micromamba create --yes --quiet --override-channels -c conda-forge -p "$1" "$2"
}

# unpack_source PACKAGE PATCHES: into $sources/PACKAGE, with those of Debian's patches whose names
# match the pattern. They hold the security fixes.
unpack_source() (
    local mirror patch
    # shellcheck disable=SC2016
    mirror=$(apt-get indextargets --format '$(REPO_URI)' 'Label: Debian' | sed -n 1p)
    [[ $mirror ]] || { echo "The ports are built on Debian, whose mirror has the sources." && false; }
    mkdir -p "$sources"/apt/{lists/partial,cache}
    cd "$sources/apt"
    echo "deb-src [signed-by=/usr/share/keyrings/debian-archive-keyring.gpg] $mirror trixie main" >list
    local apt=(apt-get -qq -o "Dir::Etc::sourcelist=$PWD/list" -o Dir::Etc::sourceparts=-
        -o "Dir::State::lists=$PWD/lists" -o "Dir::Cache=$PWD/cache" -o "APT::Sandbox::User=$(id -un)")
    "${apt[@]}" update
    rm -rf "$1"_* "../$1"
    "${apt[@]}" source --download-only "$1"
    dpkg-source --no-check --skip-patches --extract "$1"_*.dsc "../$1" >/dev/null
    cd "../$1"
    for patch in $(grep -sE "^$2" debian/patches/series | grep -v '^#' || true); do
        patch --quiet -p1 <"debian/patches/$patch"
    done
)

fetch_source() { once "$sources/$1.done" unpack_source "$1" "${2:-.}"; }

# build_in NAME: builds and installs what was configured in that folder.
build_in() {
    cmake --build "$prefix/build/$1" --parallel "$(job_count)"
    cmake --install "$prefix/build/$1" >/dev/null
}

# A CHECKSUM of the patch is among the arguments of these two, so that a new one runs them again.
# unpack_patched_qt CHECKSUM
unpack_patched_qt() {
    unpack_source qt6-base upstream
    patch --quiet -d "$sources/qt6-base" -p1 <"$qt_patch"
}

# build_qt CHECKSUM OPTION...
build_qt() (
    shift
    mkdir -p "$prefix/build/qt"
    cd "$prefix/build/qt"
    "$sources/qt6-base/configure" -prefix "$prefix" -qt-host-path "$tools/host" \
        -static -release -optimize-size -nomake examples -nomake tests -unity-build -no-pch \
        -qt-zlib -qt-pcre -qt-libpng -qt-libjpeg -qt-freetype -qt-harfbuzz -qt-doubleconversion \
        -no-zstd -no-openssl -no-icu -no-glib -no-pkg-config -no-sbom "$@" \
        -DQT_HOST_PATH_CMAKE_DIR="$tools/host/lib/cmake"
    build_in qt
    # Qt's own dialogs in Spanish are in a module that is not worth building for one file.
    install -D -m 644 -t "$prefix/translations" "$(qtpaths6 --query QT_INSTALL_TRANSLATIONS)/qtbase_es.qm"
)

# build_library NAME SOURCE CMAKE_OPTION...
build_library() {
    "$prefix/bin/qt-cmake" -S "$2" -B "$prefix/build/$1" -G Ninja -DCMAKE_BUILD_TYPE=Release \
        -DCMAKE_INSTALL_PREFIX="$prefix" -DBUILD_SHARED_LIBS=OFF "${@:3}"
    build_in "$1"
}

# build_toolchain QT_OPTION...
build_toolchain() {
    need dpkg-dev patch
    once "$tools/host.done" from_conda "$tools/host" "qt6-main=$qt_version"
    local patched
    patched=$(cksum <"$qt_patch")
    once "$sources/qt6-base.done" unpack_patched_qt "$patched"
    fetch_source qt6-imageformats upstream
    fetch_source highway
    fetch_source giflib
    once "$prefix/qt.done" build_qt "$patched" "${unused_qt[@]/#/-no-feature-}" "$@" -- \
        "${cross[@]}" "${qt_cmake_options[@]}"
    once "$prefix/webp.done" build_library webp "$sources/qt6-imageformats" "${cross[@]}" \
        -DFEATURE_tiff=OFF -DQT_GENERATE_SBOM=OFF
    once "$prefix/highway.done" build_library highway "$sources/highway" "${cross[@]}" \
        -DBUILD_TESTING=OFF -DHWY_ENABLE_{CONTRIB,EXAMPLES,TESTS}=OFF
    # Of its slow "contrib" part, only the sines are needed, which are all in one header.
    install -C -D -m 644 -t "$prefix/include/hwy/contrib/math" "$sources/highway/hwy/contrib/math/math-inl.h"
    cp "$root/scripts/packaging/giflib.cmake" "$sources/giflib/CMakeLists.txt"
    once "$prefix/giflib.done" build_library giflib "$sources/giflib" "${cross[@]}"
}

notices_of_built() {
    local name
    for name in qt6-base qt6-imageformats highway giflib; do
        debian_notice "$name" "$(dpkg-parsechangelog -l "$sources/$name/debian/changelog" -S Version)" \
            "$sources/$name/debian/copyright"
    done
}

# build_program NAME CMAKE_OPTION... <NOTICES: in build/NAME.
build_program() {
    local notices=$build/$1/bundled-notices.txt
    mkdir -p "$build/$1" "$build/packages"
    { notices_of_built && cat && licence_texts; } >"$notices.new"
    cmp -s "$notices.new" "$notices" || cp "$notices.new" "$notices"
    "$prefix/bin/qt-cmake" -S "$root" -B "$build/$1" -G Ninja -DCMAKE_MESSAGE_LOG_LEVEL=WARNING \
        -DPIXELAULA_NOTICES="$notices" -DQT_ADDITIONAL_HOST_PACKAGES_PREFIX_PATH="$tools/host" \
        -DQt6LinguistTools_DIR="$tools/host/lib/cmake/Qt6LinguistTools" "${@:2}" >&2
    cmake --build "$build/$1" --parallel "$(job_count)" --target pixelaula >&2
}

# deliver FILE MEGABYTES: names the package, unless it has grown past that size.
deliver() {
    (($(stat -c %s "$1") <= $2 * 1000000)) || { echo "$1 is over $2 MB." >&2 && false; }
    echo "$1"
}
