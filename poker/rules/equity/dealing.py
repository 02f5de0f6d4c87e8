"""Random assignments of hole cards, even from ranges that seldom fit."""

from collections.abc import Iterator, Sequence
from math import prod

import numpy as np

from poker.rules.equity.assignments import (
    Assignments,
    narrowest_first,
    no_legal_deal,
)
from poker.rules.equity.holdings import SUIT_BITS, Holdings, batches
from poker.rules.equity.values import SUITS
from poker.rules.errors import RareDeal

TRIAL_SIZE = 10_000
EASY_FIT = 0.2  # An order in which everyone fits this often will do.
MOST_REDRAWS = 20
SUIT_MASKS = SUIT_BITS << 16 * np.arange(SUITS)
# Card masks: every set of ranks, and each suit.
GROUPS = np.append(np.arange(SUIT_BITS + 1) * 0x1000100010001, SUIT_MASKS)


class RandomAssignments(Assignments):
    """Hole cards dealt at random. A clash ends its whole deal, since redrawing
    one player would favour the others, and survivors are copied into gaps."""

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
) -> RandomAssignments:
    """A draw with survivors. An empty one has no weight, so is redrawn."""
    for _ in range(MOST_REDRAWS):
        if draw := RandomAssignments(players, order, tries, rng):
            return draw
    raise RareDeal


def dealing_order(
    players: Sequence[Holdings], names: Sequence[str]
) -> list[int]:
    """The best order, or a refusal if it finds no deal."""
    fit, order = best_order(players)
    if not fit:
        seats = _short_of_cards(players)
        raise no_legal_deal(names, seats) if seats else RareDeal
    return order


def best_order(players: Sequence[Holdings]) -> tuple[float, list[int]]:
    """The order, of those tried, that is kindest to its unluckiest player,
    after how often that player fits."""
    return max(_trials(players))


def _trials(players: Sequence[Holdings]) -> Iterator[tuple[float, list[int]]]:
    """Orders of dealing, each with its worst fit, whose player goes first in
    the next. The seed is fixed, so that a job is always judged alike."""
    order, rng = narrowest_first(players), np.random.default_rng(0)
    for _ in players:
        fitted = RandomAssignments(players, order, TRIAL_SIZE, rng).fitted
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
        held = (each.masks[:, None] & GROUPS[some] for each in players)
        needs = np.array([np.bitwise_count(h).min(axis=0) for h in held])
        short = needs.sum(axis=0) > np.bitwise_count(GROUPS[some] & in_play)
        if short.any():
            return list(np.flatnonzero(needs[:, short.argmax()]).tolist())
    return []
