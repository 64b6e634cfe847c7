"""Turns the namespace into a manifest and pieces, and sends the host those that it lacks."""

from __future__ import annotations

import ast
import gc
import hashlib
import linecache
import re
import signal
import sys
import time
import types
from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from typing import Any

from .. import questions
from ..variables import is_table
from . import surroundings
from .pickling import ATOMS, Pickled, SecretError, words_in
from .stream import Stream
from .trail import Trail, holds_secret

FORMAT = 1
_PIECE = 2 << 20
_MAX_WALKED = 5000
_LONGEST_STALL = 30


class Abandoned(BaseException):
    """Ends a save, past any handler in the user's own pickling code. Its argument, if any, is for the host."""


class MemoryGuard:
    """Ends a forked saver before it pushes the sandbox over its limit, or when it hangs on a lock that it inherited."""

    def __init__(self, worker: int, limit: int) -> None:
        self._worker = worker
        self._limit = limit * 0.9
        self._next_look = 0.0

    def __call__(self) -> None:
        if sys.platform == "win32" or time.monotonic() < self._next_look:
            return
        signal.alarm(_LONGEST_STALL)
        with suppress(OSError, IndexError):
            worker = self._bytes(f"/proc/{self._worker}/status", "RssAnon")
            is_near = worker + self._bytes("/proc/self/status", "RssAnon") > self._limit
            if is_near and worker + self._bytes("/proc/self/smaps_rollup", "Private_Dirty") > self._limit:
                raise Abandoned("memory")
        self._next_look = time.monotonic() + 0.05

    @staticmethod
    def _bytes(path: str, field: str) -> int:
        with open(path) as file:
            return int(re.findall(field + r":\s*(\d+)", file.read())[0]) << 10


def python_version() -> str:
    return f"{sys.implementation.name} {sys.version_info[0]}.{sys.version_info[1]}"


def library_versions(modules: Iterable[str]) -> dict[str, str]:
    names = {module.partition(".")[0] for module in modules} - set(getattr(sys, "stdlib_module_names", ()))
    versions = {name: vars(sys.modules[name]).get("__version__") for name in sorted(names) if name in sys.modules}
    return {name: version for name, version in versions.items() if isinstance(version, str)}


def save(trail: Trail, stream: Stream, tick: Callable[[], None]) -> None:
    questions.secrets.update(stream.receive_json())  # The host answers once earlier savers are done.
    try:
        state = _State(trail, tick)
    except (Abandoned, MemoryError) as reason:
        stream.send_json({"problem": "memory" if isinstance(reason, MemoryError) else "".join(reason.args)})
        return
    stream.send_json(state.manifest)
    with suppress(Abandoned):
        for name in stream.receive_json():
            tick()
            stream.send(state.pieces[name])


class _State:
    def __init__(self, trail: Trail, tick: Callable[[], None]) -> None:
        self._trail = trail
        self._tick = tick
        self._variables = trail.variables()
        self._words: dict[str, set[str]] = {}  # The names that each variable's code may use.
        self._unsaved: list[str] = []
        self._withheld: list[str] = []  # Those with a secret, which running their cells again would not bring back.
        self.pieces: dict[str, memoryview] = {}

        process = self._store(surroundings.of_process(trail))
        libraries = {}
        for name, state in surroundings.of_libraries(trail).items():
            with suppress(Exception):
                libraries[name] = self._store(state)
        pickles = self._pickle_variables()
        self._unsaved += [name for names, pickled in pickles.items() if not pickled.is_faithful for name in names]
        tied = self._tied(pickles).difference(self._unsaved)
        modules = {name for name, value in self._variables.items() if isinstance(value, types.ModuleType)}
        groups = [{"names": list(names), **self._describe(pickled)} for names, pickled in pickles.items()]
        files = sorted({code.co_filename for pickled in pickles.values() for code in pickled.codes})
        now = {name: id(value) for name, value in self._variables.items()}
        sources = {name: linecache.getlines(name) for name in files if name.startswith("<")}
        self.manifest = {
            "format": FORMAT,
            "python": python_version(),
            "names": list(now),
            "imports": surroundings.imports(trail),
            "process": process,
            "libraries": libraries,
            "sources": self._store(
                {name: lines for name, lines in sources.items() if not holds_secret("".join(lines).encode())}
            ),
            "groups": groups,
            "unsaved": [[name, type(self._variables[name]).__name__] for name in self._unsaved],
            "withheld": self._withheld + [f"os.environ[{name!r}]" for name in surroundings.secret_environment(trail)],
            "tied": sorted(tied),
            "digests": [[name, _digest(group)] for group in groups for name in group["names"] if name not in modules],
            "used": sorted(self._used()),
            "bound": [name for name in now if trail.before.get(name) != now[name]],
            "pieces": [[name, len(piece)] for name, piece in self.pieces.items()],
        }

    def _store(self, value: object) -> dict[str, Any]:
        return self._describe(Pickled(value, self._trail, self._tick))

    def _describe(self, pickled: Pickled) -> dict[str, Any]:
        """Each part is a list of pieces, by their hashes."""
        parts = []
        for part in pickled.parts:
            parts.append([self._keep(part[start : start + _PIECE]) for start in range(0, len(part), _PIECE)])
        modules = sorted(name for name in pickled.modules if name != "__main__")
        return {"parts": parts, "modules": modules, "versions": library_versions(modules)}

    def _keep(self, piece: memoryview) -> str:
        self._tick()
        name = hashlib.sha256(piece).hexdigest()
        self.pieces[name] = piece
        return name

    def _pickle(self, names: tuple[str, ...]) -> Pickled | None:
        self._tick()
        try:
            pickled = Pickled([self._variables[name] for name in names], self._trail, self._tick)
        except MemoryError:
            raise
        except Exception as error:
            # A table is more likely to have a weak password's word by chance, and can then be made again.
            is_secret = isinstance(error, SecretError) and not is_table(self._variables[names[0]])
            (self._withheld if is_secret else self._unsaved).extend(names)
            return None
        words = {word for code in pickled.codes for word in words_in(code)}
        self._words.update(dict.fromkeys(names, words))
        return pickled

    def _pickle_variables(self) -> dict[tuple[str, ...], Pickled]:
        """Each by itself, so that an unchanged one gives the same pieces; but those that share an object together."""
        alone = {name: pickled for name in self._variables if (pickled := self._pickle((name,)))}
        leaders = {name: name for name in alone}

        def leader(name: str) -> str:
            while leaders[name] != name:
                leaders[name] = leaders[leaders[name]]
                name = leaders[name]
            return name

        owners: dict[int, str] = {}
        for name, pickled in alone.items():
            value = self._variables[name]
            whole = [id(value)] if type(value) in (tuple, frozenset, str, bytes) and len(value) > 1 else []
            for other in {owners.setdefault(key, name) for key in (*pickled.objects, *whole)}:
                leaders[leader(other)] = leader(name)
        members: dict[str, list[str]] = {}
        for name in alone:
            members.setdefault(leader(name), []).append(name)
        groups = {}
        for names in map(tuple, members.values()):
            first, *_ = [alone.pop(name) for name in names]
            if together := first if len(names) == 1 else self._pickle(names):
                groups[names] = together
        return groups

    def _tied(self, pickles: dict[tuple[str, ...], Pickled]) -> set[str]:
        """The saved variables that an unsaved one holds on to, as a generator does to its list."""
        held: set[int] = set()
        for name in self._unsaved:
            reached = list(self._reach(self._variables[name]))
            held.update(map(id, reached))
            self._words[name] = {word for each in reached if type(each) is types.CodeType for word in words_in(each)}
        return {name for names, pickled in pickles.items() if not held.isdisjoint(pickled.objects) for name in names}

    def _reach(self, start: object) -> Iterator[object]:
        seen = {id(start), id(self._trail.namespace)}
        queue = [start]
        for value in queue:
            yield value
            is_own = type(value) is not types.ModuleType and (
                not isinstance(value, (type, types.FunctionType)) or value.__module__ == "__main__"
            )
            if not is_own or len(queue) > _MAX_WALKED or value is vars(sys.modules["builtins"]):
                continue
            code = [value.gi_code] if isinstance(value, types.GeneratorType) else []
            for part in code + gc.get_referents(value)[:_MAX_WALKED]:
                if type(part) not in ATOMS and id(part) not in seen:
                    seen.add(id(part))
                    queue.append(part)

    def _used(self) -> set[str]:
        """The variables that the cell may have read or changed in place, also through the functions that it named."""
        words = set(re.findall(r"\w+", self._trail.source))
        with suppress(SyntaxError, ValueError, RecursionError):
            nodes = list(ast.walk(ast.parse(self._trail.source)))
            names = [node for node in nodes if isinstance(node, ast.Name)]
            changed = [node.target for node in nodes if isinstance(node, ast.AugAssign)]
            read = {node.id for node in names if not isinstance(node.ctx, ast.Store) or node in changed}
            texts = [node.value for node in nodes if isinstance(node, ast.Constant) and isinstance(node.value, str)]
            words = read | set(re.findall(r"\w+", " ".join(texts)))
        if "sql" in words:  # Its tables are in the module.
            words.add("duckdb")
        known = self._variables.keys() | self._trail.before.keys()
        waiting = list(words & known)
        used = set(waiting)
        for name in waiting:
            further = (self._words.get(name, set()) & known) - used
            used |= further
            waiting += further
        return used


def _digest(group: dict[str, Any]) -> str:
    return hashlib.sha256(repr(group["parts"]).encode()).hexdigest()[:16]
