"""Tells the model what would have worked. See docs/guide/checking-answers.md."""

from __future__ import annotations

import re
from contextlib import suppress

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterable
    from typing import Any

    from ..channel import Channel

_MAX_HINTS = 6
_MAX_LENGTH = 600


class Hints:
    """Gathers a cell's hints. Making one never fails the cell."""

    def __init__(self, channel: Channel, namespace: dict[str, Any]) -> None:
        self._channel = channel
        self.namespace = namespace
        self._found: dict[str, tuple[str, bool]] = {}  # With its values, and whether it quotes data itself.
        self._source = ""
        self.spent = 0.0  # Seconds that this cell has lost to the search for traps.

    def begin(self, source: str) -> None:
        self._source, self._found, self.spent = source, {}, 0.0

    def is_full(self) -> bool:
        return len(self._found) >= _MAX_HINTS

    def add(self, text: str, values: str = "", names: Iterable[object] = ()) -> None:
        """Only `values` may quote data. `names` are those in `text` that the code may have taken from the data."""
        if not self.is_full():
            self._found.setdefault(text[:_MAX_LENGTH], (values[:_MAX_LENGTH], not self.are_spelled_out(names)))

    def are_spelled_out(self, names: Iterable[object]) -> bool:
        """By the cell. Any other name of a column may be a value, as after a pivot."""
        return all(name is None or re.search(rf"(?<!\w){re.escape(str(name))}(?!\w)", self._source) for name in names)

    def watch_pandas(self, pandas: Any) -> None:
        from .traps import Traps

        Traps(pandas, self).install()

    def explain(self, error: BaseException) -> None:
        with suppress(Exception):
            from . import errors

            errors.explain(error, self)

    def finish(self) -> None:
        if "'" in self._source and "where" in self._source.lower():
            with suppress(Exception):
                from .filters import check_sql

                check_sql(self._source, self)
        for text, (values, quotes_data) in self._found.items():
            self._channel.send_text("hint", text, "values" if quotes_data else "")
            if values:
                self._channel.send_text("hint", values, "values")
