"""Where a stack departs from a known order."""

from collections.abc import Sequence
from dataclasses import dataclass
from difflib import SequenceMatcher

from cardsite.cards import Card


@dataclass(frozen=True)
class Difference:
    """A known card that was replaced or moved, or else is missing."""

    position: int
    expected: Card
    replaced_by: Card | None = None
    moved_to: int | None = None


def closest_match(
    cards: Sequence[Card], known: list[Card]
) -> tuple[list[Difference], bool]:
    """The plainest differences, and whether `known` had to be cut for them."""
    top = known.index(cards[0])
    uncut = _differences(cards, known)
    cut = _differences(cards, known[top:] + known[:top])
    # A mistake at the top card can look like a cut with one mistake fewer.
    is_cut = len(cut) < len(uncut) - bool(cut)
    return (cut, True) if is_cut else (uncut, False)


def replaced(cards: Sequence[Card], known: list[Card]) -> list[Difference]:
    pairs = enumerate(zip(cards, known, strict=False), start=1)
    return [
        Difference(position, expected, replaced_by=card)
        for position, (card, expected) in pairs
        if card != expected
    ]


def _differences(cards: Sequence[Card], known: list[Card]) -> list[Difference]:
    # Neighbours swapped are plainer as two positions than as one card moved.
    in_place, moved = replaced(cards, known), _moved(cards, known)
    return in_place if len(in_place) <= 2 * len(moved) else moved


def _moved(cards: Sequence[Card], known: list[Card]) -> list[Difference]:
    """Cards moved or left out. Each shifts many, yet is one difference."""
    blocks = SequenceMatcher(None, cards, known).get_matching_blocks()
    in_step = {c for _, at, size in blocks for c in known[at : at + size]}
    reach = max(at + size for _, at, size in blocks if size)
    found_at = {card: position for position, card in enumerate(cards, start=1)}
    return [
        Difference(position, card, moved_to=found_at.get(card))
        for position, card in enumerate(known, start=1)
        if card not in in_step and (card in found_at or position <= reach)
    ]
