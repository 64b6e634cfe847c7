"""What jedi reads from code that has not run, and from calls, which are never made."""

from __future__ import annotations

import logging
import os
import re
import sys
from types import FunctionType, ModuleType
from typing import Any


def _declaration(name: str, value: Any) -> str:
    """Says in code what a library's object is. jedi follows calls from that, which it cannot from the live object."""
    kind = type(value)
    if kind is ModuleType:
        return f"import {value.__name__} as {name}\n"
    is_definition = kind is FunctionType or issubclass(kind, type)
    source = value if is_definition else kind
    module, original = str(source.__module__), source.__qualname__
    if module in ("builtins", "__main__") or not original.isidentifier():
        return ""
    if is_definition:
        return f"from {module} import {original} as {name}\n"
    return f"from {module} import {original} as __{name}\n{name}: __{name}\n"


def _loaded_class(found: Any) -> type | None:
    """Of an instance that jedi has inferred. The editor's own classes may differ from those that have run."""
    module = sys.modules.get(found.module_name)
    if found.type != "instance" or found.module_name == "__main__" or type(module) is not ModuleType:
        return None
    kind = vars(module).get(found.name)
    return kind if issubclass(type(kind), type) and found.full_name == f"{found.module_name}.{found.name}" else None


def _instance_names(kind: type) -> set[str]:
    names: set[str] = set()
    for members in map(vars, kind.__mro__):
        names.update(members)
        for listing in map(members.get, ("__static_attributes__", "__annotations__", "__dataclass_fields__")):
            names.update(listing if isinstance(listing, (tuple, dict)) else ())
    return names


class Static:
    def __init__(self, namespace: dict[str, Any], scratch: str) -> None:
        self._namespace = namespace
        self._cache = os.path.join(scratch, "jedi")

    def _script(self, code: str) -> Any:
        is_loaded = "jedi" in sys.modules
        try:
            import jedi
        except BaseException:
            # Half a package would stay behind.
            for name in [name for name in sys.modules if not is_loaded and name.partition(".")[0] in ("jedi", "parso")]:
                del sys.modules[name]
            raise
        logging.getLogger("parso").setLevel(logging.ERROR)
        # Pickling a large module's tree cannot be cut short, and this sandbox alone would ever read it.
        vars(sys.modules["parso.cache"])["_save_to_file_system"] = lambda *_, **__: None
        jedi.settings.cache_directory = self._cache
        jedi.settings.allow_unsafe_interpreter_executions = False
        jedi.settings.case_insensitive_completion = False
        jedi.settings.fast_parser = False  # It changes a stored tree in place, which being cut short would spoil.
        jedi.settings.dynamic_params_for_other_modules = False
        used = [name for name in dict.fromkeys(re.findall(r"(?<![\w.])\w+", code)) if name in self._namespace]
        declarations = "".join(_declaration(name, self._namespace[name]) for name in used)
        return jedi.Interpreter(
            declarations + code,
            [self._namespace],
            project=jedi.Project(os.getcwd(), smart_sys_path=False, added_sys_path=[os.getcwd()]),
        )

    def completions(self, before: str) -> list[tuple[str, str]]:
        # A kind for each would mean reading the module that each comes from.
        return [(each.name, "") for each in self._script(before).complete()]

    def attributes(self, before: str, typed: str) -> list[tuple[str, str]]:
        """Listing a large class takes jedi far longer than finding it, so a loaded one is asked itself."""
        owner = before[: -len(typed) - 1]
        # Only from 3.13 does a class know what its methods assign to `self`.
        if owner.endswith(")") and sys.version_info >= (3, 13):
            kinds = [_loaded_class(each) for each in self._script(owner).infer() if each.name != "NoneType"]
            if kinds and None not in kinds:
                names = {name for kind in kinds if kind for name in _instance_names(kind) if name.startswith(typed)}
                return [(name, "") for name in sorted(names, key=str.lower)]
        return self.completions(before)

    def signature(self, before: str) -> tuple[str, list[str]] | None:
        for found in self._script(before).get_signatures():
            texts: list[str] = []
            for each in found.params:
                name, _, default = each.to_string().partition("=")
                if each.kind.name == "KEYWORD_ONLY" and not any(text.startswith("*") for text in texts):
                    texts.append("*")
                texts.append(name.partition(":")[0] + (f"={default}" if default else ""))
            return found.name, texts
        return None

    def help(self, before: str) -> tuple[str, str] | None:
        for found in self._script(before).infer():
            return found.name, found.docstring()
        return None
