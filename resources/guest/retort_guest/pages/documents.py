"""Makes a page load its libraries from the renderer in place of the web."""

from __future__ import annotations

import re
import sys
from pathlib import Path

_VERSION = rb"(?:@[\w.^~-]+)?"
_PACKAGES = rb"(?:https?:)?//(?:cdn\.jsdelivr\.net/npm|unpkg\.com)/+"
_REST = rb"(?:/[\w./-]*)?(?:\?noext)?"
_COPIES = {
    b"vega": _PACKAGES + rb"vega(?:-lite|-embed)?" + _VERSION + _REST,
    b"plotly": rb"(?:(?:https?:)?//cdn\.plot\.ly/plotly-[\w.-]+|plotly\.min\.js|"
    + _PACKAGES
    + rb"plotly\.js(?:-dist(?:-min)?)?"
    + _VERSION
    + _REST
    + rb")",
}


def offline(html: bytes) -> bytes:
    html = html.replace(b'src="retort-library:', b'src="/library/')
    for name, address in _COPIES.items():
        # The copy may be of another version, so the page's checksum goes.
        quoted = rb"""(["'])""" + address + rb"""\1(?:\s+integrity="[^"]*")?"""
        html = re.sub(quoted, rb"\1/library/" + name + rb"\1", html)
    # What a cell displays is often only a part of a page.
    return html if re.search(rb"(?i)<!doctype|<html", html[:2000]) else b"<!DOCTYPE html>" + html


def own_library(name: str) -> bytes | None:
    """One of those that prepare_renderer.py has kept."""
    return Path(sys.prefix, "lib", "javascript", name + ".js").read_bytes() if name.encode() in _COPIES else None
