"""cloudpickle, taught what must come back as the same thing: the namespace, views, closures and libraries' objects."""

from __future__ import annotations

import _thread
import functools
import gc
import importlib
import io
import os
import pickle
import re
import sys
import types
from collections import defaultdict
from collections.abc import Callable, Iterator
from pathlib import PurePath
from typing import Any

import cloudpickle

from .trail import Trail, holds_secret

_LEAST_BUFFER = 32 << 10  # A smaller one stays in the pickle.
ATOMS = frozenset({str, bytes, int, float, bool, complex, type(None), pickle.PickleBuffer})
_UNCHANGING = frozenset({tuple, frozenset, range, slice, types.CodeType})
_NAMED = (type, types.FunctionType, types.BuiltinFunctionType, types.ModuleType)
_LOCKS = (_thread.LockType, _thread.RLock)
_FUNCTION_FIELDS = ("__defaults__", "__kwdefaults__", "__dict__", "__doc__", "__qualname__", "__module__")
_SINGLETONS = {
    "os": ("environ",),
    "sys": ("stdin", "stdout", "stderr", "path", "modules"),
    "random": ("_inst",),
    "dataclasses": ("MISSING",),
    "numpy.random.mtrand": ("_rand",),
    "pandas": ("options",),
    "matplotlib": ("rcParams",),
}


class SecretError(pickle.PicklingError):
    """The value holds a password or a key."""


class _Sink(io.BytesIO):
    def __init__(self, tick: Callable[[], None]) -> None:
        super().__init__()
        self._tick = tick

    def write(self, data: Any) -> int:
        self._tick()
        return super().write(data)


class Pickled:
    """A value's pickle and its large buffers, which are not copied, with what it refers to."""

    def __init__(self, value: object, trail: Trail, tick: Callable[[], None]) -> None:
        self.trail = trail
        self.tick = tick
        self.objects: dict[int, object] = {}  # Those that can change, and so must stay shared.
        self.is_faithful = True
        self.modules: set[str] = set()
        self.codes: list[types.CodeType] = []
        self.parts = _SharingPickler(self).parts_of(value)
        if any(holds_secret(part, tick) for part in self.parts):
            raise SecretError


class _Pickler(cloudpickle.Pickler):
    def __init__(self, result: Pickled) -> None:
        self._result = result
        self._trail = result.trail
        self._sink = _Sink(result.tick)
        self._buffers: list[memoryview] = []
        super().__init__(self._sink, 5, self._take_buffer)

    def parts_of(self, value: object) -> list[memoryview]:
        pickle.Pickler.dump(self, value)
        self.clear_memo()
        return [memoryview(self._sink.getvalue()), *self._buffers]

    def _take_buffer(self, buffer: pickle.PickleBuffer) -> bool:
        if buffer.raw().nbytes < _LEAST_BUFFER:
            return True
        self._buffers.append(buffer.raw())
        return False

    def reducer_override(self, value: Any) -> Any:
        kind = type(value)
        if id(value) in self._trail.connections:
            if recipe := self._trail.connections[id(value)]:
                self._result.is_faithful &= id(value) not in self._trail.unfaithful
                return recipe()
            raise pickle.PicklingError("a database in use")
        if isinstance(value, _NAMED):
            self._note_origin(value)
        if kind is types.FunctionType and value.__globals__ is self._trail.namespace:
            return self._reduce_function(value)
        if kind is types.CellType:
            return _reduce_cell(value)
        if kind is getattr(sys.modules.get("numpy"), "ndarray", None):
            return self._reduce_array(value)
        return _reduce_odd(value) or super().reducer_override(value)

    def _note_origin(self, value: Any) -> None:
        module = None if isinstance(value, types.ModuleType) else getattr(value, "__module__", None)
        if module == "__main__" and isinstance(value, type):
            # cloudpickle would draw a new name for the class in each fork, and its pickle would never be the same.
            tracking = cloudpickle.cloudpickle
            if value not in tracking._DYNAMIC_CLASS_TRACKER_BY_CLASS:
                tracking._lookup_class_or_track(f"{self._trail.token}-{id(value)}-{value.__name__}", value)
        elif isinstance(module, str) and module in sys.modules:
            self._result.modules.add(module)

    def _reduce_function(self, function: types.FunctionType) -> Any:
        self._result.codes.append(function.__code__)
        annotations = "__annotate__" if getattr(function, "__annotate__", None) else "__annotations__"
        state = {name: getattr(function, name) for name in (*_FUNCTION_FIELDS, annotations)}
        parts = function.__code__, function.__code__.co_filename, function.__name__, function.__closure__
        return _function, parts, state, None, None, _set_fields

    def _reduce_array(self, array: Any) -> Any:
        # NumPy itself would copy dates into the pickle.
        if array.dtype.hasobject or array.nbytes < _LEAST_BUFFER or not array.flags.forc:
            return NotImplemented
        self._result.modules.add("numpy")
        memory = pickle.PickleBuffer(array.ravel("K").view("u1"))
        return _array, (memory, 0, array.shape, array.strides, array.dtype, array.flags.writeable)


class _SharingPickler(_Pickler):
    """Also sees every object, to learn which variables share one."""

    def __init__(self, result: Pickled) -> None:
        self._objects = result.objects
        self._workspace = result.trail.workspace
        self._known: dict[int, tuple[str, ...]] = {id(result.trail.namespace): ("namespace",)}
        for module, names in _SINGLETONS.items():
            members = vars(sys.modules[module]) if module in sys.modules else {}
            self._known.update({id(members[name]): ("member", module, name) for name in names if members.get(name)})
        self._dtype = getattr(sys.modules.get("numpy"), "dtype", ())
        super().__init__(result)

    def persistent_id(self, value: Any) -> str | None:
        kind = type(value)
        if kind in ATOMS:
            # A cell that ran again on a copy of the files has seen the copy's path.
            if kind is str and value.startswith(self._workspace) and value[len(self._workspace) :][:1] in ("", os.sep):
                return f"path:{value[len(self._workspace) :]}"
            return None
        if known := self._known.get(id(value)):
            return ":".join(known)
        is_imported = isinstance(value, _NAMED) and getattr(value, "__module__", None) != "__main__"
        if not (kind in _UNCHANGING or is_imported or isinstance(value, self._dtype)):
            self._objects[id(value)] = value
        return None

    def reducer_override(self, value: Any) -> Any:
        pandas = sys.modules.get("pandas")
        if pandas and isinstance(value, (pandas.DataFrame, pandas.Series, pandas.Index)):
            # pandas copies what frames share as soon as one is written to, but forgets that in a pickle.
            return _unpickle, tuple(map(pickle.PickleBuffer, _Pickler(self._result).parts_of(value)))
        return super().reducer_override(value)

    def _reduce_array(self, array: Any) -> Any:
        base = array.base
        while type(getattr(base, "base", None)) is type(array):
            base = base.base
        if type(base) is not type(array) or not base.flags.forc or base.dtype.hasobject or not array.size:
            return super()._reduce_array(array)
        offset = array.__array_interface__["data"][0] - base.__array_interface__["data"][0]
        return _array, (base, offset, array.shape, array.strides, array.dtype, array.flags.writeable)


class Unpickler(pickle.Unpickler):
    def __init__(self, parts: list[Any], workspace: str) -> None:
        super().__init__(io.BytesIO(parts[0]), buffers=parts[1:])
        self._workspace = workspace

    def persistent_load(self, known: str) -> Any:
        kind, _, rest = known.partition(":")
        if kind == "path":
            return self._workspace + rest
        if kind == "member":
            module, name = rest.split(":")
            return getattr(importlib.import_module(module), name)
        return vars(sys.modules["__main__"])


def words_in(code: types.CodeType) -> Iterator[str]:
    """The globals that the code may use, also from inside a query."""
    yield from code.co_names
    for constant in code.co_consts:
        if isinstance(constant, types.CodeType):
            yield from words_in(constant)
        elif isinstance(constant, str):
            yield from re.findall(r"\w+", constant)


def _reduce_odd(value: Any) -> Any:
    """What pickle refuses though it is simple, or takes though it is tied to a file."""
    kind = type(value)
    if isinstance(value, io.IOBase) and not isinstance(value, (io.BytesIO, io.StringIO)):
        if not value.closed:
            raise pickle.PicklingError("an open file")
        return _closed_file, (isinstance(value, io.TextIOBase), getattr(value, "name", ""))
    if kind is getattr(sys.modules.get("numpy"), "memmap", None) and value.filename:
        raise pickle.PicklingError("a mapped file")
    if kind is types.GeneratorType and value.gi_frame is None:
        return _spent_generator, ()
    if kind is re.Match and (again := value.re.match(value.string, value.start(), value.endpos)):
        return (value.re.match, (value.string, value.start(), value.endpos)) if again.regs == value.regs else None
    if kind is functools._lru_cache_wrapper and value.__module__ == "__main__":
        return _cached, (value.__wrapped__, value.cache_parameters())
    if kind in _LOCKS and repr(value).startswith("<unlocked"):
        return _lock, (kind is _thread.RLock,)
    if kind.__module__ == "_csv" and kind.__name__ in ("reader", "writer"):
        files = [getattr(part, "__self__", part) for part in gc.get_referents(value)]
        if any(isinstance(file, io.IOBase) and file.closed for file in files):
            return _spent_csv, (kind.__name__,)
    if kind is not defaultdict and kind.__reduce__ is vars(defaultdict)["__reduce__"]:
        # That would drop a subclass's fields, such as those of an openpyxl sheet's column widths.
        fields = {**getattr(value, "__dict__", {}), "default_factory": value.default_factory}
        return _bare, (dict, kind), (fields, dict(dict.items(value))), None, None, _fill_dictionary
    if isinstance(value, PurePath):
        return kind, (str(value),)
    return _reduce_workbook(value) if kind.__module__.startswith("pandas") else None


def _reduce_workbook(value: Any) -> Any:
    pandas = sys.modules["pandas"]
    if type(value) is pandas.ExcelFile and isinstance(path := vars(value).get("_io"), str):
        file = value._reader.handles.handle
        if not file.closed and os.path.isfile(path):
            return pandas.ExcelFile, (path, value.engine)
    if isinstance(value, pandas.ExcelWriter) and value._handles.handle.closed:
        # Its own __new__ asks for a path.
        return _bare, (object, type(value)), vars(value)
    return None


def _reduce_cell(cell: types.CellType) -> Any:
    try:
        return _cell, (), {"cell_contents": cell.cell_contents}, None, None, _set_fields
    except ValueError:
        return _cell, ()


def _cell() -> types.CellType:
    return types.CellType()


def _from_cell(code: Any, cell: str) -> Any:
    """cloudpickle drops the name by which a traceback finds the lines."""
    if not isinstance(code, types.CodeType):
        return code
    return code.replace(co_filename=cell, co_consts=tuple(_from_cell(each, cell) for each in code.co_consts))


def _function(code: types.CodeType, cell: str, name: str, closure: Any) -> types.FunctionType:
    return types.FunctionType(_from_cell(code, cell), vars(sys.modules["__main__"]), name, None, closure)


def _set_fields(target: object, fields: dict[str, Any]) -> None:
    for name, value in fields.items():
        setattr(target, name, value)


def _bare(base: Any, kind: type) -> Any:
    return base.__new__(kind)


def _fill_dictionary(target: dict[Any, Any], state: tuple[dict[str, Any], dict[Any, Any]]) -> None:
    _set_fields(target, state[0])
    dict.update(target, state[1])


def _array(memory: Any, offset: int, shape: Any, strides: Any, dtype: Any, writeable: bool) -> Any:
    numpy = importlib.import_module("numpy")
    if isinstance(memory, numpy.ndarray):
        memory = memory.ravel("K").view("u1")
    array = numpy.ndarray(shape, dtype, memory, offset, strides)
    array.flags.writeable = writeable and array.flags.writeable
    return array


def _unpickle(data: Any, *buffers: Any) -> Any:
    return pickle.loads(data, buffers=buffers)


def _closed_file(is_text: bool, name: Any) -> Any:
    with open(os.devnull, "rb") as file:
        file.raw.name = name  # type: ignore[attr-defined]
        return io.TextIOWrapper(file, "utf-8") if is_text else file


def _spent_generator() -> Any:
    generator = (each for each in range(0))
    generator.close()
    return generator


def _spent_csv(name: str) -> Any:
    with io.StringIO() as file:
        return getattr(importlib.import_module("csv"), name)(file)


def _lock(is_reentrant: bool) -> Any:
    return _thread.RLock() if is_reentrant else _thread.allocate_lock()


def _cached(function: Any, parameters: dict[str, Any]) -> Any:
    return functools.lru_cache(**parameters)(function)
