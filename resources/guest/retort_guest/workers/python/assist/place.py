"""What surrounds the cursor in code that is not finished."""

from __future__ import annotations

import re
from dataclasses import dataclass

_TOKEN = re.compile(
    r"""(?P<comment>\#.*)
    | (?P<long>'''|\"\"\") (?:\\[\s\S]|[^\\])*? (?:(?P<long_end>(?P=long))|\\?\Z)
    | (?P<short>['"]) (?:\\[\s\S]|[^\\\n])*? (?:(?P<short_end>(?P=short))|\\?\Z|(?=\n))
    | [][(){},\n]""",
    re.VERBOSE,
)
# Names, attributes and plain subscripts: all that is ever looked up among the live variables.
_STEP = r"""(?:\.\w+|\[(?:"[^"\\\n]*"|'[^'\\\n]*'|-?\d+)\])"""
_CHAIN = re.compile(rf"""(?<![\w.)\]"'])[^\W\d]\w*{_STEP}*\Z""")
_LONGEST_CHAIN = 300


@dataclass
class Bracket:
    sign: str
    position: int
    argument_start: int
    commas: int = 0


class Place:
    def __init__(self, before: str) -> None:
        """`before` is the code up to the cursor."""
        self.before = before
        self.line = before.rpartition("\n")[2]
        self.brackets: list[Bracket] = []  # Those still open, the innermost last.
        self.statement_start = 0
        self.in_comment = False
        self.quote = ""  # Of the string that the cursor is in.
        self.string_start = 0
        for token in _TOKEN.finditer(before):
            text, is_last = token[0], token.end() == len(before)
            if token["comment"]:
                self.in_comment = is_last
            elif quote := token["long"] or token["short"]:
                if is_last and not (token["long_end"] or token["short_end"]):
                    self.quote, self.string_start = quote, token.start() + len(quote)
            elif text in "([{":
                self.brackets.append(Bracket(text, token.start(), token.end()))
            elif text in ")]}":
                del self.brackets[-1:]
            elif text == "," and self.brackets:
                self.brackets[-1].commas += 1
                self.brackets[-1].argument_start = token.end()
            elif text == "\n" and not self.brackets:
                self.statement_start = token.end()

    @property
    def word_start(self) -> int:
        word = re.match(r"\w*", self.line[::-1])
        return len(self.before) - (word.end() if word else 0)

    @property
    def call(self) -> Bracket | None:
        """The innermost call that the cursor is in."""
        for bracket in reversed(self.brackets):
            if bracket.sign == "(" and re.match(r"[\w)\]]", self.before[bracket.position - 1 : bracket.position]):
                return bracket
        return None

    def chain_before(self, position: int) -> str:
        """Such as `df["a"].str`; empty if what ends there is anything more."""
        found = _CHAIN.search(self.before, max(position - _LONGEST_CHAIN, 0), position)
        return found[0] if found else ""
