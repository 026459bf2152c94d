# shellcheck shell=bash
# What the scripts share: installing packages, and building. It never writes to standard output,
# and never reads standard input: those belong to the program.
set -euo pipefail

root=$(dirname "$(dirname "$(realpath "${BASH_SOURCE[0]}")")")
build=${PIXELAULA_BUILD:-$root/build}

# Their names are the same on Debian 12 and Ubuntu 24.04.
base_packages=(g++ cmake ninja-build libhwy-dev libgif-dev libgl-dev qt6-base-dev
    qt6-tools-dev qt6-tools-dev-tools qt6-l10n-tools qt6-translations-l10n qt6-qpa-plugins
    qt6-image-formats-plugins)

# need [PACKAGE...]: installs whichever of these, and of the base packages, are missing.
need() (
    # Elsewhere the user installs them, and CMake names any that it cannot find.
    command -v apt-get >/dev/null || return 0
    exec 9<"$root/scripts/common.sh"
    flock 9

    local wanted=("${base_packages[@]}" "$@") missing=() as_root=() states package
    states=$(dpkg-query --show --showformat ' ${Package}=${db:Status-Status} ' "${wanted[@]}" \
        2>/dev/null || true)
    for package in "${wanted[@]}"; do
        [[ $states == *" $package=installed "* ]] || missing+=("$package")
    done
    ((${#missing[@]})) || return 0

    echo "Installing ${missing[*]}"
    ((EUID == 0)) || as_root=(sudo)
    local apt=("${as_root[@]}" env DEBIAN_FRONTEND=noninteractive
        apt-get -qq -o DPkg::Lock::Timeout=300)
    # One unrelated source that is out of reach fails the update, but need not fail the install.
    "${apt[@]}" update || true
    "${apt[@]}" install --no-install-recommends "${missing[@]}" || {
        echo "They could not be installed. Ask an administrator to run:"
        echo "  apt-get install ${missing[*]}"
        return 1
    }
) </dev/null >&2

# One job a core, but no more than fit in memory: a compiler can take most of a gigabyte.
job_count() {
    local cores gigabytes
    cores=$(nproc)
    gigabytes=$(($(getconf _PHYS_PAGES) * $(getconf PAGE_SIZE) / 2 ** 30 + 1))
    echo "${CMAKE_BUILD_PARALLEL_LEVEL:-$((cores < gigabytes ? cores : gigabytes))}"
}

# Makes others wait for $build until the calling subshell ends.
lock_build() {
    mkdir -p "$build"
    exec 9<"$build"
    flock 9
}

# configure [CMAKE_OPTION...]: makes $build ready. With no option, a ready one is left alone.
configure() (
    lock_build
    # A build folder that was moved or copied still points at its old sources.
    if [[ ! -f $build/build.ninja ]] ||
        ! grep -qsxF "CMAKE_HOME_DIRECTORY:INTERNAL=$root" "$build/CMakeCache.txt"; then
        set -- --fresh -G Ninja "$@"
    fi
    (($# == 0)) || cmake -S "$root" -B "$build" -DCMAKE_MESSAGE_LOG_LEVEL=WARNING "$@"
) </dev/null >&2

# compile TARGET...: silent when they are up to date.
compile() (
    configure
    lock_build
    cmake --build "$build" --parallel "$(job_count)" --target "$@" |
        sed --unbuffered '/Re-checking globbed directories/d; /^ninja: no work to do/d'
) </dev/null >&2

# Points $build at the one with the sanitizers and the fuzzers.
use_sanitized_build() {
    need clang-19 libclang-rt-19-dev llvm-19
    build=$root/build-sanitized
    configure -DCMAKE_CXX_COMPILER=clang++-19 -DPIXELAULA_SANITIZE=ON -DPIXELAULA_FUZZ=ON
    export UBSAN_OPTIONS=print_stacktrace=1
    export LSAN_OPTIONS="suppressions='$root/tests/fuzz/leaks.txt':print_suppressions=0"
}
