"""Runs a query, in DuckDB or through the host, and makes a frame of its result."""

from __future__ import annotations

import importlib
import json
import os
import threading
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from typing import Any

from retort_guest import frames
from retort_guest.services.databases import MAX_REQUEST, VARIABLE
from retort_guest.services.worker_socket import Client

from .exact_frames import exact_frame
from .local import query_duckdb

ShowRows = Callable[[list[str], list[list[Any]]], None]

_FIRST_ROWS = 10
_turns = threading.BoundedSemaphore(8)  # The service takes only so many connections.


class SqlError(RuntimeError):
    """A query that was refused, or failed."""

    __module__ = "builtins"
    place: tuple[int, int] | None = None  # Its line and column.


def frame_of(
    query: str,
    on: str | None,
    parameters: object,
    names: dict[str, Any],
    inner: dict[str, Any],
    show: ShowRows | None = None,
) -> Any:
    """None for a statement that has no result. `show` gets the first rows as soon as there are any."""
    if not isinstance(query, str) or not (on is None or isinstance(on, str)):
        raise TypeError('sql() takes the text of a query and the name of a database: sql("SELECT 1", on="shop").')
    if on is None:
        table = _from_duckdb(query, parameters, names, inner, show)
    else:
        table = _from_host(query, on, parameters, show)
    if table is None:
        return None
    labels, columns = table.column_names, table.columns
    del table
    return exact_frame(labels, columns)


def _setting() -> tuple[int, int, str]:
    """The most rows and bytes of a result, and the service's address. Without the service there is no limit."""
    rows, size, address = os.environ.get(VARIABLE, "0 0 ").split(" ", 2)
    return int(rows), int(size), address


def _stoppable(reader: Any, thread: ThreadPoolExecutor) -> Iterator[Any]:
    """DuckDB heeds no signal while it makes a batch."""
    try:
        while (batch := thread.submit(next, reader, None).result()) is not None:
            yield batch
    except KeyboardInterrupt:
        importlib.import_module("duckdb").default_connection().interrupt()
        raise


def _from_duckdb(
    query: str, parameters: object, names: dict[str, Any], inner: dict[str, Any], show: ShowRows | None
) -> Any:
    if (reader := query_duckdb(query, parameters, names, inner)) is None:
        return None
    most_rows, most_bytes, _ = _setting()
    batches: list[Any] = []
    rows = size = 0
    with reader, ThreadPoolExecutor(1) as thread:
        for batch in _stoppable(reader, thread):
            if show and len(batches) == 1:
                first = batches[0].slice(0, _FIRST_ROWS)
                show(first.schema.names, [list(row) for row in zip(*first.columns)])
            batches.append(batch)
            rows, size = rows + len(batch), size + batch.nbytes
            if most_rows and (rows > most_rows or size > most_bytes):
                raise SqlError(
                    f"The result has more than {most_rows:,} rows or {most_bytes >> 20:,} MiB. Filter or aggregate in "
                    "the query, or write it to a file with COPY."
                )
        return importlib.import_module("pyarrow").Table.from_batches(batches, reader.schema)


def _request(query: str, on: str, parameters: object) -> bytes:
    from retort_guest.databases.parameters import encode

    request = json.dumps({"on": on, "query": query, "parameters": encode(parameters)}, ensure_ascii=False).encode()
    if len(request) > MAX_REQUEST:
        raise SqlError(f"A query and its parameters may have {MAX_REQUEST >> 20} MiB.")
    return request


def _exchange(request: bytes, show: ShowRows | None) -> tuple[bytearray, dict[str, Any]]:
    """The Arrow stream, and how the query ended. Leaving early cancels it."""
    stream = bytearray()
    with _turns, closing(Client(_setting()[2])) as host:
        for start in range(0, len(request), frames.MAX_PAYLOAD):
            host.send({"type": "piece"}, request[start : start + frames.MAX_PAYLOAD])
        host.send({"type": "query"})
        while True:
            for header, payload in host.receive():
                if header["type"] == "end":
                    return stream, json.loads(payload)
                if header["type"] == "data":
                    stream += payload
                    continue
                if show:
                    show(*map(json.loads(payload).get, ("columns", "rows")))
                importlib.import_module("pandas")  # While the host stores the rest.


def _from_host(query: str, on: str, parameters: object, show: ShowRows | None) -> Any:
    try:
        stream, ending = _exchange(_request(query, on, parameters), show)
    except OSError as error:
        raise SqlError(f"The query did not get through to Retort: {error!r}. Restart the sandbox.") from None
    if "error" in ending:
        failure = SqlError(ending["error"])
        failure.place = (ending["line"], ending["column"]) if ending.get("line") else None
        raise failure
    arrow = importlib.import_module("pyarrow")
    if stream:
        return importlib.import_module("pyarrow.ipc").open_stream(arrow.py_buffer(stream)).read_all()
    return arrow.table({"rows_changed": [ending["changed"]]}) if ending["changed"] >= 0 else None
