"""Draws an Office chart with matplotlib."""

from __future__ import annotations

import io
import math
import re
import textwrap
from collections import Counter
from dataclasses import dataclass
from typing import Any
from xml.etree.ElementTree import Element

import matplotlib
import numpy as np
from matplotlib.figure import Figure
from matplotlib.font_manager import get_font_names
from matplotlib.ticker import FuncFormatter, MaxNLocator, MultipleLocator

from .chart_markup import Cells, ChartMarkup, NotDrawn, at, first, is_on, setting
from .number_formats import formatted
from .package import local_name

_NARROWING = 0.86  # DejaVu Sans is that much wider than Office's fonts.
_MOST_SHAPES = 2000
_LONGEST_SIDE = 1600
_LEGEND_PLACES = {"t": "outside upper center", "b": "outside lower center", "l": "outside left center"}
_MARKERS = {"none": "", "square": "s", "diamond": "D", "triangle": "^", "x": "x", "plus": "+", "star": "*"}


def chart_picture(markup: ChartMarkup, width: float, height: float, is_on_slide: bool, notes: Counter[str]) -> bytes:
    """A PNG for a frame of that many pixels."""
    width, height = max(width, 48), max(height, 48)
    asian = [name for name in sorted(get_font_names()) if re.search("Sans CJK|YaHei|Hiragino Sans", name)]
    with matplotlib.rc_context({"text.parse_math": False, "font.family": ["DejaVu Sans", *asian[:1]]}):
        dots = 96 * min(2, _LONGEST_SIDE / max(width, height))
        figure = Figure((width / 96, height / 96), dots, layout="constrained", linewidth=2)
        figure.get_layout_engine().set(w_pad=0.1, h_pad=0.1)
        figure.set_facecolor(markup.colour(markup.space, "spPr") or ("none" if is_on_slide else "white"))
        figure.set_edgecolor("none" if is_on_slide else "#BFBFBF")
        picture = io.BytesIO()
        try:
            _Chart(markup, figure, 18 if is_on_slide else 10).draw()
            figure.savefig(picture, format="png")
        except (NotDrawn, ValueError, IndexError, OverflowError):
            notes["charts"] += 1
            figure.clear()
            figure.set(facecolor="#EEEEEE", edgecolor="#BFBFBF")
            picture = io.BytesIO()
            figure.savefig(picture, format="png")
    if any(markup.space.find(f".//{{*}}{name}") is not None for name in ("trendline", "errBars", "dTable")):
        notes["chart_parts"] += 1
    return picture.getvalue()


@dataclass
class _Series:
    element: Element
    name: str
    categories: Cells
    values: Cells
    colour: str
    labels: Element


class _Chart:
    def __init__(self, markup: ChartMarkup, figure: Any, size: float) -> None:
        self._markup = markup
        self._figure = figure
        self._chart = first(at(markup.space, "chart"))
        self._area = first(at(self._chart, "plotArea"))
        self._size, self._colour = markup.lettering(markup.space, size, "#262626")
        self._keys: list[tuple[Any, str]] = []

    def draw(self) -> None:
        plots = [each for each in self._area if local_name(each.tag).endswith("Chart")]
        axes_by_id: dict[str, Any] = {}
        names: list[str] = []
        for plot in plots:
            kind = re.sub("(3D)?Chart", "", local_name(plot.tag))
            series = [self._series(plot, each, kind) for each in plot.findall("{*}ser")]
            names += [each.name for each in series]
            if kind in ("pie", "doughnut"):
                self._pie(self._figure.add_subplot(), plot, series if kind == "doughnut" else series[:1], kind)
                continue
            if kind not in ("bar", "line", "area", "scatter", "bubble") or not series:
                raise NotDrawn
            across, up = (each.get("val", "") for each in plot.findall("{*}axId")[:2])
            lies = setting(plot, "barDir") == "bar"
            is_new = up not in axes_by_id
            if is_new:
                main = next(iter(axes_by_id.values()), None)
                axes_by_id[up] = self._figure.add_subplot() if not main else main.twiny() if lies else main.twinx()
            axes = axes_by_id[up]
            has_categories = kind not in ("scatter", "bubble")
            (self._by_category if has_categories else self._scatter)(axes, plot, series, kind)
            if is_new:
                is_share = setting(plot, "grouping") == "percentStacked"
                self._dress(axes, "x" if lies else "y", up, "0%" if is_share else series[0].values.code)
            if is_new and len(axes_by_id) == 1:
                self._dress(axes, "y" if lies else "x", across, None if has_categories else series[0].categories.code)
                if has_categories:
                    self._name_categories(axes, lies, series)
        if not names:
            raise NotDrawn
        self._title_and_legend(names)

    def _font(self, holder: Element | None, factor: float = 1) -> dict[str, Any]:
        size, colour = self._markup.lettering(holder, self._size * factor, self._colour)
        return {"size": size * _NARROWING, "color": colour}

    def _series(self, plot: Element, element: Element, kind: str) -> _Series:
        markup, number = self._markup, int(setting(element, "idx", "0"))
        values = markup.cells(first(at(element, "val"), at(element, "yVal")))
        categories = markup.cells(first(at(element, "cat"), at(element, "xVal")))
        colour = markup.colour(element, "spPr/ln" if kind in ("line", "scatter") else "spPr") or markup.accent(number)
        labels = first(at(element, "dLbls"), at(plot, "dLbls"))
        if len(values.values) * len(plot.findall("{*}ser")) > _MOST_SHAPES and kind in ("bar", "pie", "doughnut"):
            raise NotDrawn
        return _Series(element, markup.words(element) or f"Series{number + 1}", categories, values, colour, labels)

    def _point_colours(self, series: _Series, varies: bool) -> list[str]:
        points = series.element.findall("{*}dPt")
        own = {int(setting(each, "idx", "0")): self._markup.colour(each, "spPr") for each in points}
        varies = varies and not self._markup.colour(series.element, "spPr")
        usual = (self._markup.accent(n) if varies else series.colour for n in range(len(series.values.values)))
        return [own.get(number) or colour for number, colour in enumerate(usual)]

    def _label_texts(self, series: _Series, is_pie: bool = False) -> list[str]:
        labels, numbers = series.labels, series.values.numbers()[:_MOST_SHAPES]
        code = first(at(labels, "numFmt")).get("formatCode", "")
        total = np.nansum(np.abs(numbers)) or 1
        shares = is_pie and is_on(labels, "showPercent")
        parts = [
            [series.name] * len(numbers) if is_on(labels, "showSerName") else [],
            series.categories.texts() if is_on(labels, "showCatName") else [],
            Cells(series.values.values, code if code and not shares else series.values.code).texts()
            if is_on(labels, "showVal")
            else [],
            [formatted(abs(each) / total, code if "%" in code else "0%") for each in np.nan_to_num(numbers)]
            if shares
            else [],
        ]
        return [
            "" if math.isnan(value) else "\n".join(part[number] for part in parts if number < len(part))
            for number, value in enumerate(numbers)
        ]

    def _label_points(self, axes: Any, series: _Series, xs: Any, ys: Any) -> None:
        font = self._font(series.labels)
        for text, x, y in zip(self._label_texts(series), xs, ys):
            if text:
                axes.annotate(text, (x, y), (0, 4), textcoords="offset points", ha="center", **font)

    def _line(self, axes: Any, series: _Series, xs: Any, ys: Any, marker: str) -> Any:
        element, markup = series.element, self._markup
        symbol = setting(element, "marker/symbol")
        usual = series.colour if series.colour != "none" else markup.accent(int(setting(element, "idx", "0")))
        dot = markup.colour(element, "marker/spPr") or usual
        (line,) = axes.plot(
            xs,
            ys,
            "-" if setting(element, "spPr/ln/prstDash", "solid") == "solid" else "--",
            color=series.colour,
            linewidth=float(first(at(element, "spPr/ln")).get("w", 28575)) / 12700,
            marker=_MARKERS.get(symbol, "o") if symbol else marker,
            markersize=float(setting(element, "marker/size", "5")),
            markerfacecolor=dot,
            markeredgecolor=dot,
        )
        return line

    def _by_category(self, axes: Any, plot: Element, all_series: list[_Series], kind: str) -> None:
        count = max(len(each.values.values) for each in all_series)
        table = np.array([(each.values.numbers() + [math.nan] * count)[:count] for each in all_series])
        grouping = setting(plot, "grouping")
        stacks = grouping in ("stacked", "percentStacked")
        if grouping == "percentStacked":
            totals = np.nansum(np.abs(table), axis=0)
            table /= np.where(totals, totals, 1)
        abreast = 1 if stacks else len(all_series)
        width = 1 / (abreast + float(setting(plot, "gapWidth", "150")) / 100)
        places, above, below = np.arange(count), np.zeros(count), np.zeros(count)
        for number, (series, values) in enumerate(zip(all_series, table)):
            falls = (values < 0) & (kind == "bar")
            base = np.where(falls, below, above)
            if stacks:
                below = below + np.where(falls, values, 0)
                above = above + np.where(falls, 0, np.nan_to_num(values))
            if kind == "bar":
                shift = 0 if stacks else (number - (abreast - 1) / 2) * width
                colours = self._point_colours(series, len(all_series) == 1 and is_on(plot, "varyColors"))
                draw = axes.barh if setting(plot, "barDir") == "bar" else axes.bar
                key = draw(places + shift, np.nan_to_num(values), width, base, color=colours or series.colour)
                if any(texts := self._label_texts(series)):
                    is_inside = stacks or setting(series.labels, "dLblPos") in ("ctr", "inEnd", "inBase")
                    place = "center" if is_inside else "edge"
                    texts += [""] * (count - len(texts))
                    axes.bar_label(
                        key, texts, label_type=place, padding=2 * (not is_inside), **self._font(series.labels)
                    )
                    axes.margins(0.1)
            elif kind == "area":
                key = axes.fill_between(places, base, base + np.nan_to_num(values), color=series.colour, linewidth=0)
                key.sticky_edges.y.append(0)
            else:
                key = self._line(axes, series, places, base + values, "o" if is_on(plot, "marker") else "")
            if kind != "bar":
                self._label_points(axes, series, places, base + values)
            self._keys.append((key, series.name))

    def _scatter(self, axes: Any, plot: Element, all_series: list[_Series], kind: str) -> None:
        sizes = [self._markup.cells(at(each.element, "bubbleSize")).numbers() for each in all_series]
        largest = max((size for each in sizes for size in each if size > 0), default=1)
        for series, areas in zip(all_series, sizes):
            ys, xs = series.values.numbers(), series.categories.numbers()
            if not xs or any(isinstance(each, str) for each in series.categories.values):
                xs = [float(number + 1) for number in range(len(ys))]
            xs, ys = xs[: len(ys)], ys[: len(xs)]
            if kind == "bubble":
                widest = min(self._figure.get_size_inches()) * 72 / 6
                key = axes.scatter(xs, ys, np.array(areas) / largest * widest**2, series.colour, alpha=0.8)
                axes.margins(0.2)
            else:
                key = self._line(axes, series, xs, ys, "o")
            self._label_points(axes, series, xs, ys)
            self._keys.append((key, series.name))

    def _pie(self, axes: Any, plot: Element, rings: list[_Series], kind: str) -> None:
        hole = float(setting(plot, "holeSize", "50")) / 100 if kind == "doughnut" else 0
        width = (1 - hole) / max(len(rings), 1)
        for number, series in enumerate(rings):
            radius = hole + (number + 1) * width
            is_outside = setting(series.labels, "dLblPos") == "outEnd"
            wedges, *_ = axes.pie(
                np.abs(np.nan_to_num(series.values.numbers())),
                labels=self._label_texts(series, True),
                colors=self._point_colours(series, True),
                radius=radius,
                labeldistance=1.2 if is_outside else 1 - width / radius * (0.5 if hole else 0.35),
                startangle=90 - float(setting(plot, "firstSliceAng", "0")),
                counterclock=False,
                wedgeprops={"width": width, "edgecolor": "white"},
                textprops={"ha": "center", **self._font(series.labels)},
            )
            self._keys = list(zip(wedges, series.categories.texts() or map(str, range(1, len(wedges) + 1))))

    def _dress(self, axes: Any, side: str, axis_id: str, code: str | None) -> None:
        """`code` is the format of its numbers, and None for an axis of categories."""
        axis = getattr(axes, f"{side}axis")
        candidates = (each for each in self._area if local_name(each.tag).endswith("Ax"))
        element = first(*(each for each in candidates if setting(each, "axId") == axis_id))
        axes.set(facecolor=self._markup.colour(self._area, "spPr") or "none", axisbelow=True)
        axes.spines[["top", "right"]].set_visible(False)
        axes.spines[:].set_color("#A6A6A6")
        font = self._font(element)
        axis.set_tick_params(which="both", length=0, labelsize=font["size"], labelcolor=font["color"])
        if at(element, "majorGridlines") is not None:
            axis.grid(color=self._markup.colour(element, "majorGridlines/spPr/ln") or "#D0D0D0", linewidth=0.75)
        if code is not None:
            self._scale(axes, side, element, code)
        axis.set_inverted(setting(element, "scaling/orientation") == "maxMin")
        if is_on(element, "delete") or setting(element, "tickLblPos") == "none":
            axis.set_tick_params(label1On=False, label2On=False)
        if title := self._markup.words(at(element, "title")):
            axis.set_label_text(title, **self._font(at(element, "title")))

    def _scale(self, axes: Any, side: str, element: Element, code: str) -> None:
        axis, set_limits = getattr(axes, f"{side}axis"), getattr(axes, f"set_{side}lim")
        least, most = axis.get_data_interval()
        if base := setting(element, "scaling/logBase"):
            getattr(axes, f"set_{side}scale")("log", base=float(base))
        else:
            axis.set_major_locator(MaxNLocator("auto", steps=[1, 2, 5, 10]))
            if 0 <= least < most * 5 / 6:  # Excel's rule for starting at zero.
                set_limits(0, None)
        set_limits(*(float(end) if (end := setting(element, f"scaling/{name}")) else None for name in ("min", "max")))
        unit = float(setting(element, "majorUnit", "0"))
        if not base and unit * 100 > np.ptp(axis.get_view_interval()):
            axis.set_major_locator(MultipleLocator(unit))
        stated = first(at(element, "numFmt"))
        if stated.get("sourceLinked") not in ("1", "true"):
            code = stated.get("formatCode", code)
        axis.set_major_formatter(FuncFormatter(lambda value, _: formatted(round(value, 12), code)))

    def _name_categories(self, axes: Any, lies: bool, all_series: list[_Series]) -> None:
        count = max(len(each.values.values) for each in all_series)
        names = all_series[0].categories.texts() or [str(number + 1) for number in range(count)]
        names = [name[:40] for name in names] + [""] * (count - len(names))
        axis = axes.yaxis if lies else axes.xaxis
        size = axis.get_major_ticks(1)[0].label1.get_size()
        room = self._figure.get_size_inches()[int(lies)] * 72 * 0.7
        letters = int(room / max(len(names), 1) / size / 0.6)
        slants = not lies and (letters < 2 or any(len(word) > letters for name in names for word in name.split()))
        if not lies and not slants:
            names = [textwrap.fill(name, letters) for name in names]
        step = max(1, math.ceil(len(names) * size * (1.2 if lies else 1.6) / room))
        turn = {"rotation": 45, "ha": "right", "rotation_mode": "anchor"} if slants else {}
        axis.set_ticks(range(0, len(names), step), names[::step], **turn)
        ends = (-0.5, len(names) - 0.5)
        (axes.set_ylim if lies else axes.set_xlim)(ends[::-1] if axis.get_inverted() else ends)

    def _title_and_legend(self, names: list[str]) -> None:
        title, legend = at(self._chart, "title"), at(self._chart, "legend")
        is_automatic = len(names) == 1 and (title is not None or setting(self._chart, "autoTitleDeleted") == "0")
        if words := self._markup.words(title) or (names[0] if is_automatic else ""):
            self._figure.axes[0].set_title(words, weight="bold", wrap=True, **self._font(title, 1.2))
        if legend is not None and self._keys:
            side, font, keys = setting(legend, "legendPos", "r"), self._font(legend), self._keys[:40]
            self._figure.legend(
                *zip(*keys),
                loc=_LEGEND_PLACES.get(side, "outside right center"),
                ncols=min(len(keys), 4) if side in ("t", "b") else 1,
                frameon=False,
                fontsize=font["size"],
                labelcolor=font["color"],
                handlelength=1.2,
            )
