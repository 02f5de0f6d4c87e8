"""The sizes of a flop game's deal, and input checked against them."""

from collections.abc import Sequence, Sized

from cardsite.cards import FULL_DECK, Card, parse_cards, refuse_repeats
from cardsite.refusals import blamed_on
from poker.rules.errors import HandError, wrong_count
from poker.rules.wording import count_cards

FEWEST_PLAYERS = 2
MOST_PLAYERS = 9
HOLE_SIZE = 2
FLOP_SIZE = 3
BOARD_SIZE = 5

Cards = str | Sequence[Card]


def read_cards(cards: Cards) -> tuple[Card, ...]:
    if isinstance(cards, str):
        return tuple(parse_cards(cards, limit=len(FULL_DECK)))
    return tuple(cards)


def read_board(cards: Cards) -> tuple[Card, ...]:
    with blamed_on("board"):
        board = read_cards(cards)
        if board and not FLOP_SIZE <= len(board) <= BOARD_SIZE:
            given = count_cards(len(board))
            message = f"The board has {given}: give 3, 4, 5 or none."
            raise wrong_count(message, len(board), FLOP_SIZE)
        refuse_repeats(board)
    return board


def check_player_count(players: Sized, field: str) -> None:
    if not FEWEST_PLAYERS <= len(players) <= MOST_PLAYERS:
        raise HandError(
            f"Give {FEWEST_PLAYERS} to {MOST_PLAYERS} players, "
            f"not {len(players)}.",
            field,
        )


def check_same_size(sizes: Sequence[int]) -> None:
    """Refuse a hand with more or fewer hole cards than the first."""
    if others := [size for size in sizes if size != sizes[0]]:
        raise wrong_count(
            f"That is {count_cards(others[0])}, and an earlier hand has "
            f"{sizes[0]}: everyone is dealt the same number.",
            others[0],
            sizes[0],
        )
