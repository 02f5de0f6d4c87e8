"""What each bet in a history adds to the pot."""

from collections import Counter

from cardsite.refusals import quoted
from poker.rules.history.errors import UnreadableHand
from poker.rules.history.record import NOT_BETS, Action, HandRecord, Move, Seat

# These name the seat's whole bet. The others name what is added to it.
WHOLE_BETS = {Move.RAISE, Move.STRADDLE}
BLINDS = {Move.BIG_BLIND, Move.BUTTON_BLIND}


class Betting:
    """Writes a hand's actions into its record, street by street."""

    def __init__(self, hand: HandRecord) -> None:
        self.hand, self.street = hand, 0
        self.bets: Counter[Seat] = Counter()  # On this street.
        self.spent: Counter[Seat] = Counter()  # In the whole hand.
        self.first_to: dict[Move, Seat] = {}

    def begin_street(self, board_size: int) -> None:
        self.street = board_size
        self.bets.clear()

    def act(
        self, seat: Seat, move: Move, amount: int = 0, is_all_in: bool = False
    ) -> None:
        if move is Move.SMALL_BLIND and self._is_out_of_turn(seat):
            move = Move.DEAD_BLIND
        if move in BLINDS:
            self.hand.big_blind = max(self.hand.big_blind, amount)
        added = amount - self.bets[seat] if move in WHOLE_BETS else amount
        if added < 0:
            message = f"{quoted(seat.name)} raises to less than they had bet."
            raise UnreadableHand(message)
        self._record(seat, move, added, is_all_in)

    def post_both_blinds(self, seat: Seat, amount: int, all_in: bool) -> None:
        """A returning player's blinds, of which only the big one is a bet."""
        live = min(amount, self.hand.big_blind or amount * 2 // 3)
        self.act(seat, Move.DEAD_BLIND, amount - live)
        self.act(seat, Move.BIG_BLIND, live, all_in)

    def give_back(self, seat: Seat, amount: int) -> None:
        if amount > self.spent[seat]:
            message = f"{quoted(seat.name)} gets back more than they had bet."
            raise UnreadableHand(message)
        self._record(seat, Move.RETURN, -amount, is_all_in=False)

    def take_back_last_fold(self) -> None:
        """A player who folds after all the others have has already won."""
        if folds := [a for a in self.hand.actions if a.move is Move.FOLD]:
            folds[-1].seat.has_folded = False

    def _record(
        self, seat: Seat, move: Move, added: int, is_all_in: bool
    ) -> None:
        self.first_to.setdefault(move, seat)
        self.spent[seat] += added
        self.bets[seat] += 0 if move in NOT_BETS else added
        is_all_in |= added > 0 and self.spent[seat] == seat.stack
        seat.is_all_in |= is_all_in
        seat.has_folded |= move is Move.FOLD
        self.hand.actions.append(
            Action(seat, move, added, self.bets[seat], self.street, is_all_in)
        )

    def _is_out_of_turn(self, seat: Seat) -> bool:
        """Whether a small blind makes up for a missed one, and so is dead."""
        posted = self.first_to
        if Move.SMALL_BLIND in posted or Move.BIG_BLIND not in posted:
            return Move.SMALL_BLIND in posted
        seats = self.hand.seats
        return seat is not seats[seats.index(posted[Move.BIG_BLIND]) - 1]
