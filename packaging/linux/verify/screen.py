"""An X server with a keyboard. It runs outside the roots, so that its libraries hide no missing dependency."""

from __future__ import annotations

import os
import struct
import subprocess
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from PIL import Image

WIDTH, HEIGHT = 1280, 800
XWD_COLOUR_BYTES = 12


class Screen:
    def __init__(self, display: str, memory: Path) -> None:
        self.display = display
        self.memory = memory

    def xdotool(self, *words: str) -> str:
        environment = {**os.environ, "DISPLAY": self.display}
        return subprocess.run(["xdotool", *words], env=environment, capture_output=True, text=True, check=False).stdout

    def picture(self) -> Image.Image:
        dump = self.memory.read_bytes()
        header = struct.unpack_from(">25I", dump)
        pixels = dump[header[0] + header[19] * XWD_COLOUR_BYTES :]
        return Image.frombytes("RGB", (WIDTH, HEIGHT), pixels, "raw", "BGRX", header[12])

    def count(self, colour: tuple[int, int, int]) -> int:
        return sum(count for count, found in self.picture().getcolors(WIDTH * HEIGHT) if found == colour)


@contextmanager
def virtual_screen(folder: Path) -> Iterator[Screen]:
    command = ["Xvfb", "-displayfd", "1", "-noreset", "-nolisten", "tcp", "-fbdir", str(folder)]
    with subprocess.Popen([*command, "-screen", "0", f"{WIDTH}x{HEIGHT}x24"], stdout=subprocess.PIPE) as server:
        try:
            assert server.stdout
            yield Screen(f":{int(server.stdout.readline())}", folder / "Xvfb_screen0")
        finally:
            server.terminate()
