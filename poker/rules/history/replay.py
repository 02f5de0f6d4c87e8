"""A hand street by street: the pot, the pot odds and the equities."""

from collections import Counter
from collections.abc import Iterator
from typing import NamedTuple

from poker.rules.deal_sizes import FEWEST_PLAYERS, MOST_PLAYERS
from poker.rules.history.outcome import Outcome
from poker.rules.history.record import DECISIONS, Action, Cards, Move, Seat

STREETS = {0: "preflop", 3: "flop", 4: "turn", 5: "river"}  # By board size.


class Step(NamedTuple):
    action: Action
    pot: int  # Afterwards.
    to_call: int  # What the seat faced, as far as its stack went.
    pot_odds: float | None  # The equity at which that call breaks even.


class Street(NamedTuple):
    name: str
    run: int  # From 0; more only where the board is run again.
    board: Cards
    pot: int  # As it begins.
    seats: list[Seat]  # Those still in as it begins.
    equities: dict[Seat, float]  # Of the known hands, against each other.
    steps: list[Step]

    @property
    def stayers(self) -> set[Seat]:
        """Those still in as it ends."""
        return {*self.seats} - _folders(self.steps)


class Verdict(NamedTuple):
    """Who wins one pot on one board, and why."""

    pot: int  # From 0, the main pot.
    run: int
    amount: int
    winners: list[str]
    explanation: str


def streets_of(outcome: Outcome) -> list[Street]:
    steps, boards = list(_steps(outcome)), outcome.hand.boards
    return [
        _street(outcome, steps, run, board[:size])
        for run, board in enumerate(boards)
        for size in STREETS
        if size <= len(board)
        and not (run and {*board[:size]} == {*boards[0][:size]})
    ]


def _street(
    outcome: Outcome, steps: list[Step], run: int, board: Cards
) -> Street:
    earlier = [step for step in steps if step.action.street < len(board)]
    gone = _folders(earlier)
    seats = [seat for seat in outcome.seats if seat not in gone]
    own = [step for step in steps if step.action.street == len(board)]
    return Street(
        name=STREETS[len(board)],
        run=run,
        board=board,
        pot=earlier[-1].pot if earlier else outcome.hand.dropped,
        seats=seats,
        equities=_equities(outcome, seats, board),
        steps=[] if run else own,
    )


def _folders(steps: list[Step]) -> set[Seat]:
    return {s.action.seat for s in steps if s.action.move is Move.FOLD}


def _equities(
    outcome: Outcome, seats: list[Seat], board: Cards
) -> dict[Seat, float]:
    known = list(filter(outcome.hand.known_cards, seats))
    if not FEWEST_PLAYERS <= len(known) <= MOST_PLAYERS:
        return {}
    return dict(zip(known, outcome.equities(known, board), strict=True))


def _steps(outcome: Outcome) -> Iterator[Step]:
    pot, street = outcome.hand.dropped, 0
    spent: Counter[Seat] = Counter()
    bets: Counter[Seat] = Counter()
    for action in outcome.hand.actions:
        if action.street != street:
            street, bets = action.street, Counter()
        seat = action.seat
        least = 0 if street else outcome.hand.big_blind
        owed = max([least, *bets.values()]) - bets[seat]
        call = max(0, min(owed, seat.stack - spent[seat]))
        call = action.amount if action.move is Move.CALL else call
        is_facing = call and action.move in DECISIONS - {Move.CHECK}
        odds = _pot_odds(call, pot, bets, seat) if is_facing else None
        pot += action.amount
        spent[seat] += action.amount
        bets[seat] = action.bet
        yield Step(action, pot, call if is_facing else 0, odds)


def _pot_odds(call: int, pot: int, bets: Counter[Seat], seat: Seat) -> float:
    """A short stack cannot win the part of a bet that it cannot match."""
    matched = bets[seat] + call
    beyond = sum(max(0, bet - matched) for bet in bets.values())
    return call / max(call, pot - beyond + call)


def verdicts_of(outcome: Outcome) -> Iterator[Verdict]:
    for place, pot in enumerate(outcome.payout.pots):
        for run, showdown in enumerate(outcome.showdowns):
            table = showdown.among(pot.contenders)
            amount = sum(s.amount for s in pot.shares if s.board == run)
            winners = [table.names[seat] for seat in table.winners]
            yield Verdict(place, run, amount, winners, table.explanation)
