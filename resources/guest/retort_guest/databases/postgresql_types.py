"""PostgreSQL's types, where its driver's Arrow is not yet the exact value in a plain type."""

from __future__ import annotations

from typing import Any

import pyarrow as pa
import pyarrow.compute as pc

from retort_guest.workers.python.sql.exact_frames import with_finite_ends

from .columns import MOST_DIGITS, decimal_type, durations
from .faults import Fault

# The driver moves the epoch from 2000 to 1970, so infinity overflows, as do the last 30 years before it.
_INFINITE_DAYS = (-(1 << 31) + 10957, -(1 << 31) + 10956)
_INFINITE_MICROSECONDS = (-(1 << 63) + 946684800 * 10**6, -(1 << 63) + 946684800 * 10**6 - 1)
_BETTER_AS = {"money": "{}::numeric", "oid": "{}::int8", "uuid": "{}::text", "inet": "abbrev({})"}
_PLAIN_ARRAYS = ("_bool", "_int2", "_int4", "_int8", "_float4", "_float8", "_text", "_varchar", "_bpchar", "_bytea")


def type_name(field: Any) -> str:
    return str((field.metadata or {}).get(b"POSTGRESQL:type", b"").decode())


def server_cast(field: Any) -> str:
    """What the server is to make of a column first, with {} for its name."""
    name = type_name(field)
    if name in _BETTER_AS:
        return _BETTER_AS[name]
    if pa.types.is_list(field.type):
        return "{}" if name in _PLAIN_ARRAYS else "{}::text[]"
    is_raw = isinstance(field.type, pa.OpaqueType) and name != "numeric"
    return "{}::text" if is_raw or pa.types.is_nested(field.type) else "{}"


def final_type(field: Any) -> Any:
    """None where the values decide."""
    if type_name(field) == "numeric":
        precision, scale = divmod(int(field.metadata[b"POSTGRESQL:typmod"]) - 4, 1 << 16)
        return decimal_type(precision, scale) if 0 <= scale <= precision <= MOST_DIGITS else None
    return None if field.type == pa.month_day_nano_interval() else getattr(field.type, "storage_type", field.type)


def converted(array: Any, field: Any, kind: Any) -> Any:
    array = getattr(array, "storage", array)
    if type_name(field) == "numeric":
        return _decimals(array, kind)
    if kind is None:
        return durations(array)
    array = with_finite_ends(array, _INFINITE_DAYS, _INFINITE_MICROSECONDS)
    if pa.types.is_timestamp(array.type) and (pc.min(array.cast(pa.int64())).as_py() or 0) < _INFINITE_MICROSECONDS[0]:
        raise Fault("value", f"{field.name}: a time is after the year 294,246")
    return array


def _decimals(texts: Any, kind: Any) -> Any:
    is_nan = pc.equal(texts, "nan")
    if is_nan.true_count:
        texts = pc.if_else(is_nan, pa.scalar(None, texts.type), texts)
    if kind is not None:
        return texts.cast(kind)
    lengths, points = pc.binary_length(texts), pc.find_substring(texts, ".")
    whole = pc.if_else(pc.less(points, 0), lengths, points)
    scale = max((pc.max(pc.subtract(lengths, whole)).as_py() or 0) - 1, 0)
    precision = (pc.max(whole).as_py() or 1) + scale
    if precision > MOST_DIGITS or pc.ends_with(texts, "inf").true_count:
        return texts
    return texts.cast(decimal_type(precision, scale))
