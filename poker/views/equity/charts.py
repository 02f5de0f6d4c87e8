"""An equity result, arranged for drawing. Every figure is a percentage."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from cardsite.cards import FULL_DECK, Card, Rank, Suit
from poker.rules import Category, EquityResult
from poker.rules.equity.result import Breakdown, PlayerEquity
from poker.rules.ranges import GRID

SIDE = len(Rank)
GRID_ROWS = [GRID[start : start + SIDE] for start in range(0, len(GRID), SIDE)]
SUIT_ROWS = [
    [card for card in reversed(FULL_DECK) if card.suit is suit]
    for suit in reversed(Suit)
]


class Cell(NamedTuple):
    name: str
    percent: int | None
    heat: int | None  # The percentage in tens.
    mark: str = ""


def _cell(name: str, equity: float | None, mark: str = "") -> Cell:
    if equity is None:
        return Cell(name, None, None)
    return Cell(name, round(100 * equity), round(10 * equity), mark)


@dataclass(frozen=True)
class PlayerChart:
    number: int
    result: PlayerEquity
    breakdown: Breakdown
    total: int

    @property
    def equity(self) -> float:
        return 100 * self.result.equity

    @property
    def margin(self) -> float:
        return max(0.01, 100 * self.result.margin)

    @property
    def wins(self) -> float:
        return 100 * self.result.wins / self.total

    @property
    def ties(self) -> float:
        return 100 * self.result.ties / self.total

    @property
    def starting_hands(self) -> list[list[Cell]]:
        equities = self.breakdown.starting_hands
        return [
            [_cell(hand.name, equities.get(hand.name)) for hand in row]
            for row in GRID_ROWS
        ]

    @property
    def next_cards(self) -> list[list[Cell]]:
        return [list(map(self._next_card, row)) for row in SUIT_ROWS]

    def _next_card(self, card: Card) -> Cell:
        name, found = card.rank.code + card.suit.symbol, self.breakdown
        mark = "split" if card in found.split_outs else ""
        equity = found.next_cards.get(card)
        return _cell(name, equity, "out" if card in found.outs else mark)


def player_charts(result: EquityResult) -> list[PlayerChart]:
    return [
        PlayerChart(number, player, player.breakdown, result.total)
        for number, player in enumerate(result.players, start=1)
        if player.breakdown
    ]


def category_rows(
    players: Sequence[PlayerChart],
) -> list[tuple[Category, list[float]]]:
    return [
        (each, [100 * player.breakdown.categories[each] for player in players])
        for each in reversed(Category)
    ]
