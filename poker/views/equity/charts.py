"""An equity result, arranged for drawing. Every figure is a percentage."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from cardsite.cards import Card, Rank, Suit
from poker.rules import Category, EquityResult, Game
from poker.rules.equity.result import Breakdown, PlayerEquity
from poker.rules.ranges import GRID
from poker.rules.ranges.starting_hands import StartingHand
from poker.views.equity.distribution import Distribution

GRID_ROWS = [
    GRID[at : at + len(Rank)] for at in range(0, len(GRID), len(Rank))
]


def grid_of(game: Game) -> list[Sequence[StartingHand]]:
    """The starting hands that a game's deck can deal, row by row."""
    side = len(game.deck) // len(Suit)
    return [row[:side] for row in GRID_ROWS[:side]]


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
    game: Game

    @property
    def equity(self) -> float:
        return 100 * self.result.equity

    @property
    def margin(self) -> float:
        return max(0.01, 100 * self.result.margin)

    @property
    def wins(self) -> float:
        return 100 * self.result.win_rate

    @property
    def ties(self) -> float:
        return 100 * self.result.tie_rate

    @property
    def high(self) -> float:
        return 100 * (self.result.high or 0)

    @property
    def low(self) -> float:
        return 100 * (self.result.low or 0)

    @property
    def starting_hands(self) -> list[list[Cell]]:
        equities = self.breakdown.starting_hands
        return [
            [_cell(hand.name, equities.get(hand.name)) for hand in row]
            for row in grid_of(self.game)
        ]

    @property
    def distribution(self) -> Distribution:
        return Distribution(self.breakdown.distribution)

    @property
    def next_cards(self) -> list[list[Cell]]:
        deck = self.game.deck[::-1]
        return [
            [self._next_card(card) for card in deck if card.suit is suit]
            for suit in reversed(Suit)
        ]

    def _next_card(self, card: Card) -> Cell:
        name, found = card.rank.code + card.suit.symbol, self.breakdown
        mark = "split" if card in found.split_outs else ""
        equity = found.next_cards.get(card)
        return _cell(name, equity, "out" if card in found.outs else mark)


def player_charts(result: EquityResult, game: Game) -> list[PlayerChart]:
    return [
        PlayerChart(number, player, player.breakdown, game)
        for number, player in enumerate(result.players, start=1)
        if player.breakdown
    ]


def category_rows(
    players: Sequence[PlayerChart], game: Game
) -> list[tuple[Category, list[float]]]:
    return [
        (each, [100 * player.breakdown.categories[each] for player in players])
        for each in reversed(game.ranking.order)
    ]
