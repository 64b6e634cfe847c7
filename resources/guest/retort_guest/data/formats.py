"""Tells which kind of file this is. The content decides where it can, since endings are often wrong.

To add a format, write a module with `open_file(file)`, and give it a row here. It returns a Document, whose `table`
gives a Source of cells to be judged, or through `typed_layout` a table that states its types. Loading code reaches the
file through `file.expression`, so that it also works inside an archive. Add it to tests/reader/formats_test.py.
"""

from __future__ import annotations

import importlib
import re

from .document import Document, File
from .faults import encrypted
from .request import Refusal
from .text_document import TextDocument

# How a file starts, and the module whose `open_file(file)` gives its Document. Only that module is imported.
_SIGNATURES = {
    rb"PK(\x03\x04|\x05\x06)|\x1f\x8b\x08|BZh[1-9]1AY&SY|\xfd7zXZ\0": "archives",
    rb"\xd0\xcf\x11\xe0": "workbook_source",
    rb"PAR1[\0-\x1f]|ARROW1\0|FEA1\0|\xff\xff\xff\xff..\0\0\x10\0\0\0": "arrow_files",
    rb"SQLite format 3\0": "sqlite_file",
    rb".{8}DUCK..\0\0": "duckdb_file",
    rb"%PDF-": "prose_files",
}
# Each gives None for a file that is not of its kind.
_SIGNLESS = ("statistics_files", "markup_source", "json_source")
_ENCRYPTED = rb"PARE.{0,60}[\0-\x08]|.{8}ENCRYPTEDSAV|Salted__|age-encryption\.org/|-----BEGIN PGP MESSAGE"
_NOT_READ = {
    rb"7z\xbc\xaf": "7-Zip",
    rb"Rar!\x1a": "RAR",
    rb".{257}ustar[\0 ]": "tar",
    rb"\x28\xb5\x2f\xfd": "Zstandard",
    rb"\x89HDF\r\n": "HDF5",
    rb"CDF[\x01\x02\x05]": "NetCDF",
    rb".{4}Standard (Jet|ACE) DB": "Access",
    rb"(RD[AX]\d\n)?X\n\0\0\0[\x02\x03]": "R data",
    rb"\x80[\x04\x05]\x95": "pickle",
    rb"MIME-Version: 1\.0\r?\n": "MHTML",
    rb"Obj\x01": "Avro",
    rb"\*\*COMPRESSED\*\* ": "SAS CPORT",
    rb"\x09[\0\x02\x04\x08][\x04\x06\x08\x10]\0": "Excel 2 to 4",
}
_BINARY_ENDINGS = (".xlsx", ".xlsm", ".xlsb", ".ods", ".parquet", ".pq", ".feather", ".sqlite", ".sqlite3", ".duckdb")


def open_document(file: File) -> Document:
    if not file.start:
        raise Refusal(code="empty")
    signed = [module for start, module in _SIGNATURES.items() if re.match(start, file.start, re.S)]
    if not signed:
        _refuse_known_signatures(file)
    for module in signed or _SIGNLESS:
        document: Document | None = importlib.import_module(f".{module}", __package__).open_file(file)
        if document:
            return document
    if file.ending in _BINARY_ENDINGS and b"\0" in file.start and not file.start.startswith((b"\xff\xfe", b"\xfe\xff")):
        raise Refusal(code="binary")
    return TextDocument(file)


def _refuse_known_signatures(file: File) -> None:
    if re.match(_ENCRYPTED, file.start, re.S):
        raise encrypted()
    for start, name in _NOT_READ.items():
        if re.match(start, file.start, re.S):
            raise Refusal(name, "other_format")
