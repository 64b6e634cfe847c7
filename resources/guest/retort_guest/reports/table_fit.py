"""Fits a table to the page: by wrapping its text, then with smaller type, and last as several tables."""

from __future__ import annotations

import unicodedata
from dataclasses import dataclass

from .blocks import Cell, Table, text_of

PADDING = 4.0
_SIZES = (9.5, 8.0)
_BOLD = 1.2
_LONGEST_WORD = 14.0  # In ems. A longer one is broken.


@dataclass
class FittedTable:
    rows: list[list[Cell]]
    widths: list[float]
    size: float


def _ems(text: str) -> float:
    """On the wide side, since the font is the reader's."""
    return sum(
        1.0 if unicodedata.east_asian_width(letter) in "WF" or letter in "MWmw%" else 0.72 if letter.isupper() else 0.6
        for letter in text
    )


def _needs(table: Table, size: float) -> list[tuple[float, float]]:
    """For each column, the least width and the one at which nothing wraps."""
    needs = []
    for column in zip(*table.rows):
        texts = [text_of(cell.spans) for cell in column]
        # A number is never broken, even at the spaces between its thousands.
        numbers = [text for text, cell in zip(texts[1:], column[1:]) if cell.align == "right" and len(text) <= 30]
        words = [min(_ems(word), _LONGEST_WORD) for text in texts for word in text.split()]
        words += [_BOLD * min(_ems(word), _LONGEST_WORD) for word in texts[0].split()]
        least = max([1.0, *words, *map(_ems, numbers)])
        whole = max([least, _BOLD * _ems(texts[0]), *(_ems(line) for text in texts for line in text.split("\n"))])
        needs.append((least * size + 2 * PADDING, whole * size + 2 * PADDING))
    return needs


def _widths(needs: list[tuple[float, float]], room: float) -> list[float]:
    least, whole = (sum(each) for each in zip(*needs))
    if whole <= room:
        return [wanted + min((room - whole) / len(needs), 24) for _, wanted in needs]
    if least >= room:
        return [needed * room / least for needed, _ in needs]
    # Short columns get all that they want before long ones get more.
    widths = [needed for needed, _ in needs]
    order = sorted(range(len(needs)), key=lambda place: needs[place][1] - needs[place][0])
    for done, place in enumerate(order):
        widths[place] = min(needs[place][1], widths[place] + (room - sum(widths)) / (len(needs) - done))
    return widths


def fit_table(table: Table, room: float) -> list[FittedTable]:
    """Each part of a table that had to be divided repeats the first columns, which name the rows."""
    for size in _SIZES:
        needs = _needs(table, size)
        if sum(needed for needed, _ in needs) <= room:
            return [FittedTable(table.rows, _widths(needs, room), size)]
    second_is_text = len(needs) > 2 and table.rows[-1][1].align != "right" and needs[0][0] + needs[1][0] < room / 2
    names = [0, 1] if second_is_text else [0]
    parts = [list(names)]
    for place in range(len(names), len(needs)):
        if parts[-1] != names and sum(needs[each][0] for each in [*parts[-1], place]) > room:
            parts.append(list(names))
        parts[-1].append(place)
    return [
        FittedTable([[row[at] for at in part] for row in table.rows], _widths([needs[at] for at in part], room), size)
        for part in parts
    ]
