# What the program starts at run time: Python with the analysis packages, bubblewrap, uv and .NET.

install_python() {
    conda_create "$1" "$(conda_pins python)"
    pip_install "$1/bin/python3" "$analysis_list" --no-compile --no-warn-script-location
    # Sandboxes mount the prefix read-only, so nothing can be compiled on first use.
    say "Compiling Python's modules"
    "$1/bin/python3" -I -W ignore -m compileall -q -j 0 -x '/tests?/' "$1"/lib/python3.??
}

provide_python() {
    provide "$cache/python" "$(python_recipe "$analysis_list")" "Python and the analysis packages" install_python
}

install_pdf_writer() {
    "$cache/python/bin/python3" -I -m venv "$1"
    pip_install "$1/bin/python3" "$pins/python/pdf-writer" --no-compile
}

provide_pdf_writer() {
    provide "$cache/pdf-writer" "$(python_recipe "$pins/python/pdf-writer")" "the PDF writer" install_pdf_writer
}

install_document_viewer() {
    "$cache/python/bin/python3" -I -m venv "$1"
    pip_install "$1/bin/python3" "$pins/python/document-viewer" --no-compile
}

provide_document_viewer() {
    provide "$cache/document-viewer" "$(python_recipe "$pins/python/document-viewer")" "the document viewer" \
        install_document_viewer
}

# They are large, so only those who ask for them, and the tests, wait for them.
provide_dotnet() {
    provide_conda dotnet "the .NET SDK and PowerShell"
}

provide_r() {
    provide_conda r "R and its Jupyter kernel"
}

provide_runtimes() {
    provide_python
    provide_pdf_writer
    provide_document_viewer
    provide_conda bubblewrap bubblewrap
    provide_conda uv uv
    mkdir -p "$cache/runtime/bin"
    [[ -e $cache/runtime/bin/bwrap ]] || ln -sf ../../bubblewrap/bin/bwrap "$cache/runtime/bin/bwrap"
    [[ -e $cache/runtime/bin/uv ]] || ln -sf ../../uv/bin/uv "$cache/runtime/bin/uv"
}
