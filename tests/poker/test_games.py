"""Each game's rules, against pokerkit, and the traps that it explains."""

from random import Random

import pokerkit
import pytest

from cardsite.cards import format_cards
from cardsite.refusals import Refusal
from poker.rules import GAMES, Category, read_hand, settle

ORACLES = {
    "holdem": pokerkit.StandardHighHand,
    "omaha": pokerkit.OmahaHoldemHand,
    "omaha_hilo": pokerkit.OmahaHoldemHand,
    "short_deck": pokerkit.ShortDeckHoldemHand,
    "short_deck_trips": pokerkit.ShortDeckHoldemHand,
}
TRIPS_AND_STRAIGHT = {Category.THREE_OF_A_KIND, Category.STRAIGHT}


def spelled(cards):
    return (
        format_cards(cards)
        .replace("10", "T")
        .translate(str.maketrans("CDHS", "cdhs", " "))
    )


def best_by(oracle, table):
    board = spelled(table.board)
    hands = [oracle.from_game_or_none(spelled(h), board) for h in table.held]
    best = max(filter(None, hands), default=None)
    return [seat for seat, hand in enumerate(hands) if hand and hand == best]


def seeded_tables(game, size, count):
    rng = Random(f"{game.code} {size}")
    for _ in range(count):
        cards = rng.sample(game.deck, 3 * size + 5)
        hands = [cards[n * size : (n + 1) * size] for n in range(3)]
        yield settle(hands, cards[-5:], game=game)


@pytest.mark.parametrize(
    ("code", "size", "count"),
    [
        ("holdem", 2, 100),
        ("omaha", 4, 40),
        ("omaha", 5, 20),
        ("omaha", 6, 15),
        ("omaha_hilo", 4, 40),
        ("omaha_hilo", 5, 15),
        ("short_deck", 2, 200),
        ("short_deck_trips", 2, 200),
    ],
)
def test_seeded_deals_are_won_as_in_pokerkit(code, size, count):
    for table in seeded_tables(GAMES[code], size, count):
        kinds = {hand.category for hand in table.hands}
        # In pokerkit's short deck a straight beats three of a kind.
        if code != "short_deck_trips" or not kinds & TRIPS_AND_STRAIGHT:
            assert table.best.high == best_by(ORACLES[code], table)
        if table.game.has_low:
            low = pokerkit.OmahaEightOrBetterLowHand
            assert table.best.low == best_by(low, table)
        assert table.explanation.endswith(".")
        assert all(table.reasons[n] for n in {0, 1, 2} - {*table.winners})


TRAPS = {
    "one heart is no flush": (
        "omaha", "Kh9h6h2h3c", "AhQsJd8c 9s9dTc4d", [1],
        "Player 1 does not have a flush, ace high: exactly two hole cards",
        "One heart in the hand makes no flush",
    ),
    "the board cannot play": (
        "omaha", "5c6d7h8s9c", "TdAsAhKc 9d8d2s2h", [1],
        "Player 1 does not have a straight, ten high",
        "Exactly two hole cards must play, so this is not a straight",
    ),
    "a counterfeited low": (
        "omaha_hilo", "4c7d8hKs2c", "Ah2dQsJs As3dKcKd", [1],
        "best low, 7-4-3-2-A. Player 1 is counterfeited by the two",
        "The low is counterfeited: the board pairs this hand’s two.",
    ),
    "being quartered": (
        "omaha_hilo", "4c7d8hKsQc", "Ah2dJs9s As2cKcKd", [0, 1],
        "Player 1 is quartered",
        "Loses the high half to three of a kind, kings.",
    ),
    "no low": (
        "omaha_hilo", "4c7d9hKsQc", "Ah2d3s5s AsJcKcKd", [1],
        "Nobody has a low, so the high hand takes the whole pot.",
        "Loses to three of a kind, kings.",
    ),
    "a flush beats a full house": (
        "short_deck", "KhKd9h6hTc", "KsTs AhJh", [1],
        "In short deck a flush beats a full house.",
        "In short deck a flush beats a full house.",
    ),
    "the low straight": (
        "short_deck", "6c7d8hKsQc", "KcKd Ah9d", [1],
        "A-6-7-8-9 is a straight.",
        "Loses to a straight, nine high.",
    ),
    "three of a kind may beat a straight": (
        "short_deck_trips", "6c7d8hKsQc", "Ah9d KcKd", [1],
        "In this game three of a kind beats a straight.",
        "A-6-7-8-9 is a straight.",
    ),
}  # fmt: skip


@pytest.mark.parametrize("name", TRAPS)
def test_a_trap_is_settled_and_taught(name):
    game, board, hands, winners, explanation, reason = TRAPS[name]

    table = settle(hands.split(), board, game=game)

    assert table.winners == winners
    assert explanation in table.explanation
    assert reason in table.reasons[0]


def test_the_low_straight_is_laid_down_with_its_ace_last():
    (hand,) = read_hand("Ah 6c 7d 8s 9s", game="short_deck").hands

    assert format_cards(hand.best_five) == "9S 8S 7D 6C AH"


@pytest.mark.parametrize(
    ("game", "hands", "board", "field", "message"),
    [
        ("stud", "AhKh QsQd", "6c7c8c", "game", "not one of holdem"),
        ("omaha", "AhKh QsQd", "6c7c8c", "hands", "4, 5 or 6"),
        ("omaha", "AhKhQhJh AsKsQsJsTs", "6c7c8c", "hands", "same number"),
        ("omaha", "AhKhQhJhTh AsKsQsJsTs", "", "board", "needs a board"),
        ("short_deck", "Ah5h QsQd", "6c7c8c", "hands", "1: The 5 of Hearts"),
        ("short_deck", "AhKh QsQd", "2c7c8c", "board", "lowest rank is 6"),
    ],
)
def test_a_table_is_checked_by_its_game(game, hands, board, field, message):
    with pytest.raises(Refusal, match=message) as refused:
        settle(hands.split(), board, game=game)

    assert refused.value.field == field
