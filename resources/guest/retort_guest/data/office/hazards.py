"""Finds what an Office file could make its program run or fetch. Only what is known to be harmless passes.

The findings are "macros", "objects", "links", "commands" and "unknown", each with the first example.
"""

from __future__ import annotations

import posixpath
import re
from dataclasses import dataclass
from xml.parsers import expat

from .package import Package, local_name, relationship

Hazards = dict[str, str]

_WEB_LINK = re.compile(r"https?://|mailto:", re.I)
_MAIN_TYPES = {
    "docx": "wordprocessingml.document.main+xml",
    "pptx": "presentationml.presentation.main+xml",
    "xlsx": "spreadsheetml.sheet.main+xml",
}
_HARMLESS_PARTS = re.compile(
    r"officeDocument|(core|extended|custom)-properties|classificationlabels|styles|stylesWithEffects|(web)?settings"
    r"|fontTable|theme(Override)?|numbering|header|footer|(foot|end)notes|comment\w*|threadedComment|people|person"
    r"|authors|customXml(Props)?|glossaryDocument|hyperlink|chart(Ex|Style|ColorStyle|UserShapes|sheet)?|drawing"
    r"|vmlDrawing|diagram\w+|slide(Layout|Master)?|notes(Slide|Master)|handoutMaster|(pres|view)Props|tableStyles|tags"
    r"|(changes|revision)Info|worksheet|sharedStrings|table|calcChain|pivot(Table|CacheDefinition|CacheRecords)"
    r"|sheetMetadata|slicer(Cache)?|FeaturePropertyBag|image|thumbnail|printerSettings",
    re.I,
)
_KNOWN_HAZARDS = {
    "macros": re.compile(r"vba|macro|ui/?extensibility|keyMap|webextension", re.I),
    "objects": re.compile(r"oleObject|package|activeX|control|ctrlProp|aFChunk|audio|video|media", re.I),
    "links": re.compile(r"externalLink|connections|queryTable|attachedTemplate|subDocument|frame", re.I),
}
_PICTURE = re.compile(rb"\x89PNG|\xff\xd8\xff|GIF8|BM|II\*\0|MM\0\*|\x01\0\0\0.{36} EMF|\xd7\xcd\xc6\x9a", re.S)
_HARMLESS_FIELD = re.compile(
    r"\s*(=|(PAGE|NUMPAGES|SECTION(PAGES)?|TOC|TC|XE|INDEX|(PAGE|STYLE|NOTE)?REF|SEQ|(CREATE|SAVE|PRINT)?DATE|TIME|TITLE"
    r'|AUTHOR|SUBJECT|FILENAME|DOCPROPERTY|CITATION|BIBLIOGRAPHY)\b|HYPERLINK\s+(\\l\s|"?(https?://|mailto:)))',
    re.I,
)
_FORMULAS = re.compile(r"f|formula\d?|definedName|\w+Formula")
# Text, a sheet's name, or a table's column, in which neither mark starts a quotation.
_QUOTED = re.compile(r"""(?:"[^"]*")|'[^']*'|\[(?:'.|[^\[\]'])*\]""")
_COMMAND = re.compile(r"\||\b(DDE|CALL|EXEC|REGISTER(\.ID)?|RTD|EVALUATE|PY|SQL\.REQUEST)\s*\(", re.I)
_FETCHING = re.compile(r"\b(WEBSERVICE|IMAGE|STOCKHISTORY|IMPORT\w+|HYPERLINK)\b(?=\s*\()|\][\w.]*!|\.xl\w*!", re.I)
_PLAIN_HYPERLINK = re.compile(r'\bHYPERLINK(?=\(\s*"(#|(https?://|mailto:)[^"]*"\s*[,)]))', re.I)


def hazards_of(package: Package, is_embedded: bool = False) -> Hazards:
    found: Hazards = {}
    _check_types(package, found)
    kinds: dict[str, set[str]] = {}
    for member in package.members:
        if member.filename.lower().endswith(".rels"):
            _check_relationships(package, member.filename, kinds, found)
    for member in package.members:
        name = member.filename
        used_as = kinds.get(name.lower(), set())
        with package.open(name) as part:
            content = part.read()
        if used_as == {"package"} and not is_embedded and content.startswith(b"PK"):  # The numbers behind a chart.
            inner = Package(content)
            found.update(hazards_of(inner, True) if inner.kind == "xlsx" else {"objects": name})
        elif "package" in used_as:
            found.setdefault("objects", name)
        elif used_as != {"printerSettings"} and not (used_as <= {"image", "thumbnail"} and _PICTURE.match(content)):
            try:
                _MarkupCheck(found).read(content)
            except expat.ExpatError:
                found.setdefault(_hazard_named(name), name)
    return found


def _hazard_named(name: str) -> str:
    return next((hazard for hazard, words in _KNOWN_HAZARDS.items() if words.search(name)), "unknown")


def _check_types(package: Package, found: Hazards) -> None:
    types = package.xml("[Content_Types].xml")
    for each in types:
        if _KNOWN_HAZARDS["macros"].search(kind := each.get("ContentType", "")):
            found.setdefault("macros", each.get("PartName", kind).lstrip("/"))
    main = [
        each.get("ContentType", "") for each in types if each.get("PartName", "").lower() == f"/{package.main.lower()}"
    ]
    if main != [f"application/vnd.openxmlformats-officedocument.{_MAIN_TYPES[package.kind]}"] and not found:
        found["unknown"] = " ".join(main) or package.main


def _check_relationships(package: Package, listing: str, kinds: dict[str, set[str]], found: Hazards) -> None:
    folder = posixpath.dirname(posixpath.dirname(listing))
    owner = posixpath.join(folder, posixpath.basename(listing)[: -len(".rels")])
    for element in package.xml(listing).iter():
        if local_name(element.tag) == "Relationships":
            continue
        each = relationship(element, folder)
        if each.is_external:
            if each.kind != "hyperlink" or not _WEB_LINK.match(each.target):
                found.setdefault("links", each.target)
            continue
        kinds.setdefault(each.target.lower(), set()).add(each.kind)
        if each.kind == "package" and package.has(owner) and local_name(package.xml(owner).tag) == "chartSpace":
            continue
        if not _HARMLESS_PARTS.fullmatch(each.kind):
            found.setdefault(_hazard_named(each.kind), each.target)
        elif each.kind == "hyperlink" and "#" not in each.target:
            found.setdefault("links", each.target)


@dataclass
class _Field:
    instruction: str = ""
    is_whole: bool = False


class _MarkupCheck:
    """Reads one part as a stream, so that a large sheet takes no memory."""

    def __init__(self, found: Hazards) -> None:
        self._found = found
        self._fields: list[_Field] = []  # Word's, which nest, and may be cut into any number of runs.
        self._text: list[str] = []
        self._in_formula = False

    def read(self, content: bytes) -> None:
        parser = expat.ParserCreate(namespace_separator="}")
        parser.buffer_text = True
        parser.StartElementHandler = self._start
        parser.EndElementHandler = self._end
        parser.CharacterDataHandler = self._text.append
        parser.StartDoctypeDeclHandler = self._refuse_entities
        parser.Parse(content, True)
        for field in self._fields:
            self._finish(field)

    def _refuse_entities(self, name: str, system: str | None, public: str | None, has_own: bool) -> None:
        if has_own or name != "svg":
            raise expat.ExpatError

    def _start(self, tag: str, attributes: dict[str, str]) -> None:
        name = local_name(tag)
        if self._in_formula and self._text:  # Newer sheets wrap a formula in a second one, but none is cut in two.
            self._found.setdefault("unknown", name)
        self._text.clear()
        # Word's equations have an `f` too, which is a fraction.
        self._in_formula = bool(_FORMULAS.fullmatch(name)) and not tag.endswith("/math}f")
        if name in ("script", "foreignObject", "mailMerge", "ddeLink", "delInstrText"):
            self._found.setdefault("links" if name == "mailMerge" else "commands", name)
        for key, value in attributes.items():
            self._check_attribute(name, local_name(key), value)

    def _check_attribute(self, element: str, key: str, value: str) -> None:
        if key == "fldCharType":
            self._mark_field(value)
        elif key == "instr":
            self._mark_field("begin")
            self._fields[-1].instruction = value
            self._mark_field("end")
        elif key in ("src", "href", "althref") and not value.startswith(("#", "data:image/")):
            self._found.setdefault("links", value)
        elif key == "action" and re.search("program|macro|ole", value, re.I):
            self._found.setdefault("commands", value)
        elif (key == "macro" and value) or (
            element == "definedName" and re.search(r"auto_(open|close|\w*activ)", value, re.I)
        ):
            self._found.setdefault("macros", value)
        elif key == "formula" or (element == "cfvo" and key == "val"):
            self._check_formula(value)

    def _end(self, tag: str) -> None:
        name = local_name(tag)
        if self._in_formula:
            self._check_formula("".join(self._text))
            self._in_formula = False
        elif name in ("instrText", "t") and self._fields and not self._fields[-1].is_whole:
            self._fields[-1].instruction += "".join(self._text)
        elif name == "instrText":
            self._finish(_Field("".join(self._text)))
        self._text.clear()

    def _mark_field(self, mark: str) -> None:
        if mark == "begin":
            if self._fields and not self._fields[-1].is_whole:  # One field can spell another's command.
                self._found.setdefault("commands", self._fields[-1].instruction + "{…}")
            self._fields.append(_Field())
        elif self._fields:
            self._finish(self._fields.pop() if mark == "end" else self._fields[-1])

    def _finish(self, field: _Field) -> None:
        field.is_whole = True
        words = field.instruction.strip()
        if re.search("DDE", re.sub(r'"https?://[^"\s]*"|\b_\w+|Hidden', "", words), re.I):
            self._found.setdefault("commands", words)
        elif words and (not _HARMLESS_FIELD.match(words) or re.search("INCLUDE(TEXT|PICTURE)", words, re.I)):
            self._found.setdefault("links" if re.search("INCLUDE|LINK|IMPORT", words, re.I) else "unknown", words)

    def _check_formula(self, stored: str) -> None:
        formula = re.sub(r"_x([0-9A-Fa-f]{4})_", lambda code: chr(int(code[1], 16)), stored)
        plain = _PLAIN_HYPERLINK.sub("", formula)
        bare = _QUOTED.sub(lambda each: each[0] if each[0].startswith("[") else "_", plain)
        sheets = (each for each in _QUOTED.findall(plain) if each.startswith("'"))
        if _COMMAND.search(bare):
            self._found.setdefault("commands", formula)
        elif _FETCHING.search(bare) or any(re.search(r"[\[\\/]|\.xl", each, re.I) for each in sheets):
            self._found.setdefault("links", formula)
