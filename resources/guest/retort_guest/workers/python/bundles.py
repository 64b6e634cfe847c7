"""Turns a MIME bundle of Jupyter's into the parts of a `display` message."""

from __future__ import annotations

import binascii
import json
import re

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

Bundle = dict[str, "Any"]

TABLE = "application/vnd.retort.table+json"
PAGE = "application/vnd.retort.page+html"
PICTURES = ("image/png", "image/jpeg", "image/gif", "image/svg+xml")
SUBJECT = "retort/subject"  # In the metadata: what a picture shows (see Gallery), or a reference to a table's value.
WHOLE = "retort/whole"  # In the metadata: the table is kept for the grid, however large it is.

_KNOWN = (TABLE, PAGE, *PICTURES, "text/markdown", "text/latex", "text/html", "text/javascript")
_MAX_TEXT = 200_000
_MAX_TEXT_OF_HTML = 8000
_MAX_DATA = 1 << 20
_IS_DATA = r"application/([\w.-]+\+)?json"
_SAYS_NOTHING = r"<[\w.<>]+( object)?( at 0x[0-9a-fA-F]+)?>"
_IS_DOCUMENT = r"\\begin\{(table|tabular|center|longtable|verbatim|Verbatim)\}"


def shortened(text: str, most: int = _MAX_TEXT) -> str:
    if len(text) <= most:
        return text
    return f"{text[: most // 2]}\n[{len(text) - most} characters left out]\n{text[-(most // 2) :]}"


def _encoded(kind: str, data: Any) -> bytes:
    if isinstance(data, (bytes, bytearray, memoryview)):
        return bytes(data)
    if kind in PICTURES and kind != "image/svg+xml":
        return binascii.a2b_base64(data)
    text = data if isinstance(data, str) else json.dumps(data, ensure_ascii=False, default=str)
    return text.encode(errors="replace")


def _plain_text(bundle: Bundle) -> str:
    """`<IPython.core.display.HTML object>` would tell a model nothing."""
    text = str(bundle.get("text/plain") or "")
    if text and not re.fullmatch(_SAYS_NOTHING, text):
        return text
    if any(kind in bundle for kind in (PAGE, *PICTURES)):
        return text or "<Picture>"
    if source := bundle.get("text/markdown") or ("text/html" not in bundle and bundle.get("text/latex")):
        return str(source)
    if "text/html" in bundle:
        from .html_text import describe

        return shortened(describe(str(bundle["text/html"])), _MAX_TEXT_OF_HTML)
    if "application/json" in bundle:
        return json.dumps(bundle["application/json"], ensure_ascii=False, indent=1, default=str)
    others = [kind for kind in bundle if kind not in ("text/plain", *_KNOWN)]
    return f"<Output of type {others[0]}, which cannot be shown here>" if others else text


def parts(bundle: Bundle) -> dict[str, bytes]:
    """Where a bundle has several forms, those that Jupyter would pass over are left out."""
    kinds = [kind for kind in _KNOWN if bundle.get(kind)]
    if "text/latex" in kinds:
        if "text/html" in kinds or (bundle.get("text/plain") and re.search(_IS_DOCUMENT, str(bundle["text/latex"]))):
            kinds.remove("text/latex")
        else:
            kinds = [kind for kind in kinds if kind not in PICTURES]
    text = shortened(
        _plain_text({kind: data for kind, data in bundle.items() if kind in kinds or kind not in _KNOWN})
    ).encode(errors="replace")
    # Retort shows none of these, but an exported notebook has them for Jupyter. A widget's is of no use there.
    data = {kind: _encoded(kind, bundle[kind]) for kind in bundle if re.fullmatch(_IS_DATA, kind) and kind != TABLE}
    others = {kind: each for kind, each in data.items() if len(each) <= _MAX_DATA and "widget" not in kind}
    return {"text/plain": text} | {kind: _encoded(kind, bundle[kind]) for kind in kinds} | others
