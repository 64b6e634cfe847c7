"""Fills the namespace from a saved state, and tells the host what did not come back."""

from __future__ import annotations

import gc
import glob
import hashlib
import importlib
import mmap
import os
import sys
import threading
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from typing import Any

from . import surroundings
from .pickling import Unpickler
from .saver import FORMAT, library_versions, python_version
from .stream import Stream
from .trail import Trail

Memory = bytearray | mmap.mmap
_LEAST_MAPPED = 4 << 20


def _memory(size: int) -> Memory:
    """Filling a large bytearray with zeros would hold up the imports, and its small pages would slow every fork."""
    if sys.platform != "linux" or size < _LEAST_MAPPED:
        return bytearray(size)
    memory = mmap.mmap(-1, size, mmap.MAP_PRIVATE)
    with suppress(OSError):  # Not every kernel has them.
        memory.madvise(mmap.MADV_HUGEPAGE)
    return memory


@contextmanager
def _without_collections() -> Iterator[None]:
    """Imports and pickles make many objects, and next to no garbage."""
    was_enabled = gc.isenabled()
    gc.disable()
    try:
        yield
    finally:
        if was_enabled:
            gc.enable()


class _Download(threading.Thread):
    """Receives the pieces into the memory that the arrays will use, while the libraries are being imported."""

    def __init__(self, stream: Stream, records: list[dict[str, Any]], sizes: dict[str, int]) -> None:
        super().__init__(daemon=True)
        self._stream = stream
        self._records = records
        self._sizes = sizes
        self._arrived = {id(record): threading.Event() for record in records}
        self._parts: dict[int, list[Memory]] = {}
        stream.send_json([name for record in records for part in record["parts"] for name in part])

    def run(self) -> None:
        try:
            for record in self._records:
                received = [self._receive(part) for part in record["parts"]]
                if all(is_whole for _, is_whole in received):
                    self._parts[id(record)] = [memory for memory, _ in received]
                self._arrived[id(record)].set()
        except (OSError, MemoryError):
            for event in self._arrived.values():
                event.set()

    def _receive(self, names: list[str]) -> tuple[Memory, bool]:
        memory = _memory(sum(self._sizes[name] for name in names))
        rest = memoryview(memory)
        is_whole = True
        for name in names:
            place = rest[: self._stream.receive_length()]
            self._stream.fill(place)
            is_whole &= hashlib.sha256(place).hexdigest() == name
            rest = rest[self._sizes[name] :]
        return memory, is_whole

    def take(self, record: dict[str, Any]) -> list[Memory] | None:
        self._arrived[id(record)].wait()
        return self._parts.pop(id(record), None)


class _Missed(Exception):
    """Its arguments are a kind of cause, which the host puts into words, and its details."""


def _value(record: dict[str, Any], download: _Download, workspace: str) -> Any:
    try:
        for module in record["modules"]:
            importlib.import_module(module)
        versions = library_versions(record["modules"])
        for library, version in record["versions"].items():
            if versions.get(library) != version:
                raise _Missed("version", f"{library} {version}", f"{library} {versions.get(library, '?')}")
        if not (parts := download.take(record)):
            raise _Missed("damaged")
        return Unpickler(parts, workspace).load()
    except _Missed:
        raise
    except Exception as error:
        # Only a missing module's message is sure to hold none of the data.
        raise _Missed("error", str(error) if isinstance(error, ImportError) else type(error).__name__) from error


def _replaced_open_file(workspace: str) -> str:
    """Where the system tells. What a process writes to such a file would be lost."""
    for descriptor in glob.iglob("/proc/[0-9]*/fd/*") if sys.platform == "linux" else ():
        with suppress(OSError):
            target = os.readlink(descriptor)
            path = target.removesuffix(" (deleted)")
            # SQLite's journal is only ever read by the connection that wrote it, and then removed.
            matters = path.startswith(workspace + os.sep) and not path.endswith("-journal")
            if path != target and matters and os.path.exists(path):
                return os.path.relpath(path, workspace)
    return ""


@_without_collections()
def load(trail: Trail, stream: Stream) -> None:
    """The host may name variables to `keep` as they are, and may want `only` some of the others."""
    request = stream.receive_json()
    manifest = stream.receive_json()
    refusal = None
    if request["check"] and (replaced := _replaced_open_file(trail.workspace)):
        refusal = ["replaced", replaced]
    elif manifest and (manifest["format"], manifest["python"]) != (FORMAT, python_version()):
        refusal = ["version", manifest["python"], python_version()]
    if refusal or not manifest:
        stream.send_json([])
        stream.send_json({"refused": refusal})
        return
    namespace = trail.namespace
    kept = namespace.keys() & request["keep"]
    only = set(request.get("only", manifest["names"]))
    groups = [group for group in manifest["groups"] if only.intersection(group["names"]) - kept]
    records = [manifest["process"], manifest["sources"], *groups, *manifest["libraries"].values()]
    download = _Download(stream, records, dict(manifest["pieces"]))
    download.start()

    missed = []
    for name in trail.variables().keys() - kept:
        del namespace[name]
    if trail.before.keys() - namespace.keys():
        gc.collect()  # Connections close now, and not once their files are others.
    try:
        surroundings.restore_process(trail, _value(manifest["process"], download, trail.workspace))
        surroundings.restore_sources(_value(manifest["sources"], download, trail.workspace))
    except _Missed as cause:
        missed.append([["os.environ"], cause.args])
    trail.imports = manifest["imports"]
    for module in (*trail.imports, *(module for group in groups for module in group["modules"])):
        with suppress(Exception):
            importlib.import_module(module)
    values = {name: namespace.pop(name) for name in kept}
    for group in groups:
        try:
            for name, value in zip(group["names"], _value(group, download, trail.workspace)):
                values.setdefault(name, value)
        except _Missed as cause:
            missed.append([group["names"], cause.args])
        # A class's own unpickling code may use the globals that came before it.
        namespace.update({name: values[name] for name in group["names"] if name in values})
    for name in manifest["names"]:
        if name in values:
            namespace.pop(name, None)
            namespace[name] = values[name]
    for name, record in manifest["libraries"].items():
        with suppress(Exception):  # Options of another version of the library.
            surroundings.restore_library(name, _value(record, download, trail.workspace))
    download.join()
    unmade = [name for name, _ in manifest["unsaved"] if name not in kept]
    if unmade and not kept and "only" not in request:
        trail.habits.discard("duckdb")  # No connection is left with what those cells did.
    stream.send_json(
        {
            "missed": missed,
            "withheld": manifest.get("withheld", []),
            "absent": [name for name in unmade if name not in values],
            "reopened": [name for name in unmade if name in values],
        }
    )
