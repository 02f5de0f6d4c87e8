"""A line of a stack's text, without the decoration around its cards."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property

from cardsite.cards.notation import CARD
from game.rules.stacks.pegs import Slot

# Bullets, quotes, brackets, what stands between a number and its card, and
# the invisible marks that come along from a web page.
DECORATION = re.compile(
    r"""[-–—•·*`_|.,;:=#"'“”‘’/>→()\[\]\u200b-\u200f\u2060]"""
    r"|(?<=\d)(?:st|nd|rd|th)\b"
)
# A card that is not just the start of a word, as “Th” is of “The”.
WHOLE_CARD = re.compile(rf"(?:{CARD.pattern})(?!\w)", re.IGNORECASE)
# A card among other words, of which “as” is not one.
LONE_CARD = re.compile(
    rf"(?<!\w)(?!(?-i:as)\b){WHOLE_CARD.pattern}", re.IGNORECASE
)
# As in “Position 1: the 4 of Clubs”.
FILLER = re.compile(
    rf"\b(?:position|card|the|and) (?=\d|{WHOLE_CARD.pattern})", re.IGNORECASE
)


@dataclass(frozen=True)
class TextLine:
    number: int
    text: str
    under_header: bool = False
    cells: Sequence[str] = ()  # What `text` was joined from.
    pegs: Mapping[Slot, str] = field(default_factory=dict)

    @property
    def is_numbered(self) -> bool:
        return bool(re.match(r"\d+[.)]", self.text))

    @cached_property
    def bare(self) -> str:
        return FILLER.sub("", " ".join(DECORATION.sub(" ", self.text).split()))

    @property
    def words(self) -> list[str]:
        return self.bare.split()
