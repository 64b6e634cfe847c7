"""A server made with the official mcp package."""

from typing import Literal

from mcp.server.mcpserver import MCPServer
from mcp.server.mcpserver.exceptions import ToolError
from pydantic import BaseModel

server = MCPServer("official")


class Place(BaseModel):
    town: str
    floor: int = 0


@server.tool()
def scale(value: float, unit: Literal["m", "km"], at: Place | None = None) -> float:
    """Turns a length into metres."""
    return value * (1000 if unit == "km" else 1)


@server.tool()
def rows(count: int) -> list[dict]:
    return [{"zone": index, "area": 1.0} for index in range(count)]


@server.tool()
def word(text: str) -> str:
    return text


@server.tool()
def place() -> Place:
    return Place(town="Oslo")


@server.tool()
def refuse() -> None:
    raise ToolError("not today")


server.run()
