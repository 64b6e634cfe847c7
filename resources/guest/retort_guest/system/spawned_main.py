"""Given to `python -c` for a child that is not a fork: reads the guest's files from stdin, and then its work."""

from __future__ import annotations

import io
import pickle
import sys
from importlib.machinery import ModuleSpec
from types import ModuleType


class Importer:
    def find_spec(self, name: str, path: object = None, target: object = None) -> ModuleSpec | None:
        for ending in ("/__init__.py", ".py"):
            if (file := name.replace(".", "/") + ending) in files:
                return ModuleSpec(name, self, origin=file, is_package=ending != ".py")  # type: ignore[arg-type]
        return None

    def create_module(self, spec: ModuleSpec) -> None:
        return None

    def exec_module(self, module: ModuleType) -> None:
        file = str(module.__spec__ and module.__spec__.origin)
        exec(compile(files[file], f"<{file}>", "exec", dont_inherit=True), module.__dict__)


message = pickle.Unpickler(io.BytesIO(sys.stdin.buffer.read()))
files: dict[str, bytes] = message.load()
sys.meta_path.insert(0, Importer())
message.load()()
