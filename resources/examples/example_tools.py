"""An MCP server with two tools, in the standard library alone. Copy it to start your own.

Retort has it built in, as the command `retort:example`.
"""

from __future__ import annotations

import json
import math
import operator
import sys
from collections.abc import Callable
from typing import Any

OPERATIONS = {"add": operator.add, "subtract": operator.sub, "multiply": operator.mul, "divide": operator.truediv}
TABLES: dict[str, list[dict[str, Any]]] = {
    "users": [
        {"id": 1, "name": "Alice", "role": "admin"},
        {"id": 2, "name": "Bob", "role": "user"},
        {"id": 3, "name": "Charlie", "role": "admin"},
    ],
    "products": [
        {"id": 101, "name": "Widget", "price": 9.99},
        {"id": 102, "name": "Gadget", "price": 19.99},
    ],
}


def compute(operation: str, a: float, b: float) -> float:
    """Adds, subtracts, multiplies or divides two numbers."""
    if operation not in OPERATIONS:
        raise ValueError(f"There is no operation {operation!r}. Use one of: {', '.join(OPERATIONS)}.")
    if not all(type(number) in (int, float) for number in (a, b)):
        raise ValueError("a and b must be numbers.")
    result: float = OPERATIONS[operation](a, b)
    if not math.isfinite(result):
        raise ValueError("The result is too large.")
    return result


def fetch_data(table: str) -> list[dict[str, Any]]:
    """Returns a table as a list of rows: users (id, name, role) or products (id, name, price). Others are empty."""
    return TABLES.get(table, [])


NUMBER = {"type": "number"}
TOOLS: dict[str, tuple[Callable[..., object], dict[str, object]]] = {
    "compute": (compute, {"operation": {"type": "string", "enum": list(OPERATIONS)}, "a": NUMBER, "b": NUMBER}),
    "fetch_data": (fetch_data, {"table": {"type": "string"}}),
}


def describe(name: str) -> dict[str, object]:
    function, parameters = TOOLS[name]
    schema = {"type": "object", "properties": parameters, "required": list(parameters)}
    return {"name": name, "description": function.__doc__, "inputSchema": schema}


def call(name: str, arguments: dict[str, object]) -> dict[str, object]:
    try:
        return {"content": [{"type": "text", "text": json.dumps(TOOLS[name][0](**arguments))}]}
    except (ArithmeticError, TypeError, ValueError) as error:
        return {"content": [{"type": "text", "text": str(error)}], "isError": True}


def answer(method: str, params: dict[str, Any]) -> dict[str, object]:
    if method == "initialize":
        server = {"name": "retort-example", "version": "1"}
        return {"result": {"protocolVersion": "2025-11-25", "capabilities": {"tools": {}}, "serverInfo": server}}
    if method == "ping":
        return {"result": {}}
    if method == "tools/list":
        return {"result": {"tools": [describe(name) for name in TOOLS]}}
    if method != "tools/call":
        return {"error": {"code": -32601, "message": f"There is no method {method}."}}
    if params.get("name") not in TOOLS:
        return {"error": {"code": -32602, "message": f"There is no tool {params.get('name')}."}}
    return {"result": call(params["name"], params.get("arguments") or {})}


for line in sys.stdin.buffer:
    request = json.loads(line)
    if "id" in request:
        reply = answer(request["method"], request.get("params") or {})
        print(json.dumps({"jsonrpc": "2.0", "id": request["id"], **reply}), flush=True)
