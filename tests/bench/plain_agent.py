"""The plainest agent: a loop that asks a model, runs its code in one other Python, and keeps the chat in SQLite.

plain_agent.py URL DATABASE [reviewed]
"""

from __future__ import annotations

import http.client
import json
import sqlite3
import subprocess
import sys
from contextlib import ExitStack
from typing import Any
from urllib.parse import urlsplit

_WORKER = """
import contextlib, io, json, sys
variables = {}
for line in sys.stdin:
    with contextlib.redirect_stdout(io.StringIO()) as printed:
        exec(json.loads(line), variables)
    print(json.dumps(printed.getvalue()), flush=True)
"""


class PlainAgent(ExitStack):
    def __init__(self, url: str, database: str, reviewed: bool = False) -> None:
        super().__init__()
        self.reviewed = reviewed
        self.messages: list[dict[str, Any]] = []
        self.model = http.client.HTTPConnection(urlsplit(url).netloc)
        self.callback(self.model.close)
        pipe = subprocess.PIPE
        self.worker = self.enter_context(subprocess.Popen([sys.executable, "-c", _WORKER], stdin=pipe, stdout=pipe))
        self.store = sqlite3.connect(database, isolation_level=None)
        self.callback(self.store.close)
        self.store.executescript("PRAGMA journal_mode = WAL; CREATE TABLE message (body)")

    def add(self, message: dict[str, Any]) -> None:
        self.messages.append(message)
        self.store.execute("INSERT INTO message VALUES (?)", [json.dumps(message)])

    def ask(self) -> dict[str, Any]:
        self.model.request("POST", "/v1/chat/completions", json.dumps({"messages": self.messages}).encode())
        events = [line[6:] for line in self.model.getresponse().read().splitlines() if line.startswith(b"data: {")]
        deltas = [json.loads(event)["choices"][0]["delta"] for event in events]
        calls = [call for delta in deltas for call in delta.get("tool_calls", [])]
        text = "".join(delta.get("content", "") for delta in deltas)
        self.add({"role": "assistant", "content": text, "tool_calls": calls})
        return self.messages[-1]

    def run(self, code: str) -> str:
        assert self.worker.stdin and self.worker.stdout
        self.worker.stdin.write(json.dumps(code).encode() + b"\n")
        self.worker.stdin.flush()
        return str(json.loads(self.worker.stdout.readline()))

    def answer(self, question: str) -> str:
        self.add({"role": "user", "content": question})
        while (reply := self.ask())["tool_calls"]:
            if self.reviewed:
                self.ask()
            call = reply["tool_calls"][0]
            printed = self.run(json.loads(call["function"]["arguments"])["code"])
            self.add({"role": "tool", "tool_call_id": call["id"], "content": printed})
        return str(reply["content"])


if __name__ == "__main__":
    with PlainAgent(sys.argv[1], sys.argv[2], "reviewed" in sys.argv) as agent:
        agent.answer("Sum up the weeks.")
        print(*(message["content"] for message in agent.messages), sep="\n")
