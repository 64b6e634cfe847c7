"""Lets a cell call the host's tools. See docs/reference/tools.md."""

from __future__ import annotations

import builtins
import os

VARIABLE = "RETORT_TOOLS"
# The host has the same limit.
MAX_REQUEST = 1 << 20


def install() -> None:
    address = os.environ.get(VARIABLE, "")

    async def call_tool(name: object = None, /, **arguments: object) -> object:
        """Calls a tool outside the sandbox and returns its result. Raises RuntimeError if it fails or is refused."""
        from . import tool_client  # It imports asyncio, which is slow.

        return await tool_client.call(address, arguments.pop("name", None) if name is None else name, arguments)

    call_tool.__qualname__ = "call_tool"
    vars(builtins)["call_tool"] = call_tool
