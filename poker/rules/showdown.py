"""Who wins a pot, and with which five cards."""

from collections.abc import Sequence
from dataclasses import dataclass

from cardsite.cards import Card, refuse_repeats
from poker.rules.errors import blaming, wrong_count
from poker.rules.explanation import counterfeit, explain, why_beaten
from poker.rules.hand import HAND_SIZE, MOST_CARDS, PokerHand
from poker.rules.table import (
    BOARD_SIZE,
    HOLE_SIZE,
    Cards,
    check_player_count,
    read_board,
    read_cards,
)
from poker.rules.wording import counted, players_named


@dataclass(frozen=True)
class Showdown:
    board: tuple[Card, ...]
    held: tuple[tuple[Card, ...], ...]  # Each player's own cards.
    hands: tuple[PokerHand, ...]  # Each player's best five.

    @property
    def winners(self) -> list[int]:
        best = max(self.hands)
        return [seat for seat, hand in enumerate(self.hands) if hand == best]

    @property
    def is_over(self) -> bool:
        return len(self.board) in (0, BOARD_SIZE)

    @property
    def verdict(self) -> str:
        alone, shared = "wins", "split the pot"
        if not self.is_over:
            alone, shared = "leads so far", "are level so far"
        outcome = alone if len(self.winners) == 1 else shared
        return f"{players_named(self.winners)} {outcome}"

    @property
    def board_plays(self) -> bool:
        return set(max(self.hands).cards) == set(self.board)

    @property
    def explanation(self) -> str:
        strengths = [hand.strength for hand in self.hands]
        return explain(strengths, self.board_plays, self.is_over)

    @property
    def reasons(self) -> list[str]:
        """For each player: a pair that does not play, and why they lose."""
        return [self._reason(seat) for seat in range(len(self.hands))]

    def _reason(self, seat: int) -> str:
        own, best = self.hands[seat].strength, max(self.hands).strength
        ranks = (
            [card.rank.number for card in cards]
            for cards in (self.held[seat], self.board)
        )
        return f"{counterfeit(own, *ranks)} {why_beaten(best, own)}".strip()


def settle(hands: Sequence[Cards], board: Cards = "") -> Showdown:
    """Two cards each with a board, or five to seven each without one."""
    check_player_count(hands, "hands")
    shared = read_board(board)
    held: list[tuple[Card, ...]] = []
    for seat, cards in enumerate(hands):
        with blaming("hands", seat):
            held.append(_own_cards(cards, shared))
            refuse_repeats(sum(held, shared))
    best = tuple(best_hand(cards, shared) for cards in held)
    return Showdown(shared, tuple(held), best)


def best_hand(held: Sequence[Card], board: Sequence[Card]) -> PokerHand:
    """The board itself, when the player's own cards add nothing to it."""
    best = PokerHand.best_of([*held, *board])
    if len(board) == BOARD_SIZE and PokerHand(board) == best:
        return PokerHand(board)
    return best


def _own_cards(cards: Cards, board: Sequence[Card]) -> tuple[Card, ...]:
    held = read_cards(cards)
    given = f"That is {counted(len(held))}"
    if board and len(held) != HOLE_SIZE:
        message = f"{given}: with a board, give 2 each."
        raise wrong_count(message, len(held), HOLE_SIZE)
    if not board and not HAND_SIZE <= len(held) <= MOST_CARDS:
        message = f"{given}: give 5 to 7 each, or 2 each and a board."
        raise wrong_count(message, len(held), HAND_SIZE)
    return held
