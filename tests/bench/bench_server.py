"""The routes of `retort serve` at a usual size and at ten times that, beside a plain loop inside the client."""

from __future__ import annotations

import base64
import http.client
import json
import os
import subprocess
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, contextmanager
from functools import partial
from typing import Any
from urllib.parse import urlsplit

from cells import PATIENCE
from growth import GrowthRow, Times, growth_rows, timed
from harness import Bench, require
from plain_agent import PlainAgent
from scripted_model import Reply, ScriptedModel, essay, scripted_model, step, total

ORDER = 140

LOOP = "a plain loop"
FILE_SERVER = "http.server"


class Client:
    def __init__(self, bench: Bench, model: ScriptedModel, url: str, token: str) -> None:
        self.bench, self.model, self.url = bench, model, url
        self.headers = {"Authorization": f"Bearer {token}", "Content-Type": "application/json"}

    def fetch(self, url: str, path: str, body: object = None) -> bytes:
        with closing(http.client.HTTPConnection(urlsplit(url).netloc, timeout=PATIENCE)) as connection:
            connection.request("POST" if body else "GET", path, json.dumps(body) if body else None, self.headers)
            response = connection.getresponse()
            content = response.read()
        require(response.status == 200, f"{path} gave {response.status}: {content[:1000]!r}")
        return content

    def respond(self, **request: object) -> dict[str, Any]:
        content = self.fetch(self.url, "/v1/responses", request)
        if request.get("stream"):
            last = [line for line in content.splitlines() if line.startswith(b"data: {")][-1]
            return dict(json.loads(last[6:])["response"])
        return dict(json.loads(content))

    def plain_agent(self) -> PlainAgent:
        return PlainAgent(self.model.url, str(self.bench.folder() / "plain.db"))


def _both(ours: Callable[[], object], theirs: Callable[[], object], expected: object) -> tuple[float, float]:
    milliseconds = []
    for side in ours, theirs:
        with timed() as clock:
            result = side()
        require(result == expected, f"Expected {str(expected)[:200]}, and got {str(result)[:1000]}")
        milliseconds.append(clock.milliseconds)
    return milliseconds[0], milliseconds[1]


def _text(response: dict[str, Any]) -> str:
    return str(response["output"][-1]["content"][0]["text"])


def _run_then_quote(body: bytes) -> Reply:
    """Answers "Week no. N?" with that step's code, and then with the total that it printed."""
    printed = body.rfind(b"\\nTotal: ")
    asked = body.rfind(b"Week no. ")
    if printed > asked:
        return Reply(body[printed + 2 :].split(b"\\n")[0].decode())
    return step(int(body[asked + 9 :].split(b"?")[0]))


def conversation(client: Client, turns: int, stream: bool) -> Times:
    client.model.answer = _run_then_quote
    questions = [f"Week no. {number}?" for number in range(turns)]

    def ours() -> list[str]:
        name = os.urandom(8).hex()
        return [_text(client.respond(input=each, conversation=name, stream=stream)) for each in questions]

    def theirs() -> list[str]:
        with client.plain_agent() as agent:
            return [agent.answer(each) for each in questions]

    work = "serve, a conversation of {} turns" + (", streamed" if stream else "")
    return {(work, LOOP): _both(ours, theirs, [f"Total: {total(number)}" for number in range(turns)])}


def crowd(client: Client, callers: int) -> Times:
    client.model.answer = _run_then_quote

    def theirs(question: str) -> str:
        with client.plain_agent() as agent:
            return agent.answer(question)

    def at_once(ask: Callable[[str], str]) -> list[str]:
        with ThreadPoolExecutor(callers) as threads:
            return list(threads.map(ask, [f"Week no. {number}?" for number in range(callers)]))

    sides = partial(at_once, lambda question: _text(client.respond(input=question))), partial(at_once, theirs)
    return {("serve, {} callers at once", LOOP): _both(*sides, [f"Total: {total(n)}" for n in range(callers)])}


def _one_request(client: Client, messages: list[dict[str, Any]], expected: str, stream: bool) -> tuple[float, float]:
    def theirs() -> str:
        with client.plain_agent() as agent:
            agent.messages += messages[:-1]
            return agent.answer(messages[-1]["content"])

    return _both(lambda: _text(client.respond(input=messages, stream=stream)), theirs, expected)


def long_history(client: Client, count: int) -> Times:
    client.model.answer = lambda body: Reply(f"I read {body.count(b'crates left')} messages.")
    roles = "assistant", "user"
    messages = [{"role": roles[n % 2], "content": f"{essay(30)} {n} crates left."} for n in range(count)]
    times = _one_request(client, messages, f"I read {count} messages.", stream=False)
    return {("serve, a history of {} messages", LOOP): times}


def long_reply(client: Client, tokens: int) -> Times:
    reply = Reply(essay(tokens))
    client.model.answer = lambda _: reply
    times = _one_request(client, [{"role": "user", "content": "Go on."}], reply.text, stream=True)
    return {("serve, a streamed reply of {} tokens", LOOP): times}


def files(client: Client, kilobytes: int) -> Times:
    content = os.urandom(kilobytes * 1000)
    part = {"type": "input_file", "filename": "in.bin", "file_data": base64.b64encode(content).decode()}
    copy = "import pathlib\npathlib.Path({!r}).write_bytes(pathlib.Path({!r}).read_bytes()[::-1])"

    def ours() -> bytes:
        client.model.play([Reply("", copy.format("out.bin", "in.bin")), Reply("Done.")])
        response = client.respond(input=[{"role": "user", "content": [{"type": "input_text", "text": "Turn"}, part]}])
        cited = response["output"][-1]["content"][0]["annotations"][0]
        return client.fetch(client.url, f"/v1/containers/{cited['container_id']}/files/{cited['file_id']}/content")

    def theirs() -> bytes:
        given, made = (folder := client.bench.folder()) / "in.bin", folder / "out.bin"
        client.model.play([Reply("", copy.format(str(made), str(given))), Reply("Done.")])
        given.write_bytes(base64.b64decode(json.loads(json.dumps(part))["file_data"]))
        with client.plain_agent() as agent:
            agent.answer("Turn")
        client.model.page = made.read_bytes()
        return client.fetch(client.model.url, "/page")

    return {("serve, a file of {} kB up and down", LOOP): _both(ours, theirs, content[::-1])}


def lookups(client: Client, count: int) -> Times:
    client.model.answer = _run_then_quote
    stored = client.respond(input="Week no. 1?")["id"]

    def repeat(url: str, path: str) -> set[bytes]:
        return {client.fetch(url, path) for _ in range(count)}

    times: Times = {}
    for route in "/responses/ID", "/models", "/readiness":
        path = route.replace("ID", stored)
        client.model.page = client.fetch(client.url, path)
        sides = partial(repeat, client.url, path), partial(repeat, client.model.url, "/page")
        times[f"serve, GET {route} {{}} times", FILE_SERVER] = _both(*sides, {client.model.page})
    return times


USUAL_SIZES: list[tuple[Callable[[Client, int], Times], int]] = [
    (partial(conversation, stream=False), 20),
    (partial(conversation, stream=True), 20),
    (crowd, 2),
    (long_history, 100),
    (long_reply, 2000),
    (files, 500),
    (lookups, 30),
]


@contextmanager
def _served(bench: Bench, model: ScriptedModel) -> Iterator[Client]:
    command = [str(bench.program), "serve", "--json", "--port", "0", *model.options()]
    environment = bench.environment(bench.folder())
    with subprocess.Popen(command, env=environment, stdout=subprocess.PIPE) as server, ThreadPoolExecutor() as thread:
        try:
            assert server.stdout
            listening = json.loads(server.stdout.readline())
            thread.submit(server.stdout.read)  # A full pipe would stop the server.
            yield Client(bench, model, listening["url"], listening["token"])
        finally:
            server.terminate()


def measure(bench: Bench) -> Iterator[GrowthRow]:
    with scripted_model() as model:

        def trial(jobs: Callable[[Client, int], Times], size: int) -> Times:
            with _served(bench, model) as client:
                return jobs(client, size)

        for jobs, size in USUAL_SIZES:
            yield from growth_rows(bench, size, partial(trial, jobs))
