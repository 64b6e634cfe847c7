# A second build, by clang with AddressSanitizer and UBSan, and the tests under it.

sanitizers=$cache/sanitizers
sanitize_folder=$checkout/build-sanitize
sanitizer_reports=$sanitize_folder/reports

provide_sanitizers() {
    provide_conda sanitizers "clang and its sanitizers"
}

configure_sanitized() {
    local recipe
    recipe="$checkout $(toolchain_identity) $(stat --format %Y "$sanitizers/.recipe")"
    recipe+=" $(cat "$checkout"/{CMakePresets.json,packaging/{,sanitize/}toolchain.cmake} | cksum)"
    if is_current "$sanitize_folder" "$recipe" && [[ -f $sanitize_folder/build.ninja ]]; then
        return
    fi
    say "Configuring"
    rm -f "$sanitize_folder/.recipe"
    "$(toolchain_program cmake)" -S "$checkout" --preset sanitize --fresh -DRETORT_RUNTIME_DIR="$cache" ||
        fail "CMake could not configure the project; its message is above."
    printf '%s' "$recipe" >"$sanitize_folder/.recipe"
}

# build_sanitized TARGET...
build_sanitized() (
    hold_lock "$sanitize_folder/.lock"
    configure_sanitized
    "$(toolchain_program cmake)" --build "$sanitize_folder" --parallel "$(build_jobs)" --target "$@"
) >&2

clear_reports() {
    rm -rf "$sanitizer_reports"
    # Some tests start the program as another user.
    mkdir -m 1777 "$sanitizer_reports"
}

# A run with no report means something only if a fault would have left one, even in an empty environment.
require_working_sanitizers() {
    local fault
    for fault in "heap-buffer-overflow" "signed integer overflow" "detected memory leaks"; do
        clear_reports
        if env -i "$sanitize_folder/tests/planted-fault" "$fault" || ! grep -qr "$fault" "$sanitizer_reports"; then
            fail "The sanitizers missed a planted fault: $fault." \
                "The leak check needs ptrace, which a debugger or a container may withhold."
        fi
    done
    clear_reports
}

# launch_sanitized_tests [CTEST ARGS]
launch_sanitized_tests() {
    local status=0 reports
    if ! has_display; then
        export QT_QPA_PLATFORM=offscreen
    fi
    cd "$checkout" || exit
    require_working_sanitizers
    # The longest tests take several times as long here.
    export QTEST_FUNCTION_TIMEOUT=${QTEST_FUNCTION_TIMEOUT:-550000}
    with_test_engine "$(toolchain_program ctest)" --preset sanitize "$@" || status=$?
    mapfile -t reports < <(find "$sanitizer_reports" -type f -size +0)
    if ((${#reports[@]} > 0)); then
        head --verbose --lines 60 "${reports[@]}" >&2
        fail "The sanitizers made ${#reports[@]} report(s), which are in $sanitizer_reports."
    fi
    return "$status"
}
