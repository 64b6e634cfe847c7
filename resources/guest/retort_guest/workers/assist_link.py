"""A worker's end of the service in services/assist.py."""

from __future__ import annotations

import json
import os
import sys
from contextlib import suppress

from retort_guest import frames
from retort_guest.services.worker_socket import Client

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

    Answer = dict[str, Any]


def _encoded(answer: Answer) -> bytes:
    """Shortened until it fits one frame."""
    while len(data := json.dumps(answer, ensure_ascii=False).encode(errors="replace")) > frames.MAX_PAYLOAD:
        longest = max(answer, key=lambda key: len(str(answer[key])))
        answer[longest] = answer[longest][: len(answer[longest]) * 3 // 4]
    return data


class AssistLink:
    def __init__(self, language: str, answer: Callable[[str, str, int], Answer]) -> None:
        """`answer` is given the kind of question, the code and the cursor's place in it."""
        self._answer = answer
        self._host: Client | None = None
        if address := os.environ.get("RETORT_ASSIST", ""):
            with suppress(OSError):
                self._host = Client(address)
                self._host.send({"type": "hello", "language": language})
        if sys.platform != "win32":
            # The service learns of this worker's death from the connection's end.
            os.register_at_fork(after_in_child=self._hang_up)

    def descriptors(self) -> set[int]:
        """Call `serve` when one can be read."""
        return {self._host.fileno()} if self._host else set()

    def serve(self) -> None:
        if not (host := self._host):
            return
        try:
            for header, code in host.receive():
                answer = b""
                with suppress(Exception):  # No fault in a completer may cost the variables.
                    answer = _encoded(self._answer(header["type"], code.decode(errors="replace"), header["cursor"]))
                host.send({"type": "answer"}, answer)
        except OSError:
            self._hang_up()

    def _hang_up(self) -> None:
        if self._host:
            with suppress(OSError):
                self._host.close()
            self._host = None
