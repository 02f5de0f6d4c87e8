from random import Random

import pytest

from cardsite.cards import parse_cards
from cardsite.refusals import Refusal
from poker.rules.trainer import CASES, DRILLS, Deal
from poker.rules.trainer.patterns import fill_pattern


def deal(hands, board=""):
    held = tuple(tuple(parse_cards(hand)) for hand in hands.split())
    return Deal(held, tuple(parse_cards(board)))


@pytest.mark.parametrize("case", CASES.values(), ids=CASES)
def test_every_pattern_soon_gives_its_case(case):
    rng = Random(1)
    for pattern in case.patterns:
        tries = (fill_pattern(pattern, rng, case.game) for _ in range(300))

        assert any(each.is_legal and case.fits(each) for each in tries)


@pytest.mark.parametrize("drill", DRILLS.values(), ids=DRILLS)
def test_the_solution_to_any_deal_is_marked_correct(drill):
    for case in drill.cases:
        dealt = drill.deal(case, Random(2))
        anything = next(iter(drill.choices(dealt)), "50")
        solution = drill.mark(dealt, anything).solution

        assert drill.mark(dealt, solution).correct


def test_the_counterfeit_lesson_is_true_of_each_deal_given_for_it():
    case, rng = CASES["counterfeit"], Random(4)
    deals = [deal("8h4d 8dAc", "6h4h10s8c10h")]
    deals += [case.deal(rng) for _ in range(20)]

    assert "pocket" not in case.lesson
    for each in deals:
        assert each.showdown.counterfeited_rank(0)
        assert len({card.rank for card in each.board}) < 5


@pytest.mark.parametrize(
    ("case", "hands", "board"),
    [
        ("four_flush", "2h3c 4h5c", "6h8hThQhAh"),  # Five on the board.
        ("kicker_plays", "Kh2c Qh3c", "Ah9h7h4h4c"),  # A flush has none.
        ("kicker_idle", "9c2d 9d3s", "5h6c7d8sKh"),  # Nor has a straight.
        ("straight_draw", "5c6d 7h7s", "8c9dKh"),  # Two sevens are gone.
        ("counterfeit_risk", "3c3d Ah5s", "KcKd9h9s"),  # It has happened.
        ("likely_split", "AcJd Ah9s", "AdKcQh"),
    ],
)
def test_a_deal_that_belies_a_lesson_is_not_given(case, hands, board):
    assert not CASES[case].fits(deal(hands, board))


def test_the_seat_does_not_give_the_winner_away():
    drill, rng = DRILLS["winner"], Random(3)
    deals = [drill.deal(CASES["counterfeit"], rng) for _ in range(10)]

    assert {drill.mark(each, "1").solution for each in deals} == {"1", "2"}


def test_a_hand_may_be_named_by_its_label():
    marking = DRILLS["hand"].mark(deal("Ah2d", "3c4d5hKsKd"), "One Pair")

    assert (marking.response, marking.correct) == ("one_pair", False)
    assert "a straight, five high" in marking.explanation


@pytest.mark.parametrize(
    ("answer", "correct"),
    [("54", True), ("59,1 %", True), ("49.1", True), ("59.2", False)],
)
def test_an_equity_within_five_points_is_correct(answer, correct):
    marking = DRILLS["equity"].mark(deal("AhKh QsQd", "2h7h9c"), answer)

    assert (marking.solution, marking.correct) == ("54.1", correct)
    assert marking.explanation.endswith("Player 1 has 15 outs.")


@pytest.mark.parametrize(
    ("drill", "answer"),
    [("hand", "nuts"), ("winner", "3"), ("equity", "101"), ("equity", "nan")],
)
def test_an_answer_that_is_not_on_offer_is_refused(drill, answer):
    with pytest.raises(Refusal, match=answer):
        DRILLS[drill].mark(deal("AhKh QsQd", "2h7h9c3d4d"), answer)
