"""IPython's shell, with its output and errors sent to the host instead of a terminal."""

from __future__ import annotations

import builtins
import linecache
import re
import sys
import warnings
from contextlib import nullcontext, suppress
from functools import cached_property
from typing import Any

from IPython.core.compilerop import CachingCompiler
from IPython.core.interactiveshell import InteractiveShell
from traitlets.config import Config

from . import commands, event_loop, tracebacks
from .backend_name import BackendName
from .cell_syntax import begin_at_cell_magic, is_python, tidied
from .display import Formatter, Publisher, ResultHook

_FIRST_WORD = re.compile(r"\s*([\w.]+)")


class _Compiler(CachingCompiler):
    """The host finds a traceback's lines by the name `<cell N>`."""

    number = 0
    parts = 0  # A magic such as %%capture runs a cell inside the cell.

    def cache(self, transformed_code: str, number: int = 0, raw_code: str | None = None) -> str:
        name = f"<cell {self.number}, part {self.parts}>" if self.parts else f"<cell {self.number}>"
        self.parts += 1
        lines = [line + "\n" for line in transformed_code.split("\n")]
        linecache.cache[name] = (len(transformed_code), None, lines, name)
        return name


class Shell(InteractiveShell):
    display_formatter: Formatter
    display_pub: Publisher
    displayhook: ResultHook
    compile: _Compiler
    backend_name = BackendName()
    _failure: BaseException | None = None

    @classmethod
    def create(cls, folder: str) -> Shell:
        """It becomes `__main__`. `folder` is for IPython's own files."""
        config = Config({"HistoryManager": {"enabled": False, "hist_file": ":memory:"}})
        shell: Shell = cls.instance(
            config=config,
            ipython_dir=folder,
            colors="nocolor",
            display_page=True,
            loop_runner=event_loop.run,
            compiler_class=_Compiler,
            display_pub_class=Publisher,
            displayhook_class=ResultHook,
        )
        shell.input_transformers_cleanup[0] = begin_at_cell_magic
        commands.register(shell)
        return shell

    def run(self, source: str) -> None:
        """Runs a cell, and raises what it failed with."""
        source = tidied(source)
        self.execution_count = self.compile.number = self.compile.number + 1
        self.compile.parts = 0
        with warnings.catch_warnings():
            pass  # This makes Python forget which warnings it has given, so each cell gets its own.
        self.displayhook.begin()
        self._failure = None
        try:
            result = self.run_cell(source, store_history=True)
            failure = result.error_in_exec or result.error_before_exec or self._failure
            # A traceback would keep its frames' variables alive.
            result.error_in_exec = result.error_before_exec = self._failure = None
            if failure:
                raise failure
        finally:
            failure = None
        self.displayhook.show_result_variable(result.info.transformed_cell)

    # What a start can do without.

    inspector_class = None  # As traits, these two would import their classes.
    profile_dir: Any = None

    def init_traceback_handlers(self, custom_exceptions: Any) -> None:
        self.sys_excepthook = sys.excepthook
        self.set_custom_exc(*custom_exceptions)

    def init_pdb(self) -> None:
        self._call_pdb = False

    @cached_property
    def InteractiveTB(self) -> Any:
        from IPython.core.ultratb import AutoFormattedTB

        return AutoFormattedTB(mode="Context", theme_name="nocolor", tb_offset=1)

    def init_virtualenv(self) -> None:
        pass

    def init_completer(self) -> None:
        pass

    @cached_property
    def Completer(self) -> Any:
        super().init_completer()
        return vars(self)["Completer"]

    def init_syntax_highlighting(self, changes: object = None) -> None:
        self.pycolorize = lambda source: source

    @cached_property
    def inspector(self) -> Any:
        from IPython.core.oinspect import Inspector

        return Inspector(theme_name="nocolor", parent=self)

    # The namespace holds only what cells put there.

    def init_user_ns(self) -> None:
        super().init_user_ns()
        for name in ("In", "Out", "get_ipython"):
            vars(builtins)[name] = self.user_ns.pop(name)
        for name in ("exit", "quit", "open"):
            del self.user_ns[name]

    def init_builtins(self) -> None:
        super().init_builtins()
        self.builtin_trap.auto_builtins.clear()

    def init_display_formatter(self) -> None:
        self.display_formatter = Formatter(parent=self)
        self.configurables.append(self.display_formatter)

    # Running.

    def run_cell(self, raw_cell: str, store_history: bool = False, *arguments: Any, **options: Any) -> Any:
        result = super().run_cell(raw_cell, store_history, *arguments, **options)
        if not store_history and self.display_formatter.figures:
            self.display_formatter.figures.finish(shows=True)  # A cell inside the cell: %%capture takes its figures.
        return result

    def transform_cell(self, raw_cell: str) -> str:
        """Python runs exactly as it was written, unless it begins like a magic without its %."""
        word = _FIRST_WORD.match(raw_cell)
        name = word[1] if word and "\n" not in raw_cell.strip() else ""
        is_special = name in self.magics_manager.magics["line"] or type(self.user_ns.get(name)).__name__ == "Macro"
        if is_special or self.input_transformers_post or self.autocall or not is_python(raw_cell):
            return str(super().transform_cell(raw_cell))
        return raw_cell

    def should_run_async(self, raw_cell: str, **options: Any) -> bool:
        if "await" not in raw_cell and "async" not in raw_cell:
            return False
        with warnings.catch_warnings(action="ignore"):
            return bool(super().should_run_async(raw_cell, **options))

    def _tee(self, channel: str) -> Any:
        return nullcontext()  # The host keeps the output.

    def system(self, cmd: str) -> None:
        self.user_ns["_exit_code"] = commands.run(self.var_expand(cmd, depth=1), self.system_raise_on_error)

    def getoutput(self, cmd: str, split: bool = True, depth: int = 0) -> Any:
        from IPython.utils.text import LSString, SList

        self.user_ns["_exit_code"], text = commands.capture(self.var_expand(cmd, depth=depth + 1))
        return SList(text.splitlines()) if split else LSString(text)

    def ask_exit(self) -> None:
        raise SystemExit

    def enable_gui(self, gui: str | None = None) -> None:
        pass

    def enable_matplotlib(self, gui: str | None = None) -> tuple[None, str]:
        self.backend_name.of_agg = "inline"
        return None, "inline"  # See figures.py.

    def set_next_input(self, s: str, replace: bool = False) -> None:
        print(s)  # There is no next cell to put it into.

    # Errors.

    def showtraceback(self, exc_tuple: Any = None, *_: Any, exception_only: bool = False, **__: Any) -> None:
        error = (exc_tuple or sys.exc_info())[1]
        if isinstance(error, SystemExit) and exception_only:
            raise error  # Or IPython would advise on leaving its terminal.
        caller = sys._getframe(1).f_globals.get("__name__", "")
        if error is None:
            print("No traceback is available.", file=sys.stderr)
        elif caller == "IPython.core.formatters":
            self.display_formatter.failures.append(error)
        elif caller.startswith("IPython.") or caller == __name__:
            self._failure = error  # Also where a magic such as %run goes on after it.
        else:
            print(tracebacks.describe(error), file=sys.stderr)

    def describe(self, error: BaseException) -> str | None:
        """In Python's own form, whose lines the host can follow, unless a cell chose another with %xmode."""
        chosen = vars(self).get("InteractiveTB")
        if chosen and chosen.mode != "Context" and isinstance(error, Exception) and not isinstance(error, SyntaxError):
            with suppress(Exception):
                return str(chosen.text(type(error), error, tracebacks.from_first_cell(error), tb_offset=0))
        return tracebacks.describe(error)

    def showsyntaxerror(self, *_: Any, **__: Any) -> None:
        self.showtraceback()

    def _format_exception_for_storage(self, *_: Any, **__: Any) -> dict[str, Any]:
        return {}
