"""Makes `matplotlib.get_backend()` answer as in Jupyter, since code asks it whether figures will be seen."""

from __future__ import annotations

import functools
import sys

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

# These would load Jupyter's backend on hearing its name. Agg draws the figures, and figures.py shows them.
_TOLD_OF_AGG = ("matplotlib", "matplotlib_inline", "IPython")


class BackendName:
    def __init__(self) -> None:
        self.of_agg = "module://matplotlib_inline.backend_inline"

    def adapt(self, matplotlib: Any) -> None:
        plain_get, plain_use = matplotlib.get_backend, matplotlib.use

        @functools.wraps(plain_get)
        def get_backend(**options: Any) -> Any:
            name = plain_get(**options)
            caller = str(sys._getframe(1).f_globals.get("__name__")).partition(".")[0]
            return self.of_agg if name == "agg" and caller not in _TOLD_OF_AGG else name

        @functools.wraps(plain_use)
        def use(backend: Any, **options: Any) -> None:
            plain_use(backend, **options)
            self.of_agg = backend if "inline" in str(backend) else "agg"

        matplotlib.get_backend, matplotlib.use = get_backend, use
