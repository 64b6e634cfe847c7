"""Draws resources/icons/retort.svg into the icon files beside this script. Its argument is the built retort-svg."""

from __future__ import annotations

import io
import subprocess
import sys
from pathlib import Path

from PIL import Image

HERE = Path(__file__).resolve().parent
DRAWING = HERE.parents[1] / "resources/icons/retort.svg"
SIZES = (16, 32, 48, 64, 128, 256, 512)
# macOS expects a margin around the tile.
MACOS_CANVAS, MACOS_TILE = 1024, 824


def draw(size: int) -> Image.Image:
    png = subprocess.check_output([sys.argv[1], "64", str(size)], input=DRAWING.read_bytes())
    return Image.open(io.BytesIO(png)).convert("RGBA")


def main() -> None:
    pictures = {size: draw(size) for size in SIZES}
    for size, picture in pictures.items():
        picture.save(HERE / f"retort-{size}.png", optimize=True)
    windows_sizes = [(size, size) for size in SIZES if size <= 256]
    pictures[256].save(HERE / "retort.ico", sizes=windows_sizes, append_images=list(pictures.values()))
    canvas = Image.new("RGBA", (MACOS_CANVAS, MACOS_CANVAS))
    margin = (MACOS_CANVAS - MACOS_TILE) // 2
    canvas.paste(draw(MACOS_TILE), (margin, margin))
    canvas.save(HERE / "retort.icns")


if __name__ == "__main__":
    main()
