# What Linux can check of the C++ for Windows: it is compiled with MinGW, and the part that needs no Qt runs under Wine.

mingw=$cache/mingw

# check_windows [TARGET...]
check_windows() {
    provide_conda mingw MinGW
    provide_clang
    cross_build windows "$@"
    (($# > 0)) || test_win32
}

test_win32() {
    local folder=$build_folder/win32 obstacle
    obstacle=$(wine_obstacle)
    [[ -z $obstacle ]] || fail "The checks for Windows cannot run: $obstacle."
    export PATH=$mingw/bin:$PATH
    export_wine_variables
    export WINEPREFIX=$folder/prefix LC_ALL=C.UTF-8
    unset DISPLAY WAYLAND_DISPLAY

    "$(toolchain_program cmake)" -S "$checkout/tests/win32" -B "$folder" -G Ninja --log-level WARNING \
        -DCMAKE_MAKE_PROGRAM="$(toolchain_program ninja)" -DCMAKE_SYSTEM_NAME=Windows \
        -DCMAKE_CXX_COMPILER=x86_64-w64-mingw32-g++ -DCMAKE_RC_COMPILER=x86_64-w64-mingw32-windres \
        -DCMAKE_CROSSCOMPILING_EMULATOR="$RETORT_TEST_WINE"
    "$(toolchain_program cmake)" --build "$folder" --parallel "$(build_jobs)"

    # Wine makes no junctions, so the tests get a link.
    mkdir -p "$folder"/bin/{links,target}
    ln -sfn ../target "$folder/bin/links/junction"
    [[ -d $WINEPREFIX ]] || "$RETORT_TEST_WINE" wineboot
    "$(toolchain_program ctest)" --test-dir "$folder" --output-on-failure </dev/null
}
