"""One line of a sheet: a card, or the reason why it is none."""

import re
from enum import Enum, auto
from typing import NamedTuple

from trumps.rules.importing.columns import Reading
from trumps.rules.importing.figures import shown_as
from trumps.rules.importing.grid import Cell
from trumps.rules.importing.headers import shortened
from trumps.rules.packs.numbers import NumberStyle
from trumps.rules.packs.pack import MAX_NAME_LENGTH, MAX_NOTE_LENGTH, PackCard

TOTALS = re.compile(
    r"((grand |sub-?)?totals?|sum|average|mean|median|summe|gesamt):?",
    re.IGNORECASE,
)
# These are often totals, but each could name a card.
LIKELY_TOTALS = re.compile(
    r"(the )?world|all|overall|global"
    r"|(all|total|average) .+|.+ (total|average)",
    re.IGNORECASE,
)


class Fault(Enum):
    """Why a line of the table is no card."""

    TOTAL = auto()
    NO_VALUES = auto()
    NO_NAME = auto()


class Entry(NamedTuple):
    """One line of the table: a card, unless it has a `fault`."""

    name: Cell
    readings: tuple[Reading, ...]
    may_be_total: bool
    note: str = ""

    @property
    def fault(self) -> Fault | None:
        if self.may_be_total and TOTALS.fullmatch(self.name.text):
            return Fault.TOTAL
        if all(reading.value is None for reading in self.readings):
            return Fault.NO_VALUES
        return None if self.name.text else Fault.NO_NAME

    @property
    def is_likely_total(self) -> bool:
        name = self.name.text[:MAX_NAME_LENGTH]
        return self.may_be_total and bool(LIKELY_TOTALS.fullmatch(name))

    @property
    def doubts(self) -> list[Reading]:
        """None for a total or a footer, which no answer would make a card."""
        if not self.name.text or self.fault is Fault.TOTAL:
            return []
        return [reading for reading in self.readings if reading.doubt]

    def card(self, style: NumberStyle) -> PackCard:
        return PackCard(
            shortened(self.name.text, MAX_NAME_LENGTH),
            tuple(reading.value for reading in self.readings),
            note=shortened(self.note, MAX_NOTE_LENGTH),
            shown=tuple(
                shown_as(r.cell.text, r.figure, style) if r.figure else ""
                for r in self.readings
            ),
        )
