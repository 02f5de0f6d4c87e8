"""Races, growth, stability and questions."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from cardsite.cards import FULL_DECK, parse_cards
from game.rules.sorting import ALGORITHMS, Order, quiz, run_sort
from game.rules.sorting.growth import comparison_floor, growth, overtakes
from game.rules.sorting.quiz import quiz_questions
from game.rules.sorting.run import race
from game.rules.sorting.stability import ties_at_end, ties_at_start
from game.rules.sorting.steps import OPERATIONS, Action, short_name


def test_the_fewest_operations_win_a_race_and_a_tie_shares_its_place():
    lanes = race(["merge", "insertion", "bubble"], FULL_DECK[:5])
    assert [(lane.run.operations, lane.place) for lane in lanes] == [
        (17, 3), (4, 1), (4, 1),
    ]  # fmt: skip


def test_the_floor_is_the_logarithm_of_the_number_of_orders():
    floors = [comparison_floor(size) for size in (1, 2, 5, 13, 52)]
    assert floors == [0, 1, 7, 33, 226]


def test_measured_growth_agrees_with_the_formula_for_insertion():
    for point in growth("insertion"):
        n = point.size
        expected = n * (n - 1) / 4 + n - sum(1 / k for k in range(1, n + 1))
        assert point.average["comparisons"] == pytest.approx(expected, 0.02)
        assert point.worst["swaps"] == n * (n - 1) // 2


def test_merge_overtakes_insertion_later_when_moves_count_too():
    assert overtakes("merge", "insertion", "comparisons") == 4
    assert overtakes("merge", "insertion", "operations") == 12
    assert overtakes("insertion", "merge", "operations") is None


def test_cards_that_tie_are_numbered_and_a_change_of_order_is_marked():
    run = run_sort("selection", parse_cards("5H 5S 2C"), order=Order.RANK)
    assert [tied.turn for tied in ties_at_start(run)] == [1, 2, None]
    assert [(t.card.code, t.turn, t.displaced) for t in ties_at_end(run)] == [
        ("2C", None, False), ("5S", 2, True), ("5H", 1, True),
    ]  # fmt: skip


@given(cards=st.lists(st.sampled_from(FULL_DECK[:12]), max_size=7))
def test_a_question_has_choices_and_its_answer_comes_next(cards):
    for name in ALGORITHMS:
        run = run_sort(name, cards, steps=True)
        for question in quiz_questions(run):
            options, ahead = (
                question["options"],
                run.steps[question["after"] :],
            )
            step = next(step for step in ahead if step["action"] in OPERATIONS)
            names = " and ".join(short_name(cards[n]) for n in step["cards"])
            verb = step["action"].replace("write", "put").capitalize()
            assert options[question["answer"]].startswith(f"{verb} {names}")
            assert 2 <= len(set(options)) == len(options) <= 4


def test_a_merge_question_offers_both_of_the_compared_cards():
    run = run_sort("merge", parse_cards("7C 3D"), steps=True)
    question = quiz_questions(run)[1]
    assert question["options"][question["answer"]] == "Put 3♦ in place 1"
    assert "Put 7♣ in place 1" in question["options"]


def test_rewording_a_quiz_moves_no_answer(monkeypatch):
    def answers():
        run = run_sort("bubble", parse_cards("9D 2S KH 4C 7H"), steps=True)
        return [question["answer"] for question in quiz.quiz_questions(run)]

    before = answers()
    monkeypatch.setitem(quiz.WORDING, Action.COMPARE, "Weigh {0} and {1}")
    assert answers() == before
