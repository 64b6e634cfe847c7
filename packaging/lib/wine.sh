# Wine with a Python for Windows, in which the tests run what Retort runs on Windows.

wine_folder=$cache/wine

# Debian's `wine` is a script that asks for the 32-bit packages at every start.
wine_program() {
    PATH=/usr/lib/wine:$PATH type -P wine64 || type -P wine
}

# Prints why Wine cannot be used, if anything is in the way.
wine_obstacle() {
    if [[ ${RETORT_TEST_WINDOWS:-} == off ]]; then
        echo "RETORT_TEST_WINDOWS is off"
    elif [[ $(uname -m) != x86_64 ]]; then
        echo "this is not an x86-64 computer"
    elif ! wine_program >/dev/null; then
        echo "Wine is not installed"
    elif [[ ! -x /usr/bin/ld ]]; then
        echo "binutils is not installed"
    fi
}

# No download of Mono or Gecko, no entry in the desktop's menu, and no debugger that waits after a crash.
# As on a new Windows, there is no C++ runtime but what a program brings.
export_wine_variables() {
    export WINEPREFIX=$wine_folder/prefix WINEDEBUG=-all
    export WINEDLLOVERRIDES='mscoree,mshtml,winemenubuilder.exe,winedbg.exe=d;ucrtbase=n,b'
    WINEDLLOVERRIDES+=';msvcp140,msvcp140_1,msvcp140_2,msvcp140_atomic_wait,concrt140,vcomp140=n'
    RETORT_TEST_WINE=$(wine_program)
    export RETORT_TEST_WINE
}

# Wine 8 lacks the library from which code in Rust takes its random numbers. This one only forwards to an older name.
add_random_numbers() {
    printf 'LIBRARY bcryptprimitives.dll\nEXPORTS\nProcessPrng = advapi32.SystemFunction036\n' >"$1/random.def"
    /usr/bin/ld -m i386pep --shared --entry 0 "$1/random.def" --output "$1/python/bcryptprimitives.dll"
}

install_wine() (
    export_wine_variables
    unset DISPLAY WAYLAND_DISPLAY
    CONDA_OVERRIDE_WIN=10 conda_create "$1/python" "$(conda_pins wine)" --platform win-64
    # The lock alone, since pip would choose the dependencies for the system that it runs on.
    grep -v '^pip==' "$pins/python/wine.lock" | "$cache/python/bin/python3" -I -m pip install --only-binary :all: \
        --root-user-action ignore --no-deps --requirement /dev/stdin --platform win_amd64 --no-compile \
        --target "$1/python/Lib/site-packages"
    rm "$1/python/DLLs/_wmi.pyd" # It crashes Wine 8, and Python does without.
    rm "$1"/python/{msvcp140*,concrt140,vcomp140}.dll # The Python that uv installs for users has none of these.
    add_random_numbers "$1"
    "$RETORT_TEST_WINE" winecfg -v win10 9>&-
    # This compiles the modules that the tests use, and lists the fonts. Python under Wine needs pipes as its streams.
    echo 'import chardet, docx, duckdb, IPython.core.interactiveshell, jedi, matplotlib.pyplot, openpyxl,' \
        'pandas.io.formats.style, pip._internal.commands.install, pptx, pyarrow.parquet, python_calamine, seaborn,' \
        'xlsxwriter, ziamath' |
        MPLCONFIGDIR=$1/fonts "$RETORT_TEST_WINE" "$1/python/python.exe" -I 2>&1 9>&- | cat
)

provide_wine() {
    provide "$wine_folder" "$(conda_pins wine) $(listed "$pins"/python/wine.{txt,lock})" \
        "Python for Windows, under Wine" install_wine
}

# with_wine COMMAND...: RETORT_TEST_WINE names Wine's program to the command, if there is one.
with_wine() {
    local obstacle status=0
    unset RETORT_TEST_WINE
    obstacle=$(wine_obstacle)
    if [[ -z $obstacle ]]; then
        provide_wine
        export_wine_variables
    elif [[ ${RETORT_TEST_WINDOWS:-} == required ]]; then
        fail "The tests for Windows cannot run: $obstacle."
    fi
    "$@" || status=$?
    if [[ -n $obstacle ]]; then
        say "WARNING: THE TESTS FOR WINDOWS WERE LEFT OUT: $obstacle."
    fi
    return "$status"
}
