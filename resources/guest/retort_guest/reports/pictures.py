"""Brings a picture into a form that documents hold, and finds its size on paper."""

from __future__ import annotations

import base64
import io

from lxml import etree
from PIL import Image

from .blocks import Picture

_USUAL_DPI = 96
_SVG_WIDTH = 440.0


def _of_svg(data: bytes, name: str) -> Picture:
    svg = etree.fromstring(data, etree.XMLParser(resolve_entities=False, huge_tree=True))
    sizes = svg.get("viewBox", "").replace(",", " ").split()[2:] or [svg.get("width", "4"), svg.get("height", "3")]
    width, height = (float(size.rstrip("ptxincme%")) for size in sizes)
    for part in svg.iter("{*}image", "{*}feImage"):
        for key, address in part.items():
            if key.endswith("href") and not address.startswith(("data:", "#")):
                del part.attrib[key]
    return Picture(etree.tostring(svg), "svg", name, _SVG_WIDTH, _SVG_WIDTH * height / width)


def _of_pixels(data: bytes, name: str) -> Picture:
    """Written anew, so that a damaged one fails here and not in the reader's program."""
    image = Image.open(io.BytesIO(data))
    dpi = max(float(image.info.get("dpi", (0,))[0]), _USUAL_DPI)
    ending = "jpeg" if image.format == "JPEG" else "png"
    written = io.BytesIO()
    image.convert("RGB" if ending == "jpeg" else "RGBA").save(written, ending, quality=92)
    return Picture(written.getvalue(), ending, name, image.width * 72 / dpi, image.height * 72 / dpi)


def read_picture(data_uri: str, name: str) -> Picture | None:
    kind, _, encoded = data_uri.partition(",")
    try:
        picture = (_of_svg if "svg" in kind else _of_pixels)(base64.b64decode(encoded), name)
    except Exception:  # Each format has errors of its own.
        return None
    return picture if 0 < picture.height < 1e6 else None
