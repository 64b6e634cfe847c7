"""What a report is made of, whichever file it becomes. Lengths are in points."""

from __future__ import annotations

import unicodedata
from dataclasses import dataclass, field

MARGIN = 64.0
ACCENT = "1F3A5F"
MUTED = "5F6672"
LINE = "D0D5DD"
PANEL = "F2F4F7"
CAUTION = "FFF4D6"


@dataclass(frozen=True)
class Span:
    text: str = ""  # LaTeX, in a formula.
    is_bold: bool = False
    is_italic: bool = False
    is_struck: bool = False
    is_code: bool = False
    is_formula: bool = False
    is_display: bool = False
    link: str = ""
    colour: str = ""


@dataclass
class Paragraph:
    spans: list[Span]
    style: str = "body"  # Or title, subtitle, heading, label, caption, note, caution or quote.
    level: int = 0  # Of a heading, from 1.


@dataclass
class Code:
    text: str
    is_output: bool

    def fitting_size(self, room: float, usual: float, ems_of_letter: float) -> float:
        """Smaller type keeps the columns of a printout in line. Past a point, its lines wrap."""
        longest = max(map(len, self.text.split("\n")))
        return max(min(usual, room / (ems_of_letter * max(longest, 1))), 5.5 if self.is_output else usual)


@dataclass
class Rule:
    pass


@dataclass
class Picture:
    data: bytes
    ending: str  # png, jpeg or svg.
    name: str
    width: float
    height: float


@dataclass
class Cell:
    spans: list[Span]
    align: str = "left"
    background: str = ""


@dataclass
class Table:
    rows: list[list[Cell]]  # The first is the header.


@dataclass
class Listing:
    items: list[list[Block]]
    start: int | None  # None for bullets.


Block = Paragraph | Code | Rule | Picture | Table | Listing


@dataclass
class Paper:
    name: str

    @property
    def size(self) -> tuple[float, float]:
        return (612, 792) if self.name == "us-letter" else (595.3, 841.9)

    @property
    def text_width(self) -> float:
        return self.size[0] - 2 * MARGIN

    def fitted_width(self, picture: Picture, indent: float = 0) -> float:
        tallest = self.size[1] - 2 * MARGIN - 80
        return min(picture.width, self.text_width - indent, picture.width * tallest / picture.height)


@dataclass
class Gaps:
    """What the file cannot show as it was meant."""

    formulas: int = 0
    pictures: list[str] = field(default_factory=list)
    lacks_font: bool = False


@dataclass
class Report:
    title: str
    paper: Paper
    blocks: list[Block] = field(default_factory=list)
    gaps: Gaps = field(default_factory=Gaps)


def text_of(spans: list[Span]) -> str:
    return "".join(span.text for span in spans)


def runs_right_to_left(text: str) -> bool:
    kinds = map(unicodedata.bidirectional, text)
    return next((kind for kind in kinds if kind in ("L", "R", "AL")), "L") != "L"
