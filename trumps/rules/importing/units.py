"""The unit that a column's numbers are in, and which of them agree with it."""

import re
from collections import Counter
from dataclasses import dataclass
from functools import cached_property

from trumps.rules.importing.figures import ABBREVIATIONS, Figure
from trumps.rules.importing.headers import Header

# Alone after a number, any other letter is a mark, as in "14.2R".
UNIT_LETTERS = set("bcdfghjklmpstwy")
# These are also metres and kelvins, and a 5k is a race.
UNIT_OR_SCALE = {"m", "k", "K"}
SCALE_IN_HEADER = re.compile(r"illion|thousand|000|\b(k|m|mn|bn)\b", re.I)


@dataclass(frozen=True)
class Units:
    """What a header, and a sample of the figures beneath it, say of units."""

    header: Header
    figures: list[Figure]

    @cached_property
    def usual(self) -> str:
        """The unit of most cells; a bare number counts for the header's."""
        counts = Counter({self.header.unit: 0})
        counts.update(self.of(f) or self.header.unit for f in self.figures)
        return counts.most_common(1)[0][0]

    @cached_property
    def are_scales(self) -> bool:
        """Whether letters multiply, as in £12m, or in 1.2M beside 850K."""
        if self._header_scales:
            return False
        lettered = [f for f in self.figures if f.letters in ABBREVIATIONS]
        if any(figure.currency for figure in lettered):
            return True
        letters = {figure.letters for figure in lettered}
        if letters and any(figure.is_scaled for figure in self.figures):
            return True
        sizes = {ABBREVIATIONS[letter] for letter in letters}
        return len(sizes) > 1 and not letters <= UNIT_OR_SCALE

    def of(self, figure: Figure) -> str:
        unit = figure.unit
        is_letter = figure.unit_is_joined and len(unit) == 1 and unit.isalpha()
        is_mark = is_letter and unit.lower() not in UNIT_LETTERS
        return "" if is_mark and self._is_often_bare else unit

    def fit(self, figure: Figure) -> bool:
        """Whether the figure can be compared with the rest."""
        if figure.is_scaled and self._header_scales:
            return False  # "5 million" under "(millions)".
        if unit := self.of(figure):
            return same_unit(unit, self.usual)
        return not self._may_lack_scale(figure)

    def _may_lack_scale(self, bare: Figure) -> bool:
        """Beside 5k, 800 is not 800k. Beside 5 m and 7 m, 6 is 6 m."""
        letters = self.usual.strip("$€£ ")
        if self.usual == self.header.unit or letters not in ABBREVIATIONS:
            return False
        return letters not in ("m", "K") or bare.value() > self._most_metres

    @cached_property
    def _most_metres(self) -> float:
        """The largest figure whose letter stands apart, as a unit's does."""
        apart = (f for f in self.figures if f.unit and not f.unit_is_joined)
        return max((figure.value() for figure in apart), default=-1)

    @cached_property
    def _header_scales(self) -> bool:
        said = f"{self.header.name} {self.header.unit}"
        return bool(SCALE_IN_HEADER.search(said))

    @cached_property
    def _is_often_bare(self) -> bool:
        return sum(not f.unit for f in self.figures) * 4 >= len(self.figures)


def same_unit(one: str, other: str) -> bool:
    return _singular(one) == _singular(other)


def _singular(unit: str) -> str:
    # Case tells "M" from "m", but not "KG" from "kg".
    folded = unit.casefold() if len(unit) > 1 else unit
    return folded.removesuffix("s") if len(unit) > 2 else folded
