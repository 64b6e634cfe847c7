"""Altair's charts as pages. Altair has no JavaScript of its own, so they name the renderer's copy of Vega."""

from __future__ import annotations

import json
from collections.abc import Iterator
from typing import Any

from ..channel import Channel
from . import page

_DRAW = "await vegaEmbed(chart, given.spec, {actions: false, ...given.options});"
_STYLE = "#chart { display: block; padding: 8px }"
_MAX_ROWS = 200_000  # Altair stops at 5,000, to keep the file of a notebook small.
_RENDERERS = ("default", "html", "mimetype", "jupyter", "jupyterlab", "nteract", "colab", "kaggle", "zeppelin")


def _marks(view: dict[str, Any], datasets: dict[str, Any], outer: dict[str, Any]) -> Iterator[str]:
    """A view inherits the data and the encoding of those around it."""
    data = view.get("data") or outer.get("data") or {}
    encoding = {**outer.get("encoding", {}), **view.get("encoding", {})}
    if mark := view.get("mark"):
        facts = [
            f"{channel}: {page.short(' of '.join(str(use[key]) for key in ('aggregate', 'field') if key in use))}"
            for channel, use in encoding.items()
            if isinstance(use, dict) and channel != "tooltip" and use.keys() & {"aggregate", "field"}
        ]
        if isinstance(rows := data.get("values", datasets.get(data.get("name", ""))), list):
            facts.append("from " + page.counted(len(rows), "row"))
        yield (mark["type"] if isinstance(mark, dict) else mark) + (f" ({', '.join(facts)})" if facts else "")
    inner = [each for key in ("layer", "hconcat", "vconcat", "concat") for each in view.get(key, [])]
    for each in inner + ([view["spec"]] if "spec" in view else []):
        yield from _marks(each, datasets, {"data": data, "encoding": encoding})


def _bundle(spec: dict[str, Any], embed_options: Any = None, **_: Any) -> page.Bundle:
    title = spec.get("title") or next((layer["title"] for layer in spec.get("layer", []) if "title" in layer), None)
    title = title.get("text") if isinstance(title, dict) else title
    marks = list(_marks(spec, spec.get("datasets", {}), {})) or ["Vega"]
    account = page.account("Altair", " ".join(title) if isinstance(title, list) else title, marks)
    given = json.dumps({"spec": spec, "options": embed_options or {}})
    return page.bundle(account, ["vega"], given, _DRAW, _STYLE)


def adapt(altair: Any, channel: Channel) -> None:
    for name in (*_RENDERERS, "browser"):
        altair.renderers.register(name, _bundle)
    altair.renderers.enable("default")
    altair.data_transformers.enable("default", max_rows=_MAX_ROWS)
