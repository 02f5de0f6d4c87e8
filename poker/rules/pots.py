"""Main and side pots, and who is paid from each. Cards play no part here.

Amounts are whole numbers of the smallest unit, a chip or a cent.
"""

from collections.abc import Callable, Collection, Iterable, Iterator, Sequence
from dataclasses import dataclass
from decimal import Decimal
from enum import StrEnum
from fractions import Fraction
from itertools import pairwise
from typing import NamedTuple, TypeVar

T = TypeVar("T")

CENT = Decimal("0.01")


class Half(StrEnum):
    """What a share was won with. Without a low, the high takes it all."""

    HIGH = "high"
    LOW = "low"


class Winners(NamedTuple):
    """The seats with the best high hand, and those with the best low."""

    high: list[int]
    low: list[int]

    @property
    def seats(self) -> list[int]:
        return sorted({*self.high, *self.low})

    @property
    def halves(self) -> dict[Half, list[int]]:
        both = {Half.HIGH: self.high, Half.LOW: self.low}
        return {half: seats for half, seats in both.items() if seats}

    def fraction(self, seat: int) -> Fraction:
        """A seat's part of the pot, before any odd chip."""
        halves = self.halves.values()
        won = (Fraction(seat in seats, len(seats)) for seats in halves)
        return sum(won, Fraction()) / len(halves)


Judge = Callable[[Sequence[int]], Winners]  # Of some seats, on one board.


class Share(NamedTuple):
    seat: int
    amount: int
    half: Half
    board: int  # From 0; more only where the board is run again.
    odd_chip: bool  # Whether it is one more than another's in this half.


@dataclass(frozen=True)
class Pot:
    amount: int
    contenders: list[int]  # The seats that can win it.
    shares: list[Share]

    @property
    def winners(self) -> list[int]:
        return sorted({share.seat for share in self.shares})


@dataclass(frozen=True)
class Payout:
    pots: list[Pot]  # The main pot, and then each side pot.
    returned: list[int]  # By seat: the chips that nobody called.

    @property
    def payouts(self) -> list[int]:
        """By seat: all that they take from the table."""
        paid = list(self.returned)
        for share in (share for pot in self.pots for share in pot.shares):
            paid[share.seat] += share.amount
        return paid


def smallest_chip(amounts: Iterable[Decimal]) -> Decimal:
    """The unit of a table that names none: a cent, if any amount has them."""
    return CENT if any(each % 1 for each in amounts) else Decimal(1)


def count_chips(amount: Decimal, unit: Decimal) -> int | None:
    """How many of the smallest chip make an amount, if they can make it."""
    count, rest = divmod(amount, unit)
    return None if rest else int(count)


def pots_unjudged(chips: Sequence[int], folded: Collection[int]) -> Payout:
    """The pots and returns before any card is known: every contender ties."""
    return pay_out(chips, folded, [lambda seats: Winners(list(seats), [])])


def pay_out(
    chips: Sequence[int],
    folded: Collection[int],
    boards: Sequence[Judge],
    dead_money: int = 0,
) -> Payout:
    """The pots of a hand in which each seat put in `chips`.

    Dead money, such as a big blind's ante, matches nobody's bet and joins
    the main pot. Each board is played for an equal part of every pot.
    """
    live = [seat for seat in range(len(chips)) if seat not in folded]
    most_called = min(sorted(chips)[-2], max(chips[seat] for seat in live))
    called = [min(each, most_called) for each in chips]
    pots = [
        Pot(amount, seats, list(_shares(amount, seats, boards)))
        for amount, seats in _layers(called, live, dead_money)
        if amount
    ]
    return Payout(pots, [max(0, each - most_called) for each in chips])


def _layers(
    chips: Sequence[int], live: Sequence[int], dead_money: int
) -> Iterator[tuple[int, list[int]]]:
    """Each pot's amount and contenders. A pot ends at each all-in."""
    levels = sorted({chips[seat] for seat in live})
    for place, (floor, top) in enumerate(pairwise([0, *levels])):
        amount = sum(min(each, top) - min(each, floor) for each in chips)
        contenders = [seat for seat in live if chips[seat] >= top]
        yield amount + (0 if place else dead_money), contenders


def _shares(
    amount: int, contenders: Sequence[int], boards: Sequence[Judge]
) -> Iterator[Share]:
    """Odd chips go to the first board, the high half and the first seats."""
    for board, (judge, part) in enumerate(_divide(amount, boards)):
        halves = list(judge(contenders).halves.items())
        for (half, seats), prize in _divide(part, halves):
            for seat, won in _divide(prize, seats):
                yield Share(seat, won, half, board, won > prize // len(seats))


def _divide(amount: int, takers: Sequence[T]) -> Iterator[tuple[T, int]]:
    """Each taker with an even part. The earliest get one odd chip each."""
    each, odd = divmod(amount, len(takers))
    return ((taker, each + (n < odd)) for n, taker in enumerate(takers))
