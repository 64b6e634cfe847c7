# The database drivers, as "retort setup --drivers" would install them, and a Flight SQL server for their tests.

install_drivers() {
    "$cache/python/bin/python3" -I -m venv "$1"
    # With hashes, pip wants the lock itself.
    "$1/bin/python3" -I -m pip install --only-binary :all: --requirement "$pins/python/drivers.lock"
}

provide_drivers() {
    provide "$cache/drivers" "$(python_recipe "$pins/python/drivers" | cksum)" "the database drivers" install_drivers
}

install_test_flight() {
    "$cache/python/bin/python3" -I -m venv "$1"
    pip_install "$1/bin/python3" "$pins/python/flight" --no-compile
}

provide_test_flight() {
    provide "$cache/test-flight" "$(python_recipe "$pins/python/flight")" "a Flight SQL server" install_test_flight
}
