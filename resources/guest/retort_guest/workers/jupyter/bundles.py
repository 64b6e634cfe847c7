"""Turns the MIME bundles of Jupyter's messages into the parts of a `display` frame."""

from __future__ import annotations

import base64
import json
import re
from typing import Any

from retort_guest import frames

_PICTURES = ("image/png", "image/jpeg")
_TEXTS = ("application/vnd.retort.table+json", "image/svg+xml", "text/markdown", "text/latex", "text/html")
_LONGEST_TEXT = 200_000
_ESCAPE = re.compile(r"\x1b\[[0-9;]*[A-Za-z]")


def plain(text: object) -> bytes:
    """Without colours, and cut in the middle if it is long."""
    whole = _ESCAPE.sub("", str(text))
    if len(whole) > _LONGEST_TEXT:
        half = _LONGEST_TEXT // 2
        whole = f"{whole[:half]}\n[{len(whole) - _LONGEST_TEXT} characters left out]\n{whole[-half:]}"
    return whole.encode(errors="replace")


def _bytes(kind: str, value: Any) -> bytes:
    if kind in _PICTURES:
        return base64.b64decode(value)
    return (value if isinstance(value, str) else json.dumps(value, ensure_ascii=False)).encode(errors="replace")


def parts(bundle: dict[str, Any]) -> dict[str, bytes]:
    """The plain form is always there, and names what could not be passed on."""
    found: dict[str, bytes] = {}
    lost = []
    room = frames.MAX_MESSAGE - 5 * _LONGEST_TEXT
    for kind in (*_PICTURES, *_TEXTS):
        if bundle.get(kind):
            try:
                data = _bytes(kind, bundle[kind])
            except (ValueError, TypeError):
                lost.append(f"[The {kind} is damaged.]")
                continue
            if len(data) > room:
                lost.append(f"[The {kind} is too large to show.]")
                continue
            found[kind] = data
            room -= len(data)
    text = bundle.get("text/plain") or f"[{', '.join(bundle)[:200]}]"
    return {"text/plain": plain("\n".join([str(text), *lost])), **found}
