# What Linux can check of the builds for macOS and Windows. docs/dev/testing.md says what that proves.

# cross_build SYSTEM [TARGET...]: the project's own CMake files, with the toolchain packaging/ports/SYSTEM.cmake.
cross_build() (
    local system=$1 folder=$build_folder/$1 recipe
    shift
    hold_lock "$folder.lock"
    recipe="$checkout $(toolchain_identity) $(cat "$checkout"/packaging/ports/{common,"$system"}.cmake \
        "$pins"/conda/{clang,mingw,zig}.lock | cksum)"
    if ! is_current "$folder" "$recipe"; then
        say "Configuring for $system"
        rm -rf "$folder"
        "$toolchain/bin/cmake" -S "$checkout" -B "$folder" -G Ninja --log-level WARNING -DRETORT_CACHE="$cache" \
            --toolchain "$checkout/packaging/ports/$system.cmake"
        printf '%s' "$recipe" >"$folder/.recipe"
    fi
    "$toolchain/bin/cmake" --build "$folder" --parallel "$(build_jobs)" --target "${@:-all}" -- -k 0
)

install_macos_libraries() {
    CONDA_OVERRIDE_OSX=14.4 conda_create "$1" "$(listed "$pins/conda/macos.lock")" --platform osx-arm64
    pip_install "$cache/python/bin/python3" "$pins/python/macos-qt" --platform macosx_14_0_universal2 --no-deps \
        --no-compile --target "$1/wheel"
    mv "$1"/wheel/PySide6/Qt/lib/*.framework "$1/lib/"
    rm -rf "$1/wheel"
}

provide_clang() {
    provide_conda clang "Clang and LLVM's tools"
}

provide_macos_tools() {
    provide_clang
    provide_conda zig "zig, for its copy of macOS's headers"
    provide "$cache/macos" "$(listed "$pins"/{conda/macos,python/macos-qt}.lock)" "Qt and other libraries for macOS" \
        install_macos_libraries
}

# check_macos [TARGET...]
check_macos() {
    provide_macos_tools
    cross_build macos "$@"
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
