"""The three parts of IPython that make and show a MIME bundle."""

from __future__ import annotations

import ast
import math
import os
import sys
import warnings
import weakref
from typing import Any

from IPython.core.displayhook import DisplayHook
from IPython.core.displaypub import DisplayPublisher
from IPython.core.formatters import DisplayFormatter

from . import bundles, tracebacks
from .bundles import SUBJECT, WHOLE
from .table_names import TableNames
from .variables import descends, is_table

TYPE_CHECKING = False
if TYPE_CHECKING:
    from .bundles import Bundle
    from .channel import Channel
    from .digests import Digests
    from .figures import Figures
    from .gallery import Gallery

_TABLE_LIBRARIES = ("pandas", "polars", "pyarrow", "duckdb")
_MAX_CACHED_VALUES = 100_000


class Formatter(DisplayFormatter):
    def __init__(self, **options: Any) -> None:
        super().__init__(**options)
        self.gallery: Gallery
        self.digests: Digests
        self.figures: Figures | None = None
        self.failures: list[BaseException] = []  # IPython hands them to the shell, which puts them here.
        others = [each for name, each in self.formatters.items() if name != "text/plain"]
        self._rich_formatters = [self.mimebundle_formatter, self.ipython_display_formatter, *others]

    def format(self, obj: Any, include: Any = None, exclude: Any = None) -> tuple[Bundle, dict[str, Any]]:
        self.failures = []
        bundle, metadata = self._own_format(obj) if not include and not exclude else ({}, {})
        if not bundle:
            bundle, metadata = super().format(obj, include, exclude)
            if descends(obj, "sklearn.base", "BaseEstimator"):
                bundle.pop("text/html", None)  # A page with scripts that says what the text says.
        failures, self.failures = self.failures, []
        if failures and not bundle:
            raise failures[0]
        for failure in failures:
            print(f"One form of a {type(obj).__name__} could not be made:", file=sys.stderr)
            print(tracebacks.describe(failure), file=sys.stderr)
        self.digests.note(obj, str(bundle.get("text/plain", "")), bundle.get(bundles.TABLE))
        return bundle, metadata

    def plain_text(self, value: Any) -> str:
        found = self._table_of(value)
        text = found[1] if found else self.formatters["text/plain"](value)
        self.failures = []
        self.digests.note(value, text or "")
        return text or object.__repr__(value)

    def _own_format(self, value: Any) -> tuple[Bundle, dict[str, Any]]:
        if type(value) in (int, float, bool) and not any(each.type_printers for each in self._rich_formatters):
            text = self.formatters["text/plain"](value)  # Asking them all is a third of such a cell's time.
            return {"text/plain": text} if text else {}, {}
        if self.figures and descends(value, "matplotlib.figure", "Figure"):
            return self.figures.format(value)
        if descends(value, "PIL.Image", "Image"):
            from . import pillow

            return pillow.format_image(value, self.gallery)
        if found := self._table_of(value):
            # Only what the grid can open is named.
            metadata = {SUBJECT: weakref.ref(value)} if is_table(value) else {}
            return {"text/plain": found[1], bundles.TABLE: found[0]}, metadata
        return {}, {}

    def _table_of(self, value: Any) -> tuple[dict[str, Any], str] | None:
        if not any(name in sys.modules for name in _TABLE_LIBRARIES):
            return None
        from . import tables

        return tables.describe(value)


class Publisher(DisplayPublisher):
    channel: Channel
    gallery: Gallery

    def __init__(self, **options: Any) -> None:
        super().__init__(**options)
        self._table_names = TableNames(self.shell.user_ns)

    def publish(self, data: Bundle, metadata: Any = None, source: Any = None, **options: Any) -> None:
        self._validate_data(data, metadata)
        name = str((options.get("transient") or {}).get("display_id") or "")
        self.send(data, metadata or {}, display_id=name, update=bool(options.get("update")))

    def clear_output(self, wait: bool = False) -> None:
        self.gallery.forget_shown()
        self._table_names.forget_shown()
        self.channel.clear(wait)

    def send(self, bundle: Bundle, metadata: dict[str, Any], display_id: str = "", **how: bool) -> None:
        subject, is_result = metadata.get(SUBJECT), how.get("result", False)
        if bundles.TABLE in bundle and subject:
            display_id = display_id or os.urandom(8).hex()
            bundle = self._table_names.add(bundle, subject(), display_id, WHOLE in metadata)
        parts = bundles.parts(bundle)
        picture = next((parts[kind] for kind in bundles.PICTURES if kind in parts), None)
        if picture and not self.gallery.admit(picture, subject, is_result, is_named=bool(display_id)):
            if not is_result:
                return
            parts = {"text/plain": parts["text/plain"]}
        self.channel.display(parts, display_id=display_id, **how)

    def finish(self) -> None:
        for display_id, bundle in self._table_names.corrections():
            self.channel.display(bundles.parts(bundle), display_id=display_id, update=True)


def _always_assigns_result(statement: ast.stmt) -> bool:
    if isinstance(statement, (ast.With, ast.AsyncWith, ast.Try)):
        return any(map(_always_assigns_result, statement.body))
    if isinstance(statement, ast.Assign):
        targets = statement.targets
    elif isinstance(statement, (ast.AugAssign, ast.AnnAssign)) and statement.value:
        targets = [statement.target]
    else:
        return False
    names = [node for target in targets for node in ast.walk(target) if isinstance(node, ast.Name)]
    return any(name.id == "result" and isinstance(name.ctx, ast.Store) for name in names)


def _is_large(value: Any) -> bool:
    if type(value) in (int, float, bool):
        return False
    if type(value) in (str, bytes, list, tuple, dict, set):
        return len(value) > _MAX_CACHED_VALUES
    return is_table(value) and math.prod(value.shape) > _MAX_CACHED_VALUES


class ResultHook(DisplayHook):
    """Shows the cell's value, or else a variable called `result` that the cell set."""

    def begin(self) -> None:
        self._has_shown = False
        self._earlier_result = self.shell.user_ns.get("result")

    def show_result_variable(self, source: str) -> None:
        earlier, self._earlier_result = self._earlier_result, None
        value = self.shell.user_ns.get("result")
        if value is None or self._has_shown:
            return
        if value is earlier:
            with warnings.catch_warnings(action="ignore"):
                if "result" not in source or not any(map(_always_assigns_result, ast.parse(source).body)):
                    return
        # As text alone, since the host drops it after any other output.
        text = self.shell.display_formatter.plain_text(value)
        self.shell.display_pub.send({"text/plain": text}, {}, result=True, variable=True)

    def quiet(self) -> bool:
        return ";" in self.shell.history_manager.input_hist_parsed[-1] and bool(super().quiet())

    def write_output_prompt(self) -> None:
        self._has_shown = True

    def write_format_data(self, format_dict: Bundle, md_dict: Any = None) -> None:
        self.shell.display_pub.send(format_dict, md_dict or {}, result=True)

    def update_user_ns(self, result: Any) -> None:
        self.do_full_cache = not _is_large(result)  # `Out` would keep it in memory for good.
        super().update_user_ns(result)
        self.do_full_cache = True

    def log_output(self, format_dict: Bundle) -> None:
        pass  # The host keeps the output.
