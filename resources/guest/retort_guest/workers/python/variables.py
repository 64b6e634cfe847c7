"""Describes a namespace without running any of the user's code: no `repr`, property or metaclass of theirs."""

from __future__ import annotations

import json
import sys
import time
from contextlib import suppress
from itertools import islice
from types import BuiltinFunctionType, FunctionType, ModuleType

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

_MAX_VARIABLES = 200
_MAX_NAMES_SEEN = 2000
_MAX_SECONDS = 0.02  # Of processor time. Past it, variables get only their name and type.
_MAX_BYTES = 60_000
_MAX_TEXT = 120
_MAX_COLUMNS = 30
_WIDEST_FRAME = 2000
_ITEMS = 6

_PLAIN = (bool, float, complex, type(None))
_BRACKETS = {id(list): "[]", id(tuple): "()", id(set): "{}", id(frozenset): "{}", id(dict): "{}"}
_SELF_DESCRIBING = {"datetime": ("date", "timedelta"), "decimal": ("Decimal",), "pathlib": ("PosixPath",)}
_TABLES = (("pandas", "DataFrame"), ("pandas", "Series"), ("polars", "DataFrame"), ("pyarrow", "Table"))
_DTYPE_NAMES: dict[int, tuple[object, str]] = {}  # Of NumPy's few shared ones, which it is slow to name.


def _library(module: str, name: str) -> Any:
    """The class, if a cell has imported its library."""
    found = sys.modules.get(module)
    return vars(found).get(name) if type(found) is ModuleType else None


def is_exactly(value: object, module: str, name: str) -> bool:
    return type(value) is _library(module, name)


def descends(value: object, module: str, name: str) -> bool:
    wanted = _library(module, name)
    return wanted is not None and id(wanted) in map(id, vars(type)["__mro__"].__get__(type(value)))


def _type_name(value: object) -> str:
    return str.__getitem__(vars(type)["__name__"].__get__(type(value)), slice(_MAX_TEXT))


def is_from_library(value: object) -> bool:
    module = vars(type)["__module__"].__get__(type(value))
    return type(module) is str and module.split(".")[0] in ("numpy", "pandas")


def brief(value: Any, depth: int = 2) -> str:
    """Empty for a value that only its own code could describe."""
    kind = type(value)
    if kind is str or kind is bytes:
        return repr(value[:_MAX_TEXT])
    if kind is int:
        return repr(value) if value.bit_length() < 400 else ""
    if any(kind is plain for plain in _PLAIN):
        return repr(value)
    if brackets := _BRACKETS.get(id(kind)):
        return brackets[0] + _items(value, depth) + brackets[1]
    if any(is_exactly(value, module, name) for module, names in _SELF_DESCRIBING.items() for name in names):
        return str(value)[:_MAX_TEXT]
    if is_exactly(value, "datetime", "datetime") or is_exactly(value, "pandas", "Timestamp"):
        zone = value.tzinfo
        return (
            str(value)
            if zone is None or is_exactly(zone, "datetime", "timezone") or is_exactly(zone, "zoneinfo", "ZoneInfo")
            else ""
        )
    if is_from_library(value) and any(descends(value, "numpy", name) for name in ("number", "bool_", "str_")):
        return str(value)[:_MAX_TEXT]
    return ""


def _items(values: Any, depth: int, count: int | None = None) -> str:
    def part(item: object) -> str:
        return brief(item, depth - 1) or f"<{_type_name(item)}>"

    most = _ITEMS if depth > 0 else 0
    if type(values) is dict:
        parts = [f"{part(key)}: {part(item)}" for key, item in islice(values.items(), most)]
    else:
        parts = [part(item) for item in islice(values, most)]
    return ", ".join(parts + ["…"] * ((count or len(values)) > len(parts)))


def _dtype_name(dtype: Any) -> str:
    if known := _DTYPE_NAMES.get(id(dtype)):
        return known[1]
    if not is_from_library(dtype):
        return _type_name(dtype)
    name = str(dtype)[:40]
    if descends(dtype, "numpy", "dtype") and dtype.isbuiltin == 1:
        _DTYPE_NAMES[id(dtype)] = dtype, name
    return name


def _columns(frame: Any) -> list[tuple[str, str]]:
    if frame.shape[1] > _WIDEST_FRAME or not is_from_library(frame.columns.dtype):
        return []
    labels = frame.columns if frame.shape[1] <= _MAX_COLUMNS else frame.columns[:_MAX_COLUMNS]
    names = [name if type(name) is str else brief(name) for name in labels]
    dtypes = frame._mgr.get_dtypes()  # `dtypes` makes a Series of them, which takes ten times as long.
    return [(name[:_MAX_TEXT], _dtype_name(dtype)) for name, dtype in zip(names, dtypes)]


def _details(value: Any) -> dict[str, Any]:
    kind = type(value)
    if is_exactly(value, "pandas", "DataFrame"):
        return {"shape": value.shape, "columns": _columns(value)}
    if is_exactly(value, "pandas", "Series"):
        first = value.iloc[:_ITEMS].tolist() if is_from_library(value.dtype) else []
        return {"shape": value.shape, "of": _dtype_name(value.dtype), "preview": _items(first, 1, len(value))}
    if is_exactly(value, "numpy", "ndarray"):
        first = value.flat[:_ITEMS].tolist() if value.dtype.kind in "biufc" else []
        return {"shape": value.shape, "of": _dtype_name(value.dtype), "preview": _items(first, 1, value.size)}
    if is_exactly(value, "polars", "DataFrame") or is_exactly(value, "pyarrow", "Table"):
        return {"shape": value.shape}
    if kind is str or kind is bytes or id(kind) in _BRACKETS:
        return {"shape": [len(value)], "preview": brief(value)}
    return {"preview": brief(value)}


def is_table(value: Any) -> bool:
    if is_exactly(value, "numpy", "ndarray"):
        return value.ndim in (1, 2)
    return any(descends(value, module, name) for module, name in _TABLES)


def _is_worth_listing(name: object, value: Any, namespace: dict[str, Any]) -> bool:
    if type(name) is not str or name.startswith("_") or len(name) > _MAX_TEXT:
        return False
    if type(value) is FunctionType:
        return value.__globals__ is namespace
    return not issubclass(type(value), (ModuleType, type, BuiltinFunctionType))


class Listing:
    def __init__(self, namespace: dict[str, Any]) -> None:
        self._namespace = namespace
        self._entries: dict[str, tuple[int, bytes, bool]] = {}  # The value's id, and whether the entry is final.
        self._text = b""
        self._is_final = False

    def make(self, changed: set[str] | None) -> bytes:
        """As JSON, the newest first. `changed` has all names whose values may have changed in place, if known."""
        if changed is not None and self._is_final and not any(map(self._is_or_was_there, changed)):
            return self._text
        give_up = time.thread_time() + _MAX_SECONDS
        earlier = {} if changed is None else self._entries
        self._entries = {}
        parts: list[bytes] = []
        room = _MAX_BYTES
        for name, value in list(islice(reversed(self._namespace.items()), _MAX_NAMES_SEEN)):
            known = earlier.get(name) if type(name) is str else None
            if not known or known[0] != id(value) or not known[2] or name in (changed or ()):
                if not _is_worth_listing(name, value, self._namespace):
                    continue
                has_room, has_time = room > _MAX_BYTES // 3, time.thread_time() < give_up
                known = id(value), _entry(name, value, has_room and has_time), has_time or not has_room
            self._entries[name] = known
            if len(known[1]) < room:
                parts.append(known[1])
                room -= len(known[1]) + 1
            if len(self._entries) == _MAX_VARIABLES:
                break
        self._text = b"[" + b",".join(parts) + b"]"
        self._is_final = all(is_final for _, _, is_final in self._entries.values())
        return self._text

    def _is_or_was_there(self, name: str) -> bool:
        return name in self._namespace or name in self._entries


def _entry(name: str, value: Any, with_details: bool) -> bytes:
    entry: dict[str, Any] = {"name": name, "type": _type_name(value), "table": is_table(value)}
    if with_details:
        with suppress(Exception):  # A thread may be changing it.
            entry.update(_details(value))
    if len(entry.get("preview", "")) > _MAX_TEXT:
        entry["preview"] = entry["preview"][:_MAX_TEXT] + "…"
    return json.dumps(entry, ensure_ascii=False, separators=(",", ":")).encode(errors="replace")
