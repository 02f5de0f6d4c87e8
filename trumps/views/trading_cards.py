"""What a trading card shows. Its emblem and colour come from its name."""

from dataclasses import dataclass
from math import cos, pi, sin
from zlib import crc32

from trumps.models.pictures import picture_url
from trumps.rules import Outcome
from trumps.rules.battle import VALUES, Field, Hero, chances
from trumps.rules.packs.balance import Ranking
from trumps.rules.packs.pack import Pack, PackCard, Value, WrittenValue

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
    note: str = ""
    picture: str = ""  # Its address. Without one the emblem shows.
    # Some card of its pack has a picture, so all are laid out for one.
    is_pictured: bool = False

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


class PackFaces:
    """A pack's faces. Bars show rank, as values may differ a billionfold."""

    def __init__(self, pack: Pack, picture_size: str = "") -> None:
        self.pack, self.picture_size = pack, picture_size
        self.rankings = [Ranking(pack, n) for n in range(len(pack.stats))]
        self.is_pictured = any(card.picture for card in pack.cards)

    def face(self, card: PackCard) -> Face:
        shown = (self.pack.show(card, n) for n in range(len(card.values)))
        rows = map(_pack_row, self.rankings, card.values, shown)
        picture = card.picture and picture_url(card.picture, self.picture_size)
        return Face(
            card.name, list(rows), card.note, picture, self.is_pictured
        )


def hero_face(hero: Hero, hints: bool = False) -> Face:
    return Face(hero.name, [_hero_row(hero, field, hints) for field in Field])


def _pack_row(ranking: Ranking, value: Value, shown: WrittenValue) -> StatRow:
    stat = ranking.stat
    return StatRow(
        key=stat.name,
        label=stat.label,
        text=shown.text or None,
        share=0 if value is None else ranking.odds(value).chance,
        unit=shown.unit,
        lower_wins=stat.lower_wins,
    )


def _hero_row(hero: Hero, field: Field, hints: bool) -> StatRow:
    low, high = VALUES[field][0], VALUES[field][-1]
    win = chances(hero, field)[Outcome.WIN] if hints else None
    return StatRow(
        key=field,
        label=field.title(),
        text=str(hero.value(field)),
        share=(hero.value(field) - low) / (high - low),
        hint="" if win is None else f"wins {round(win * 100, 1):g}%",
    )


def _star(tips: int, outer: int, inner: int) -> str:
    corners = enumerate([outer, inner] * tips)
    return " ".join(
        f"{r * sin(n * pi / tips):.0f},{-r * cos(n * pi / tips):.0f}"
        for n, r in corners
    )
