"""What a cell's text means as Python. The shell and the allow-list's check must agree on that."""

from __future__ import annotations

import ast
import warnings


def tidied(source: str) -> str:
    return source.removeprefix("\ufeff").replace("\r\n", "\n").replace("\r", "\n")


def is_python(source: str) -> bool:
    try:
        with warnings.catch_warnings(action="ignore"):
            ast.parse(source)
    except (SyntaxError, ValueError, RecursionError, MemoryError):
        return False
    return True


def begin_at_cell_magic(lines: list[str]) -> list[str]:
    """Takes the place of IPython's step that drops blank lines, which would change the lines' numbers."""
    first = next((index for index, line in enumerate(lines) if line.strip()[:1] not in ("", "#")), 0)
    return lines[first:] if lines[first].lstrip().startswith("%%") else lines


def transformed(source: str) -> str:
    """With IPython's calls in place of its syntax."""
    from IPython.core.inputtransformer2 import TransformerManager

    manager = TransformerManager()
    manager.cleanup_transforms[0] = begin_at_cell_magic
    return str(manager.transform_cell(source))


def is_line_magic(name: str) -> bool:
    """In a cell of one line, IPython takes such a name for the magic unless it is a variable's."""
    from IPython.core.alias import default_aliases
    from IPython.core.magics import BUILTIN_LAZY_MAGICS

    others = ("ed", "hist", "rep", "autoreload", "aimport", "cat", "mv", "cp", "rm", "clear", "more", "less", "man")
    added = ("autosave", "store", "connect_info", "qtconsole", "subshell")
    return name in BUILTIN_LAZY_MAGICS["line"] or name in dict(default_aliases()) or name in others + added
