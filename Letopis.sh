#!/bin/sh
# Opens the home page. Closing its terminal stops Letopis, so a double click that gave it none opens one.
here=$(cd "$(dirname "$0")" && pwd)
if [ $# = 0 ] && [ ! -t 0 ] && [ -n "$DISPLAY$WAYLAND_DISPLAY" ]; then
    for terminal in x-terminal-emulator konsole xterm; do
        command -v $terminal >/dev/null && exec $terminal -e "$here/Letopis.sh"
    done
fi
for python in python3 python3.14 python3.13 python3.12 python3.11 ""; do
    [ -n "$python" ] && $python -c 'import sys; sys.exit(sys.version_info < (3, 11))' 2>/dev/null && break
done
if [ -z "$python" ]; then
    echo "Letopis needs Python 3.11 or later, from python.org or your system's packages." >&2
    echo "Нужен Python 3.11 или новее: с сайта python.org или из пакетов вашей системы." >&2
elif $python "$here/run.py" home "$@"; then
    exit
fi
# The window stays until its message is read.
[ -t 0 ] && read -r _
exit 1
