"""Answers the editor's questions while the Python worker has no cell."""

from __future__ import annotations

from retort_guest import system
from retort_guest.workers.assist_link import AssistLink

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

    from retort_guest.workers.assist_link import Answer

    from .answers import Answers


class Assistant:
    def __init__(self, namespace: dict[str, Any], commands: int, scratch: str) -> None:
        self._namespace = namespace
        self._commands = commands
        self._scratch = scratch
        self._link: AssistLink | None = None
        self._answers: Answers | None = None

    def start(self) -> None:
        """Not before this worker is the one that runs the cells."""
        self._link = AssistLink("python", self._answer)

    def serve_until_cell(self, serve_others: Callable[..., None]) -> None:
        """`serve_others` may do other work until one of the descriptors that it is given can be read."""
        while self._link and (own := self._link.descriptors()):
            serve_others(self._commands, *own)
            if self._commands in system.wait({self._commands, *own}, set(), None)[0]:
                return
            self._link.serve()
        serve_others(self._commands)

    def _cell_waits(self) -> bool:
        return bool(system.wait({self._commands}, set(), 0)[0])

    def _answer(self, kind: str, code: str, cursor: int) -> Answer:
        if kind == "complete sql":
            from ..sql.completion import complete

            return complete(code, cursor, self._namespace)
        if " " in kind:
            return {}
        if not self._answers:
            from .answers import Answers

            self._answers = Answers(self._namespace, self._scratch, self._cell_waits)
        return self._answers.give(kind, code, cursor)
