"""Hole cards and boards as arrays, to be valued a batch at a time."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from typing import Self

import numpy as np

from cardsite.cards import FULL_DECK, Card
from poker.rules.equity.values import (
    FLUSH,
    PLAIN,
    RANK_KEYS,
    RANKS,
    SUITS,
    Array,
    rank_set_ids,
)
from poker.rules.ranges import Range

DECK = np.arange(len(FULL_DECK))
CARD_RANKS, CARD_SUITS = np.divmod(DECK, SUITS)
CARD_KEYS = RANK_KEYS[CARD_RANKS]
# A set of cards is a 64-bit mask, with 16 bits of ranks for each suit.
CARD_BITS = 1 << (16 * CARD_SUITS + CARD_RANKS)
SUIT_BITS = (1 << RANKS) - 1


def indexes(cards: Iterable[Card]) -> Array:
    return np.array([card.index for card in cards], dtype=np.intp)


def by_suit(masks: Array) -> Array:
    """[set, suit]: the ranks in each suit, as a bit mask."""
    return masks.astype("<i8").view("<i2").reshape(-1, SUITS)


def live_cards(gone: Array) -> Array:
    """[rank, suit]: 1 for a card that is still in the deck."""
    live = np.ones(len(DECK), dtype=np.intp)
    live[gone] = 0
    return live.reshape(RANKS, SUITS)


def batches(count: int, each: int, most: int = 100_000) -> Iterator[slice]:
    """Slices of `count` things of size `each`, up to `most` at a time.

    Small arrays stay in the processor's cache, and keep a worker small.
    """
    step = max(1, most // max(1, each))
    return (slice(start, start + step) for start in range(0, count, step))


@dataclass(frozen=True)
class Holdings:
    """The combinations in one player's range."""

    cards: Array  # [combination, 2]
    weights: Array
    masks: Array
    rank_sets: Array
    chances: Array | None = None  # Of being sampled, where they differ.

    @classmethod
    def of(cls, hands: Range) -> Self:
        cards = np.array(list(hands.weights))
        return cls(
            cards,
            np.array(list(hands.weights.values())),
            CARD_BITS[cards].sum(axis=1),
            rank_set_ids(CARD_KEYS[cards].sum(axis=1), 2),
        )

    def __len__(self) -> int:
        return len(self.cards)

    def fits_with(self, masks: Array) -> Array:
        """[combination, set]: whether the two have no card in common."""
        clash = np.empty((len(self), len(masks)), dtype=bool)
        # Straight into booleans, which take an eighth of the memory.
        np.bitwise_and(self.masks[:, None], masks, out=clash, casting="unsafe")
        return ~clash


@dataclass(frozen=True)
class Boards:
    """Five-card boards that begin with the same cards."""

    drawn: Array  # [place, board]: the cards that were still to come.
    rank_sets: Array
    masks: Array
    suits: Array  # The longest suit, the only one that can make a flush.
    suited: Array  # The ranks in that suit.

    @classmethod
    def of(cls, shown: Array, drawn: Array) -> Self:
        keys = CARD_KEYS[shown].sum() + CARD_KEYS[drawn].sum(axis=0)
        masks = CARD_BITS[shown].sum() + CARD_BITS[drawn].sum(axis=0)
        suits = np.bitwise_count(by_suit(masks)).argmax(axis=1)
        suited = (masks >> 16 * suits & SUIT_BITS).astype(np.int16)
        return cls(drawn, rank_set_ids(keys, 5), masks, suits, suited)

    def __len__(self) -> int:
        return len(self.masks)

    def values_of_all(self, hands: Holdings) -> Array:
        """[combination, board]; 0 where the two share a card."""
        plain = PLAIN.take(self.rank_sets, axis=1)[hands.rank_sets]
        in_suit = by_suit(hands.masks).take(self.suits, axis=1)
        values: Array = np.maximum(plain, FLUSH.take(in_suit | self.suited))
        values *= hands.fits_with(self.masks)
        return values

    def values_of_each(self, hands: Holdings, picks: Array) -> Array:
        """[board]: the value of the combination picked for that board."""
        plain = PLAIN[hands.rank_sets[picks], self.rank_sets]
        in_suit = hands.masks[picks] >> 16 * self.suits & SUIT_BITS
        values: Array = np.maximum(plain, FLUSH[in_suit | self.suited])
        return values

    def by_next_card(self, amounts: Array) -> Array:
        """[row, board] summed to [row, card] over the boards with a card."""
        totals = np.zeros((len(amounts), len(DECK)))
        for cards in self.drawn:
            totals += [np.bincount(cards, row, len(DECK)) for row in amounts]
        return totals
