"""Zip, gzip, bzip2 and xz. What they hold is unpacked into the scratch folder, and opened like any other file."""

from __future__ import annotations

import importlib
import os
import tempfile
import zipfile
from collections.abc import Iterator
from dataclasses import dataclass

from . import formats, prose_files, workbook_source
from .document import Document, File
from .faults import encrypted
from .model import Flag, Layout, Options
from .python_code import literal
from .request import Json, Refusal
from .source import Source

_MAX_UNPACKED = 8 << 30
_HARMLESS_UNPACKED = 64 << 20
_MAX_RATIO = 150  # Real tables shrink to about a tenth.
_PIECE = 1 << 20
_MAX_DEPTH = 2
_MAX_MEMBERS = 1000
_MAX_OPENED_EARLY = 30
_STREAMS = {b"\x1f\x8b": "gzip", b"BZ": "bz2", b"\xfd7": "lzma"}
_STREAM_ENDINGS = (".gz", ".gzip", ".bz2", ".xz")
_WITH_PARTS = (".xlsx", ".xlsm", ".xlsb", ".xls", ".ods", ".sqlite", ".sqlite3", ".db", ".duckdb")
_TABLES = (".csv", ".tsv", ".tab", ".psv", ".parquet", ".pq", ".feather", ".arrow", ".jsonl", ".ndjson", ".dta")
_TABLES_TOO = (".sav", ".zsav", ".por", ".sas7bdat", ".xpt", *_WITH_PARTS, *_STREAM_ENDINGS)
_PERHAPS_TABLES = (".json", ".geojson", ".txt", ".dat", ".data", ".xml", ".html", ".htm", ".zip")


def open_file(file: File) -> Document:
    if module := _STREAMS.get(file.start[:2]):
        return _open_stream(file, module)
    archive = zipfile.ZipFile(file.path)
    names = archive.namelist()
    kind = archive.open("mimetype").read(100) if "mimetype" in names else b""
    if "word/document.xml" in names:
        refuse_inflated(archive.infolist(), file.size)
        return prose_files.WordFile(file)
    if b"opendocument.spreadsheet" in kind or any(
        name.lower().endswith(("workbook.xml", "workbook.bin")) for name in names
    ):
        refuse_inflated(archive.infolist(), file.size)
        return workbook_source.Workbook(file, archive)
    if kind or "[Content_Types].xml" in names:
        raise Refusal(code="binary")  # Slides, a book or the like.
    return _Zip(file, archive)


def _allowance(packed: int) -> int:
    return min(_MAX_UNPACKED, max(_HARMLESS_UNPACKED, packed * _MAX_RATIO))


def refuse_inflated(members: list[zipfile.ZipInfo], packed: int) -> None:
    """By the stated sizes, past which zipfile reads nothing."""
    if any(member.flag_bits & 1 for member in members):
        raise encrypted()
    unpacked = sum(member.file_size for member in members)
    if unpacked > _allowance(packed) or any(each.file_size > _allowance(each.compress_size) for each in members):
        raise Refusal(code="bomb")


@dataclass
class _Unpacked(File):
    room: _Room | None = None


class _Room:
    """What all that is unpacked from the user's file may take, since an archive in an archive multiplies the ratio."""

    def __init__(self, file: File) -> None:
        self.left = _allowance(file.size)


def _room_of(file: File) -> _Room:
    return getattr(file, "room", None) or _Room(file)


def _open_inner(file: File, room: _Room, pieces: Iterator[bytes], name: str, module: str, expression: str) -> Document:
    modules = (*file.modules, module)
    if len(modules) > _MAX_DEPTH:
        raise Refusal("It holds archives within archives. Unpack it first.", "nested_archive")
    handle, path = tempfile.mkstemp(dir=file.scratch)
    try:
        with open(handle, "wb") as copy:
            for piece in pieces:
                room.left -= copy.write(piece)
                if room.left < 0:
                    raise Refusal(code="bomb")
                file.progress(0)
    except BaseException:
        os.remove(path)
        raise
    inner = _Unpacked(path, name, file.progress, file.scratch, file.memory, expression, modules, room)
    return formats.open_document(inner)


def _open_stream(file: File, module: str) -> Document:
    def pieces() -> Iterator[bytes]:
        with open(file.path, "rb") as packed, importlib.import_module(module).open(packed) as stream:
            while piece := stream.read(_PIECE):
                if stream.tell() > _allowance(packed.tell()):  # No need to go on to the end.
                    raise Refusal(code="bomb")
                yield piece

    name = os.path.splitext(file.name)[0] if file.ending in _STREAM_ENDINGS else file.name
    return _open_inner(file, _room_of(file), pieces(), name, module, f"{module}.open({file.expression})")


def _rank(member: zipfile.ZipInfo) -> tuple[bool, int]:
    """The surest and largest table first."""
    return not member.filename.lower().endswith(_TABLES + _TABLES_TOO), -member.file_size


class _Zip(Document):
    """Its parts are its data files, and for a workbook or a database among them, NAME/SHEET."""

    def __init__(self, file: File, archive: zipfile.ZipFile) -> None:
        self._file = file
        self._archive = archive
        self._opened: dict[str, Document | Exception] = {}
        self._room = _room_of(file)
        files = [each for each in archive.infolist() if each.file_size and "/._" not in f"/{each.filename}"]
        endings = _TABLES + _TABLES_TOO + _PERHAPS_TABLES
        members = [each for each in files if len(files) == 1 or each.filename.lower().endswith(endings)]
        members = sorted(members, key=_rank)[:_MAX_MEMBERS]
        refuse_inflated(members, file.size)
        self._places: dict[str, tuple[str, str]] = {}
        self.hidden: list[str] = []
        for number, name in enumerate(member.filename for member in members):
            is_opened = number < _MAX_OPENED_EARLY and (name.lower().endswith(_WITH_PARTS) or len(members) == 1)
            inner = self._open(name) if is_opened else None
            if isinstance(inner, Document) and inner.parts:
                self._places.update({f"{name}/{part}": (name, part) for part in inner.parts})
                self.hidden += [f"{name}/{part}" for part in inner.hidden]
            else:
                self._places[name] = (name, "")
        self.parts = list(self._places)
        only = self._open(members[0].filename) if len(members) == 1 else None
        self._only = only if isinstance(only, Document) else Document()
        self.format = self._only.format

    def _open(self, name: str) -> Document | Exception:
        if name not in self._opened:
            expression = f"zipfile.ZipFile({self._file.expression}).open({literal(name)})"
            try:
                with self._archive.open(name) as stream:
                    pieces = iter(lambda: stream.read(_PIECE), b"")
                    self._opened[name] = _open_inner(self._file, self._room, pieces, name, "zipfile", expression)
            except Exception as error:  # For when the member is asked for.
                self._opened[name] = error
        return self._opened[name]

    def table(self, part: str, options: Options, quick: bool) -> Source | Layout | None:
        if part not in self._places:
            return None
        name, inner_part = self._places[part]
        inner = self._open(name)
        if isinstance(inner, Exception):
            raise inner
        return inner.table(inner_part or next(iter(inner.parts), ""), options, quick)

    def flags(self) -> list[Flag]:
        return self._only.flags()

    def extra(self) -> Json:
        return self._only.extra()
