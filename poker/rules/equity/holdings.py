"""Hole cards and boards as arrays, to be valued a batch at a time."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import cache
from itertools import combinations
from typing import Self

import numpy as np

from cardsite.cards import FULL_DECK, Card
from poker.rules.equity.game_values import GameValues
from poker.rules.equity.values import (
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
PAIR_RANK_SETS = rank_set_ids(CARD_KEYS[:, None] + CARD_KEYS, 2)


def indexes(cards: Iterable[Card]) -> Array:
    return np.array([card.index for card in cards], dtype=np.intp)


def by_suit(masks: Array) -> Array:
    """[set, suit]: the ranks in each suit, as a bit mask."""
    return masks.astype("<i8").view("<i2").reshape(-1, SUITS)


def cards_in(masks: Array) -> Array:
    """[set, place]: the cards of sets that are all of one size."""
    cards = []
    while masks.any():
        lowest = masks & -masks
        suits, ranks = np.divmod(np.bitwise_count(lowest - 1), 16)
        cards.append(ranks * SUITS + suits)
        masks = masks ^ lowest
    return np.array(cards, dtype=np.uint8).T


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


@cache
def _pair_places(size: int) -> Array:
    """[2, pair]: the places of every pair among this many hole cards."""
    return np.array(list(combinations(range(size), 2))).T


@dataclass(frozen=True)
class Holdings:
    """The combinations in one player's range."""

    cards: Array  # [combination, hole card]
    weights: Array
    masks: Array
    pair_ranks: Array  # [pair of hole cards, combination]: its rank set.
    pair_masks: Array  # [pair of hole cards, combination]
    chances: Array | None = None  # Of being sampled, where they differ.

    @classmethod
    def of(cls, hands: Range) -> Self:
        weights = np.array(list(hands.weights.values()))
        return cls.of_cards(np.array(list(hands.weights)), weights)

    @classmethod
    def of_cards(cls, cards: Array, weights: Array | None = None) -> Self:
        one, other = cards.T[_pair_places(cards.shape[1])]
        return cls(
            cards,
            np.ones(len(cards)) if weights is None else weights,
            CARD_BITS[cards.T].sum(axis=0),
            PAIR_RANK_SETS[one, other],
            CARD_BITS[one] | CARD_BITS[other],
        )

    @property
    def rank_sets(self) -> Array:
        """[combination], for hands of two cards."""
        return np.asarray(self.pair_ranks[0])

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
    values: GameValues

    @classmethod
    def of(cls, shown: Array, drawn: Array, values: GameValues) -> Self:
        keys = CARD_KEYS[shown].sum() + CARD_KEYS[drawn].sum(axis=0)
        masks = CARD_BITS[shown].sum() + CARD_BITS[drawn].sum(axis=0)
        suits = np.bitwise_count(by_suit(masks)).argmax(axis=1)
        suited = (masks >> 16 * suits & SUIT_BITS).astype(np.int16)
        return cls(drawn, rank_set_ids(keys, 5), masks, suits, suited, values)

    def __len__(self) -> int:
        return len(self.masks)

    def values_of_all(self, hands: Holdings) -> Array:
        """[half, combination, board]; 0 where the two share a card."""
        plain = self.values.plain.take(self.rank_sets, axis=2)
        values = np.empty((len(plain), len(hands), len(self)), np.int16)
        for some in batches(len(hands), len(self) * len(hands.pair_ranks)):
            masks = hands.pair_masks[:, some]
            in_suit = by_suit(masks.ravel()).take(self.suits, axis=1)
            flushes = self.values.flushes(in_suit, self.suited)
            fits = hands.masks[some, None] & self.masks == 0
            values[:, some] = fits * np.maximum(
                plain.take(hands.pair_ranks[:, some], axis=1).max(axis=1),
                flushes.reshape(*masks.shape, -1).max(axis=0),
            )
        return values

    def values_of_each(self, hands: Holdings, picks: Array) -> Array:
        """[half, board]: the value of the combination picked for each."""
        halves, _, columns = self.values.plain.shape
        cells = hands.pair_ranks.take(picks, axis=1) * columns + self.rank_sets
        plain = self.values.plain.reshape(halves, -1).take(cells, axis=1)
        masks = hands.pair_masks.take(picks, axis=1)
        in_suit = masks >> 16 * self.suits & SUIT_BITS
        flushes = self.values.flushes(in_suit, self.suited)
        return np.asarray(np.maximum(plain, flushes).max(axis=1))

    def by_next_card(self, amounts: Array) -> Array:
        """[row, board] summed to [row, card] over the boards with a card."""
        totals = np.zeros((len(amounts), len(DECK)))
        for cards in self.drawn:
            totals += [np.bincount(cards, row, len(DECK)) for row in amounts]
        return totals
