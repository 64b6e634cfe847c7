"""The zip archive that a Word, PowerPoint or Excel file is, with the relationships between its parts."""

from __future__ import annotations

import io
import posixpath
import re
import zipfile
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from urllib.parse import unquote
from xml.etree import ElementTree
from xml.etree.ElementTree import Element

from ..archives import refuse_inflated
from ..faults import encrypted, refusal_for
from ..request import Refusal

_MOST_MIB = 256
_MOST_PARTS = 20_000
_KINDS = {"document": "docx", "presentation": "pptx", "workbook": "xlsx"}


@dataclass
class Relationship:
    id: str
    kind: str  # The last word of its type, such as "image".
    target: str  # A part's name, or an address.
    is_external: bool


class Package:
    def __init__(self, content: bytes) -> None:
        if not content:
            raise Refusal(code="empty")
        if content.startswith(b"\xd0\xcf\x11\xe0"):
            is_locked = "EncryptedPackage".encode("utf-16-le") in content
            raise encrypted() if is_locked else Refusal("Office 97-2003", "other_format")
        if not content.startswith(b"PK\3\4"):
            raise Refusal(code="not_document")
        self.archive = zipfile.ZipFile(io.BytesIO(content))
        self.members = [each for each in self.archive.infolist() if not each.is_dir()]
        refuse_inflated(self.members, len(content))
        if len(self.members) > _MOST_PARTS or sum(each.file_size for each in self.members) > _MOST_MIB << 20:
            raise Refusal(str(_MOST_MIB), "large_document")
        # Other readers do not stop at a part's stated size.
        if broken := self.archive.testzip():
            raise Refusal(broken, "damaged")
        self._names = {each.filename.lower(): each.filename for each in self.members}
        if len(self._names) < len(self.members):
            raise Refusal("Two of its parts have one name.", "damaged")
        self.main = next(iter(self.related("", "officeDocument")), "")
        if not self.has(self.main):
            raise Refusal(code="not_document")
        with self.open(self.main) as part:
            _, root = next(ElementTree.iterparse(part, ["start"]))
        self.kind = _KINDS.get(local_name(root.tag), "")
        if not self.kind:
            raise Refusal(code="not_document")

    def has(self, part: str) -> bool:
        return part.lower() in self._names

    def open(self, part: str) -> zipfile.ZipExtFile:
        if not self.has(part):
            raise Refusal(f"{part} is missing.", "damaged")
        return self.archive.open(self._names[part.lower()])  # type: ignore[return-value]

    def xml(self, part: str) -> Element:
        with self.open(part) as stream:
            return ElementTree.parse(stream).getroot()

    def relationships(self, part: str) -> list[Relationship]:
        """Those of the whole package for an empty name."""
        folder, name = posixpath.split(part)
        listing = posixpath.join(folder, "_rels", f"{name}.rels")
        return [relationship(each, folder) for each in self.xml(listing)] if self.has(listing) else []

    def related(self, part: str, kind: str) -> list[str]:
        return [each.target for each in self.relationships(part) if each.kind == kind and not each.is_external]

    def refuse_more_markup_than(self, mib: int) -> None:
        if sum(each.file_size for each in self.members if each.filename.lower().endswith(".xml")) > mib << 20:
            raise Refusal(str(mib), "large_document")


def relationship(element: Element, folder: str) -> Relationship:
    target = element.get("Target", "")
    is_external = element.get("TargetMode", "Internal") != "Internal" or bool(re.search(r"[:\\]|^\s*//", target))
    if not is_external:
        target = posixpath.normpath(posixpath.join("/", folder, unquote(target))).lstrip("/")
    return Relationship(element.get("Id", ""), element.get("Type", "").rpartition("/")[2], target, is_external)


def local_name(name: str) -> str:
    return name.rpartition("}")[2]


def attribute(element: Element, name: str) -> str:
    """In whichever namespace."""
    return next((value for key, value in element.items() if local_name(key) == name), "")


def content_of(path: str) -> bytes:
    with open(path, "rb") as file:
        content = file.read((_MOST_MIB << 20) + 1)
    if len(content) > _MOST_MIB << 20:
        raise Refusal(str(_MOST_MIB), "large_document")
    return content


@contextmanager
def refusing() -> Iterator[None]:
    """Words what the libraries raise. A panic of one that is written in Rust is no Exception."""
    try:
        yield
    except (Refusal, KeyboardInterrupt, MemoryError, ModuleNotFoundError):
        raise
    except ElementTree.ParseError as error:
        raise Refusal(str(error), "damaged") from None
    except BaseException as error:
        raise refusal_for(error) from None
