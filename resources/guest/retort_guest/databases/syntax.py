"""Splits SQL into tokens, so as to tell its code from its strings and comments."""

from __future__ import annotations

import re
from collections.abc import Iterator
from dataclasses import dataclass
from typing import NamedTuple

_COMMENT_EDGE = re.compile(r"/\*|\*/")


class Token(NamedTuple):
    kind: str  # word, quoted, number, slot or sign.
    text: str
    start: int

    @property
    def end(self) -> int:
        return self.start + len(self.text)

    @property
    def word(self) -> str:
        return self.text.lower() if self.kind == "word" else ""


def quoted(mark: str, backslashes: bool = False) -> str:
    """The pattern of a string or a name between two of `mark`."""
    inside = rf"[^{mark}\\]|\\." if backslashes else f"[^{mark}]"
    return f"{mark}(?:{inside}|{mark}{mark})*+{mark}"


STANDARD = (quoted("'"), quoted('"'))
DOLLARS = r"(?P<tag>\$(?:[^\W\d]\w*)?\$).*?(?P=tag)"
POSTGRES = ("[eE]" + quoted("'", backslashes=True), DOLLARS, *STANDARD)


@dataclass(frozen=True)
class Syntax:
    quotes: tuple[str, ...] = STANDARD
    line_comment: str = r"--[^\r\n]*"
    nests_comments: bool = False

    def tokens(self, text: str) -> Iterator[Token]:
        # A number ends where a server's would, since some read "1delete" as two tokens.
        pattern = re.compile(
            rf"\s+|{self.line_comment}|(?P<quoted>{'|'.join(self.quotes)})|(?P<comment>/\*)"
            r"|(?P<number>0[xX][0-9a-fA-F]*|[0-9]+\.?[0-9]*(?:[eE][+-]?[0-9]*)?)"
            r"|(?P<slot>\?|\$[0-9]+|(?<![\w:\])'\"])[:$][^\W\d]\w*)|(?P<word>(?:[^\W\d]|@)[\w$@]*)|(?P<sign>.)",
            re.DOTALL,
        )
        at = 0
        while found := pattern.match(text, at):
            at = found.end()
            if found.lastgroup == "comment":
                at = self._comment_end(text, at)
            elif found.lastgroup:
                yield Token(found.lastgroup, found[0], found.start())

    def _comment_end(self, text: str, at: int) -> int:
        if not self.nests_comments:
            end = text.find("*/", at)
            return len(text) if end < 0 else end + 2
        depth = 1
        for edge in _COMMENT_EDGE.finditer(text, at):
            depth += 1 if edge[0] == "/*" else -1
            if depth == 0:
                return edge.end()
        return len(text)
