"""A weighted set of hole cards."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass

from cardsite.cards import Card
from poker.rules.ranges.starting_hands import (
    ALL_COMBOS,
    GRID,
    Combo,
    StartingHand,
    cards_of,
)


@dataclass(frozen=True)
class Range:
    """The hole cards that a player may hold, each with a weight over 0."""

    weights: Mapping[Combo, float]

    def __len__(self) -> int:
        return len(self.weights)

    @property
    def percent(self) -> float:
        return 100 * sum(self.weights.values()) / ALL_COMBOS

    @property
    def is_weighted(self) -> bool:
        return len(set(self.weights.values())) > 1

    @property
    def known_cards(self) -> tuple[Card, ...]:
        """The cards, if this is a single hand."""
        return cards_of(*self.weights) if len(self) == 1 else ()

    @property
    def grid(self) -> dict[str, float]:
        """How much of each starting hand is in the range, if any is."""
        shares = {hand.name: self._share(hand) for hand in GRID}
        return {name: share for name, share in shares.items() if share}

    def without(self, cards: Iterable[Card]) -> "Range":
        gone = {card.index for card in cards}
        kept = filter(gone.isdisjoint, self.weights)
        return Range({combo: self.weights[combo] for combo in kept})

    def _share(self, hand: StartingHand) -> float:
        weights = [self.weights.get(combo, 0) for combo in hand.combos]
        return sum(weights) / len(weights)
