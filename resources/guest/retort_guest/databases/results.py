"""Sends a result to the host as one Arrow stream, within its limits."""

from __future__ import annotations

import json
import tempfile
from collections.abc import Callable, Iterator
from typing import Any

import pyarrow as pa

from retort_guest import frames
from retort_guest.workers.python.tables import MAX_ROWS

from .columns import OpenType, Rows
from .faults import Fault
from .preview import inline_table

Send = Callable[[dict[str, Any], bytes], None]

_HELD_IN_MEMORY = 8 << 20


class _Pieces:
    """A file for Arrow to write to."""

    closed = False

    def __init__(self, send: Send) -> None:
        self._send = send
        self._unsent = b""

    def write(self, data: Any) -> None:
        rest = memoryview(data).cast("B")
        while len(rest) >= (room := frames.MAX_PAYLOAD - len(self._unsent)):
            self._unsent += rest[:room]
            rest = rest[room:]
            self.flush()
        self._unsent += rest

    def flush(self) -> None:
        if self._unsent:
            self._send({"type": "bytes"}, self._unsent)
        self._unsent = b""


class Transfer:
    def __init__(self, rows: Rows, most_rows: int, most_bytes: int, send: Send, check: Callable[[], None]) -> None:
        """`check` raises when the work is to end."""
        self._rows = rows
        self._most_rows = most_rows
        self._most_bytes = most_bytes
        self._send = send
        self._check = check
        self._row_count = 0

    def run(self) -> dict[str, Any]:
        """Returns the preview of the whole."""
        batches = self._counted()
        types = self._rows.types
        if any(kind is None for kind in types):
            types, batches = self._settled(batches)
        schema = pa.schema(zip(self._rows.names, types))
        first: list[Any] = []
        wanted = MAX_ROWS
        pieces = _Pieces(self._send)
        writer = pa.ipc.new_stream(pieces, schema)
        for arrays in batches:
            self._check()
            batch = pa.RecordBatch.from_arrays(arrays, schema=schema)
            if wanted > 0:
                first.append(batch.slice(0, wanted))
                wanted -= batch.num_rows
            writer.write_batch(batch)
        writer.close()
        pieces.flush()
        return {**inline_table(pa.Table.from_batches(first, schema)), "row_count": self._row_count}

    def _counted(self) -> Iterator[list[Any]]:
        size = 0
        for arrays in self._rows.batches:
            self._check()
            is_first = self._row_count == 0 and len(arrays[0]) > 0
            self._row_count += len(arrays[0])
            size += sum(array.nbytes for array in arrays)
            if self._row_count > self._most_rows or size > self._most_bytes:
                raise Fault("rows" if self._row_count > self._most_rows else "bytes")
            if is_first:
                preview = inline_table(pa.RecordBatch.from_arrays(arrays, self._rows.names))
                self._send({"type": "preview"}, json.dumps(preview).encode())
            yield arrays

    def _settled(self, batches: Iterator[list[Any]]) -> tuple[list[Any], Iterator[list[Any]]]:
        """A stream names its types first, so the rows wait on disk until the last has been seen."""
        undecided = {at: OpenType() for at, kind in enumerate(self._rows.types) if kind is None}
        held = tempfile.SpooledTemporaryFile(_HELD_IN_MEMORY, dir=".")  # noqa: SIM115
        parts = []
        for arrays in batches:
            for at, column in undecided.items():
                column.see(arrays[at])
            batch = pa.RecordBatch.from_arrays(arrays, self._rows.names)
            parts.append((batch.schema, held.write(batch.serialize())))
        types = [undecided[at].settled() if kind is None else kind for at, kind in enumerate(self._rows.types)]

        def again() -> Iterator[list[Any]]:
            with held:
                held.seek(0)
                for schema, size in parts:
                    batch = pa.ipc.read_record_batch(pa.py_buffer(held.read(size)), schema)
                    yield list(map(OpenType.cast, batch.columns, types))

        return types, again()
