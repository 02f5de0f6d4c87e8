"""A weighted set of hole cards."""

from collections import defaultdict
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from math import comb, fsum

from cardsite.cards import Card
from poker.rules.deal_sizes import HOLE_SIZE
from poker.rules.games import HOLDEM, Game
from poker.rules.ranges.starting_hands import (
    COMBO_NAMES,
    GRID,
    HAND_OF,
    Combo,
    StartingHand,
    cards_of,
)


@dataclass(frozen=True)
class Range:
    """The hole cards that a player may hold, each with a weight over 0."""

    weights: Mapping[Combo, float]
    # How any token that tools disagree about was read.
    notes: tuple[str, ...] = field(default=(), compare=False)

    def __len__(self) -> int:
        return len(self.weights)

    @property
    def percent(self) -> float:
        return self.percent_in(HOLDEM)

    def percent_in(self, game: Game) -> float:
        dealt = comb(len(game.deck), HOLE_SIZE)
        return 100 * sum(self.weights.values()) / dealt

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
        held = defaultdict(list)
        for combo, weight in self.weights.items():
            held[HAND_OF[combo]].append(weight)
        hands = filter(held.__contains__, GRID)
        return {h.name: fsum(held[h]) / len(h.combos) for h in hands}

    @property
    def uneven(self) -> dict[str, float]:
        """The weight of each combination whose other suits differ from it."""
        return {
            COMBO_NAMES[combo]: self.weights[combo]
            for hand in GRID
            if self.one_weight(hand) is None
            for combo in hand.combos
            if combo in self.weights
        }

    def without(self, cards: Iterable[Card]) -> "Range":
        gone = {card.index for card in cards}
        kept = filter(gone.isdisjoint, self.weights)
        return Range(
            {combo: self.weights[combo] for combo in kept}, self.notes
        )

    def one_weight(self, hand: StartingHand) -> float | None:
        """The weight of all a hand's combinations, or None if they differ."""
        weights = {self.weights.get(combo, 0.0) for combo in hand.combos}
        return weights.pop() if len(weights) == 1 else None
