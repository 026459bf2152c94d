# shellcheck shell=bash
# The notices that must go with the libraries in a package. The About box shows them.
# shellcheck source=../common.sh
source "$(dirname "$(realpath "${BASH_SOURCE[0]}")")/../common.sh"

# notice NAME WHERE_ITS_SOURCE_IS FILE...
notice() {
    printf '\n\n======== %s\nSource: %s\n\n' "$1" "$2"
    cat "${@:3}"
}

# debian_notice SOURCE_PACKAGE VERSION FILE
debian_notice() { notice "$1 $2" "https://snapshot.debian.org/package/$1/$2/" "$3"; }

notices_of_installed() {
    local name version package
    # Several packages often come from one source.
    dpkg-query --show --showformat '${source:Package} ${source:Version} ${Package}\n' "$@" |
        sort -u -k1,1 | while read -r name version package; do
        debian_notice "$name" "$version" "/usr/share/doc/$package/copyright"
    done
}

# The ones that the notices only name.
licence_texts() {
    local name
    for name in Apache-2.0 GPL-2 GPL-3 LGPL-2.1 LGPL-3; do
        printf '\n\n======== %s\n\n' "$name"
        cat "/usr/share/common-licenses/$name"
    done
}
