# Starts the built program or its tests.

has_display() {
    [[ -n ${DISPLAY:-}${WAYLAND_DISPLAY:-}${QT_QPA_PLATFORM:-} ]]
}

# Anything but a command word or a request for help opens the window.
opens_window() {
    case ${1:-} in
    -h | --help | -v | --version) return 1 ;;
    '' | -* | *.* | */*) return 0 ;;
    *) return 1 ;;
    esac
}

launch_program() {
    if opens_window "$@" && ! has_display; then
        fail "Retort is built, but there is no display for its window: DISPLAY and WAYLAND_DISPLAY are unset." \
            "To use it in this terminal:" \
            '    packaging/dev run run "PROMPT"' \
            "or, with no check for changes:" \
            '    build/bin/retort run "PROMPT"'
    fi
    exec "$build_folder/bin/retort" "$@"
}

launch_tests() {
    if ! has_display; then
        export QT_QPA_PLATFORM=offscreen
    fi
    cd "$checkout" || exit
    with_wine with_test_engine "$(toolchain_program ctest)" --preset default "$@"
}
