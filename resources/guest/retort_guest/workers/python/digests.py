"""Hashes each value that a cell shows only in part, so that a replay can compare the whole of it."""

from __future__ import annotations

import functools
import sys
import time

from .variables import descends

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator
    from typing import Any

    from .channel import Channel

_UNKNOWN = "?"
_MOST_SECONDS = 0.5  # For a cell. Showing a frame must not take as long as loading it.
_MOST_DIGESTS = 200
_STEP = 100_000


def _array_pieces(array: Any) -> Iterator[bytes]:
    yield repr((array.shape, array.dtype)).encode()
    for start in range(0, array.size, _STEP):
        part = array.flat[start : start + _STEP]
        yield ascii(part.tolist()).encode() if array.dtype.hasobject else part.tobytes()


def _column_pieces(column: Any) -> Iterator[bytes]:
    pandas = sys.modules["pandas"]
    yield ascii((column.name, str(column.dtype), len(column))).encode()
    if isinstance(column, pandas.RangeIndex):
        yield repr(column).encode()
    elif descends(column.dtype, "numpy", "dtype") and not column.dtype.hasobject:
        yield from _array_pieces(column.to_numpy())
    else:
        rows = getattr(column, "iloc", column)
        for start in range(0, len(column), _STEP):
            yield ascii(rows[start : start + _STEP].tolist()).encode()


def _pieces(value: Any) -> Iterator[bytes] | None:
    """None for a value of a kind that is never shortened, or that cannot be gone through."""
    if descends(value, "pandas.io.formats.style", "Styler"):
        return _pieces(value.data)
    if descends(value, "pandas", "DataFrame"):
        columns = [value.index, *(column for _, column in value.items())]
        return (piece for column in columns for piece in _column_pieces(column))
    if descends(value, "pandas", "Series"):
        return (piece for column in (value.index, value) for piece in _column_pieces(column))
    if descends(value, "pandas", "Index"):
        return _column_pieces(value)
    if descends(value, "numpy", "ndarray"):
        return _array_pieces(sys.modules["numpy"].asarray(value))
    if descends(value, "polars", "DataFrame"):
        return (ascii(part.rows()).encode() for part in value.iter_slices(_STEP // 10))
    if descends(value, "pyarrow", "Table"):
        starts = range(0, len(value), _STEP // 10)
        return (ascii(value.slice(start, _STEP // 10).to_pydict()).encode() for start in starts)
    if type(value) in (list, tuple, set, frozenset, dict):
        return (ascii(item).encode() for item in (value.items() if type(value) is dict else value))
    return None


class Digests:
    def __init__(self, channel: Channel) -> None:
        self._channel = channel
        self._found: dict[str, None] = {}
        self._seconds_left = 0.0
        self._is_listening = False

    def begin(self) -> None:
        self._found = {}
        self._seconds_left = _MOST_SECONDS
        self._is_listening = True

    def finish(self) -> None:
        self._is_listening = False
        if self._found:
            self._channel.send("digests", " ".join(self._found).encode())

    def note(self, value: Any, text: str, table: dict[str, Any] | None = None) -> None:
        """`text` and `table` are what is shown of the value."""
        is_partial = table is not None and table.get("row_count") != len(table["rows"])
        if not self._is_listening or not (is_partial or "..." in text or "…" in text):
            return
        self._is_listening = False  # Hashing may itself ask for a repr.
        started = time.process_time()
        try:
            if (pieces := _pieces(value)) is not None:
                self._found[self._hash(pieces, started + self._seconds_left)] = None
            elif table is not None:
                self._found[_UNKNOWN] = None
        except Exception:
            self._found[_UNKNOWN] = None
        finally:
            self._seconds_left -= time.process_time() - started
            self._is_listening = True

    def _hash(self, pieces: Iterator[bytes], deadline: float) -> str:
        import hashlib

        whole = hashlib.sha256()
        for piece in pieces:
            if time.process_time() > deadline or len(self._found) >= _MOST_DIGESTS:
                return _UNKNOWN
            whole.update(b"%d " % len(piece))
            whole.update(piece)
        return whole.hexdigest()[:32]

    def watch_printing(self, pandas: Any) -> None:
        """`print(frame)` leaves rows out too."""

        def watched(plain: Any) -> Any:
            @functools.wraps(plain)
            def text_of(value: Any) -> str:
                text: str = plain(value)
                self.note(value, text)
                return text

            return text_of

        for kind in (pandas.DataFrame, pandas.Series):
            kind.__repr__ = watched(kind.__repr__)
