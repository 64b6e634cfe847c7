"""MathML as an equation that Word can edit. An element that it does not know raises ValueError."""

from __future__ import annotations

import unicodedata
from typing import Any
from xml.etree import ElementTree

from docx.oxml import OxmlElement
from docx.oxml.ns import qn

from retort_guest.data.latex import to_mathml

_LARGE = "∑∏∐∫∬∭∮⋃⋂⋁⋀"
_RELATIONS = "=≠<>≤≥≈∼+−"
_OPENERS = "([{|‖⟨⌊⌈"
_CLOSERS = ")]}|‖⟩⌋⌉"
_BARS = "¯―‾_"
_ACCENTS = {"^": "\u0302", "ˆ": "\u0302", "~": "\u0303", "˜": "\u0303", "˙": "\u0307", "¨": "\u0308", "→": "\u20d7"}
_ROWS = ("math", "mrow", "mstyle", "mpadded", "mtd")
# The element, and those of its parts in the order of MathML.
_PLAIN = {
    "msub": ("sSub", "e", "sub"),
    "msup": ("sSup", "e", "sup"),
    "msubsup": ("sSubSup", "e", "sub", "sup"),
    "munder": ("limLow", "e", "lim"),
    "mover": ("limUpp", "e", "lim"),
}
_LIMITS = {"msub": "b", "munder": "b", "msup": "p", "mover": "p", "msubsup": "bp", "munderover": "bp"}


def _make(tag: str, *children: Any) -> Any:
    element = OxmlElement("m:" + tag)
    element.extend(children)
    return element


def _properties(tag: str, **values: str) -> Any:
    return _make(tag + "Pr", *(OxmlElement("m:" + name, {qn("m:val"): value}) for name, value in values.items()))


def _run(text: str, **properties: str) -> Any:
    letters = _make("t")
    letters.text = text
    letters.set(qn("xml:space"), "preserve")
    font = OxmlElement("w:rPr")
    font.append(OxmlElement("w:rFonts", {qn("w:ascii"): "Cambria Math", qn("w:hAnsi"): "Cambria Math"}))
    return _make("r", _properties("r", **properties), font, letters)


def _sign(node: Any) -> str:
    return (node.text or "") if node.tag in ("mo", "mi") else ""


def _part(tag: str, *nodes: Any) -> Any:
    return _make(tag, *_row(list(nodes)))


def _is_one_of(node: Any, signs: str) -> bool:
    return len(_sign(node)) == 1 and _sign(node) in signs


def _large_operator(node: Any, operand: list[Any]) -> Any:
    limits = dict(zip(_LIMITS.get(node.tag, ""), list(node)[1:]))
    sign = _sign(node[0] if limits else node)
    hidden = {name: "1" for name, key in (("subHide", "b"), ("supHide", "p")) if key not in limits}
    parts = (_part(name, *([limits[key]] if key in limits else [])) for name, key in (("sub", "b"), ("sup", "p")))
    return _make("nary", _properties("nary", chr=sign, **hidden), *parts, _part("e", *operand))


def _closer_of(nodes: list[Any], start: int) -> int:
    """The place of the bracket that closes the one at `start`, or the end."""
    depth = 0
    for place in range(start + 1, len(nodes)):
        if _is_one_of(nodes[place], _CLOSERS if _sign(nodes[start]) in "|‖" else ")]}⟩⌋⌉") and depth == 0:
            return place
        depth += _is_one_of(nodes[place], "([{⟨⌊⌈") - _is_one_of(nodes[place], ")]}⟩⌋⌉")
    return len(nodes)


def _operand_end(nodes: list[Any], start: int) -> int:
    """A sum reaches to the next sign or unopened bracket."""
    while start < len(nodes) and not _is_one_of(nodes[start], _RELATIONS + ")]}"):
        start = _closer_of(nodes, start) + 1 if _is_one_of(nodes[start], "([{") else start + 1
    return start


def _grows(nodes: list[Any], place: int) -> bool:
    if not _is_one_of(nodes[place], _OPENERS):
        return False
    following = nodes[place + 1] if place + 1 < len(nodes) else nodes[place]
    is_tall = following.tag == "mtable" or following.get("linethickness") == "0"
    return bool(is_tall or nodes[place].get("form") == "prefix")


def _row(nodes: list[Any]) -> list[Any]:
    made: list[Any] = []
    place = 0
    while place < len(nodes):
        node, end = nodes[place], place + 1
        if _is_one_of(node[0] if node.tag in _LIMITS else node, _LARGE):
            end = _operand_end(nodes, end)
            made.append(_large_operator(node, nodes[place + 1 : end]))
        elif _grows(nodes, place):
            is_fenced = nodes[-1].get("form") == "postfix" and node.get("form") == "prefix"
            closer = len(nodes) - 1 if is_fenced else _closer_of(nodes, place)
            signs = _properties("d", begChr=_sign(node), endChr=_sign(nodes[closer]) if closer < len(nodes) else "")
            made.append(_make("d", signs, _part("e", *nodes[end:closer])))
            end = closer + 1
        elif node.tag == "mo" and (end == len(nodes) or (not place and not _is_one_of(node, "+−"))):
            made.append(_run(_sign(node), nor="1"))
        else:
            made += _convert(node)
        place = end
    return made


def _token(node: Any) -> list[Any]:
    text = node.text or ""
    # As plain text, a lone bracket or an empty side of a sign is no fault to LibreOffice.
    if not text or node.tag == "mtext" or node.get("mathvariant") == "normal" or text in "()[]{}|*#&%":
        return [_run(text or "\u200b", nor="1")]
    if len(text) > 1 and text.isalpha():  # A name, such as log.
        return [_run(text, nor="1"), _run("\u2009", nor="1")]
    return [_run(text, sty="i" if node.tag == "mi" else "p")]


def _marked(node: Any) -> Any | None:
    """A letter or term with a bar or an accent."""
    base, mark = node[0], _sign(node[1])
    if len(mark) != 1:
        return None
    if mark in _BARS:
        return _make("bar", _properties("bar", pos="top" if node.tag == "mover" else "bot"), _part("e", base))
    if node.tag == "mover" and (mark in _ACCENTS or unicodedata.combining(mark)):
        return _make("acc", _properties("acc", chr=_ACCENTS.get(mark, mark)), _part("e", base))
    return None


def _matrix(node: Any) -> Any:
    width = max(map(len, node))
    sides = [cell.get("columnalign", "center") for cell in max(node, key=len)]
    columns = _make("mcs", *(_make("mc", _properties("mc", count="1", mcJc=side)) for side in sides))
    rows = ([_part("e", cell) for cell in row] + [_make("e") for _ in range(width - len(row))] for row in node)
    return _make("m", _make("mPr", columns), *(_make("mr", *cells) for cells in rows))


def _convert(node: Any) -> list[Any]:
    tag = node.tag
    if tag in _ROWS:
        return _row(list(node))
    if tag in ("mi", "mn", "mo", "mtext"):
        return _token(node)
    if tag in ("mspace", "mphantom"):
        width = node.get("width", "")
        return [] if width.startswith(("-", "negative")) else [_run("\u2009" if width < "1" else "\u2003", nor="1")]
    if tag == "mfrac":
        kind = _properties("f", type="noBar" if node.get("linethickness") == "0" else "bar")
        return [_make("f", kind, _part("num", node[0]), _part("den", node[1]))]
    if tag == "msqrt":
        return [_make("rad", _properties("rad", degHide="1"), _make("deg"), _part("e", *node))]
    if tag == "mroot":
        return [_make("rad", _part("deg", node[1]), _part("e", node[0]))]
    if tag == "mtable":
        return [_matrix(node)]
    if tag == "menclose" and node.get("notation") == "box":
        return [_make("borderBox", _part("e", *node))]
    if tag in ("mover", "munder") and (marked := _marked(node)) is not None:
        return [marked]
    if tag == "munderover":
        under = _make("limLow", _part("e", node[0]), _part("lim", node[1]))
        return [_make("limUpp", _make("e", under), _part("lim", node[2]))]
    if tag in _PLAIN:
        whole, *parts = _PLAIN[tag]
        return [_make(whole, *(_part(name, child) for name, child in zip(parts, node, strict=True)))]
    raise ValueError(tag)


def equation(tex: str, stands_alone: bool) -> Any:
    mathml = ElementTree.fromstring(to_mathml(tex, stands_alone))
    for node in mathml.iter():
        node.tag = node.tag.rpartition("}")[2]
    made = _part("oMath", mathml)
    return _make("oMathPara", made) if stands_alone else made
