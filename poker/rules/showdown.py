"""Who wins a pot, and with which five cards."""

from collections.abc import Sequence
from dataclasses import dataclass

from cardsite.cards import Card, refuse_repeats
from cardsite.refusals import blamed_on
from poker.rules import holdem
from poker.rules.errors import at_seat, wrong_count
from poker.rules.explanation import explain_pot, explain_seat, verdict
from poker.rules.hand import HAND_SIZE, MOST_CARDS, PokerHand
from poker.rules.holdem import BOARD_SIZE, HOLE_SIZE, Cards
from poker.rules.ruling import Ruling, rule_on
from poker.rules.wording import count_cards


@dataclass(frozen=True)
class Showdown:
    """A settled pot: first its facts, and then the same in words."""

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
    def board_plays(self) -> bool:
        return set(max(self.hands).cards) == set(self.board)

    @property
    def ruling(self) -> Ruling:
        return rule_on([hand.strength for hand in self.hands])

    def counterfeited_rank(self, seat: int) -> int | None:
        """The rank of a player's own pair, if two higher pairs push it out."""
        hand, held = self.hands[seat], [c.rank.number for c in self.held[seat]]
        ranks = held + [card.rank.number for card in self.board]
        unused = set(held) - set(hand.strength.made_ranks)
        pairs = [rank for rank in unused if ranks.count(rank) == 2]
        return pairs[0] if pairs and hand.is_two_pair else None

    @property
    def verdict(self) -> str:
        return verdict(self.winners, self.is_over)

    @property
    def explanation(self) -> str:
        return explain_pot(self.ruling, self.board_plays, self.is_over)

    @property
    def reasons(self) -> list[str]:
        """For each player: a pair that does not play, and why they lose."""
        best = max(self.hands).strength
        return [
            explain_seat(best, hand.strength, self.counterfeited_rank(seat))
            for seat, hand in enumerate(self.hands)
        ]


def settle(hands: Sequence[Cards], board: Cards = "") -> Showdown:
    """The showdown of two cards each and a board, or five to seven each."""
    holdem.check_player_count(hands, "hands")
    shared = holdem.read_board(board)
    held: list[tuple[Card, ...]] = []
    for seat, cards in enumerate(hands):
        with blamed_on("hands"), at_seat(seat):
            held.append(_read_held(cards, shared))
            refuse_repeats(sum(held, shared))
    best = tuple(best_hand(cards, shared) for cards in held)
    return Showdown(shared, tuple(held), best)


def best_hand(held: Sequence[Card], board: Sequence[Card]) -> PokerHand:
    """A player's best five: the board, if their own cards add nothing."""
    best = PokerHand.best_of([*held, *board])
    if len(board) == BOARD_SIZE and PokerHand(board) == best:
        return PokerHand(board)
    return best


def _read_held(cards: Cards, board: Sequence[Card]) -> tuple[Card, ...]:
    held = holdem.read_cards(cards)
    given = count_cards(len(held))
    if board and len(held) != HOLE_SIZE:
        message = f"That is {given}: with a board, give 2 each."
        raise wrong_count(message, len(held), HOLE_SIZE)
    if not board and not HAND_SIZE <= len(held) <= MOST_CARDS:
        message = f"That is {given}: give 5 to 7 each, or 2 each and a board."
        raise wrong_count(message, len(held), HAND_SIZE)
    return held
