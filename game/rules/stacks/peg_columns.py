"""Pegs as they are written beside a stack's cards, coming in and going out."""

from collections.abc import Mapping, Sequence
from itertools import product

from cardsite.cards import Card
from game.rules.stacks.pegs import PARTS, PEG_LENGTH, Change, Owner, Pegs, Slot


def pegs_beside(
    cards: Sequence[Card], written: Sequence[Mapping[Slot, str]]
) -> tuple[Pegs, list[str]]:
    """The pegs written beside each card, and a warning if any is too long."""
    fitting: list[Change] = []
    too_long: dict[str, None] = {}
    for position, card in enumerate(cards, start=1):
        for (owner, part), text in written[position - 1].items():
            if len(text) > PEG_LENGTH:
                too_long[card.code] = None
            else:
                fitting.append((owner.choose(card, position), part, text))
    warning = (
        f"A peg may have {PEG_LENGTH} characters, so the longer text beside "
        f"these cards was not kept: {', '.join(too_long)}."
    )
    return Pegs().changed(fitting), [warning] if too_long else []


def export_rows(cards: Sequence[Card], pegs: Pegs) -> list[tuple[object, ...]]:
    """A header and a row for each card, with only the pegs' columns in use."""
    places = list(enumerate(cards, start=1))
    columns: dict[str, list[object]] = {
        "Position": [position for position, _ in places],
        "Card": [card.code for card in cards],
    }
    for owner, part in product(Owner, PARTS):
        of_each = (pegs.of(owner.choose(card, at)) for at, card in places)
        if any(cells := [getattr(peg, part) for peg in of_each]):
            heading = part if owner is Owner.CARD else f"position {part}"
            columns[heading.capitalize()] = cells
    return [tuple(columns), *zip(*columns.values(), strict=True)]
