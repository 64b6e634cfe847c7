"""Fits libraries to life in a cell, each at the moment it is imported."""

from __future__ import annotations

import os
import sys

from retort_guest import system

from . import questions
from .charts import hooks as charts
from .import_hooks import ImportHooks
from .line_pipe import end_floods_at_new_children

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from .backend_name import BackendName
    from .channel import Channel
    from .display import Formatter
    from .gallery import Gallery
    from .hints import Hints


def _font_lists() -> dict[str, float]:
    try:
        entries = os.scandir(os.environ.get("MPLCONFIGDIR", ""))
        return {entry.name: entry.stat().st_mtime for entry in entries if entry.name.startswith("fontlist")}
    except OSError:
        return {}


def _fork_process_pools(context: Any) -> None:
    # Only a forked child knows the functions that cells defined.
    if system.IS_LINUX:
        context._default_context._default_context = context._concrete_contexts["fork"]


def _send_definitions(spawn: Any) -> None:
    from . import pool_definitions

    pool_definitions.adapt(spawn)


def _widen_tables(pandas: Any) -> None:
    pandas.set_option("display.max_columns", 50)
    pandas.set_option("display.width", 160)


def _fit_duckdb(duckdb: Any) -> None:
    from . import embedded_databases

    embedded_databases.spill_to_disk(duckdb)


def _fit_sqlite(sqlite: Any) -> None:
    from . import embedded_databases

    embedded_databases.open_in_read_only_folders(sqlite)


def _print_progress(notebook: Any) -> None:
    # Its bars are Jupyter's widgets.
    plain = sys.modules["tqdm.std"]

    class TextBar(plain.tqdm):  # type: ignore[name-defined]
        def __init__(self, *arguments: Any, display: bool = True, **options: Any) -> None:
            super().__init__(*arguments, **options)

    vars(notebook).update(tqdm=TextBar, tqdm_notebook=TextBar, trange=plain.trange, tnrange=plain.trange)


def adapt(channel: Channel, gallery: Gallery, formatter: Formatter, hints: Hints, backend_name: BackendName) -> None:
    font_lists_at_start = _font_lists()

    def font_manager(module: Any) -> None:
        from . import fonts

        if _font_lists() != font_lists_at_start:
            channel.send("fonts")
        fonts.add_fallbacks(module)

    def text_helpers(module: Any) -> None:
        from . import fonts

        fonts.report_missing_glyphs_once(module)

    def figure(module: Any) -> None:
        from .figures import Figures

        formatter.figures = Figures(module, gallery)

    def pyplot(module: Any) -> None:
        module.get_backend = module.matplotlib.get_backend
        if formatter.figures:
            formatter.figures.adapt_pyplot(module)

    def image(module: Any) -> None:
        from . import pillow

        pillow.adapt(module, gallery)

    def pandas(module: Any) -> None:
        from .sql.exact_frames import mend_decimals

        _widen_tables(module)
        formatter.digests.watch_printing(module)
        hints.watch_pandas(module)
        # Here too, since a query's frame may come back among saved variables.
        mend_decimals(module)

    ImportHooks(
        {
            **charts.import_hooks(channel),
            "matplotlib": backend_name.adapt,
            "matplotlib.font_manager": font_manager,
            "matplotlib._text_helpers": text_helpers,
            "matplotlib.figure": figure,
            "matplotlib.pyplot": pyplot,
            "PIL.Image": image,
            "tqdm.notebook": _print_progress,
            "pandas": pandas,
            "duckdb": _fit_duckdb,
            "sqlite3.dbapi2": _fit_sqlite,
            "multiprocessing.context": _fork_process_pools,
            "multiprocessing.spawn": _send_definitions,
            "subprocess": end_floods_at_new_children,
            "getpass": lambda module: setattr(module, "getpass", questions.ask_secretly),
        }
    )
