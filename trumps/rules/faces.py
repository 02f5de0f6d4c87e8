"""What a trading card shows. Its emblem and colour come from its name."""

from dataclasses import dataclass
from math import cos, pi, sin
from zlib import crc32

HUES = 12
ROOMY_ROWS = 7
SHORT_NAME = 30


@dataclass(frozen=True)
class StatRow:
    key: str  # What its button sends.
    label: str
    text: str | None  # None where the card lacks the stat.
    share: float  # How full the bar is, from 0 to 1.
    unit: str = ""
    lower_wins: bool = False
    hint: str = ""


@dataclass(frozen=True)
class Face:
    name: str
    rows: list[StatRow]

    @property
    def hue(self) -> int:
        return self._trait("hue", HUES)

    @property
    def is_crowded(self) -> bool:
        return len(self.rows) > ROOMY_ROWS

    @property
    def has_long_name(self) -> bool:
        return len(self.name) > SHORT_NAME

    @property
    def initials(self) -> str:
        words = self.name.replace("-", " ").split()
        return "".join([w[0] for w in words if w[0].isalnum()][:2]).upper()

    @property
    def star(self) -> str:
        """The emblem's outline, as SVG points."""
        tips = 3 + self._trait("tips", 8)
        return _star(tips, 44, 27 + 4 * self._trait("depth", 3))

    @property
    def rays(self) -> str:
        return _star(7 + self._trait("rays", 9), 260, 30)

    def _trait(self, trait: str, choices: int) -> int:
        return crc32(f"{self.name} {trait}".encode()) % choices


def _star(tips: int, outer: int, inner: int) -> str:
    corners = enumerate([outer, inner] * tips)
    return " ".join(
        f"{r * sin(n * pi / tips):.0f},{-r * cos(n * pi / tips):.0f}"
        for n, r in corners
    )
