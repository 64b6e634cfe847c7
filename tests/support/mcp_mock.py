"""An MCP server that behaves, or misbehaves, as its first argument says."""

from __future__ import annotations

import json
import os
import sys
import time

MANNER = sys.argv[1]
MODERN = MANNER in ("modern", "slow-modern", "future")
NAMES = ["echo", "reply", "pid", "environment", "die", "hang", "cancelled", "meet", "flood", "ping", "resume", "grow"]
waiting = []
cancelled = []
initialized = False


def say(**message: object) -> None:
    print(json.dumps({"jsonrpc": "2.0", **message}), flush=True)


def text(value: object) -> dict:
    return {"content": [{"type": "text", "text": json.dumps(value)}]}


def page(cursor: str | None) -> dict:
    if MANNER == "endless":
        return {"tools": [], "nextCursor": "more"}
    # The first cursor is the empty string, which is valid.
    index = 0 if cursor is None else len(cursor) + 1
    tools = [{"name": NAMES[index], "inputSchema": {"type": "object"}}]
    if MANNER == "bad-name":
        tools.append({"name": "a\nb"})
    return {"tools": tools, "nextCursor": "x" * index if index + 1 < len(NAMES) else None}


def call(number: int, params: dict) -> None:
    name, arguments = params["name"], params["arguments"]
    if name == "die":
        sys.exit("out of luck with " + os.environ.get("SECRET", "nothing"))
    elif name == "flood":  # Ends by itself, whatever the client does.
        for _ in range(48):
            getattr(sys, arguments["stream"]).write(arguments["piece"] * ((1 << 20) // len(arguments["piece"])))
    elif name == "meet":
        waiting.append((number, arguments))
        if len(waiting) == arguments["of"]:
            for each, given in reversed(waiting):
                say(id=each, result=text(given["me"]))
            waiting.clear()
    elif name == "reply":
        say(id=number, **arguments)
    elif name == "ping":
        say(id="mine", method="ping")
        say(id=number, result=text(json.loads(sys.stdin.readline())))
    elif name == "resume" and "requestState" not in params:
        say(id=number, result={"resultType": "input_required", "requestState": "half"})
    elif name == "grow":
        NAMES.append("grown")
        say(method="notifications/tools/list_changed")
        say(id=number, result=text(None))
    elif name != "hang":
        values = {
            "echo": arguments,
            "pid": os.getpid(),
            "environment": {**os.environ, "cwd": os.getcwd()},
            "cancelled": len(cancelled),
            "resume": params.get("requestState"),
        }
        say(id=number, result=text(values[name]))


print("A greeting, which is not JSON.", flush=True)
# A slow server finds both handshakes waiting.
backlog = [sys.stdin.readline(), sys.stdin.readline()] if MANNER == "slow-modern" else []
while line := backlog.pop(0) if backlog else sys.stdin.readline():
    request = json.loads(line)
    number, method, params = request.get("id"), request["method"], request.get("params", {})
    stamped = params.get("_meta", {}).get("io.modelcontextprotocol/protocolVersion") == "2026-07-28"
    if MANNER == "mute" or (MANNER == "silent" and method == "server/discover"):
        continue
    if method == "server/discover" and MANNER == "fragile":
        sys.exit(1)
    elif MANNER == "future":
        say(id=number, error={"code": -32022, "message": "no", "data": {"supported": ["2099-01-01"]}})
    elif method == "server/discover" and MODERN and stamped:
        say(id=number, result={"supportedVersions": ["2026-07-28"], "capabilities": {"tools": {}}})
    elif method == "initialize" and not MODERN:
        say(id=number, result={"protocolVersion": "1999-01-01" if MANNER == "ancient" else "2024-11-05"})
    elif method == "notifications/initialized":
        initialized = True
    elif method == "notifications/cancelled":
        cancelled.append(params["requestId"])
    elif not (stamped if MODERN else initialized):
        say(id=number, error={"code": -32602, "message": "not in this era"})
    elif method == "tools/list":
        say(id=number, result=page(params.get("cursor")))
    else:
        call(number, params)
if MANNER == "stubborn":
    time.sleep(120)
