"""Plotly's figures as pages, with the JavaScript that comes in its package."""

from __future__ import annotations

from functools import cache
from typing import Any

from ..channel import Channel
from . import page

_DRAW = """
    const many = given.data.filter(trace => /^scatter(polar)?gl$/.test(trace.type));
    if (many.length && !document.createElement("canvas").getContext("webgl"))
        for (const trace of many) trace.type = trace.type.slice(0, -2);
    const config = {responsive: true, scrollZoom: true, displaylogo: false, showSendToCloud: false, ...given.config};
    await Plotly.newPlot(chart, {...given, config});
"""
_ITEM_SIZES = {"f8": 8, "f4": 4, "i4": 4, "u4": 4, "i2": 2, "u2": 2}


@cache
def _script() -> str:
    from plotly.offline import get_plotlyjs

    return str(get_plotlyjs())


def _length(values: Any) -> int | None:
    """Plotly packs an array of numbers as base64."""
    if not isinstance(values, dict):
        return len(values) if hasattr(values, "__len__") and not isinstance(values, str) else None
    packed = values.get("bdata", "").rstrip("=")
    return None if "shape" in values else len(packed) * 3 // 4 // _ITEM_SIZES.get(values.get("dtype", ""), 1)


def _describe_trace(trace: dict[str, Any]) -> str:
    kind = trace.get("type", "scatter")
    if kind in ("scatter", "scattergl"):
        kind = "line" if "lines" in trace.get("mode", "") else "scatter"
    name = f' "{page.short(trace["name"])}"' if trace.get("name") else ""
    is_grid = kind in ("heatmap", "contour", "surface", "image")
    lengths = [_length(trace[key]) for key in ("x", "y", "values", "r", "lat", "locations") if key in trace]
    length = None if is_grid else next((each for each in lengths if each is not None), None)
    return f"{kind}{name}" + ("" if length is None else f" ({page.counted(length, 'point')})")


def _title(holder: dict[str, Any]) -> Any:
    title = holder.get("title")
    return title.get("text") if isinstance(title, dict) else title


def _account(figure: dict[str, Any]) -> str:
    layout = figure.get("layout", {})
    titles = {axis: _title(layout.get(axis + "axis", {})) for axis in "xy"}
    facts = [f"{axis}: {page.short(title)}" for axis, title in titles.items() if title]
    if figure.get("frames"):
        facts.append(page.counted(len(figure["frames"]), "frame"))
    return page.account("Plotly", _title(layout), [_describe_trace(trace) for trace in figure.get("data", [])], facts)


def _bundle(channel: Channel, figure: Any, validate: bool = True, **options: Any) -> page.Bundle:
    from plotly.io._utils import validate_coerce_fig_to_dict
    from plotly.io.json import to_json_plotly

    given = {"data": [], **validate_coerce_fig_to_dict(figure, validate), "config": options.get("config") or {}}
    sizes = {side: options[side] for side in ("width", "height") if isinstance(options.get(side), (int, float))}
    given["layout"] = {**given.get("layout", {}), **sizes}
    style = "" if given["layout"].get("height") else "#chart { height: 100vh }"
    return page.bundle(_account(given), [page.library(channel, _script())], to_json_plotly(given), _DRAW, style)


def adapt_figures(module: Any, channel: Channel) -> None:
    module.BaseFigure._repr_mimebundle_ = lambda self, *_, **__: _bundle(channel, self)
    del module.BaseFigure._ipython_display_  # It would keep a figure from being the cell's value.


def adapt_show(module: Any, channel: Channel) -> None:
    def show(fig: Any, renderer: Any = None, validate: bool = True, **options: Any) -> None:
        # Whichever renderer the code names, there is no browser or notebook to run it.
        page.show(_bundle(channel, fig, validate, **options))

    show.__doc__ = module.show.__doc__
    module.show = show
