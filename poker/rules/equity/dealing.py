"""Random assignments of hole cards, even from ranges that seldom fit."""

from collections.abc import Iterator, Sequence
from math import prod

import numpy as np

from poker.rules.equity.assignments import (
    Seating,
    narrowest_first,
    no_legal_deal,
)
from poker.rules.equity.batches import batches
from poker.rules.equity.holdings import SUIT_BITS, Holdings
from poker.rules.equity.tables import SUITS, Array
from poker.rules.errors import RareDeal

TRIAL_SIZE = 10_000
EASY_FIT = 0.2  # An order in which everyone fits this often will do.
MOST_REDRAWS = 20
SUIT_MASKS = SUIT_BITS << 16 * np.arange(SUITS)
# Card masks: every set of ranks, and each suit.
GROUPS = np.append(np.arange(SUIT_BITS + 1) * 0x1000100010001, SUIT_MASKS)


class Draw(Seating):
    """A clash ends the whole deal, because redrawing one player would
    favour the others. The survivors are copied to fill the gaps."""

    def __init__(
        self,
        players: Sequence[Holdings],
        order: Sequence[int],
        tries: int,
        rng: np.random.Generator,
    ) -> None:
        super().__init__(players)
        self.fitted: dict[int, float] = {}  # The share of tries, by seat.
        for seat in order:
            if self:
                self._deal_to(seat, tries, rng)

    @property
    def chance(self) -> float:
        """An unbiased estimate of how often a deal has no clash."""
        return prod(self.fitted.values())

    def _deal_to(
        self, seat: int, tries: int, rng: np.random.Generator
    ) -> None:
        parents = np.resize(rng.permutation(len(self)), tries)
        hands = self.players[seat]
        picks = rng.choice(len(hands), tries, p=hands.chances)
        legal = self.used[parents] & hands.masks[picks] == 0
        self.extend(seat, parents[legal], picks[legal])
        self.fitted[seat] = len(self) / tries


def draw_deals(
    players: Sequence[Holdings],
    order: Sequence[int],
    tries: int,
    rng: np.random.Generator,
) -> Draw:
    """A draw with no survivor would have no weight, so another is fair."""
    for _ in range(MOST_REDRAWS):
        if draw := Draw(players, order, tries, rng):
            return draw
    raise RareDeal


def dealing_order(
    players: Sequence[Holdings], names: Sequence[str]
) -> list[int]:
    """The order, of those tried, that is kindest to its unluckiest player."""
    fit, order = max(_trials(players))
    if not fit:
        seats = _short_of_cards(players)
        raise no_legal_deal(names, seats) if seats else RareDeal
    return order


def _trials(players: Sequence[Holdings]) -> Iterator[tuple[float, list[int]]]:
    """Whoever fitted least often goes first in the next trial. The seed is
    fixed, so that a job is always judged alike."""
    order, rng = narrowest_first(players), np.random.default_rng(0)
    for _ in players:
        fitted = Draw(players, order, TRIAL_SIZE, rng).fitted
        starved = min(fitted, key=fitted.__getitem__)
        yield fitted[starved], order
        if fitted[starved] >= EASY_FIT:
            return
        order = [starved, *(seat for seat in order if seat != starved)]


def _short_of_cards(players: Sequence[Holdings]) -> list[int]:
    """Players who need more cards from some group than it has: a proof that
    no deal is legal."""
    in_play = np.bitwise_or.reduce(np.hstack([p.masks for p in players]))
    for some in batches(len(GROUPS), max(map(len, players))):
        needs = np.array([_fewest(hands, GROUPS[some]) for hands in players])
        short = needs.sum(axis=0) > np.bitwise_count(GROUPS[some] & in_play)
        if short.any():
            return list(np.flatnonzero(needs[:, short.argmax()]).tolist())
    return []


def _fewest(hands: Holdings, groups: Array) -> Array:
    held = np.bitwise_count(hands.masks[:, None] & groups)
    return np.asarray(held.min(axis=0))
