"""A table as people give it, read and checked for a showdown."""

from collections.abc import Collection, Sequence, Sized
from dataclasses import replace

from cardsite.cards import Card, refuse_repeats
from cardsite.refusals import Refusal, blamed_on
from poker.rules import deal_sizes
from poker.rules.deal_sizes import CardsOrText
from poker.rules.errors import TooFewCards, at_seat
from poker.rules.games import HOLDEM, Game, find_game
from poker.rules.hand import check_card_count
from poker.rules.showdown import Showdown

LONGEST_NAME = 40
MOST_CHIPS = 10**12  # Nine of these still add up exactly in JavaScript.

Cards = tuple[Card, ...]


def settle(
    hands: Sequence[CardsOrText],
    board: CardsOrText = "",
    *,
    game: Game | str = HOLDEM.code,
    names: Sequence[str] = (),
    chips: Sequence[int] = (),
    folded: Collection[int] = (),
) -> Showdown:
    """The showdown of these hands, with its pots if `chips` says what each
    player put in. Those who fold, or are left alone, need no cards."""
    rules = find_game(game)
    deal_sizes.check_player_count(hands, "hands")
    _check_one_each(names, hands, "names")
    _check_chips(chips, hands)
    showing = _seats_that_show(hands, folded)
    shared = rules.read_board(board)
    held = _read_hands(hands, shared, rules, showing)
    table = Showdown.of(held, shared, rules, folded)
    if chips and not table.is_over:
        message = "Chips are paid after the river: give all 5 board cards."
        raise TooFewCards(message, "board")
    return replace(table, names=tuple(names), chips=tuple(chips))


def read_hand(
    cards: CardsOrText,
    board: CardsOrText = "",
    *,
    game: Game | str = HOLDEM.code,
) -> Showdown:
    """One player's cards, as a table with a single seat."""
    rules = find_game(game)
    shared = rules.read_board(board)
    rules.check_board(shared)
    with blamed_on("cards"):
        held = rules.read_cards(cards)
        if not shared:
            check_card_count(held)
        rules.check_held(held, shared)
        refuse_repeats(held + shared)
    return Showdown.of([held], shared, rules)


def _check_one_each(given: Sized, hands: Sized, field: str) -> None:
    if len(given) not in (0, len(hands)):
        raise Refusal(
            f"Give one for each of the {len(hands)} players, not "
            f"{len(given)}.",
            field,
        )


def _check_chips(chips: Sequence[int], hands: Sized) -> None:
    _check_one_each(chips, hands, "chips")
    if not all(isinstance(n, int) and 0 <= n <= MOST_CHIPS for n in chips):
        raise Refusal(
            f"Chips are whole numbers from 0 to {MOST_CHIPS:,}. Count money "
            "in cents.",
            "chips",
        )


def _seats_that_show(hands: Sized, folded: Collection[int]) -> set[int]:
    seats = set(range(len(hands)))
    if not seats.issuperset(folded):
        message = f"Those who fold are given by index, 0 to {max(seats)}."
        raise Refusal(message, "folded")
    if not (live := seats.difference(folded)):
        raise Refusal("At least one player must stay in.", "folded")
    return live if len(live) > 1 else set()


def _read_hands(
    hands: Sequence[CardsOrText], board: Cards, game: Game, showing: set[int]
) -> list[Cards]:
    if showing:
        game.check_board(board)
    held: list[Cards] = []
    for seat, cards in enumerate(hands):
        with blamed_on("hands"), at_seat(seat):
            held.append(game.read_cards(cards))
            is_long = len(held[seat]) > max(game.hole_sizes)
            if seat in showing or is_long or (board and held[seat]):
                game.check_held(held[seat], board)
            if board and held[seat]:
                deal_sizes.check_same_size([len(h) for h in held if h])
            refuse_repeats(sum(held, board))
    return held
