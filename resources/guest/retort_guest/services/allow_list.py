"""Finds what a cell uses that its allow-list does not permit. It guides a model, and is no isolation."""

from __future__ import annotations

import ast
import builtins
import keyword
import re

from retort_guest.workers.python import cell_syntax

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    Finding = tuple[int, str, str]  # The line, the kind and the name.

# So many fit one frame.
_MAX_FINDINGS = 200
_MAX_NAME = 60

# With other arguments they would evaluate code.
_IDLE_MAGIC = r"""%(matplotlib|precision) [\w%.]*|%config InlineBackend\.\w+ *= *[\w'"\[\], .-]+"""
_SIGNS = {"run_line_magic": "%", "run_cell_magic": "%%", "system": "!", "getoutput": "!"}
_BUILTINS = {*vars(builtins), "display", "call_tool", "sql", "get_ipython", "In", "Out", "exit", "quit", "help"} - {"_"}
# A variable of such a name may never be assigned, and then the name means the built-in after all.
_NEVER_VARIABLES = {"eval", "exec", "compile", "getattr", "setattr", "delattr", "globals", "locals", "vars", "open"}
_NEVER_VARIABLES |= {"breakpoint", "call_tool", "get_ipython"}
_FRAME_ATTRIBUTES = {"f_back", "f_builtins", "f_globals", "f_locals", "ag_frame", "cr_frame", "gi_frame", "tb_frame"}
_SYNTAX = {
    "ClassDef": "class",
    "With": "with",
    "AsyncWith": "with",
    "Raise": "raise",
    "Assert": "assert",
    "Delete": "del",
    "Global": "global",
    "Nonlocal": "nonlocal",
    "Yield": "yield",
    "YieldFrom": "yield",
    "NamedExpr": ":=",
    "TryStar": "except*",
    "MatMult": "@",
    "FunctionDef": "def",
    "AsyncFunctionDef": "def",
    "Lambda": "lambda",
    "Await": "await",
    "For": "for",
    "AsyncFor": "for",
    "While": "while",
    "Try": "try",
    "Match": "match",
}


def _is_special(name: str) -> bool:
    return len(name) > 4 and name.startswith("__") and name.endswith("__")


def _is_within(path: str, entries: set[str]) -> bool:
    return any(path == entry or path.startswith(entry + ".") for entry in entries)


def _imports(node: ast.AST) -> Iterator[tuple[ast.alias, str]]:
    """Each with the full name of what it imports."""
    if isinstance(node, ast.Import):
        yield from ((alias, alias.name) for alias in node.names)
    elif isinstance(node, ast.ImportFrom):
        lead = "." * node.level + (f"{node.module}." if node.module else "")
        yield from ((alias, lead + alias.name) for alias in node.names)


def _bindings(node: ast.AST) -> Iterator[tuple[str, str]]:
    """The names that it binds, each with what it imports under that name, if anything."""
    for alias, path in _imports(node):
        if alias.asname or isinstance(node, ast.ImportFrom):
            yield alias.asname or alias.name, path
        else:
            yield path.partition(".")[0], path.partition(".")[0]
    if isinstance(node, ast.Name) and isinstance(node.ctx, ast.Store):
        yield node.id, ""
    elif isinstance(node, ast.arg):
        yield node.arg, ""
    elif not isinstance(node, ast.alias) and isinstance(name := getattr(node, "name", None), str):
        yield name, ""


def _magic_in(node: ast.AST | None) -> list[str]:
    """If it is what IPython makes of a magic or a shell line: its name, and then its texts."""
    if not isinstance(node, ast.Call) or not isinstance(node.func, ast.Attribute) or node.func.attr not in _SIGNS:
        return []
    texts = [each.value for each in node.args if isinstance(each, ast.Constant) and isinstance(each.value, str)]
    if ast.dump(node.func.value) != ast.dump(ast.parse("get_ipython()", mode="eval").body):
        return []
    if not texts or len(texts) != len(node.args) + len(node.keywords):
        return []
    sign = _SIGNS[node.func.attr]
    return [sign, *texts] if sign == "!" else [sign + texts[0], *texts[1:]]


def _parse(source: str, names: dict[str, str]) -> ast.Module:
    """As the shell would run it. The code under %%time is looked at like any other."""
    python = source if cell_syntax.is_python(source) else cell_syntax.transformed(source)
    if magic := _magic_without_sign(python, names):
        python = f"get_ipython().run_line_magic({magic!r}, '…')"
    tree = ast.parse(python, "<cell>")
    match _magic_in(getattr(tree.body[0], "value", None)) if len(tree.body) == 1 else []:
        case ["%%time", "", body] if source.lstrip().startswith(("%", "#")):
            above = source.rstrip().count("\n") - body.rstrip().count("\n")
            return ast.increment_lineno(_parse(body, names), max(above, 0))
    return tree


def _magic_without_sign(source: str, names: dict[str, str]) -> str:
    found = re.fullmatch(r"(\w+)(?![\w.])(?!\s*[=,]).*", source.strip())
    if not found or found[1] in names or found[1] in _BUILTINS or keyword.iskeyword(found[1]) or found[1].isdigit():
        return ""
    return found[1] if cell_syntax.is_line_magic(found[1]) else ""


class _Check:
    def __init__(self, tree: ast.Module, lists: dict[str, list[str]], names: dict[str, str]) -> None:
        self._lists = {name: set(entries) for name, entries in lists.items()}
        # An entry such as os.path lets code import os, and use that part alone.
        entries = self._lists["imports"]
        parents = {entry[:index] for entry in entries for index, letter in enumerate(entry) if letter == "."}
        self._partial = {parent for parent in parents if not _is_within(parent, entries)}
        self._nodes = list(ast.walk(tree))
        self._parents = {child: node for node in self._nodes for child in ast.iter_child_nodes(node)}
        self.names = dict(names)
        for node in self._nodes:
            for name, path in _bindings(node):
                # Which of several bindings holds is unknown, so the one that permits least stays.
                if name not in self.names or (path and self.names[name] not in self._partial):
                    self.names[name] = path

    def findings(self) -> Iterator[Finding]:
        for node in self._nodes:
            for kind, name in self._faults(node):
                yield getattr(node, "lineno", 1), kind, name
            for alias, path in _imports(node):
                if not self._may_import(path):
                    yield getattr(alias, "lineno", getattr(node, "lineno", 1)), "import", path

    def _faults(self, node: ast.AST) -> Iterator[tuple[str, str]]:
        word = _SYNTAX.get(type(getattr(node, "op", node)).__name__)
        if word in self._lists["blocked_syntax"]:
            yield "syntax", str(word)
        if isinstance(node, ast.Name):
            yield from self._name_faults(node)
            yield from self._module_faults(node)
        attributes = [node.attr] if isinstance(node, ast.Attribute) else list(getattr(node, "kwd_attrs", ()))
        if isinstance(node, ast.Subscript) and isinstance(node.slice, ast.Constant):
            attributes.append(str(node.slice.value))
        for attribute in attributes:
            if not self._may_use_attribute(attribute, self._is_called(node)):
                yield "attribute", attribute

    def _is_called(self, node: ast.AST) -> bool:
        parent = self._parents.get(node)
        return isinstance(parent, ast.Call) and parent.func is node

    def _may_use_attribute(self, name: str, is_called: bool) -> bool:
        allowed = self._lists["attributes"]
        is_guarded = _is_special(name) or name in _FRAME_ATTRIBUTES
        return not is_guarded or f"{name}()" in allowed or (name in allowed and not is_called)

    def _name_faults(self, node: ast.Name) -> Iterator[tuple[str, str]]:
        name, parent = node.id, self._parents[node]
        is_called = self._is_called(node)
        if is_called and (found := _magic_in(self._parents.get(self._parents[parent]))):
            if not re.fullmatch(_IDLE_MAGIC, " ".join(found)):
                yield "magic", found[0]
            return
        if isinstance(node.ctx, ast.Store) and not isinstance(parent, ast.AugAssign):
            return
        is_blocked = name in self._lists["blocked_builtins"]
        if name in self._lists["builtins"] and not is_blocked:
            return
        if _is_special(name):
            if not self._may_use_attribute(name, is_called):
                yield "builtin", name
        elif is_blocked or name in _BUILTINS:
            is_variable = name in self.names and name not in _NEVER_VARIABLES
            value = getattr(builtins, name, None)
            is_caught = not is_called and isinstance(value, type) and issubclass(value, BaseException)
            if (is_blocked and is_called) or not (is_variable or is_caught):
                yield "builtin", name

    def _module_faults(self, node: ast.Name) -> Iterator[tuple[str, str]]:
        path = self.names.get(node.id, "")
        last: ast.AST = node
        if node.id in self._partial and isinstance(self._parents[node], ast.Attribute):
            path = path or node.id
        if not path or not isinstance(node.ctx, ast.Load) or not self._may_import(path):
            return
        while isinstance(parent := self._parents[last], ast.Attribute):
            path, last = f"{path}.{parent.attr}", parent
        if path in self._partial:
            yield "whole", path
        elif not self._may_import(path):
            yield "member", path

    def _may_import(self, path: str) -> bool:
        blocked = self._lists["blocked_imports"]
        if _is_within(path, blocked) or not (path in self._partial or _is_within(path, self._lists["imports"])):
            return False
        # Modules have what they imported as attributes, as in pathlib.os and random._os.
        members = path.split(".")[1:]
        if any(member.lstrip("_") in blocked or member.lstrip("_") in self._partial for member in members):
            return False
        return all(member != "__dict__" and self._may_use_attribute(member, False) for member in members)


def check(source: str, lists: dict[str, list[str]], names: dict[str, str]) -> tuple[list[Finding], int, dict[str, str]]:
    """Returns the findings, how many more there are, and `names` with those that this cell binds."""
    source = cell_syntax.tidied(source)
    try:
        tree = _parse(source, names)
    except (SyntaxError, ValueError) as error:
        line = getattr(error, "lineno", None) or source.partition("\0")[0].count("\n") + 1
        return [(line, "unreadable", str(getattr(error, "msg", error))[: 4 * _MAX_NAME])], 0, names
    checked = _Check(tree, lists, names)
    findings = sorted({(line, kind, name[:_MAX_NAME]) for line, kind, name in checked.findings()})
    return findings[:_MAX_FINDINGS], len(findings[_MAX_FINDINGS:]), checked.names
