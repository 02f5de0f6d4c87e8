"""Predict and a stack drill as fixed lists that the server marks."""

from itertools import combinations, pairwise
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st
from pytest_django.asserts import assertContains

from cardsite.cards import FULL_DECK, parse_cards
from game.models.drills import DrillAnswer
from game.rules.asked import AskedMove
from game.rules.drills.order import Scope
from game.rules.drills.selection import choose_questions
from game.rules.sorting import ALGORITHMS, run_sort
from game.rules.sorting.prediction import layout_after, predict_questions
from tests.factories.work import PredictionFactory, SetDrillFactory

seeds = st.integers(0, 10**6).map(Random)


@given(st.sampled_from(list(ALGORITHMS)), st.integers(6, 13), seeds)
def test_a_prediction_reveals_its_answer_and_no_later_one(name, size, rng):
    questions = predict_questions([name], size, 5, rng)
    assert len(questions) == 5
    for question, later in pairwise(questions):
        assert question["after"] < question["until"] <= later["after"]
    for question in questions:
        asked = AskedMove(1, question, "1")
        assert asked.steps[-1]["action"] == asked.action_of(asked.solution)


def test_a_reason_tells_the_comparison_and_what_follows_from_it(monkeypatch):
    cards = parse_cards("8S 3H QD 5C")
    monkeypatch.setattr(
        "game.rules.sorting.prediction.deal_to_sort", lambda *_: cards
    )
    asked = predict_questions(["insertion"], 4, 20, Random(1))
    assert [question["reason"] for question in asked[:2]] == [
        "Take 3♥. The cards to its left are in order. Compare 8♠ and 3♥.",
        "8♠ is higher than 3♥, so 3♥ must go further left. Swap 8♠ and 3♥.",
    ]


def test_the_layout_is_told_in_words():
    run = run_sort("merge", parse_cards("8S 3H"), steps=True)
    assert layout_after(run, run.steps[:-2]) == {
        None: "3 of Hearts, a gap",
        "Left": "8 of Spades",
    }


@given(st.integers(1, 52), st.integers(1, 52), seeds)
def test_a_set_drill_asks_no_fact_twice(last, count, rng):
    asked = choose_questions(FULL_DECK, Scope(last=last), count, rng)
    facts = {frozenset([one.prompt, one.answer]) for one in asked}
    assert len(facts) == len(asked) == min(count, 2 * last - (last < 52))
    assert all(one.position <= last for one in asked)


@given(seeds)
def test_in_a_whole_stack_no_question_hints_at_another(rng):
    asked = choose_questions(FULL_DECK, Scope(), 10, rng)
    assert not any(a.terms & b.terms for a, b in combinations(asked, 2))


def test_a_drill_is_marked_in_turn_and_changes_no_schedule(api, player):
    url = f"/api/v1/drills/set/{SetDrillFactory(player=player).pk}"

    def answer(text, **more):
        return api.post(f"{url}/answers", {"answer": text, **more}).json()

    assert list(answer("QH")["errors"]) == ["answer"]
    assert answer("01", position=1)["correct"]
    assert answer("1", position=1)["code"] == "stale_position"
    assert answer("four of clubs")["response"] == "4C"
    assert answer("")["explanation"] == "The Queen of Hearts is at 2."
    assert answer("2")["code"] == "quiz_finished"
    drill = api.get(url).json()
    assert (drill["number_correct"], drill["question"]) == (2, None)
    assert not DrillAnswer.objects.exists()


@pytest.mark.parametrize("answer", ["", "0", "5", "Swap"])
def test_a_prediction_takes_only_one_of_its_choices(api, player, answer):
    url = f"/api/v1/sort/predictions/{PredictionFactory(player=player).pk}"
    assert api.post(f"{url}/answers", {"answer": answer}).status_code == 400
    assert api.get(url).json()["answered"] == 0


def test_a_predictions_page_marks_a_repeated_answer_once(signed_in, player):
    quiz = PredictionFactory(player=player)
    url, asked = f"/sort/predict/{quiz.pk}/", quiz.open_question
    for _ in range(2):
        form = {"answer": asked.solution, "position": 1}
        page = signed_in.post(url, form, follow=True)
        assertContains(page, f"Correct!</strong> {asked.explanation}")
    assertContains(signed_in.get(url), "2/3")


def test_on_a_drills_page_only_the_button_gives_up(signed_in, player):
    url = f"/guess/drills/{SetDrillFactory(player=player).pk}/"
    blank = {"answer": "", "position": 1}
    assertContains(signed_in.post(url, blank), "Give an answer.")
    page = signed_in.post(url, blank | {"give_up": "on"}, follow=True)
    assertContains(page, "The 4 of Clubs is at 1.")
