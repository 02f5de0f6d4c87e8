"""How each card of a pack fares against one other, drawn at random."""

from bisect import bisect_left, bisect_right
from dataclasses import dataclass

from trumps.rules.packs.pack import Pack, PackCard, Stat


@dataclass(frozen=True, slots=True)
class Odds:
    """A card on one stat, against every other card of its pack."""

    stat: Stat
    wins: int
    ties: int
    losses: int

    @property
    def chance(self) -> float:
        others = self.wins + self.ties + self.losses
        return self.wins / others if others else 0


@dataclass(frozen=True, slots=True)
class CardBalance:
    card: PackCard
    best: Odds
    unbeaten_on: tuple[Stat, ...]

    @property
    def cannot_lose(self) -> bool:
        """Whether it has a stat on which no card beats it. It may tie."""
        return bool(self.unbeaten_on)

    @property
    def cannot_win(self) -> bool:
        return self.best.wins == 0


class Ranking:
    """The values of one stat in order, so a card is placed by bisection."""

    def __init__(self, pack: Pack, index: int) -> None:
        self.stat = pack.stats[index]
        values = [card.values[index] for card in pack.cards]
        known = (value for value in values if value is not None)
        self.strengths = sorted(map(self.stat.strength, known))
        self.missing = len(values) - len(self.strengths)

    def odds(self, value: float) -> Odds:
        strength = self.stat.strength(value)
        below = bisect_left(self.strengths, strength)
        up_to = bisect_right(self.strengths, strength)
        losses = len(self.strengths) - up_to
        return Odds(self.stat, below + self.missing, up_to - below - 1, losses)


def balance(pack: Pack) -> list[CardBalance]:
    """Each card's best odds, in the pack's order."""
    rankings = [Ranking(pack, index) for index in range(len(pack.stats))]
    return [_card_balance(card, rankings) for card in pack.cards]


def _card_balance(card: PackCard, rankings: list[Ranking]) -> CardBalance:
    pairs = zip(rankings, card.values, strict=True)
    odds = [rank.odds(value) for rank, value in pairs if value is not None]
    best = max(odds, key=lambda each: (each.wins, each.ties))
    unbeaten_on = tuple(each.stat for each in odds if not each.losses)
    return CardBalance(card, best, unbeaten_on)
