# A Python with other makers' own SDKs, against which the tests check Retort's server, exports and stand-ins.

test_packages=(e2b openai mcp nbformat nbclient ipykernel pandas matplotlib openpyxl)

install_test_python() {
    "$cache/python/bin/python3" -I -m venv "$1"
    "$1/bin/python3" -I -m pip install --only-binary :all: "${test_packages[@]}"
}

provide_test_python() {
    provide "$cache/test-python" "$python_package ${test_packages[*]}" "the Python for tests" install_test_python
}
