"""Numbers as a spreadsheet's format shows them. IronCalc does the work; this mends where it differs from Excel."""

from __future__ import annotations

import re
from decimal import ROUND_HALF_UP, Context, Decimal
from functools import cache
from typing import Any

_LITERALS = re.compile(r'"[^"]*"|[\\_*].|\[[^\]]*\]')
_SECTION = re.compile(r'(?:^|;)((?:"[^"]*"|\\.|[^;])*)')
_COLOURS = {"red": "#FF0000", "green": "#008000", "blue": "#0000FF", "white": "#FFFFFF", "magenta": "#FF00FF"}


def is_general(code: str) -> bool:
    return code.lower() in ("", "general", "@")


def is_date(code: str) -> bool:
    return not is_general(code) and bool(re.search("[dy]", _LITERALS.sub("", code), re.I))


def colour_of(value: float, code: str) -> str:
    """As in `0;[Red]-0`; else empty."""
    names = re.findall(r"\[(\w+)\]", _section(value, code))
    return next((_COLOURS[name.lower()] for name in names if name.lower() in _COLOURS), "")


def formatted(value: float, code: str) -> str:
    model = _model(code)
    model.update_cell_with_number(0, 1, 1, _rounded(value, code))
    text: str = model.get_formatted_cell_value(0, 1, 1)
    return formatted(value, "General") if text == "#VALUE!" and not is_general(code) else text


@cache
def _model(code: str) -> Any:
    import ironcalc

    known = re.sub(r"\[\$-[\w-]+\]", "", code)  # The language of a date.
    if known == "mm-dd-yy":  # Stands for the reader's own short date.
        known = "m/d/yyyy"
    if is_general(known) or "?/" in known:  # It gets fractions wrong.
        known = "general"
    model = ironcalc.create("formats", "en", "UTC", "en")
    model.set_cell_style(0, 1, 1, {**model.get_cell_style(0, 1, 1), "num_fmt": known})
    return model


def _section(value: float, code: str) -> str:
    sections = _SECTION.findall(code)
    wanted = 1 if value < 0 else 2 if value == 0 else 0
    return str(sections[wanted if wanted < len(sections) else 0])


def _rounded(value: float, code: str) -> float:
    """Excel rounds a half away from zero."""
    digits = _LITERALS.sub("", _section(value, code))
    found = re.search(r"[0#?](?:[0#?,]*[0#?])?(?:\.([0#?]*))?(,*)", digits)
    if not found or re.search(r"[a-z/]", digits, re.I) or re.search(r"\[[<>=]", code) or not abs(value) < 1e15:
        return value
    places = len(found[1] or "") + 2 * digits.count("%") - 3 * len(found[2])
    return float(Decimal(f"{value:.15g}").quantize(Decimal(1).scaleb(-min(places, 30)), ROUND_HALF_UP, Context(60)))
