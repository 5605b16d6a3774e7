#!/bin/sh
# macOS opens a file of this kind in Terminal.
exec sh "$(dirname "$0")/Letopis.sh" "$@"
