"""The 169 starting hands, and the 1,326 combinations that they stand for."""

from collections.abc import Iterable
from functools import cache
from itertools import accumulate, product
from pathlib import Path
from typing import NamedTuple

from cardsite.cards import FULL_DECK, Card
from poker.rules.games import Game

RANK_LETTERS = "23456789TJQKA"
SUITS = 4
ALL_COMBOS = 1326

Combo = tuple[int, ...]  # Indexes into FULL_DECK, the highest first.


class StartingHand(NamedTuple):
    """A cell of the grid. Ranks count from 0, the two."""

    high: int
    low: int
    suffix: str  # "s" for suited, "o" for offsuit, "" for a pair.

    @property
    def name(self) -> str:
        return RANK_LETTERS[self.high] + RANK_LETTERS[self.low] + self.suffix

    @property
    def is_pair(self) -> bool:
        return self.high == self.low

    @property
    def combos(self) -> list[Combo]:
        return COMBOS[self]


def _cell(row: int, column: int) -> StartingHand:
    suffix = "" if row == column else "s" if row > column else "o"
    return StartingHand(max(row, column), min(row, column), suffix)


def _combos(hand: StartingHand) -> list[Combo]:
    pairs = (
        (hand.high * SUITS + first, hand.low * SUITS + second)
        for first, second in product(range(SUITS), repeat=2)
        if (first == second) == (hand.suffix == "s")
    )
    return [(high, low) for high, low in pairs if high > low]


# Row by row from AA: suited hands above the diagonal, offsuit ones below.
GRID = tuple(_cell(*at) for at in product(range(12, -1, -1), repeat=2))
COMBOS = {hand: _combos(hand) for hand in GRID}
BY_NAME = {hand.name: hand for hand in GRID}
HAND_OF = {combo: hand for hand in GRID for combo in hand.combos}
CARD_NAMES = [rank + suit for rank in RANK_LETTERS for suit in "cdhs"]
COMBO_NAMES = {
    combo: CARD_NAMES[combo[0]] + CARD_NAMES[combo[1]] for combo in HAND_OF
}


def combo_of(cards: Iterable[Card]) -> Combo:
    return tuple(sorted((card.index for card in cards), reverse=True))


def cards_of(combo: Combo) -> tuple[Card, ...]:
    return tuple(FULL_DECK[index] for index in combo)


def strongest(percent: float, game: Game) -> list[StartingHand]:
    """The whole starting hands that come nearest to this share."""
    ranking, sizes = _ranking(game)
    wanted = percent / 100 * sizes[-1]
    nearest = min(sizes, key=lambda size: abs(size - wanted))
    return ranking[: sizes.index(nearest) + 1] if percent else []


def ranking_file(game: Game) -> Path:
    return Path(__file__).with_name("rankings") / f"{game.code}.txt"


@cache
def _ranking(game: Game) -> tuple[list[StartingHand], list[int]]:
    """By equity against a random hand, with the combinations so far."""
    names = ranking_file(game).read_text().split()
    ranking = [BY_NAME[name] for name in names]
    return ranking, list(accumulate(len(hand.combos) for hand in ranking))
