# Configures and builds the checkout.

# build [TARGET...]
build() (
    local cmake=$cache/toolchain/bin/cmake
    cd "$checkout"
    hold_lock build/.lock
    if [[ ! -f build/build.ninja ]]; then
        "$cmake" --preset default -DRETORT_RUNTIME_DIR="$cache"
    fi
    "$cmake" --build build --parallel "${CMAKE_BUILD_PARALLEL_LEVEL:-$(nproc)}" --target "${@:-all}"
)
