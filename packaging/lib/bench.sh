# Measures Retort beside ipykernel and QtConsole. See docs/performance.md.

peer_packages=(ipykernel qtconsole PySide6-Essentials psutil python-xlib)

# On top of Retort's own Python, so that both sides run the very same interpreter, pandas and matplotlib.
install_peer_python() {
    "$cache/python/bin/python3" -I -m venv --system-site-packages "$1"
    "$1/bin/python3" -I -m pip install --only-binary :all: "${peer_packages[@]}"
}

provide_peer_python() {
    provide "$cache/peer-python" "$python_package ${peer_packages[*]}" "ipykernel and QtConsole" install_peer_python
}

# launch_bench [NAME...]
launch_bench() {
    exec "$cache/peer-python/bin/python3" -B -E -s "$checkout/tests/bench/main.py" --build "$build_folder" "$@"
}
