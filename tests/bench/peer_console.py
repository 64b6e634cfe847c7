"""QtConsole under one load, with the stall meter of window_driver.cpp. Prints one JSON line."""

from __future__ import annotations

import json
import os
import sys
import time
from collections.abc import Callable
from pathlib import Path

from qtconsole.qtconsoleapp import JupyterQtConsoleApp
from qtpy.QtCore import QCoreApplication, QEventLoop, Qt, QTimer

SECONDS = 3
STREAM = f"""
import sys; sys.path.append({str(Path(__file__).parent)!r})
from streaming_model import paced, tokens
for piece in paced(tokens()): print(piece, end="", flush=True)
"""


def run_until(condition: Callable[[], bool]) -> None:
    while not condition():
        QCoreApplication.processEvents(QEventLoop.ProcessEventsFlag.WaitForMoreEvents)


def run_for(seconds: float) -> None:
    loop = QEventLoop()
    QTimer.singleShot(round(seconds * 1000), loop.quit)
    loop.exec()


def main(load: str, endless_code: str) -> None:
    application = JupyterQtConsoleApp.instance()
    application.initialize([])
    window, console = application.window, application.widget
    window.resize(1440, 880)
    window.show()
    run_until(lambda: console._previous_prompt_obj is not None)
    run_for(0.3)
    console.execute("for line in range(400): print(line, 'Some words of output. ' * 8)" if load == "resize" else "1")
    run_until(lambda: not console._executing)
    run_for(0.3)

    ticks = [time.perf_counter()]
    meter = QTimer(timerType=Qt.TimerType.PreciseTimer, interval=1)
    meter.timeout.connect(lambda: ticks.append(time.perf_counter()))
    meter.start()
    drag = QTimer(interval=30)
    drag.timeout.connect(lambda: window.resize(1440 - int((ticks[-1] - ticks[0]) * 100), 880))
    if load == "resize":
        drag.start()
    else:
        console.execute(STREAM if load == "stream" else endless_code)
    if load == "stream":
        run_until(lambda: not console._executing)
    else:
        run_for(SECONDS)
    ticks.append(time.perf_counter())

    longest = max(later - earlier for earlier, later in zip(ticks, ticks[1:]))
    print(json.dumps({"longest": longest * 1000, "shown": console._control.toPlainText()[-200:]}), flush=True)
    application.kernel_manager.shutdown_kernel(now=True)
    # Closing properly would first show all the output that is still queued.
    os._exit(0)


if __name__ == "__main__":
    main(*sys.argv[1:])
