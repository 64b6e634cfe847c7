# The renderer of pages with scripts, as "retort setup" would install it, and Bokeh for its tests.

renderer_list=$pins/python/renderer

# Without root, the libraries that this system lacks come from conda-forge, and are linked in beside Qt's own.
supply_renderer_libraries() {
    local qt known library
    qt=$(echo "$1"/lib/python3.*/site-packages/PySide6/Qt/lib)
    [[ $(ldd "$qt/libQt6WebEngineWidgets.so.6") == *"not found"* ]] || return 0
    conda_create "$1/lib/system" "$(conda_pins renderer-libraries)"
    known=$(PATH=$PATH:/sbin ldconfig -p)
    for library in "$1"/lib/system/lib/*.so*; do
        [[ $known == *"/${library##*/}"* || -e $qt/${library##*/} ]] || ln -s "$library" "$qt/"
    done
}

install_renderer() {
    "$cache/python/bin/python3" -I -m venv "$1"
    pip_install "$1/bin/python3" "$renderer_list" --no-compile
    "$1/bin/python3" -I "$checkout/resources/guest/prepare_renderer.py"
    supply_renderer_libraries "$1"
}

provide_renderer() {
    local recipe
    recipe="$(python_recipe "$renderer_list") $(cksum <"$checkout/resources/guest/prepare_renderer.py")"
    provide "$cache/renderer" "$recipe" "the chart renderer" install_renderer
}

install_test_bokeh() {
    pip_install "$cache/python/bin/python3" "$pins/python/bokeh" --target "$1" --no-deps --no-compile
}

provide_test_bokeh() {
    provide "$cache/test-bokeh" "$(python_recipe "$pins/python/bokeh")" "Bokeh, for the tests" install_test_bokeh
}
