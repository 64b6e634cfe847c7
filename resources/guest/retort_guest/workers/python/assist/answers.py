"""Turns a place in code into completions, a signature or help. The live variables come first, then jedi."""

from __future__ import annotations

import inspect
import os
import re
from collections.abc import Callable
from contextlib import suppress
from itertools import islice
from typing import Any

from .guard import Abandoned, Guard
from .live import MISSING, Live, kind_of, parameters_of
from .place import Bracket, Place
from .static import Static

Answer = dict[str, Any]
Matches = list[tuple[str, str]]

_MOST_MATCHES = 1000
_MOST_FILES_READ = 20_000
_LONGEST_HELP = 40_000


def _quoted(text: str, quote: str) -> str:
    return text.replace("\\", "\\\\").replace(quote[0], "\\" + quote[0])


def _paths(typed: str, quote: str) -> Matches:
    folder = typed[: typed.rfind("/") + 1]
    start = typed[len(folder) :]
    found = []
    with suppress(OSError, ValueError), os.scandir(os.path.expanduser(folder) or ".") as entries:
        for entry in islice(entries, _MOST_FILES_READ):
            name = _quoted(entry.name, quote)
            if name.startswith(start) and (start or not name.startswith(".")) and name.isprintable():
                found.append((f"{folder}{name}/", "folder") if entry.is_dir() else (folder + name, "file"))
    return sorted(found, key=lambda match: match[0].lower())


def _active(parameters: list[str], place: Place, call: Bracket) -> int:
    if named := re.match(r"\s*(\w+)\s*=(?!=)", place.before[call.argument_start :]):
        names = [text.partition("=")[0] for text in parameters]
        if named[1] in names:
            return names.index(named[1])
        return len(names) - 1 if names and names[-1].startswith("**") else -1
    for index, text in enumerate(parameters):
        if text == "*" or text.startswith("**"):
            break
        if index == call.commas or text.startswith("*"):
            return index
    return -1


class Answers:
    def __init__(self, namespace: dict[str, Any], scratch: str, cell_waits: Callable[[], bool]) -> None:
        self._live = Live(namespace)
        self._static = Static(namespace, scratch)
        self._guard = Guard(namespace, cell_waits)

    def give(self, kind: str, code: str, cursor: int) -> Answer:
        with suppress(Abandoned), self._guard.watching():
            if kind == "help":
                return self._help(code, cursor)
            place = Place(code[:cursor])
            if not place.in_comment:
                return self._complete(place) if kind == "complete" else self._signature(place)
        return {}

    def _complete(self, place: Place) -> Answer:
        start, matches = self._in_string(place) if place.quote else self._in_code(place)
        kinds: dict[str, str] = {}
        for text, kind in matches:
            kinds.setdefault(text, kind)
        return {
            "start": start,
            "matches": [{"text": text, "kind": kinds[text]} for text in islice(kinds, _MOST_MATCHES)],
        }

    def _in_string(self, place: Place) -> tuple[int, Matches]:
        start, quote = place.string_start, place.quote
        typed = place.before[start:]

        def offered(columns: list[str]) -> Matches:
            return [(text, "column") for name in columns if (text := _quoted(name, quote)).startswith(typed)]

        opening = start - len(quote) - 1
        if place.before[opening : opening + 1] == "[":
            owner = self._live.value_of(place.chain_before(opening))
            if columns := self._live.columns(owner):
                return start, offered(columns)
            if owner is not MISSING:
                return start, self._live.keys(owner, quote, typed)
        return start, offered(self._live.columns_in(place.before[place.statement_start : start])) + _paths(typed, quote)

    def _in_code(self, place: Place) -> tuple[int, Matches]:
        start = place.word_start
        typed = place.before[start:]
        if magic := re.fullmatch(r"\s*(%%?\w*)", place.line):
            return len(place.before) - len(magic[1]), self._live.magics(magic[1])
        if re.match(r"\s*(import|from)\s", place.line):
            matches = self._static.completions(place.before)
        elif place.before[:start].endswith("."):
            owner = self._live.value_of(place.chain_before(start - 1))
            matches = [] if owner is MISSING else self._live.attributes(owner, typed)
            if owner is MISSING and not re.search(r"(?<![\w.])\d+\.\w*\Z", place.line):
                matches = self._static.attributes(place.before, typed)
        else:
            matches = self._keywords(place, typed) + self._live.names(typed)
        return start, [match for match in matches if typed or not match[0].startswith("_")]

    def _keywords(self, place: Place, typed: str) -> Matches:
        call = place.call
        if not call or call is not place.brackets[-1] or place.before[call.argument_start :].strip() != typed:
            return []
        names = (text.partition("=")[0] for text in self._signature(place).get("parameters", []))
        return [(name + "=", "parameter") for name in names if name.startswith(typed) and name.isidentifier()]

    def _signature(self, place: Place) -> Answer:
        if not (call := place.call):
            return {}
        chain = place.chain_before(call.position)
        if re.search(r"\b(def|class)\s+\w+\Z", place.before[max(call.position - 200, 0) : call.position]):
            return {}
        value = self._live.value_of(chain)
        parameters = None if value is MISSING else parameters_of(value)
        if parameters is not None:
            name = chain.rpartition(".")[2]
        elif found := self._static.signature(place.before[: call.position + 1]):
            name, parameters = found
        else:
            return {}
        return {"name": name, "parameters": parameters, "active": _active(parameters, place, call)}

    def _help(self, code: str, cursor: int) -> Answer:
        """On the name at the cursor, else on the call around it."""
        rest = re.match(r"\w*", code[cursor:])
        place = Place(code[: cursor + (rest.end() if rest else 0)])
        is_on_name = not place.quote and re.match(r"[^\W\d]\w*\b(?!=[^=])", code[place.word_start :])
        ends = ([len(place.before)] if is_on_name else []) + ([place.call.position] if place.call else [])
        for end in ends:
            if found := self._help_before(place, end):
                return {"title": found[0], "text": found[1][:_LONGEST_HELP]}
        return {}

    def _help_before(self, place: Place, end: int) -> tuple[str, str] | None:
        chain = place.chain_before(end)
        value = self._live.value_of(chain)
        if value is MISSING:
            return self._static.help(place.before[:end])
        parts = []
        if (parameters := parameters_of(value)) is not None:
            parts.append(f"{chain.rpartition('.')[2]}({', '.join(parameters)})")
        with suppress(Exception):
            parts.append(inspect.getdoc(value) or "")
        return f"{chain}: {kind_of(value)}", "\n\n".join(parts).strip()
