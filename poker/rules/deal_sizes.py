"""The sizes of a flop game's deal, and input checked against them."""

from collections.abc import Sequence, Sized

from cardsite.cards import FULL_DECK, Card, parse_cards, refuse_repeats
from cardsite.refusals import blamed_on
from poker.rules.errors import HandError, wrong_count
from poker.rules.wording import for_count

FEWEST_PLAYERS = 2
MOST_PLAYERS = 9
HOLE_SIZE = 2
FLOP_SIZE = 3
BOARD_SIZE = 5

Held = Sequence[Card]
CardsOrText = str | Sequence[Card]


def read_cards(cards: CardsOrText) -> tuple[Card, ...]:
    if isinstance(cards, str):
        return tuple(parse_cards(cards, limit=len(FULL_DECK)))
    return tuple(cards)


def read_board(cards: CardsOrText) -> tuple[Card, ...]:
    with blamed_on("board"):
        board = read_cards(cards)
        if board and not FLOP_SIZE <= len(board) <= BOARD_SIZE:
            message = for_count(
                len(board),
                "The board has 1 card: give 3, 4, 5 or none.",
                f"The board has {len(board)} cards: give 3, 4, 5 or none.",
            )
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
        message = for_count(
            others[0],
            f"That is 1 card, and an earlier hand has {sizes[0]}: everyone "
            "is dealt the same number.",
            f"That is {others[0]} cards, and an earlier hand has {sizes[0]}: "
            "everyone is dealt the same number.",
        )
        raise wrong_count(message, others[0], sizes[0])
