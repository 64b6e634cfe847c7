"""Runs the cells that await. The loop turns only during such cells, so asyncio.run works in all others."""

from __future__ import annotations

from contextlib import suppress

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Coroutine
    from typing import Any


def run(cell: Coroutine[Any, Any, object]) -> object:
    """Unlike IPython's own runner, it ends a cell that is stopped, and lets a cell call asyncio.run as well."""
    import asyncio
    from concurrent.futures import ThreadPoolExecutor

    from IPython.core.async_helpers import get_asyncio_loop

    loop = get_asyncio_loop()
    asyncio.set_event_loop(loop)
    task = loop.create_task(cell)
    plain_run: Any = asyncio.run

    def run_beside(main: Any, **options: Any) -> Any:
        thread = ThreadPoolExecutor(1)  # Loops do not nest.
        try:
            return thread.submit(plain_run, main, **options).result()
        finally:
            thread.shutdown(wait=False)

    vars(asyncio)["run"] = run_beside
    try:
        return loop.run_until_complete(task)
    finally:
        vars(asyncio)["run"] = plain_run
        if task.cancel():
            with suppress(asyncio.CancelledError):
                loop.run_until_complete(task)
