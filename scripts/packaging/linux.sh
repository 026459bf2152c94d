# shellcheck shell=bash
# A Debian package, and a portable folder that needs neither Qt nor root.
# shellcheck source=notices.sh
source "$(dirname "$(realpath "$0")")/notices.sh"

need dpkg-dev file patchelf
compile pixelaula
packages=$build/packages
rm -rf "$packages"/{*.deb,pixelaula-portable}
umask 022
cpack --config "$build/CPackConfig.cmake" -B "$packages" >&2
rm -rf "$packages/_CPack_Packages"

# A FAT stick has no symbolic links, so everything in the folder is a plain copy.
folder=$packages/pixelaula-portable
program=$folder/program
install -D -t "$folder" "$root/resources/portable/pixelaula.sh"
install -D -t "$program" -m 644 "$root"/resources/portable/*.conf
install --strip "$build/pixelaula" "$program/pixelaula.exe"

# The input contexts compose accents, as in á and ñ. Wayland desktops show X11 windows too.
plugins=$(qtpaths6 --query QT_INSTALL_PLUGINS)
bundled=("$plugins"/platforms/libq{xcb,offscreen}.so "$plugins"/platforminputcontexts/*.so
    "$plugins"/imageformats/libq{gif,ico,jpeg,tga,webp}.so)
for plugin in "${bundled[@]}"; do
    install -D -m 644 "$plugin" "$program/plugins/${plugin#"$plugins"/}"
done

# Every library but the C library's own, which must match the computer's loader.
mapfile -t libraries < <(ldd "$build/pixelaula" "${bundled[@]}" | awk '$3 ~ /^\// { print $3 }' |
    grep -vE '/(ld-linux[^/]*|lib(c|m|dl|rt|pthread|resolv))\.so' | sort -u)
install -D -t "$program/lib" -m 644 "${libraries[@]}"

# Unlike LD_LIBRARY_PATH, this is not passed on to an editor or browser that Pixelaula opens.
# A program's RPATH serves its libraries too, unless they have a search path of their own.
# shellcheck disable=SC2016
patchelf --force-rpath --set-rpath '$ORIGIN/lib' "$program/pixelaula.exe"
for library in "$program"/lib/* "$program"/plugins/*/*; do
    [[ -z $(patchelf --print-rpath "$library") ]] || patchelf --remove-rpath "$library"
done

# Whoever passes the folder on passes on these libraries, whose licences must go with them.
owned=("${libraries[@]##*/}" "${bundled[@]##*/qt6/}")
mapfile -t owners < <(dpkg-query --search "${owned[@]/#/*/}" | cut -d: -f1 | grep -v ' ' | sort -u)
{
    notices_of_installed "${owners[@]}"
    licence_texts
} >"$program/bundled-notices.txt"

ls -d "$packages"/*.deb "$folder"
