"""Describes a pandas Styler as a table, with its formats, its caption and its colours, and without what it hides."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterator
from itertools import chain, islice
from typing import Any

from pandas.io.formats._color_data import CSS4_COLORS

from . import html_text, tables

Css = list[tuple[str, Any]]


def _colour(css: str) -> str:
    """As #rrggbb. One that is partly clear is mixed with white."""
    css = css.lower().removesuffix("!important").strip()
    if css in CSS4_COLORS:
        return f"#{CSS4_COLORS[css].lower()}"
    if re.fullmatch(r"#([0-9a-f]{3,4}|[0-9a-f]{6}|[0-9a-f]{8})", css):
        digits = css[1:] if len(css) > 5 else "".join(digit * 2 for digit in css[1:])
        red, green, blue, opacity = (*map(float, bytes.fromhex(digits)), 255.0)[:4]
        opacity /= 255
    elif re.fullmatch(r"rgba?\(\s*(\d*\.?\d+[,\s/]+){2,3}\d*\.?\d+\s*\)", css):
        red, green, blue, opacity = (*map(float, re.findall(r"[\d.]+", css)), 1.0)[:4]
    else:
        return ""
    opacity = min(opacity, 1)
    mixed = (round(min(part, 255) * opacity + 255 * (1 - opacity)) for part in (red, green, blue))
    return "#" + bytes(mixed).hex() if opacity else ""


def _style(css: Css) -> tuple[str, str, bool]:
    """The text's colour, the background, and whether it is bold."""
    rules = {name.strip().lower(): str(value).strip() for name, value in css}
    background = rules.get("background-color") or rules.get("background", "")
    is_bold = rules.get("font-weight") in ("bold", "bolder", "600", "700", "800", "900")
    return _colour(rules.get("color", "")), _colour(background), is_bold


def _text(formatter: Callable[[Any], object], value: object) -> str:
    """A format may give HTML, but a value's own text stays as it is."""
    text = tables.cell_text(formatter(value))
    return html_text.words(text) if text != value and re.search("[<&]", text) else text


def _shown(hidden: list[bool]) -> list[int]:
    return [level for level, is_hidden in enumerate(hidden) if not is_hidden]


def _label_at(index: Any, place: int, level: int) -> object:
    return index[place][level] if index.nlevels > 1 else index[place]


def _parts(styler: Any) -> list[Any]:
    return [styler, *chain.from_iterable(map(_parts, getattr(styler, "concatenated", ())))]


def _rows(styler: Any, levels: list[int], columns: list[int]) -> Iterator[list[tuple[str, Css]]]:
    styler._compute()
    hidden = set(styler.hidden_rows)
    for row in (row for row in range(len(styler.data)) if row not in hidden):
        cells = []
        for level in levels:
            text = _text(styler._display_funcs_index[row, level], _label_at(styler.index, row, level))
            cells.append((text, styler.ctx_index.get((row, level), [])))
        for column in columns:
            text = _text(styler._display_funcs[row, column], styler.data.iloc[row, column])
            cells.append((text, styler.ctx.get((row, column), [])))
        yield cells


def describe(styler: Any) -> dict[str, Any]:
    levels = _shown(styler.hide_index_)
    hidden = set(styler.hidden_columns)
    all_columns = [column for column in range(len(styler.columns)) if column not in hidden]
    columns = all_columns[: tables.MAX_COLUMNS - len(levels)]
    names = [tables.label(styler.index.names[level]) * (not styler.hide_index_names) for level in levels]
    for column in columns:
        texts = (
            _text(styler._display_funcs_columns[level, column], _label_at(styler.columns, column, level))
            for level in _shown(styler.hide_columns_)
        )
        names.append(" ".join(texts).strip())

    count = sum(len(part.data) - len(set(part.hidden_rows)) for part in _parts(styler))
    all_rows = chain.from_iterable(_rows(part, levels, columns) for part in _parts(styler))
    rows = list(islice(all_rows, tables.rows_to_show(count, len(names), tables.MAX_ROWS, tables.MAX_ROWS)))
    table = tables.make(names, [[text for text, _ in row] for row in rows], count, len(levels) + len(all_columns))
    caption = styler.caption[0] if isinstance(styler.caption, (tuple, list)) else styler.caption
    styles = [
        (row, column, *style)
        for row, cells in enumerate(rows)
        for column, (_, css) in enumerate(cells)
        if css and any(style := _style(css))
    ]
    head = styler.data.iloc[: tables.MAX_ROWS]
    values = [*map(head.index.get_level_values, levels), *(head.iloc[:, column] for column in columns)]
    return table | {
        "index_columns": len(levels),
        "text_columns": [place for place, column in enumerate(values) if tables.holds_text(column)],
        "caption": html_text.words(str(caption or "")),
        # Never empty: that is how a report knows to keep the formats.
        "styles": styles or [(0, len(names) - 1, "", "", False)],
    }
