# What Linux can check of the macOS sources and the Windows installer. docs/dev/testing.md says what that proves.

check_macos() {
    local qt_headers=$toolchain/include/qt6 json_headers=$toolchain/include/nlohmann
    [[ -d $toolchain ]] || qt_headers=$(qmake6 -query QT_INSTALL_HEADERS)
    [[ -d $toolchain ]] || json_headers=/usr/include/nlohmann
    provide_conda zig "zig, for its copy of macOS's headers"
    ZIG_GLOBAL_CACHE_DIR=$cache/zig/compiled ZIG_LOCAL_CACHE_DIR=$cache/zig/compiled \
        "$cache/python/bin/python3" -B -E -s "$checkout/packaging/macos/check_sources.py" \
        --zig "$cache"/zig/bin/*-zig --qt-headers "$qt_headers" --json-headers "$json_headers" \
        --work "$build_folder/macos"
}

# Every list of packages that the program installs on a user's computer, with no compiler there.
check_wheels() {
    local lock system status=0
    provide_conda uv uv
    for lock in "$analysis_list.lock" "$pins"/python/*.lock; do
        grep -q "/${lock##*/}" "$checkout/resources/CMakeLists.txt" || continue
        for system in "x86_64-manylinux_${oldest_glibc/./_}" x86_64-pc-windows-msvc aarch64-apple-darwin; do
            say "Wheels of ${lock##*/} for $system"
            MACOSX_DEPLOYMENT_TARGET=14.4 UV_SYSTEM_CERTS=true "$cache/uv/bin/uv" pip compile --quiet --no-deps \
                --no-python-downloads --only-binary :all: --python-platform "$system" --python-version 3.13 \
                "$lock" >/dev/null || status=1
        done
    done
    return "$status"
}

check_installer() {
    have makensis || fail "makensis is not installed." "Install the packages nsis and wine64."
    "$cache/python/bin/python3" -B -E -s "$checkout/tests/packaging/windows_installer_test.py"
}
