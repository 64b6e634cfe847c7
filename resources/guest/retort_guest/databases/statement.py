"""One statement, with the places of its parameters."""

from __future__ import annotations

import re
from collections.abc import Callable
from typing import Any

from .faults import Fault, place_of
from .syntax import Syntax, Token

Values = list[Any] | dict[str, Any] | None

_CULPRIT = re.compile(r"""["'`]([^"'`\s]+)["'`]|: ([\w.]+)$""")
# The body of one of these has semicolons of its own.
_ROUTINES = {"procedure", "proc", "function", "trigger", "event"}


class Statement:
    def __init__(self, text: str, syntax: Syntax, values: Values = None) -> None:
        self.values = values or None
        self.tokens = list(syntax.tokens(text))
        while self.tokens and self.tokens[-1].text == ";":
            self.tokens.pop()
        if not self.tokens:
            raise Fault("empty")
        if "\0" in text:
            raise Fault("statement", "The statement has a NUL character.", *place_of(text, text.index("\0")))
        self.text = text[: self.tokens[-1].end]
        self.verb = next((token.word for token in self.tokens if token.text != "("), "")
        self._check_is_one()

    def fault_at(self, token: Token, code: str, detail: str = "") -> Fault:
        return Fault(code, detail, *place_of(self.text, token.start))

    def place_named_in(self, message: str) -> tuple[int, int]:
        """For a server that only names what it stumbled over. Nothing unless that is on one line alone."""
        found = _CULPRIT.search(message)
        name = (found[1] or found[2]).rpartition(".")[2].lower() if found else None
        places = [place_of(self.text, each.start) for each in self.tokens if each.text.strip('"`[]').lower() == name]
        return places[0] if places and places[0][0] == places[-1][0] else (0, 0)

    def bound(self, mark: Callable[[int, Any], str], doubles_percent: bool = False) -> tuple[str, list[Any]]:
        """The text with the driver's `mark` for each value, which it gets with its number from 1, and those values."""
        if self.values is None:
            return self.text, []
        pieces: list[str] = []
        values: list[Any] = []
        at = 0
        for token, value in self._slots(self.values):
            items = value if isinstance(value, list) else [value]
            if value == []:
                raise self.fault_at(token, "parameters", "A list of values is empty, which SQL cannot express.")
            marks = ", ".join(mark(len(values) + number, item) for number, item in enumerate(items, 1))
            pieces += [self.text[at : token.start], marks]
            values += items
            at = token.end
        pieces.append(self.text[at:])
        if doubles_percent:
            pieces[::2] = [piece.replace("%", "%%") for piece in pieces[::2]]
        return "".join(pieces), values

    def _slots(self, values: list[Any] | dict[str, Any]) -> list[tuple[Token, Any]]:
        slots = [token for token in self.tokens if token.kind == "slot"]
        if isinstance(values, dict):
            named = [token for token in slots if token.text[1:].isidentifier()]
            for token in named:
                if token.text[1:] not in values:
                    raise self.fault_at(token, "parameters", f"No value was given for {token.text}.")
            if not named:
                raise Fault("parameters", "The statement has no place for a value. Write :name where one belongs.")
            return [(token, values[token.text[1:]]) for token in named]
        # Beside numbered ones, a question mark is an operator.
        numbered = [(token, int(token.text[1:])) for token in slots if token.text[1:].isdigit()]
        places = numbered or list(zip((token for token in slots if token.text == "?"), range(1, len(slots) + 1)))
        wanted = {number for _, number in places}
        if wanted != set(range(1, len(values) + 1)):
            raise Fault(
                "parameters",
                f"The statement has places for {len(wanted)} values, and {len(values)} were given. Write ? for each.",
            )
        return [(token, values[number - 1]) for token, number in places]

    def _check_is_one(self) -> None:
        words = [token.word for token in self.tokens]
        is_routine = self.verb in ("create", "alter") and _ROUTINES.intersection(words[:12]) and "begin" in words
        for token, following in zip(self.tokens, self.tokens[1:]):
            if token.text == ";" and not (is_routine and words[-1] == "end"):
                raise self.fault_at(following, "several")
