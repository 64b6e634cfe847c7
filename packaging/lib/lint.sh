# The formatters and linters. They are pinned, because their verdicts change between versions.

linters=$cache/linters
linter_packages=(clang-tools=22 clang-22 ruff=0.16 'mypy>=1.15,<1.20' shellcheck=0.11 actionlint=1.7)

install_linters() {
    conda_create "$1" "${linter_packages[@]}"
}

provide_linters() {
    provide "$linters" "${linter_packages[*]}" "the linters" install_linters
}

# run_linters check|format [FILE...]
run_linters() {
    PATH=$linters/bin:$PATH exec "$linters/bin/python3" -B -E -s "$checkout/packaging/lint/main.py" \
        --cache "$cache/clang-tidy" --jobs "$(build_jobs)" "$@"
}
