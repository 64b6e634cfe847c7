"""Given to `python -c`: reads the other guest programs from stdin, so that a sandbox needs no copy of them."""

import sys

# Before any other import, since only then is the workspace known to be off the path.
if sys.hexversion < 0x030B0000:
    sys.exit("It is version " + sys.version.split()[0] + ".")
if not sys.flags.safe_path:
    sys.exit("PYTHONSAFEPATH was not passed on to it.")

import marshal
import os
from importlib._bootstrap_external import MAGIC_NUMBER
from importlib.machinery import ModuleSpec
from types import ModuleType


def read_exactly(size: int) -> bytes:
    parts = []
    while size:
        parts.append(os.read(0, min(size, 1 << 16)) or sys.exit(1))
        size -= len(parts[-1])
    return b"".join(parts)


class Bundle:
    """Imports from names and texts that are separated by NUL, or from their bytecode if it is for this Python."""

    def __init__(self, data: bytes) -> None:
        texts, _, bytecode = data.partition(b"\0bytecode\0")
        self._compiled: dict[str, bytes] = marshal.loads(bytecode[4:]) if bytecode[:4] == MAGIC_NUMBER else {}
        fields = texts.split(b"\0")
        self.files = {fields[i].decode(): fields[i + 1] for i in range(0, len(fields) - 1, 2)}

    def find_spec(self, name: str, path: object = None, target: object = None) -> ModuleSpec | None:
        is_package = name.replace(".", "/") + "/__init__.py" in self.files
        file = name.replace(".", "/") + ("/__init__.py" if is_package else ".py")
        if file not in self.files:
            return None
        return ModuleSpec(name, self, origin=file, is_package=is_package)  # type: ignore[arg-type]

    def create_module(self, spec: ModuleSpec) -> None:
        return None

    def exec_module(self, module: ModuleType) -> None:
        file = str(module.__spec__ and module.__spec__.origin)
        if file in self._compiled:
            code = marshal.loads(self._compiled[file])
        else:
            code = compile(self.files[file], f"<{file}>", "exec", dont_inherit=True)
        exec(code, module.__dict__)


os.environ.pop("PYTHONSAFEPATH", None)  # A cell's own scripts import what lies beside them.
for name in [name for name, value in os.environ.items() if name.startswith("PYTHON") and not value]:
    del os.environ[name]
bundle = Bundle(read_exactly(int.from_bytes(read_exactly(4), "big")))
sys.meta_path.insert(0, bundle)
__import__("retort_guest.supervisor.start").supervisor.start.main(bundle.files)
