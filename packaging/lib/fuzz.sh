# Runs the libFuzzer targets of tests/fuzz, which share the objects of the sanitized build.

fuzz_sources=$checkout/tests/fuzz
fuzz_folder=$checkout/build-sanitize/fuzz

# fuzz_one TARGET SECONDS: what it learns stays in the build folder, for the next run.
fuzz_one() {
    local folder=$fuzz_folder/$1
    mkdir -p "$folder/corpus"
    if ! RETORT_FUZZ_TARGET=$1 ASAN_OPTIONS=log_path=stderr UBSAN_OPTIONS=log_path=stderr \
        "$checkout/build-sanitize/tests/retort-fuzz" -max_total_time="$2" -max_len=4096 -timeout=20 -rss_limit_mb=2048 \
        -dict="$fuzz_sources/dictionaries/$1.dict" -artifact_prefix="$folder/" -print_final_stats=1 \
        "$folder/corpus" "$fuzz_sources/corpus/$1" >"$folder/log" 2>&1; then
        grep -v '^#[0-9]' "$folder/log" | tail --lines 60 >&2
        say "$1: FOUND A FAULT. Once it is mended, copy the input from $folder to tests/fuzz/corpus/$1."
        return 1
    fi
    say "$1: no fault in $(sed -n 's/^stat::number_of_executed_units: *//p' "$folder/log") inputs"
}

# run_fuzzers [TARGET] [SECONDS]
run_fuzzers() {
    local targets=("$fuzz_sources"/corpus/*) seconds=45 argument target status=0
    targets=("${targets[@]##*/}")
    local known=${targets[*]}
    for argument in "$@"; do
        if [[ $argument =~ ^[1-9][0-9]*$ ]]; then
            seconds=$argument
        elif [[ -f $fuzz_sources/dictionaries/$argument.dict ]]; then
            targets=("$argument")
        else
            fail "\"$argument\" is neither a number of seconds nor a target. The targets are: $known"
        fi
    done
    provide_toolchain
    provide_sanitizers
    build_sanitized retort-fuzz
    for target in "${targets[@]}"; do
        fuzz_one "$target" "$seconds" || status=1
    done
    return "$status"
}
