"""Reads the few kinds of HTML that Retort writes for a report. Any other element gives only its text."""

from __future__ import annotations

import re
from collections.abc import Iterator
from dataclasses import replace
from typing import Any

import lxml.html

from .blocks import Block, Cell, Code, Gaps, Listing, Paragraph, Rule, Span, Table, text_of
from .pictures import read_picture

_NOT_IN_XML = re.compile("[\x00-\x08\x0b-\x1f\ud800-\udfff\ufffe\uffff]")
_HEADINGS = ("h2", "h3", "h4", "h5", "h6")
_BLOCKS = ("h1", *_HEADINGS, "p", "pre", "hr", "ul", "ol", "table", "img", "blockquote", "div", "figure", "figcaption")
_STYLES = ("subtitle", "label", "note", "caution", "quote")
_MARKS = {"strong": "is_bold", "em": "is_italic", "s": "is_struck", "code": "is_code"}


def _colour(given: str | None) -> str:
    return given[1:].upper() if given and re.fullmatch("#[0-9a-fA-F]{6}", given) else ""


def _spans_of(element: Any, look: Span) -> Iterator[Span]:
    if element.tag == "br":
        yield replace(look, text="\n")
    elif (kind := element.get("class")) in ("tex", "tex display"):
        yield Span(element.text_content(), is_formula=True, is_display=kind != "tex")
    else:
        changes: dict[str, Any] = {_MARKS[element.tag]: True} if element.tag in _MARKS else {}
        if element.tag == "a" and element.get("href", "").startswith(("http://", "https://")):
            changes["link"] = element.get("href")
        look = replace(look, colour=_colour(element.get("color")) or look.colour, **changes)
        if element.text:
            yield replace(look, text=element.text)
        for child in element:
            yield from _spans_of(child, look)
            if child.tail:
                yield replace(look, text=child.tail)


def _paragraphs(spans: list[Span], style: str) -> Iterator[Block]:
    """A displayed formula is a paragraph of its own."""
    line: list[Span] = []
    for span in [*spans, None]:
        if span and not span.is_display:
            line.append(span)
            continue
        while line and not line[-1].text.strip():
            line.pop()
        while line and not line[0].text.strip():
            line.pop(0)
        if text_of(line):
            yield Paragraph(line, style)
        if span:
            yield Paragraph([span], style)
        line = []


def _table(element: Any) -> Iterator[Block]:
    for caption in element.iter("caption"):
        yield Paragraph([Span(caption.text_content())], "label")
    rows = [
        [Cell(list(_spans_of(cell, Span())), cell.get("align", "left"), _colour(cell.get("bgcolor"))) for cell in row]
        for row in element.iter("tr")
    ]
    if width := max(map(len, rows), default=0):
        yield Table([row + [Cell([]) for _ in range(width - len(row))] for row in rows])


def _block(element: Any, style: str, gaps: Gaps) -> Iterator[Block]:
    tag = element.tag
    if tag in ("h1", "figcaption"):
        yield Paragraph(list(_spans_of(element, Span())), "title" if tag == "h1" else "caption")
    elif tag in _HEADINGS:
        yield Paragraph(list(_spans_of(element, Span())), "heading", _HEADINGS.index(tag) + 1)
    elif tag == "pre":
        yield Code(element.text_content().strip("\n").expandtabs(), element.get("class") == "output")
    elif tag == "hr":
        yield Rule()
    elif tag in ("ul", "ol"):
        start = int(element.get("start", 1)) if tag == "ol" else None
        yield Listing([list(_blocks_in(item, style, gaps)) for item in element], start)
    elif tag == "table":
        yield from _table(element)
    elif tag == "img":
        if picture := read_picture(element.get("src"), element.get("alt", "")):
            yield picture
        else:
            gaps.pictures.append(element.get("alt", ""))
    else:
        own = "quote" if tag == "blockquote" else element.get("class")
        yield from _blocks_in(element, own if own in _STYLES else style, gaps)


def _blocks_in(element: Any, style: str, gaps: Gaps) -> Iterator[Block]:
    spans = [Span(element.text or "")]
    for child in element:
        if child.tag in _BLOCKS:
            yield from _paragraphs(spans, style)
            yield from _block(child, style, gaps)
            spans = []
        else:
            spans += _spans_of(child, Span())
        spans.append(Span(child.tail or ""))
    yield from _paragraphs(spans, style)


def read_blocks(html: bytes, gaps: Gaps) -> list[Block]:
    text = _NOT_IN_XML.sub("", html.decode(errors="replace"))
    page = lxml.html.document_fromstring(f"<body>{text}</body>", lxml.html.HTMLParser(huge_tree=True))
    return list(_blocks_in(page.body, "body", gaps))
