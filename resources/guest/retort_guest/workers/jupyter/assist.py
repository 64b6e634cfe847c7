"""Completion and help, from the kernel."""

from __future__ import annotations

import time
from typing import Any

from . import bundles

_PATIENCE = 3
_MOST_MATCHES = 500


def _reply(client: Any, request: str) -> dict[str, Any]:
    """Raises queue.Empty when the kernel takes too long."""
    deadline = time.monotonic() + _PATIENCE
    while True:
        message = client.get_shell_msg(timeout=max(deadline - time.monotonic(), 0.001))
        if message["parent_header"].get("msg_id") == request:
            return dict(message["content"])


def answer(client: Any, kind: str, code: str, cursor: int) -> dict[str, Any]:
    if kind == "complete":
        reply = _reply(client, client.complete(code, cursor))
        matches = [{"text": str(match), "kind": ""} for match in reply["matches"][:_MOST_MATCHES]]
        return {"start": reply["cursor_start"], "matches": matches}
    if kind == "help":
        text = bundles.plain((_reply(client, client.inspect(code, cursor))["data"] or {}).get("text/plain", ""))
        title, _, rest = text.decode().replace("_\b", "").strip().partition("\n")
        return {"title": " ".join(title.split()), "text": rest.strip()}
    return {}  # Jupyter has no message for a signature.
