"""The words of a piece of HTML, for a model or a table's cell."""

from __future__ import annotations

import re
from html.parser import HTMLParser

_UNSEEN = ("script", "style", "template", "svg")
_ENDS_LINE = ("br", "p", "div", "tr", "li", "pre", "table", "caption", "hr", "h1", "h2", "h3", "h4", "h5", "h6")
_NAMED = {"script": "scripts", "img": "pictures", "svg": "pictures", "video": "video", "audio": "sound"}
_NAMED |= {"iframe": "another page", "canvas": "a drawing"}


class _Reader(HTMLParser):
    def __init__(self, html: str) -> None:
        super().__init__()
        self.pieces: list[str] = []
        self.contents: dict[str, None] = {}
        self._unseen = ""
        self._in_pre = False
        self.feed(html)
        self.close()

    def handle_starttag(self, tag: str, attrs: object) -> None:
        if tag in _NAMED:
            self.contents[_NAMED[tag]] = None
        if tag in _UNSEEN and not self._unseen:
            self._unseen = tag
        self._in_pre |= tag == "pre"
        self.pieces.append("\n" if tag in _ENDS_LINE else "\t" if tag in ("td", "th") else "")

    def handle_endtag(self, tag: str) -> None:
        if tag == self._unseen:
            self._unseen = ""
        self._in_pre &= tag != "pre"
        if tag in _ENDS_LINE:
            self.pieces.append("\n")

    def handle_data(self, data: str) -> None:
        if not self._unseen:
            self.pieces.append(data if self._in_pre else re.sub(r"\s+", " ", data))

    def text(self) -> str:
        rows = [line.strip(" ").removeprefix("\t").split("\t") for line in "".join(self.pieces).split("\n")]
        lines = [" | ".join(cell.strip() for cell in row) for row in rows]
        return "\n".join(line for line in lines if line.strip(" |"))


def words(html: str) -> str:
    return _Reader(html).text()


def describe(html: str) -> str:
    """Also names what it has besides words."""
    if "new Animation(frames" in html and (frames := re.search(r"var frames = new Array\((\d+)\)", html)):
        return f"Matplotlib animation: {frames[1]} frames, with a player"
    reader = _Reader(html)
    text = reader.text()
    if reader.contents:
        return f"<HTML with {' and '.join(reader.contents)}>\n{text}".rstrip()
    return text or "<HTML with no text>"
