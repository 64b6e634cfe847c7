"""What to change in each library as it is imported. The changes themselves are loaded only then."""

from __future__ import annotations

import importlib
import os

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

    from ..channel import Channel

_ADAPTERS = {
    "plotly.basedatatypes": ("plotly_pages", "adapt_figures"),
    "plotly.io._renderers": ("plotly_pages", "adapt_show"),
    "altair": ("altair_pages", "adapt"),
    "bokeh.io.showing": ("bokeh_pages", "adapt_show"),
    "bokeh.models.layouts": ("bokeh_pages", "adapt_models"),
}

# The player's buttons take their signs from a font on the web.
_PLAYER_SIGNS = {
    "minus": "2212",
    "fast-backward": "7C\\25C0\\25C0",
    "step-backward": "7C\\25C0",
    "play": "25B6",
    "pause": "275A\\275A",
    "step-forward": "25B6\\7C",
    "fast-forward": "25B6\\25B6\\7C",
    "plus": "2B",
}


def _draw_player_signs(module: Any) -> None:
    before, link, rest = module.JS_INCLUDE.partition("<link")
    if link:
        signs = "".join(f'.fa-{name}::before {{ content: "\\{sign}" }}' for name, sign in _PLAYER_SIGNS.items())
        style = ".fa { font: 10px sans-serif; display: inline-block } .fa-flip-horizontal { transform: scaleX(-1) }"
        module.JS_INCLUDE = f"{before}<style>{style}{signs}</style>{rest.partition('>')[2]}"


def _load_nothing(*arguments: Any, **options: Any) -> None:
    """In a notebook this puts the library into the page. Here each chart names its own."""


def _inline_bokeh(module: Any) -> None:
    os.environ.setdefault("BOKEH_RESOURCES", "inline")


def import_hooks(channel: Channel) -> dict[str, Callable[[Any], None]]:
    def later(file: str, function: str) -> Callable[[Any], None]:
        return lambda module: getattr(importlib.import_module(f"{__package__}.{file}"), function)(module, channel)

    return {
        **{name: later(*place) for name, place in _ADAPTERS.items()},
        "plotly.io._base_renderers": lambda module: setattr(module.HtmlRenderer, "activate", _load_nothing),
        "bokeh.io.notebook": lambda module: setattr(module, "load_notebook", _load_nothing),
        "bokeh.settings": _inline_bokeh,
        "matplotlib._animation_data": _draw_player_signs,
    }
