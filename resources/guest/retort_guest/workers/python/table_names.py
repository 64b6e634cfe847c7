"""Tells the host under which name it finds the whole of a table that a cell showed, to open it in the grid."""

from __future__ import annotations

import math
import os
import weakref

from .bundles import TABLE

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator
    from typing import Any

    from .bundles import Bundle

_KEPT = 5
_MAX_KEPT_VALUES = 1_000_000
_MAX_SHOWN = 1000  # The host keeps no more.


def _named(bundle: Bundle, name: str) -> Bundle:
    return {**bundle, TABLE: {**bundle[TABLE], "variable": name}}


def _is_large(value: Any) -> bool:
    return bool(math.prod(value.shape) > _MAX_KEPT_VALUES)


class TableNames:
    def __init__(self, namespace: dict[str, Any]) -> None:
        self._namespace = namespace
        self._kept: list[str] = []
        self._large = ""  # Of those, only the latest is kept.
        self._shown: dict[str, tuple[Bundle, weakref.ref[Any]]] = {}

    def add(self, bundle: Bundle, value: Any, display_id: str, is_wanted_whole: bool) -> Bundle:
        """The bundle, with the name."""
        if value is None or len(self._shown) >= _MAX_SHOWN:
            return bundle
        is_cut = len(bundle[TABLE]["rows"]) < bundle[TABLE]["row_count"]
        is_kept = is_wanted_whole or (is_cut and not _is_large(value))
        bundle = _named(bundle, self._names().get(id(value)) or (self._keep(value) if is_kept else ""))
        self._shown[display_id] = (bundle, weakref.ref(value))
        return bundle

    def forget_shown(self) -> None:
        self._shown = {}

    def corrections(self) -> Iterator[tuple[str, Bundle]]:
        """After the cell, for the tables whose variables it went on to change."""
        shown, self._shown = self._shown, {}
        names = self._names() if shown else {}
        for display_id, (bundle, reference) in shown.items():
            earlier = bundle[TABLE]["variable"]
            name = names.get(id(reference())) or (earlier if earlier in self._kept else "")
            if name != earlier:
                yield display_id, _named(bundle, name)

    def _names(self) -> dict[int, str]:
        return {
            id(value): name
            for name, value in reversed(list(self._namespace.items()))
            if type(name) is str and not name.startswith("_") and value is not None
        }

    def _keep(self, value: Any) -> str:
        """No variable holds it, so a hidden one does for a while."""
        if _is_large(value):
            self._namespace.pop(self._large, None)
        self._kept.append(name := f"_table_{os.urandom(6).hex()}")
        self._namespace[name] = value
        if _is_large(value):
            self._large = name
        if len(self._kept) > _KEPT:
            self._namespace.pop(self._kept.pop(0), None)
        return name
