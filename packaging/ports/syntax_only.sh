#!/bin/sh
# Runs a compile command, but only checks the source, and leaves an empty object. A precompiled header is made as usual.
for word; do
    [ "${previous:-}" != -o ] || output=$word
    previous=$word
done
case $output in
*.o | *.obj) "$@" -fsyntax-only && : >"$output" ;;
*) "$@" ;;
esac
