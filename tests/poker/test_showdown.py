import pytest

from cardsite.refusals import Refusal
from poker.rules import settle

POTS = {
    "the wheel beats a set": (
        "3c4d5hKs9d", "Ah2d KdKc", [0],
        "A straight, five high, beats three of a kind, kings.",
    ),
    "the wheel is the lowest straight": (
        "3c4d5hKsKd", "Ah2d 6c2s", [1],
        "A straight, six high, beats a straight, five high.",
    ),
    "a third pair counts for nothing": (
        "6cQcAd6sAc", "TdJs 3s3d", [0, 1],
        "Both play the board: two pair, aces and sixes, with a queen "
        "kicker, so the pot is split.",
    ),
    "the better pair fills a full house": (
        "2s3s2h3h3d", "9c9d 10c10d", [1],
        "Both have a full house with three threes; tens beat nines.",
    ),
    "two sets of three are a full house": (
        "2s3s2h3h3d", "2dKc AcAd", [1],
        "Both have a full house with three threes; aces beat twos.",
    ),
    "a kicker that plays": (
        "9c7s5h5s3c", "Kd8d Qh4h", [0],
        "Both have a pair of fives; the king kicker beats the queen.",
    ),
    "a kicker that does not": (
        "Jd7hJcKhKs", "Ac8d AdQs", [0, 1],
        "Both have two pair, kings and jacks, with an ace kicker; only five "
        "cards count, so the pot is split.",
    ),
    "10 is one card": (
        "10h9h8c2d2s", "JcQd 10s10d", [1],
        "A full house, tens full of twos, beats a straight, queen high.",
    ),
    "the second pair decides": (
        "AcAd6s9h2c", "9cJd 6dKs", [0],
        "Both have two pair, aces up; nines beat sixes.",
    ),
    "a flush goes to its last card": (
        "AhKh9h7h2c", "4h2d 3h2s", [0],
        "Both have a flush, ace high; on the fifth card, the four beats "
        "the three.",
    ),
    "the sentence is about the best two": (
        "AcAd6s6h2c", "Qd3s 4d3c Jd3h", [0],
        "All have two pair, aces and sixes; the queen kicker beats the jack.",
    ),
    "some of the players split": (
        "5c6d7sKhKd", "8c9c AcAd 8d9d", [0, 2],
        "Players 1 and 3 have a straight, nine high; only five cards count, "
        "so the pot is split.",
    ),
    "a pot is not split before the river": (
        "AcKd8h", "AdQd AhQs", [0, 1],
        "Both have a pair of aces, with king, queen and eight.",
    ),
    "five cards each need no board": (
        "", "2c4d6h8sTc 3c3d5h7s9c", [1],
        "A pair of threes beats ten high.",
    ),
}  # fmt: skip


@pytest.mark.parametrize("name", POTS)
def test_a_pot_is_settled_and_explained(name):
    board, hands, winners, explanation = POTS[name]

    showdown = settle(hands.split(), board)

    assert (showdown.winners, showdown.explanation) == (winners, explanation)


@pytest.mark.parametrize(
    ("board", "hands", "reason"),
    [
        ("9c9dKsKd4c", "Ah2c 5h5s", "A third pair, the fives, does not count. "
         "The ace kicker beats the five."),
        ("AcKd8h4s2d", "8s8d AhJd", "Loses to three of a kind, eights."),
        ("AcAd6s9h2c", "9cJd 6dKs", "Nines beat sixes."),
        ("AcAd6s6h2c", "Qd3s Qh4s", ""),
    ],
)  # fmt: skip
def test_each_loser_is_told_why(board, hands, reason):
    assert settle(hands.split(), board).reasons == ["", reason]


def test_nobody_has_won_before_the_river():
    assert (
        settle(["AdQd", "AhJd"], "AcKd8h").verdict == "Player 1 leads so far"
    )


def test_the_board_is_shown_when_a_hole_card_only_equals_it():
    showdown = settle(["9s2c", "3d2d"], "5c6d7s8h9c")

    assert set(showdown.hands[0].cards) == set(showdown.board)
    assert showdown.verdict == "Players 1 and 2 split the pot"


@pytest.mark.parametrize(
    ("hands", "board", "field", "message"),
    [
        ("AhKh AhQd", "2c3c4c", "hands", "Player 2: The Ace of Hearts"),
        ("AhKh QsQd", "Kh3c4c", "hands", "Player 1: The King of Hearts"),
        ("AhKh QsQd", "3c3c4c", "board", "3 of Clubs"),
        ("AhKh QsQd", "3c4c", "board", "2 cards"),
        ("AhKh QsQd", "", "hands", "2 each and a board"),
        ("AhKh Qs", "2c3c4c", "hands", "Player 2: That is 1 card"),
        ("AhKh Qx", "2c3c4c", "hands", "Player 2: “Qx” is not a card"),
        ("AhKh", "2c3c4c", "hands", "2 to 9 players, not 1"),
        ("AhKh " * 10, "2c3c4c", "hands", "2 to 9 players, not 10"),
    ],
)
def test_a_bad_table_is_refused_by_name(hands, board, field, message):
    with pytest.raises(Refusal, match=message) as refused:
        settle(hands.split(), board)

    assert refused.value.field == field
