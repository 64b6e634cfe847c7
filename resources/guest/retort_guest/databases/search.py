"""Finds tables by part of a name, or by the words of a whole question."""

from __future__ import annotations

import math
import re
from typing import Any

Table = dict[str, Any]
# By SCHEMA.TABLE: each column's name, and that and its comment in lower case.
Columns = dict[str, list[tuple[str, str]]]

_MOST_WORDS = 40
_MOST_MATCHING_COLUMNS = 5
_FILLERS = """all and any are can did does each find for from give has have how into its list many most much not our
    per please show table tell than that the their them then there these this was were what when where which
    who why with you"""


def _stems(text: str) -> list[str]:
    """So that "categories" and "orders" find category and order_id. A short word counts only in a short text."""
    words = re.findall(r"[^\W_]+", text)
    if len(words) > 2:
        words = [word for word in words if word not in _FILLERS.split() and not (word.isalpha() and _is_short(word))]
    stems = (re.sub(r"(?<=...)(ies|y|(?<=[sx])es|s)$", "", word) for word in words)
    return list(dict.fromkeys(stems))[:_MOST_WORDS] or [text]


def _is_short(word: str) -> bool:
    return word.isascii() and len(word) < 3


def ranked(tables: list[Table], columns: Columns, text: str) -> list[Table]:
    """Those with any of the words. A rare word counts for more, and most in a table's own name, if that is short."""
    text = text.strip().casefold()
    stems = _stems(text)
    own = [columns.get(f"{table['schema']}.{table['name']}".lstrip("."), []) for table in tables]
    names = [table["name"].casefold() for table in tables]
    rests = [
        " ".join([f"{table['schema']} {table['comment']}".casefold(), *(words for _, words in listed)])
        for table, listed in zip(tables, own)
    ]
    spelled = set(re.findall(r"\w+", text))
    scores = [1000.0 if name == text else 10.0 if "_" in name and name in spelled else 0.0 for name in names]
    for stem in stems:
        hits = [2 + len(stem) / len(name) if stem in name else float(stem in rest) for name, rest in zip(names, rests)]
        rarity = math.log(1 + len(tables) / (1 + sum(map(bool, hits))))
        scores = [score + hit * rarity for score, hit in zip(scores, hits)]

    def with_columns(at: int) -> Table:
        matching = [name for name, words in own[at] if any(stem in words for stem in stems)]
        return {**tables[at], "matching_columns": matching[:_MOST_MATCHING_COLUMNS]}

    return [with_columns(at) for at in sorted(range(len(tables)), key=lambda at: -scores[at]) if scores[at] > 0]
