"""Shows Pillow's images as pictures."""

from __future__ import annotations

import functools
import io
import os
from collections.abc import Hashable
from typing import Any

from IPython.display import display

from .bundles import SUBJECT, Bundle
from .gallery import Gallery


def _subject(image: Any) -> Hashable:
    return image.size, image.mode, hash(image.tobytes())


def format_image(image: Any, gallery: Gallery) -> tuple[Bundle, dict[str, Any]]:
    png = io.BytesIO()
    (image if image.mode in ("1", "L", "LA", "P", "RGB", "RGBA") else image.convert("RGBA")).save(png, "PNG")
    subject = _subject(image)
    if path := getattr(image, "filename", None):
        subject = gallery.subject_of_file(os.fsdecode(path)) or subject
    text = f"<Image of {image.width}x{image.height} pixels, mode {image.mode}>"
    return {"text/plain": text, "image/png": png.getvalue()}, {SUBJECT: subject}


def adapt(module: Any, gallery: Gallery) -> None:
    """`module` is PIL.Image."""
    plain_save = module.Image.save

    @functools.wraps(plain_save)
    def save(image: Any, fp: Any, *arguments: Any, **options: Any) -> None:
        path = os.fsdecode(fp) if isinstance(fp, (str, bytes, os.PathLike)) else ""
        gallery.before_saving(path)
        plain_save(image, fp, *arguments, **options)
        if path:
            gallery.after_saving(path, _subject(image))

    module.Image.save = save
    module.Image.show = lambda image, title=None: display(image)
