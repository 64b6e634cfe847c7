"""The page around a chart, and the sentence that stands for it."""

from __future__ import annotations

import hashlib
import html
import re
from collections.abc import Iterable
from typing import Any

from ..channel import Channel

Bundle = dict[str, str]

_MOST_PARTS = 8
_MOST_CHARACTERS = 80
_sent: dict[str, str] = {}

# The renderer waits for `data-drawing` to go, and reports what is thrown.
_PAGE = """<!DOCTYPE html>
<html data-drawing><head><meta charset="utf-8"><title>{title}</title>
<style>html, body {{ margin: 0; background: white; font: 13px sans-serif }} {style}</style>
{libraries}
</head><body><div id="chart"></div><script>
const chart = document.getElementById("chart"), given = {given};
(async () => {{ {draw} }})()
    .catch(error => {{ chart.textContent = error; throw error; }})
    .finally(() => document.documentElement.removeAttribute("data-drawing"));
</script></body></html>
"""


def library(channel: Channel, script: str) -> str:
    """Sends it unless the host has it already, and gives its name for `bundle`."""
    if script not in _sent:
        data = script.encode()
        channel.send("library", data)
        _sent[script] = hashlib.sha256(data).hexdigest()
    return _sent[script]


def bundle(account: str, libraries: Iterable[str], given: str, draw: str, style: str = "") -> Bundle:
    """`draw` is the body of an async function, which finds the JSON `given` and the element `chart`."""
    page = _PAGE.format(
        title=html.escape(account.partition(":")[0]),
        style=style,
        libraries="\n".join(f'<script src="retort-library:{name}"></script>' for name in libraries),
        given=given.replace("<", "\\u003c"),
        draw=draw,
    )
    # IPython asks an object only for the forms that its bundle lacks, and its HTML would be the chart again.
    return {"application/vnd.retort.page+html": page, "text/plain": account, "text/html": ""}


def show(shown: Bundle) -> None:
    from IPython.display import display

    display(shown, raw=True)


def short(text: Any) -> str:
    line = " ".join(re.sub(r"</?(?:b|i|br|sup|sub|span|a)\b[^>]*>", " ", str(text)).split())
    return line if len(line) <= _MOST_CHARACTERS else line[: _MOST_CHARACTERS - 1] + "…"


def counted(number: int, noun: str) -> str:
    return f"{number:,} {noun}{'' if number == 1 else 's'}"


def account(maker: str, title: Any, parts: list[str], facts: Iterable[str] = ()) -> str:
    """Such as: Plotly chart "Sales": bar "north" (12 points); x: month."""
    listed = parts[:_MOST_PARTS] + ([f"and {len(parts) - _MOST_PARTS} more"] if parts[_MOST_PARTS:] else [])
    named = f' "{short(title)}"' if title else ""
    return "; ".join([f"{maker} chart{named}: {', '.join(listed) or 'empty'}", *facts])
