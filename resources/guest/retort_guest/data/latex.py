"""Reads a LaTeX formula. Each function raises rather than give less than the source says."""

from __future__ import annotations

import re
import unicodedata
from collections import Counter
from typing import Any
from xml.etree import ElementTree

import ziamath
from ziamath.tex import tex2mml

# What changes no symbol, and ziamath would print, drop or trip over.
_REWRITES = [
    (r"(?<!\\)%", r"\\%"),
    (r"\\(?:label|color)\{[^{}]*\}|\\textcolor\{[^{}]*\}|\\(?:nonumber|notag)\b", ""),
    (r"\\(?:begin|end)\{(?:equation|displaymath)\*?\}", ""),
    (r"\\(begin|end)\{(?:align|split|eqnarray\*?)\}", r"\\\1{aligned}"),
    (r"\\(begin|end)\{(?:gather\*?|gathered|multline\*?)\}", r"\\\1{matrix}"),
    (r"\\tag\*?\{([^{}]*)\}", r"\\qquad\\text{(\1)}"),
    (r"\\not\s*=", r"\\neq "),
    (r"(=|\\approx)\s*-(?=\s*[\d.])", "\\1 \\\\text{\u2212}"),  # A sign, which would be spaced as a subtraction.
    (r"\\bm\b", r"\\boldsymbol"),
    (r"\\([dt]?binom)\{", r"\\\1 {"),  # Or ziamath's own rewriting ends the argument at its first brace.
    (r"\\\\\[[\d.]+\w\w\]", r"\\\\"),
]
_WORDS = re.compile(r"(\\(?:text(?:bf|it|rm|tt|sf|normal)?|mbox)\s*\{)([^{}]*)")
_UNPRINTED = re.compile(r"\\begin\{array\}\s*\{[^{}]*\}|\\(?:begin|end|[hv]space\*?)\{[^{}]*\}|\\[A-Za-z]+")


def _letters(text: str) -> Counter[str]:
    return Counter(letter for letter in unicodedata.normalize("NFKD", text) if letter.isalnum())


def _as_xml(words: re.Match[str]) -> str:
    """The converter copies words into its XML as they are, with their backslashes."""
    return words[1] + re.sub(r"\\([%$&#_ ])|([<>&])", lambda sign: f"&#{ord(sign[1] or sign[2])};", words[2])


def to_mathml(tex: str, is_display: bool) -> str:
    for pattern, replacement in _REWRITES:
        tex = re.sub(pattern, replacement, tex)
    mathml: str = tex2mml(_WORDS.sub(_as_xml, tex), inline=not is_display)
    shown = "".join(ElementTree.fromstring(mathml).itertext())
    if "\\" in shown and not re.search(r"\\(?:backslash|setminus)", tex):
        raise ValueError("an unknown command")
    if _letters(_UNPRINTED.sub("", tex)) - _letters(shown):
        raise ValueError("characters are lost")
    return mathml


def to_svg(tex: str, is_display: bool, size: float, margin: float) -> Any:
    """An element with outlines alone, whose baseline is where y is 0."""
    ziamath.config.svg2 = False
    formula = ziamath.Math(to_mathml(tex, is_display), size=size, margin=margin)
    if any(formula.font.glyphindex(letter) == 0 for letter in "".join(formula.mathml.itertext()) if letter.isalnum()):
        raise ValueError("the font lacks a letter")
    return formula.svgxml()
