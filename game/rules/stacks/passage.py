"""The part of a stack that a round recites."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from random import Random

from cardsite.cards import Card
from cardsite.refusals import Refusal

QUARTER = 13


@dataclass(frozen=True)
class Passage:
    """Positions `first` to `last`, from the top or from after a cut.

    The card cut to lies face up as the cue, so it is not asked.
    """

    first: int
    last: int
    cut: int | None = None
    backwards: bool = False

    @property
    def positions(self) -> list[int]:
        below = range(self.cut + 1 if self.cut else self.first, self.last + 1)
        forwards = [*below, *range(self.first, self.cut or self.first)]
        return forwards[::-1] if self.backwards else forwards

    def cards_of(self, stack: Sequence[Card]) -> list[Card]:
        return [stack[position - 1] for position in self.positions]

    def cut_at_random(self, rng: Random) -> "Passage":
        return self.cut_at(rng.randint(self.first, self.last))

    def cut_at(self, cut: int | None) -> "Passage":
        if cut and self.first == self.last:
            raise Refusal("A cut needs at least two cards.", "cut")
        if cut and not self.first <= cut <= self.last:
            raise Refusal(f"Position {cut} is not among those recited.", "cut")
        return replace(self, cut=cut)


def choose_passage(
    size: int, first: int | None, last: int | None, backwards: bool = False
) -> Passage:
    """A range within a stack of `size` cards; all of it by default."""
    first = 1 if first is None else first
    last = size if last is None else last
    for field, position in [("first", first), ("last", last)]:
        if not 1 <= position <= size:
            raise Refusal(f"This stack has positions 1 to {size}.", field)
    if first > last:
        raise Refusal(f"Position {first} comes after {last}.", "first")
    return Passage(first, last, backwards=backwards)


def quarters(size: int) -> list[Passage]:
    """The thirteens in which a stack is usually learned, if it has several."""
    firsts = range(1, size + 1, QUARTER) if size > QUARTER else ()
    return [Passage(at, min(at + QUARTER - 1, size)) for at in firsts]
