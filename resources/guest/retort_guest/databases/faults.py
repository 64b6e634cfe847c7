from __future__ import annotations


class Fault(Exception):
    """The host's fault_words.cpp has a sentence for each `code`, into which `detail` goes."""

    def __init__(self, code: str, detail: str = "", line: int = 0, column: int = 0) -> None:
        super().__init__(detail)
        self.code = code
        self.detail = detail
        self.line = line
        self.column = column


def place_of(text: str, offset: int) -> tuple[int, int]:
    """The line and the column, from 1."""
    return text.count("\n", 0, offset) + 1, offset - text.rfind("\n", 0, offset)
