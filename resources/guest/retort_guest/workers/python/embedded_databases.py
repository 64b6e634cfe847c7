"""Fits DuckDB and SQLite to the sandbox."""

from __future__ import annotations

import functools
import hashlib
import os
import shutil
import tempfile
import time
from contextlib import suppress
from typing import Any
from urllib.parse import parse_qs, quote, unquote, urlsplit

_DAY = 24 * 3600


def _spill_folder() -> str:
    """On a disk, which /tmp may not be, and outside the workspace, whose files are kept in versions."""
    parents = (os.environ.get("RETORT_CHAT_PACKAGES", ""), "/var/tmp", tempfile.gettempdir())
    top = os.path.join(next((each for each in parents if os.access(each, os.W_OK)), "."), "duckdb-spill")
    os.makedirs(top, exist_ok=True)
    for entry in os.scandir(top):  # DuckDB removes its own, unless it is killed.
        if entry.stat().st_mtime < time.time() - _DAY:
            shutil.rmtree(entry.path, ignore_errors=True)
    return top


def spill_to_disk(duckdb: Any) -> None:
    """It learns the memory and the cores from the environment, as every program does."""
    connect = duckdb.connect
    try:
        start = os.path.join(_spill_folder(), os.urandom(4).hex())
    except OSError:
        return

    @functools.wraps(connect)
    def spilling(database: Any = ":memory:", read_only: bool = False, config: Any = None) -> Any:
        if database != ":default:":
            # Connections to one database must agree on their settings, and two databases must not share a folder.
            name = str(database) if str(database).startswith(":") else os.path.realpath(database)
            key = os.urandom(8) if database in ("", ":memory:") else os.fsencode(name)
            config = {"temp_directory": start + hashlib.sha256(key).hexdigest()[:12], **(config or {})}
        return connect(database, read_only, config or {})

    duckdb.set_default_connection(spilling())
    duckdb.connect = spilling


def _read_only_address(database: Any, is_uri: bool) -> str | None:
    """For a database with a write-ahead log in a folder where SQLite cannot make the files that it wants beside it."""
    with suppress(OSError, TypeError, ValueError):
        path = os.fsdecode(database)
        if is_uri and path.startswith("file:"):
            address = urlsplit(path)
            if parse_qs(address.query).keys() - {"mode"}:
                return None
            path = unquote(address.path)
        path = os.path.realpath(path)
        if os.access(os.path.dirname(path), os.W_OK) or all(os.path.exists(path + end) for end in ("-wal", "-shm")):
            return None
        if os.path.isfile(path):
            return f"file:{quote(path)}?mode=ro&" + (
                "vfs=unix-none" if os.path.exists(path + "-wal") else "immutable=1"
            )
    return None


def open_in_read_only_folders(sqlite: Any) -> None:
    connect = sqlite.connect

    @functools.wraps(connect)
    def connecting(database: Any, *arguments: Any, **options: Any) -> Any:
        connection = connect(database, *arguments, **options)
        if address := _read_only_address(database, bool(options.get("uri"))):
            try:
                connection.execute("PRAGMA schema_version").close()
            except sqlite.OperationalError as error:
                if "unable to open" not in str(error) and "readonly" not in str(error):
                    return connection
                connection.close()
                connection = connect(address, *arguments, **{**options, "uri": True})
                connection.execute("PRAGMA locking_mode = EXCLUSIVE").close()  # So the log's index is kept in memory.
        return connection

    sqlite.connect = connecting
