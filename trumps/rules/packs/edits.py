"""Changes to a pack. Each gives a new pack, checked like any other."""

from collections.abc import Sequence
from dataclasses import replace

from trumps.rules.packs.pack import Pack, PackCard, Stat


def with_card(pack: Pack, index: int, card: PackCard | None) -> Pack:
    """Replace a card, remove it with None, or add one past the end."""
    put = (card,) if card else ()
    cards = pack.cards[:index] + put + pack.cards[index + 1 :]
    return replace(pack, cards=cards)


def with_stats(pack: Pack, stats: Sequence[Stat | None]) -> Pack:
    """Replace the stats in place: None removes one, and extra ones are new."""
    kept = {index: stat for index, stat in enumerate(stats) if stat}
    new = (None,) * len(stats)
    cards = (
        PackCard(card.name, tuple((card.values + new)[n] for n in kept))
        for card in pack.cards
    )
    return Pack(pack.name, tuple(kept.values()), tuple(cards))
