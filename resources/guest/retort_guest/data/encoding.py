"""Finds how a text file is encoded."""

from __future__ import annotations

import codecs
import re

from .model import Flag
from .request import Refusal

_PIECE = 1 << 20
_SAMPLE = 1 << 16
_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF8, "utf-8-sig"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)


def detect(path: str, chosen: str, quick: bool) -> tuple[str, list[Flag]]:
    with open(path, "rb") as file:
        start = file.read(4096)
    for mark, name in _MARKS:
        if start.startswith(mark):
            return name, []
    if chosen:
        try:
            b"a\0\0\0".decode(chosen, "ignore")
        except LookupError:
            raise Refusal(chosen, "no_encoding") from None
        return codecs.lookup(chosen).name, []
    even, odd = start[::2].count(0), start[1::2].count(0)
    if max(even, odd) > len(start) / 8 and min(even, odd) < max(even, odd) / 8:
        return "utf-16-be" if even > odd else "utf-16-le", []
    if len(re.findall(rb"[\x01-\x08\x0e-\x19\x1c-\x1e]", start)) > len(start) / 40 or even + odd > len(start) / 2:
        raise Refusal(code="binary")
    sample = _first_piece_that_is_not_utf8(path, quick)
    if not sample:
        return "utf-8", []
    names = _likely_encodings(sample)
    word = re.search(r"[^\s,;\"]{0,20}[^\x00-\x7f][^\s,;\"]{0,20}", sample.decode(names[0], "replace"))
    choices = [{"encoding": name} for name in names]
    return names[0], [Flag("encoding", detail=names[0], example=word[0] if word else "", choices=choices)]


def _first_piece_that_is_not_utf8(path: str, quick: bool) -> bytes:
    decoder = codecs.getincrementaldecoder("utf-8")()
    with open(path, "rb") as file:
        last = b""
        try:
            while piece := file.read(_PIECE) + file.readline(_PIECE):
                last = piece
                decoder.decode(piece)
                if quick:
                    return b""
            decoder.decode(b"", final=True)
        except UnicodeDecodeError:
            return last
    return b""


def _likely_encodings(sample: bytes) -> list[str]:
    """The best first, and then some that would give other letters."""
    import chardet

    lines = b"\n".join(line for line in sample.splitlines() if not line.isascii())[:_SAMPLE]
    eras = getattr(chardet, "EncodingEra", None)  # An image may have an older chardet.
    preferences = {"encoding_era": eras.MODERN_WEB, "prefer_superset": True} if eras else {}
    found = chardet.detect_all(lines, ignore_threshold=True, **preferences)
    readings: dict[str, str] = {}
    for name in [each["encoding"] for each in found if each["encoding"]][:8] + ["latin-1"]:
        readings.setdefault(lines.decode(name, "replace"), codecs.lookup(name).name)
    return list(readings.values())[:4]
