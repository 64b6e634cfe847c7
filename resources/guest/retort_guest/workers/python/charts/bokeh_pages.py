"""Bokeh's plots as pages, with those parts of its own JavaScript that they need."""

from __future__ import annotations

import json
from collections.abc import Sequence
from typing import Any

from ..channel import Channel
from . import page

_DRAW = "await Bokeh.embed.embed_item(given, 'chart');"


def _account(layout: Any) -> str:
    from bokeh.models import GlyphRenderer, Plot

    plots = sorted(layout.select({"type": Plot}), key=lambda plot: (len(plot.id), plot.id))
    glyphs = []
    for renderer in (each for plot in plots for each in plot.renderers if isinstance(each, GlyphRenderer)):
        length = max(map(len, getattr(renderer.data_source, "data", {}).values()), default=None)
        size = "" if length is None else f" ({page.counted(length, 'point')})"
        glyphs.append(type(renderer.glyph).__name__.lower() + size)
    titles = [title for plot in plots if (title := getattr(plot.title, "text", plot.title))]
    return page.account("Bokeh", ", ".join(map(str, titles)), glyphs if plots else [type(layout).__name__])


def _bundle(channel: Channel, shown: Any) -> page.Bundle:
    from bokeh.embed import json_item
    from bokeh.embed.bundle import bundle_for_objs_and_resources
    from bokeh.io import curdoc
    from bokeh.models import Column
    from bokeh.resources import INLINE

    layout = Column(children=list(shown)) if isinstance(shown, Sequence) else shown
    libraries = [page.library(channel, script) for script in bundle_for_objs_and_resources([layout], INLINE).js_raw]
    given = json.dumps(json_item(layout, theme=curdoc().theme))
    return page.bundle(_account(layout), libraries, given, _DRAW)


def adapt_show(module: Any, channel: Channel) -> None:
    def show(shown: Any, state: Any, *_: Any, **__: Any) -> None:
        if state.file:
            module.save(shown, state=state)
        page.show(_bundle(channel, shown))

    module._show_with_state = show


def adapt_models(module: Any, channel: Channel) -> None:
    from bokeh.model import Model

    module.LayoutDOM._repr_mimebundle_ = lambda self, *_, **__: _bundle(channel, self)
    Model._repr_html_ = lambda self: None  # A list of properties, which its script would make a page.
