"""What the live variables tell, through IPython's completer."""

from __future__ import annotations

import ast
import builtins
import inspect
import keyword
import re
import reprlib
from contextlib import suppress
from typing import Any

from IPython.core.completer import CompletionContext, IPCompleter
from IPython.core.getipython import get_ipython
from IPython.core.guarded_eval import EvaluationContext, guarded_eval

MISSING: Any = object()


def kind_of(value: Any) -> str:
    kind = type(value)
    if issubclass(kind, type):
        return "class"
    return "function" if kind.__name__.endswith(("function", "method", "Dispatcher")) else kind.__name__


def _shown(default: Any) -> str:
    text = reprlib.repr(default)
    return "…" if text.startswith("<") else text


def parameters_of(value: Any) -> list[str] | None:
    """Without annotations, which would bury the names."""
    try:
        parameters = inspect.signature(value).parameters.values()
    except Exception:
        return None
    texts: list[str] = []
    for each in parameters:
        if each.kind == each.KEYWORD_ONLY and not any(text.startswith("*") for text in texts):
            texts.append("*")
        stars = "*" if each.kind == each.VAR_POSITIONAL else "**" if each.kind == each.VAR_KEYWORD else ""
        texts.append(stars + each.name + ("" if each.default is each.empty else "=" + _shown(each.default)))
    return texts


class Live:
    def __init__(self, namespace: dict[str, Any]) -> None:
        self._namespace = namespace
        self._completer: Any = IPCompleter(shell=get_ipython(), namespace={}, use_jedi=False)
        self._completer.evaluation = "limited"

    def value_of(self, chain: str) -> Any:
        """MISSING unless IPython deems each step harmless."""
        try:
            return self._evaluate(ast.parse(chain, mode="eval").body)
        except Exception:
            return MISSING

    def _evaluate(self, node: ast.expr) -> Any:
        if isinstance(node, ast.Name):
            return self._namespace[node.id] if node.id in self._namespace else vars(builtins)[node.id]
        if isinstance(node, ast.Attribute):
            owner, step = self._evaluate(node.value), "it." + node.attr
        elif isinstance(node, ast.Subscript):
            owner, key = self._evaluate(node.value), ast.literal_eval(node.slice)
            if issubclass(type(owner), dict) and not dict.__contains__(owner, key):
                raise KeyError(key)  # A defaultdict would gain it.
            step = f"it[{key!r}]"
        else:
            raise TypeError
        return guarded_eval(step, EvaluationContext(locals={"it": owner}, globals={}, evaluation="limited"))

    def _matches(self, matcher: str, namespace: dict[str, Any], text: str, token: str) -> list[str]:
        completer = self._completer
        completer.namespace = namespace
        completer.line_buffer = completer.text_until_cursor = text
        context = CompletionContext(token=token, full_text=text, cursor_position=len(text), cursor_line=0, limit=None)
        try:
            return [match.text for match in getattr(completer, matcher)(context)["completions"]]
        except Exception:
            return []
        finally:
            completer.namespace = {}  # Or it would keep a deleted variable alive.

    def names(self, start: str) -> list[tuple[str, str]]:
        """The user's own come first."""
        known = {**vars(builtins), **self._namespace}
        names = [
            name for name in self._matches("python_matcher", self._namespace, start, start) if name.startswith(start)
        ]
        names.sort(key=lambda name: (name not in self._namespace, name.lower()))
        return [
            (name, kind_of(known[name]) if name in known and not keyword.iskeyword(name) else "keyword")
            for name in names
        ]

    def magics(self, start: str) -> list[tuple[str, str]]:
        return [(name, "magic") for name in sorted(self._matches("magic_matcher", {}, start, start))]

    def attributes(self, owner: Any, start: str) -> list[tuple[str, str]]:
        text = "it." + start
        names = [name.lstrip(".") for name in self._matches("python_matcher", {"it": owner}, text, text)]
        if not names:  # Its own __dir__ is the user's code.
            with suppress(Exception):
                names = [name for name in object.__dir__(owner) if name.startswith(start)]
        columns = set(self.columns(owner))
        names.sort(key=lambda name: (name not in columns, name.lower()))
        return [(name, "column" if name in columns else self._attribute_kind(owner, name)) for name in names]

    @staticmethod
    def _attribute_kind(owner: Any, name: str) -> str:
        with suppress(Exception):
            kind = kind_of(inspect.getattr_static(owner, name))
            return kind if kind in ("function", "class", "module") else "attribute"
        return "attribute"

    def keys(self, owner: Any, quote: str, start: str) -> list[tuple[str, str]]:
        """As they are written between these quotes."""
        found = self._matches("dict_key_matcher", {"it": owner}, "it[" + quote, "")
        keys = (key.removeprefix(quote) for key in found)
        return [(key, "key") for key in keys if key.startswith(start)]

    @staticmethod
    def columns(value: Any) -> list[str]:
        kind = type(value)
        is_frame = any(
            base.__name__ == "DataFrame" and base.__module__.startswith(("pandas", "polars")) for base in kind.__mro__
        )
        with suppress(Exception):
            return [name for name in list(value.columns[:5000]) if type(name) is str] if is_frame else []
        return []

    def columns_in(self, statement: str) -> list[str]:
        """Of the data frames that it names."""
        names = dict.fromkeys(re.findall(r"(?<![\w.])\w+", statement))
        return [column for name in names for column in self.columns(self._namespace.get(name))]
