"""Reads exports with other people's parsers, for chat_export_test.cpp."""

import sys
from html.parser import HTMLParser
from pathlib import Path


def run_notebook(path: str) -> None:
    import nbclient
    import nbformat

    notebook = nbformat.read(path, as_version=nbformat.NO_CONVERT)
    nbformat.validate(notebook)
    nbclient.NotebookClient(notebook, timeout=200).execute()
    for cell in notebook.cells:
        for output in cell.get("outputs", []):
            if output.get("name") == "stdout":
                print(output.text, end="")


def list_markup(path: str) -> None:
    found = set()

    class Lister(HTMLParser):
        def handle_starttag(self, tag: str, attributes: list) -> None:
            found.add(tag)
            for name, value in attributes:
                found.add(f"{tag}.{name}={value.split(':')[0]}" if name in ("src", "href") else f"{tag}.{name}")

    Lister().feed(Path(path).read_text())
    print(*sorted(found), end="")


{"run": run_notebook, "markup": list_markup}[sys.argv[1]](sys.argv[2])
