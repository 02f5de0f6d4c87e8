"""A hand as its site recorded it. Amounts are in hundredths."""

from dataclasses import dataclass, field
from enum import StrEnum
from typing import NamedTuple

from cardsite.cards import Card
from poker.rules.history.header import Header

Cards = tuple[Card, ...]


class Move(StrEnum):
    ANTE = "ante"
    SMALL_BLIND = "small_blind"
    BIG_BLIND = "big_blind"
    BUTTON_BLIND = "button_blind"
    DEAD_BLIND = "dead_blind"
    STRADDLE = "straddle"
    FOLD = "fold"
    CHECK = "check"
    CALL = "call"
    BET = "bet"
    RAISE = "raise"
    RETURN = "return"  # Of a bet that nobody called.


DECISIONS = {Move.FOLD, Move.CHECK, Move.CALL, Move.BET, Move.RAISE}
NOT_BETS = {Move.ANTE, Move.DEAD_BLIND}  # They count towards no call.


@dataclass(eq=False)
class Seat:
    number: int
    name: str
    stack: int
    cards: Cards = ()  # As many of the hole cards as were seen.
    has_folded: bool = False
    is_all_in: bool = False
    awarded: int = 0  # From the pot, even if the player had cashed out.
    collected: int = 0  # From the pot, in fact.
    insured: int = 0  # Cash-outs and insurance, less what they cost.
    has_cashed_out: bool = False


class Action(NamedTuple):
    seat: Seat
    move: Move
    amount: int  # What it adds to the pot, so a return is negative.
    bet: int  # The seat's whole bet on this street, afterwards.
    street: int  # The number of cards on the board.
    is_all_in: bool


@dataclass
class HandRecord:
    header: Header
    seats: list[Seat] = field(default_factory=list)  # Those dealt in.
    actions: list[Action] = field(default_factory=list)
    boards: list[Cards] = field(default_factory=lambda: [()])  # One a run.
    hero: Seat | None = None  # Whose history it is.
    button: int = 0
    big_blind: int = 0
    dropped: int = 0  # What the site added to the pot.
    total: int | None = None  # The pot, as the site states it.
    fees: int = 0  # Rake, and whatever else the site takes from the pot.

    def known_cards(self, seat: Seat) -> Cards:
        """A seat's hole cards, if all of them were seen."""
        return seat.cards if len(seat.cards) == self.header.hole_size else ()
