"""Cardsite's own ruling on a recorded hand, beside the site's."""

from collections import Counter
from dataclasses import replace
from functools import cached_property
from statistics import fmean

from poker.rules import games
from poker.rules.deal_sizes import BOARD_SIZE, MOST_PLAYERS
from poker.rules.equity import known_equities
from poker.rules.games import Game
from poker.rules.history.errors import UnreadableHand
from poker.rules.history.reader import read_record
from poker.rules.history.record import DECISIONS, Cards, HandRecord, Move, Seat
from poker.rules.pots import Payout, Pot, pay_out
from poker.rules.showdown import Showdown


def review_hand(text: str) -> "Outcome":
    """The outcome of one hand's text, which must add up to its own total."""
    hand = read_record(text)
    outcome = Outcome(hand, hand.header.game)
    outcome.check()
    if outcome.game is games.SHORT_DECK and not outcome.agrees:
        # A history does not say which order of hands its table used.
        trips_high = Outcome(hand, games.SHORT_DECK_TRIPS)
        return trips_high if trips_high.agrees else outcome
    return outcome


class Outcome:
    """A hand's pots, winners and winnings. Amounts are in hundredths."""

    def __init__(self, hand: HandRecord, game: Game) -> None:
        self.hand, self.game, self.seats = hand, game, hand.seats
        self.live = [seat for seat in hand.seats if not seat.has_folded]

    def check(self) -> None:
        """Refuse a hand whose own figures show that it was misread."""
        if not self.live:
            raise UnreadableHand("Every player folds, so nobody can win.")
        if self.is_showdown and {*map(len, self.hand.boards)} != {BOARD_SIZE}:
            raise UnreadableHand(
                "Two or more players stay in, but the board is not complete."
            )
        self._check_total()

    def _check_total(self) -> None:
        total, write = self.hand.total, self.hand.header.unit.write
        if total is None:
            raise UnreadableHand("The summary states no total pot.")
        if total not in (self.pot, self.pot + sum(self.payout.returned)):
            raise UnreadableHand(
                f"The bets come to {write(self.pot)}, but the hand states a "
                f"total pot of {write(total)}."
            )
        won = sum(seat.collected or seat.awarded for seat in self.seats)
        if won > total or (total and not won):
            raise UnreadableHand(
                f"The players win {write(won)} from a pot of {write(total)}."
            )

    @property
    def is_showdown(self) -> bool:
        return len(self.live) > 1

    @property
    def is_all_in(self) -> bool:
        return any(seat.is_all_in for seat in self.seats)

    @cached_property
    def showdowns(self) -> list[Showdown]:
        """One for each time that the board was run."""
        shows = self.hand.known_cards if self.is_showdown else lambda _: ()
        held = [shows(seat) for seat in self.seats]
        folded = [n for n, seat in enumerate(self.seats) if seat.has_folded]
        names = tuple(seat.name for seat in self.seats)
        return [
            replace(Showdown.of(held, board, self.game, folded), names=names)
            for board in self.hand.boards
        ]

    @cached_property
    def spent(self) -> Counter[Seat]:
        """What each seat put in, less what the site says that it returned."""
        spent: Counter[Seat] = Counter()
        for action in self.hand.actions:
            spent[action.seat] += action.amount
        return spent

    @cached_property
    def payout(self) -> Payout:
        dead = self._dead_money()
        chips = [max(0, self.spent[seat] - dead[seat]) for seat in self.seats]
        rest = self.spent.total() - sum(chips) + self.hand.dropped
        judges = [each.winners_among for each in self.showdowns]
        return pay_out(chips, self.showdowns[0].folded, judges, rest)

    def _dead_money(self) -> Counter[Seat]:
        """What matches nobody's bet. Antes do, once one is paid in part."""
        actions = self.hand.actions
        antes = {each.amount for each in actions if each.move is Move.ANTE}
        moves = {Move.DEAD_BLIND} | ({Move.ANTE} if len(antes) < 2 else set())
        dead: Counter[Seat] = Counter()
        for action in (each for each in actions if each.move in moves):
            dead[action.seat] += action.amount
        return dead

    @property
    def pot(self) -> int:
        """All that was put in, less uncalled bets, before rake."""
        return sum(pot.amount for pot in self.payout.pots)

    @property
    def winners(self) -> list[str]:
        paid = {n for pot in self.payout.pots for n in pot.winners}
        places = sorted(paid) or self.showdowns[0].winners
        return [self.seats[place].name for place in places]

    @property
    def site_winners(self) -> list[str]:
        paid = [s.name for s in self.seats if s.collected or s.awarded]
        return paid or [seat.name for seat in self.live]  # An empty pot.

    @property
    def agrees(self) -> bool:
        return self.winners == self.site_winners

    def winnings(self, seat: Seat) -> int:
        """What a seat gained or lost, as the site paid it."""
        prize = seat.collected or (0 if seat.has_cashed_out else seat.awarded)
        return prize + seat.insured - self._cost(seat)

    def _cost(self, seat: Seat) -> int:
        # Some histories count an uncalled bet in the total and the prize.
        is_returned = self.hand.total == self.pot
        uncalled = self.payout.returned[self.seats.index(seat)]
        return self.spent[seat] - (uncalled if is_returned else 0)

    def adjusted_winnings(self, seat: Seat) -> int:
        """Winnings with the luck of an all-in taken out: the seat's equity
        in each pot after rake, from when the last decision was made."""
        if seat not in self.live or not self._was_left_to_luck():
            return self.winnings(seat)
        place = self.seats.index(seat)
        pots = [pot for pot in self.payout.pots if place in pot.contenders]
        share = sum(pot.amount * self._equity(place, pot) for pot in pots)
        after_rake = 1 - self.hand.fees / (self.pot or 1)
        uncalled = self.payout.returned[place]
        return round(share * after_rake) + uncalled - self.spent[seat]

    @cached_property
    def last_street(self) -> int:
        """The size of the board when the last decision was made."""
        actions = self.hand.actions
        return max(
            (a.street for a in actions if a.move in DECISIONS), default=0
        )

    def _was_left_to_luck(self) -> bool:
        return (
            1 < len(self.live) <= MOST_PLAYERS
            and self.last_street < BOARD_SIZE
            and all(map(self.hand.known_cards, self.live))
        )

    def _equity(self, place: int, pot: Pot) -> float:
        if len(pot.contenders) == 1:
            return 1
        rivals = [self.seats[each] for each in pot.contenders]
        boards = {board[: self.last_street] for board in self.hand.boards}
        own = pot.contenders.index(place)
        return fmean(self.equities(rivals, board)[own] for board in boards)

    def equities(self, seats: list[Seat], board: Cards) -> list[float]:
        """The exact shares of two or more known hands."""
        hands, dead = [seat.cards for seat in seats], self.dead_cards(seats)
        return known_equities(hands, board, dead, game=self.game)

    def dead_cards(self, seats: list[Seat]) -> Cards:
        """The cards that were seen in the hands of everyone else."""
        others = (seat for seat in self.seats if seat not in seats)
        return tuple(card for seat in others for card in seat.cards)
