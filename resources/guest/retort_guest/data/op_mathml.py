"""LaTeX formulas as MathML, for web pages."""

from __future__ import annotations

from .latex import to_mathml
from .request import Json, Request


def _converted(tex: str, is_display: bool) -> str | None:
    try:
        return to_mathml(tex, is_display)
    except Exception:  # The converter has a different error for each mistake.
        return None


def run(request: Request) -> Json:
    """`formulas` are pairs of LaTeX and whether it is a display. One that cannot be read is null."""
    return {"mathml": [_converted(tex, is_display) for tex, is_display in request.arguments["formulas"]]}
