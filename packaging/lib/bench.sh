# Measures Retort beside its peers. See docs/dev/performance.md.

# On top of Retort's own Python, so that both sides run the very same interpreter, pandas and matplotlib.
install_peer_python() {
    "$cache/python/bin/python3" -I -m venv --system-site-packages "$1"
    pip_install "$1/bin/python3" "$pins/python/peers"
}

provide_peer_python() {
    provide "$cache/peer-python" "$(python_recipe "$analysis_list" "$pins/python/peers")" \
        "the benchmarks' peers" install_peer_python
}

# launch_bench [NAME...]
launch_bench() {
    exec "$cache/peer-python/bin/python3" -B -E -s "$checkout/tests/bench/main.py" --build "$build_folder" "$@"
}
