#!/usr/bin/env bash
# Unpacks or installs each package of build/packages as a user would, and runs smoke_test.py on it.
# It downloads Python and moves the toolchain aside for a while, so it is for throwaway machines only.
set -euo pipefail
cd "$(dirname "$0")/../.."

work=$(mktemp -d)
smoke_test=$PWD/.github/scripts/smoke_test.py

# The .deb and the .tar.gz are tried by .ci/run, in bare systems.
try_linux() {
    local images=(build/packages/*.AppImage)
    HOME=$work APPIMAGE_EXTRACT_AND_RUN=1 python3 "$smoke_test" "$PWD/${images[0]}"
}

try_macos() {
    toolchain=$HOME/Library/Caches/retort/toolchain
    hdiutil attach build/packages/*.dmg -readonly -nobrowse -mountpoint "$work/image"
    ditto "$work/image/Retort.app" "$work/Retort.app"
    hdiutil detach "$work/image" -force
    codesign --verify --deep --strict "$work/Retort.app"
    ln -s "$work/Retort.app/Contents/MacOS/retort" "$work/retort"
    mv "$toolchain" "$toolchain.aside"
    trap 'mv "$toolchain.aside" "$toolchain"' EXIT
    HOME=$work CFFIXED_USER_HOME=$work python3 "$smoke_test" "$work/retort"
}

try_windows() {
    local installers=(build/packages/*-setup.exe) folder
    folder=$(cygpath --windows "$work/installed")
    python -m zipfile --extract build/packages/*.zip "$work/unpacked"
    python "$smoke_test" --sandbox host "$work"/unpacked/*/retort.com

    # MSYS2 would take the switches for paths.
    MSYS2_ARG_CONV_EXCL='*' "${installers[0]}" /S "/D=$folder"
    python "$smoke_test" --sandbox host "$work/installed/retort.com"
    MSYS2_ARG_CONV_EXCL='*' "$work/installed/uninstall.exe" /S "_?=$folder"
    [[ $(ls "$work/installed") == uninstall.exe ]]
}

case $(uname -s) in
Linux) try_linux ;;
Darwin) try_macos ;;
*) try_windows ;;
esac
