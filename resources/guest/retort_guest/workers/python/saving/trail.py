"""What the worker itself must note about its cells, since a saver cannot find it out later."""

from __future__ import annotations

import os
import sys

from .. import questions

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

_MAX_SOURCES = 2000
_LEAST_SECRET = 4  # A shorter text is in most pickles by chance.
_SEARCHED_AT_ONCE = 1 << 20
_SHELLS_OWN = ("_", "_i", "_ii", "_iii", "_ih", "_oh", "_dh", "_exit_code")


class Trail:
    def __init__(self, namespace: dict[str, Any], workspace: str) -> None:
        self.namespace = namespace
        self.workspace = workspace
        self.token = os.urandom(8).hex()
        self.first_environment = dict(os.environ)
        self.first_path = list(sys.path)
        self.first_filters = list(vars(sys.modules["warnings"])["filters"])
        self.source = ""
        self.before: dict[str, int] = {}  # What each name stood for when the cell began.
        self.importing_sources: dict[str, None] = {}
        self.imports: list[str] = []  # By cells of earlier workers.
        self.habits: set[str] = set()  # See databases.py.
        self.unread_sources: list[str] = []
        self.connections: dict[int, Any] = {}
        self.unfaithful: set[int] = set()
        self.random_state: object = None

    def begin(self, source: str) -> None:
        self.source = source
        self.before = dict(zip(self.namespace, map(id, self.namespace.values())))
        if "import" in source and len(self.importing_sources) < _MAX_SOURCES:
            self.importing_sources[source] = None
        self.unread_sources.append(source)
        del self.unread_sources[:-_MAX_SOURCES]

    def finish(self) -> None:
        # A fork seeds `random` anew, and must not use a database's files or threads.
        self.random_state = sys.modules["random"].getstate() if "random" in sys.modules else None
        if "sqlite3" in sys.modules or "duckdb" in sys.modules:
            from . import databases

            self.habits |= databases.habits_in("\n".join(self.unread_sources))
            self.unread_sources.clear()
            self.connections = databases.recipes(self.variables(), self.habits)
            self.unfaithful = {key for key, recipe in self.connections.items() if isinstance(recipe, databases.Partly)}

    def variables(self) -> dict[str, Any]:
        """Without the names that Python and the shell keep for themselves."""
        return {name: value for name, value in list(self.namespace.items()) if _is_users(name)}


def holds_secret(data: bytes | memoryview, tick: Callable[[], None] = lambda: None) -> bool:
    """A password that the user typed, or a value of a credential file, is never written to disk."""
    if not questions.secrets:
        return False
    encodings = ("utf-8", "utf-32-le") if "numpy" in sys.modules else ("utf-8",)  # The second is for arrays of text.
    secrets = [each for each in questions.secrets if len(each) >= _LEAST_SECRET]
    wanted = [secret.encode(encoding, "replace") for secret in secrets for encoding in encodings]
    overlap = max(map(len, wanted), default=0)
    for start in range(0, len(data), _SEARCHED_AT_ONCE):
        tick()
        if any(map(bytes(data[start : start + _SEARCHED_AT_ONCE + overlap]).__contains__, wanted)):
            return True
    return False


def _is_users(name: object) -> bool:
    if type(name) is not str:
        return False
    if name[:1] != "_":
        return True
    is_history = name.removeprefix("_i").lstrip("_").isdigit() or name.startswith("_table_") or name in _SHELLS_OWN
    return not is_history and not (name.startswith("__") and name.endswith("__"))
