"""A display of its own, on which programs are typed at as a person would."""

from __future__ import annotations

import os
import select
import subprocess
import sys
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Any

import psutil
from harness import Bench, require
from Xlib import XK, X
from Xlib.display import Display
from Xlib.ext import xtest

PATIENCE = 60
QTCONSOLE = [sys.executable, "-m", "qtconsole"]


def wait_for(condition: Callable[[], object], complaint: str) -> None:
    deadline = time.monotonic() + PATIENCE
    while not condition():
        require(time.monotonic() < deadline, complaint)
        time.sleep(0.002)


def _end(process: psutil.Popen) -> None:
    if process.poll() is not None:
        return
    children = process.children(recursive=True)
    process.terminate()
    process.wait(PATIENCE)
    for child in children:
        with suppress(psutil.NoSuchProcess):
            child.kill()


class Desktop:
    def __init__(self, bench: Bench, name: str) -> None:
        self._bench = bench
        self._name = name
        self._display = Display(name)
        root = self._display.screen().root
        root.change_attributes(event_mask=X.SubstructureNotifyMask)
        self._inbox = root.create_window(0, 0, 1, 1, 0, X.CopyFromParent)
        self._clipboard = self._display.intern_atom("CLIPBOARD")
        self._display.sync()

    def environment(self, home: Path | None = None) -> dict[str, str]:
        # Neither side may reach the desktop that the benchmark is started from.
        others = ("QT_", "WAYLAND_", "XDG_CURRENT_DESKTOP", "XDG_SESSION_")
        kept = {name: value for name, value in self._bench.environment(home).items() if not name.startswith(others)}
        return {**kept, "DISPLAY": self._name, "QT_QPA_PLATFORM": "xcb", "DBUS_SESSION_BUS_ADDRESS": "disabled:"}

    @contextmanager
    def start(self, command: list[str], home: Path | None = None) -> Iterator[psutil.Process]:
        """Yields once the program's window has the keyboard, as a window manager would give it."""
        while self._display.pending_events():
            self._display.next_event()
        complaints = self._bench.folder() / "stderr"
        with complaints.open("w") as stderr:
            process = psutil.Popen(command, env=self.environment(home), cwd=home or self._bench.scratch, stderr=stderr)
        try:
            while not (mapped := self._next(X.MapNotify, 0.2)):
                require(process.poll() is None, f"{command[0]} ended: {complaints.read_text()}")
            mapped.window.set_input_focus(X.RevertToParent, X.CurrentTime)
            yield process
        finally:
            _end(process)
            wait_for(lambda: not self._display.get_selection_owner(self._clipboard), "The window did not go")

    def press(self, *names: str) -> None:
        self._hold([self._display.keysym_to_keycode(XK.string_to_keysym(name)) for name in names])

    def write(self, text: str) -> None:
        shift = self._display.keysym_to_keycode(XK.XK_Shift_L)
        for letter in text:
            code, level = next(iter(self._display.keysym_to_keycodes(ord(letter))))
            self._hold([shift, code] if level else [code])

    def type_until_it_lands(self) -> None:
        """Types a letter, selects and copies it, again and again, until the clipboard has that letter."""

        def landed() -> bool:
            self.write("x")
            self.press("Shift_L", "Left")
            self.press("Control_L", "c")
            time.sleep(0.008)
            return bool(self._display.get_selection_owner(self._clipboard)) and self._copied() == b"x"

        wait_for(landed, "No typed key arrived")

    def _copied(self) -> bytes:
        text = self._display.intern_atom("UTF8_STRING")
        self._inbox.convert_selection(self._clipboard, text, self._clipboard, X.CurrentTime)
        require(self._next(X.SelectionNotify, PATIENCE), "The program does not answer")
        found = self._inbox.get_full_property(self._clipboard, text)
        return bytes(found.value) if found else b""

    def _hold(self, codes: list[int]) -> None:
        for code in codes:
            xtest.fake_input(self._display, X.KeyPress, code)
        for code in reversed(codes):
            xtest.fake_input(self._display, X.KeyRelease, code)
        self._display.flush()

    def _next(self, kind: int, seconds: float) -> Any:
        """None after a silence of that length."""
        while self._display.pending_events() or select.select([self._display], [], [], seconds)[0]:
            if self._display.pending_events() and (event := self._display.next_event()).type == kind:
                return event
        return None


@contextmanager
def desktop(bench: Bench) -> Iterator[Desktop]:
    reader, writer = os.pipe()
    command = ["Xvfb", "-displayfd", str(writer), "-screen", "0", "1920x1080x24", "-nolisten", "tcp", "-noreset"]
    with subprocess.Popen(command, pass_fds=[writer], stderr=subprocess.DEVNULL) as server, open(reader) as told:
        os.close(writer)
        try:
            number = told.readline().strip()
            require(number, "Xvfb did not start")
            yield Desktop(bench, f":{number}")
        finally:
            server.terminate()
