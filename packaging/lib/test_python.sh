# A Python with E2B's own SDK, which the tests use to check their stand-in for that service.

install_test_python() {
    "$cache/python/bin/python3" -I -m venv "$1"
    "$1/bin/python3" -I -m pip install --only-binary :all: e2b
}

provide_test_python() {
    provide "$cache/test-python" "$python_package e2b" "the Python for tests" install_test_python
}
