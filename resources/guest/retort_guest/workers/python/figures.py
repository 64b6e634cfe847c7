"""Shows matplotlib's figures as pictures, whichever backend a cell asks for."""

from __future__ import annotations

import functools
import io
import os
import sys
import weakref
from collections.abc import Hashable
from typing import Any

from IPython.display import display

from .bundles import SUBJECT, Bundle
from .gallery import Gallery

_FILE_BACKENDS = ("agg", "cairo", "pdf", "pgf", "ps", "svg")
_MAX_PIXELS = 16_000_000


def _is_blank(figure: Any) -> bool:
    if figure.texts or figure.images or figure.lines or figure.patches or figure.artists or figure.legends:
        return False
    return not any(axes.has_data() or axes.texts or axes.tables or axes.artists for axes in figure.get_axes())


def _subject(figure: Any) -> Hashable:
    """Changes with the data on a figure, but not with its layout, labels, size or file format."""
    parts: list[object] = [vars(figure).setdefault("_retort_identity", object())]
    for axes in figure.get_axes():
        parts += map(id, (*axes.lines, *axes.collections, *axes.images, *axes.patches, *axes.tables))
        arrays = [line.get_xydata() for line in axes.lines]
        arrays += [image.get_array() for image in axes.images]
        arrays += [collection.get_offsets() for collection in axes.collections]
        parts += [hash(array.tobytes()) for array in arrays if hasattr(array, "tobytes")]
        parts += [axes.get_xscale(), axes.get_yscale()]
        if axes.get_adjustable() != "datalim":  # There the layout moves the limits.
            parts += [*axes.get_xlim(), *axes.get_ylim()]
    return tuple(parts)


class Figures:
    def __init__(self, module: Any, gallery: Gallery) -> None:
        """`module` is matplotlib.figure."""
        self._gallery = gallery
        self._pyplot: Any = None
        self._left_empty: weakref.WeakSet[Any] = weakref.WeakSet()
        self._plain_savefig = module.Figure.savefig

        @functools.wraps(self._plain_savefig)
        def savefig(figure: Any, fname: Any, *arguments: Any, **options: Any) -> None:
            self._save(figure, fname, arguments, options)

        module.Figure.savefig = savefig
        module.Figure.show = lambda figure, warn=True: self.show(figure, asked=True)

    def adapt_pyplot(self, pyplot: Any) -> None:
        self._pyplot = pyplot
        self._registry = sys.modules["matplotlib._pylab_helpers"].Gcf
        switch_backend = pyplot.switch_backend

        @functools.wraps(pyplot.show)
        def show(*_: object, **__: object) -> None:
            try:
                for figure in self._open_figures():
                    self.show(figure, asked=True)
            finally:
                pyplot.close("all")

        @functools.wraps(switch_backend)
        def switch_to_windowless(newbackend: object) -> None:
            switch_backend(newbackend if str(newbackend).lower() in _FILE_BACKENDS else "agg")

        pyplot.show = show
        pyplot.switch_backend = switch_to_windowless

    def format(self, figure: Any) -> tuple[Bundle, dict[str, Any]]:
        if _is_blank(figure) and not figure.get_axes():
            return {"text/plain": repr(figure)}, {}
        width, height = figure.get_size_inches()
        dpi = min(max(figure.dpi, 144), (_MAX_PIXELS / (width * height)) ** 0.5)
        png = io.BytesIO()
        self._plain_savefig(figure, png, format="png", dpi=dpi, bbox_inches="tight")
        return {"text/plain": repr(figure), "image/png": png.getvalue()}, {SUBJECT: _subject(figure)}

    def show(self, figure: Any, asked: bool) -> None:
        """A figure that was not `asked` for is shown only if the cell has not shown or saved it already."""
        if asked or not (self._gallery.has_shown(_subject(figure)) or self._gallery.has_saved(_subject(figure))):
            display(figure)

    def finish(self, shows: bool) -> None:
        """Shows and closes what the cell left open, so that no later chart inherits from it.

        Empty axes that a later cell draws on by their name are shown again then.
        """
        drawn_on = [figure for figure in self._left_empty if not _is_blank(figure)]
        figures = self._open_figures()
        self._left_empty.difference_update(drawn_on)
        self._left_empty.update(filter(_is_blank, figures))
        if figures:
            self._pyplot.close("all")
        if shows:
            for figure in (*drawn_on, *figures):
                self.show(figure, asked=False)

    def _open_figures(self) -> list[Any]:
        if not self._pyplot:
            return []
        managers = self._registry.get_all_fig_managers()
        return [manager.canvas.figure for manager in sorted(managers, key=lambda manager: manager.num)]

    def _save(self, figure: Any, target: Any, arguments: tuple[Any, ...], options: dict[str, Any]) -> None:
        path = os.fsdecode(target) if isinstance(target, (str, os.PathLike)) else str(getattr(target, "name", ""))
        if path and not os.path.splitext(path)[1] and not options.get("format"):
            path = f"{path.rstrip('.')}.{figure.canvas.get_default_filetype()}"
        self._gallery.before_saving(path)
        self._plain_savefig(figure, target, *arguments, **options)
        if path and hasattr(target, "flush"):
            target.flush()
        self._gallery.after_saving(path, None if _is_blank(figure) else _subject(figure))
        if path and _is_blank(figure) and not figure.get_axes():
            print(f"{path} is blank: save a figure before show(), and in the cell that draws it.", file=sys.stderr)
