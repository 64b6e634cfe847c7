"""Finds the names and values that are nearest to a wrong one."""

from __future__ import annotations

import difflib
import json
import re
import sys
import unicodedata
from collections.abc import Iterable
from itertools import islice
from typing import Any

from ..variables import is_exactly

_MAX_COMPARED = 3000
_MAX_NEAREST = 3
_MAX_LISTED = 25
_MAX_TEXT = 80


def _plain(text: str) -> str:
    """Without case, accents, spaces and punctuation."""
    return re.sub(r"[\W_]+", "", unicodedata.normalize("NFKD", text.casefold()))


def nearest(wrong: str, choices: Iterable[object], only_respelled: bool = False) -> list[str]:
    """`only_respelled` leaves out those that differ in more than case, accents, spaces and punctuation."""
    wanted = _plain(wrong[:_MAX_TEXT])
    spelled = {text: _plain(text[:_MAX_TEXT]) for text in choices if type(text) is str and text != wrong}
    same = [text for text, plain in spelled.items() if plain == wanted]
    if same or only_respelled:
        return same[:_MAX_NEAREST]

    def likeness(plain: str) -> float:
        holds = min(len(plain), len(wanted)) > 2 and (plain in wanted or wanted in plain)
        return max(difflib.SequenceMatcher(None, wanted, plain).ratio(), 0.7 * holds)

    scores = {text: likeness(plain) for text, plain in islice(spelled.items(), _MAX_COMPARED)}
    return sorted((text for text in scores if scores[text] >= 0.7), key=lambda text: -scores[text])[:_MAX_NEAREST]


def quoted(name: object) -> str:
    return json.dumps(name[:_MAX_TEXT], ensure_ascii=False) if isinstance(name, str) else str(name)[:_MAX_TEXT]


def listed(names: Iterable[object], most: int = _MAX_LISTED) -> str:
    first = list(islice(names, most + 1))
    return ", ".join([*map(quoted, first[:most]), *["…"] * (len(first) > most)])


def frames_in(namespace: dict[str, Any]) -> dict[str, Any]:
    """The pandas frames, each once, the newest first."""
    found: dict[int, str] = {}
    for name, value in reversed(list(namespace.items())) if "pandas" in sys.modules else ():
        if is_exactly(value, "pandas", "DataFrame") and not name.startswith("_"):
            found.setdefault(id(value), name)
    return {name: namespace[name] for name in found.values()}
