"""`input` and `getpass` for cells: the host asks the user, where there is one."""

from __future__ import annotations

import os
import sys
from contextlib import closing, suppress

from retort_guest.services.worker_socket import Client

_ADDRESS = os.environ.get("RETORT_INPUT", "")
_MAX_PROMPT = 2000

secrets: set[str] = set()  # To keep them out of saved variables.


def _ask(prompt: str, secret: bool) -> str:
    sys.stdout.flush()
    kind, answer = "nobody", b""
    with suppress(OSError), closing(Client(_ADDRESS)) as host:
        host.send({"secret": secret}, prompt[-_MAX_PROMPT:].encode(errors="replace"))
        while not (replies := list(host.receive())):
            pass
        kind, answer = replies[0][0]["type"], replies[0][1]
    if kind == "declined":
        raise EOFError(f"The user gave no answer to {prompt!r}.")
    if kind != "answer":
        raise EOFError(f"Nobody can type an answer to {prompt!r}: cells have no input. Put the value in the code.")
    text = answer.decode(errors="replace")
    print(prompt + ("" if secret else text))
    return text


def ask(prompt: object = "") -> str:
    line = sys.stdin.readline()  # A cell may have put its own text there.
    if not line:
        return _ask(str(prompt), secret=False)
    print(prompt, end="")
    return str(line.removesuffix("\n"))


def ask_secretly(prompt: object = "Password: ", stream: object = None, **_: object) -> str:
    secret = _ask(str(prompt), secret=True)
    secrets.add(secret)
    return secret
