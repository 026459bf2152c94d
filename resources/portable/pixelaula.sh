#!/bin/sh
# Starts Pixelaula from this folder, and keeps its settings and progress here too.
here=$(dirname "$(readlink -f "$0")")
export PIXELAULA_HOME="$here/data"
# It is a Linux program. Desktops mount a FAT stick so that only names such as *.exe can run.
exec "$here/program/pixelaula.exe" "$@"
