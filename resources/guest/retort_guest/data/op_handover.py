"""Judges whether a document may be given to its own program, and makes the copy that is given.

The copy is written anew from what was checked, so another reader can find nothing in it that this one passed over.
"""

from __future__ import annotations

import io
import re
import zipfile

from .office.hazards import Hazards, hazards_of
from .office.package import Package, content_of, refusing
from .prose_files import open_pdf
from .request import Json, Refusal, Request

_LARGEST_MIB = 60
_PDF_HAZARDS = {
    "macros": rb"/(JavaScript|JS|XFA|AA)\b",
    "objects": rb"/(EmbeddedFiles?|EF|FileAttachment|RichMedia|Movie|Sound|Rendition|3D)\b",
    "commands": rb"/Launch\b",
    "links": rb"/(GoToR|GoToE|SubmitForm|ImportData|Filespec|FS)\b|/F ?[(<]|/URI(?![/>]|\((?:https?://|mailto:))",
}


def run(request: Request) -> tuple[Json, bytes]:
    with refusing():
        content = content_of(request.path)
        kind, hazards, copy = _pdf(content) if content.startswith(b"%PDF-") else _office(content)
    if len(copy) > _LARGEST_MIB << 20:
        raise Refusal(str(_LARGEST_MIB), "large_document")
    return {"kind": kind, "hazards": {name: each[:120] for name, each in hazards.items()}}, b"" if hazards else copy


def _office(content: bytes) -> tuple[str, Hazards, bytes]:
    package = Package(content)
    copy = io.BytesIO()
    with zipfile.ZipFile(copy, "w", zipfile.ZIP_DEFLATED, compresslevel=1) as archive:
        for member in package.members:
            archive.writestr(member.filename, package.archive.read(member))
    return package.kind, hazards_of(package), copy.getvalue()


def _does_more_than_show_a_page(objects: bytes) -> bool:
    """When it is opened."""
    if objects.count(b"/OpenAction") != 1:
        return b"/OpenAction" in objects
    action = objects.partition(b"/OpenAction")[2]
    if reference := re.match(rb" (\d+) 0 R", action):
        start = b"\n" + reference[1] + b" 0 obj\r\n"
        action = objects.partition(start)[2] if objects.count(start) == 1 else b""
    return not re.match(rb"\[|<</D[^<>(]*/S/GoTo(/Type/Action)?>>", action)


def _pdf(content: bytes) -> tuple[str, Hazards, bytes]:
    """PDFium writes each object by itself, and each name in its plain spelling."""
    copy = io.BytesIO()
    open_pdf(content).save(copy, flags=3)  # Without encryption, which would hide the addresses.
    objects = re.sub(rb">>stream\r\n.*?endstream", b">>", copy.getvalue(), flags=re.S)
    found = {name: re.search(pattern, objects) for name, pattern in _PDF_HAZARDS.items()}
    hazards = {name: each[0].decode("latin-1") for name, each in found.items() if each}
    if b"/URI" in objects and _does_more_than_show_a_page(objects):
        hazards.setdefault("links", "/OpenAction")
    return "pdf", hazards, copy.getvalue()
