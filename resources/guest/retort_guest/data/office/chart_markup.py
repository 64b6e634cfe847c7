"""Reads the series, colours and words of a chart's XML, which is the same on a slide and on a sheet."""

from __future__ import annotations

import colorsys
import math
from collections.abc import Callable
from dataclasses import dataclass
from xml.etree.ElementTree import Element

from .number_formats import formatted
from .package import local_name

MOST_POINTS = 50_000
_NOTHING = Element("nothing")
_ALIASES = {"tx1": "dk1", "bg1": "lt1", "tx2": "dk2", "bg2": "lt2"}

Value = str | float | None
Theme = dict[str, str]  # "accent1" is "#4F81BD".


class NotDrawn(Exception):
    """The chart is of a kind, or a size, that the preview leaves out."""


@dataclass
class Cells:
    values: list[Value]
    code: str = "General"

    def numbers(self) -> list[float]:
        return [value if isinstance(value, float) else math.nan for value in self.values]

    def texts(self) -> list[str]:
        return [formatted(value, self.code) if isinstance(value, float) else value or "" for value in self.values]


Lookup = Callable[[str], Cells | None]  # Takes a reference such as Sales!$B$2:$B$9.


def at(element: Element | None, path: str) -> Element | None:
    return None if element is None else element.find("/".join(f"{{*}}{step}" for step in path.split("/")))


def first(*elements: Element | None) -> Element:
    return next((each for each in elements if each is not None), _NOTHING)


def setting(element: Element | None, path: str, fallback: str = "") -> str:
    return first(at(element, path)).get("val", fallback)


def is_on(element: Element | None, path: str) -> bool:
    return at(element, path) is not None and setting(element, path, "1") in ("1", "true")


def theme_of(root: Element) -> Theme:
    scheme = first(at(root, "themeElements/clrScheme"))
    return {local_name(each.tag): "#" + each[0].get("lastClr", each[0].get("val", "")) for each in scheme if len(each)}


def lightened(colour: str, factor: float, offset: float) -> str:
    hue, light, saturation = colorsys.rgb_to_hls(*(part / 255 for part in bytes.fromhex(colour[1:])))
    parts = colorsys.hls_to_rgb(hue, min(1, max(0, light * factor + offset)), saturation)
    return "#" + bytes(round(part * 255) for part in parts).hex()


class ChartMarkup:
    def __init__(self, space: Element, theme: Theme, lookup: Lookup | None = None) -> None:
        self.space = space
        self._theme = theme
        self._lookup = lookup
        self._points = 0

    def cells(self, holder: Element | None) -> Cells:
        """What the sheet has now, or else what the chart remembers."""
        holder = first(holder)
        reference = holder.findtext("*/{*}f")
        cells = (self._lookup(reference) if self._lookup and reference else None) or _remembered(holder)
        self._points += len(cells.values)
        if self._points > 2 * MOST_POINTS:
            raise NotDrawn
        return cells

    def words(self, holder: Element | None) -> str:
        """Of a title, or of a series."""
        text = first(at(holder, "tx"))
        lines = ["".join(run.text or "" for run in line.iterfind(".//{*}t")) for line in text.iterfind(".//{*}p")]
        return ("\n".join(lines) or text.findtext("{*}v") or " ".join(self.cells(text).texts()))[:200]

    def colour(self, holder: Element | None, path: str) -> str:
        """Of the fill at that path: "none" for no fill, and empty where nothing is said."""
        if at(holder, f"{path}/noFill") is not None:
            return "none"
        colour = first(*first(at(holder, f"{path}/solidFill"), at(holder, f"{path}/gradFill/gsLst/gs")))
        name = colour.get("val", "")
        base = f"#{name}" if local_name(colour.tag) == "srgbClr" else self._theme.get(_ALIASES.get(name, name), "")
        factor, offset = float(setting(colour, "lumMod", "100000")), float(setting(colour, "lumOff", "0"))
        return base and lightened(base, factor / 1e5, offset / 1e5)

    def accent(self, number: int) -> str:
        colour = self._theme.get(f"accent{number % 6 + 1}", "#4472C4")
        return lightened(colour, *((1, 0), (0.6, 0), (0.6, 0.4))[number // 6 % 3])

    def lettering(self, holder: Element | None, size: float, colour: str) -> tuple[float, str]:
        """The size in points and the colour of a part's text, where they differ from those given."""
        for path in "txPr/p/pPr/defRPr", "tx/rich/p/pPr/defRPr", "tx/rich/p/r/rPr":
            size = float(first(at(holder, path)).get("sz", size * 100)) / 100
            colour = self.colour(holder, path) or colour
        return min(max(size, 4), 72), colour


def _remembered(holder: Element) -> Cells:
    points = first(holder.find(".//{*}lvl"), holder).findall(".//{*}pt")
    count = max((int(point.get("idx", 0)) + 1 for point in points), default=0)
    if count > MOST_POINTS:
        raise NotDrawn
    is_numeric = first(holder.find(".//{*}numCache"), holder.find("{*}numLit")) is not _NOTHING
    values: list[Value] = [None] * count
    for point in points:
        text = point.findtext("{*}v", "")
        values[int(point.get("idx", 0))] = _number(text) if is_numeric else text
    return Cells(values, holder.findtext(".//{*}formatCode") or "General")


def _number(text: str) -> Value:
    try:
        return float(text) if math.isfinite(float(text)) else None
    except ValueError:
        return text
