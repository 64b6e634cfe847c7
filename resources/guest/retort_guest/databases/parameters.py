"""A statement's parameters as JSON, without loss."""

from __future__ import annotations

import datetime
import decimal
import numbers
import uuid
from collections.abc import Callable, Iterable, Mapping
from typing import Any

_READERS: dict[str, Callable[[str], Any]] = {
    "integer": int,
    "float": float,
    "decimal": decimal.Decimal,
    "bytes": bytes.fromhex,
    "datetime": datetime.datetime.fromisoformat,
    "date": datetime.date.fromisoformat,
    "time": datetime.time.fromisoformat,
}


def encode(parameters: Any) -> list[Any] | dict[str, Any] | None:
    """Raises TypeError for what no database takes."""
    if parameters is None:
        return None
    if isinstance(parameters, Mapping):
        return {str(name): _encoded_item(value) for name, value in parameters.items()}
    if not _is_collection(parameters):
        raise TypeError("parameters must be a list, for ? in the statement, or a dict, for :name.")
    return [_encoded_item(value) for value in parameters]


def decode(encoded: Any) -> list[Any] | dict[str, Any] | None:
    if isinstance(encoded, dict):
        return {name: _decoded(value) for name, value in encoded.items()}
    return None if encoded is None else list(map(_decoded, encoded))


def has_zone(value: Any) -> bool:
    return isinstance(value, datetime.datetime) and value.tzinfo is not None


def in_utc(value: Any) -> Any:
    return value.astimezone(datetime.UTC) if has_zone(value) else value


def _is_collection(value: Any) -> bool:
    return isinstance(value, Iterable) and not isinstance(value, (str, bytes, bytearray, Mapping))


def _encoded_item(value: Any) -> Any:
    return list(map(_encoded, value)) if _is_collection(value) else _encoded(value)


def _encoded(value: Any) -> Any:
    if type(value).__module__ == "numpy":
        value = (value.astype("datetime64[us]") if value.dtype.kind == "M" else value).item()
    if value is None or type(value).__name__ in ("NAType", "NaTType"):
        return None
    if isinstance(value, (bool, str)):
        return value
    if isinstance(value, uuid.UUID):
        return str(value)
    if isinstance(value, numbers.Integral):
        return int(value) if abs(int(value)) < 1 << 53 else {"integer": str(value)}
    if isinstance(value, float):
        return None if value != value else {"float": repr(value)}  # NaN is pandas' gap.
    if isinstance(value, decimal.Decimal):
        return {"decimal": str(value)}
    if isinstance(value, (bytes, bytearray)):
        return {"bytes": value.hex()}
    for kind in (datetime.datetime, datetime.date, datetime.time):
        if isinstance(value, kind):
            return {kind.__name__: value.isoformat()}
    raise TypeError(f"A value of type {type(value).__name__} cannot be a parameter of a statement.")


def _decoded(value: Any) -> Any:
    if isinstance(value, dict):
        ((kind, text),) = value.items()
        return _READERS[kind](text)
    return list(map(_decoded, value)) if isinstance(value, list) else value
