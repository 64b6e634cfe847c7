"""Tells from a cell's words that it changes no variable that it does not name, which spares looking at all."""

from __future__ import annotations

import re
import threading
from types import ModuleType

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

_PLAIN = (int, float, bool, str, bytes, complex, type(None))
_HARMLESS_MODULES = {"math", "time", "random", "datetime", "json", "re", "os", "numpy"}
_REACH_ANYTHING = {"globals", "vars", "locals", "eval", "exec", "get_ipython", "Out", "import", "await", "sql"}
_MAGIC_OR_HIDDEN = r"%[%A-Za-z]|^\s*(run|time|timeit|prun|reset|xdel|store)\b[^.]|__"
_ARITHMETIC = r"[\w\s.,()<>+*/-]+"
_LONGEST = 2000


def plain_names(source: str, namespace: dict[str, Any]) -> set[str] | None:
    """The cell's words, if they name no more than numbers, texts and harmless modules. Ask before and after it."""
    if len(source) > _LONGEST or threading.active_count() > 1 or re.search(_MAGIC_OR_HIDDEN, source):
        return None
    words = set(re.findall(r"\w+", source))
    if not source.isascii() or words & _REACH_ANYTHING:
        return None
    for word in words:
        value = namespace.get(word)
        is_harmless = type(value) is ModuleType and value.__name__ in _HARMLESS_MODULES
        if not is_harmless and not any(type(value) is kind for kind in _PLAIN):
            return None
    return words


def only_calculates(source: str, namespace: dict[str, Any]) -> bool:
    """Whether it is no more than arithmetic on numbers and texts, which changes nothing at all."""
    if not re.fullmatch(_ARITHMETIC, source) or (words := plain_names(source, namespace)) is None:
        return False
    return all(word.isdigit() or type(namespace.get(word, ...)) in _PLAIN for word in words)
