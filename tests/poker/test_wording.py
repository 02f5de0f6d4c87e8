"""Rewording changes what is said, and nothing that is decided."""

from dataclasses import replace
from random import Random

import pytest

from cardsite.cards import deal
from cardsite.refusals import Unavailable
from poker.models.trainer import Workout
from poker.rules import Category, explanation, settle, wording
from poker.rules.trainer import CASES, DRILLS
from poker.services import trainer
from tests.factories.poker import WorkoutFactory


def reword(monkeypatch, word):
    """Give every hand, rank and category the same name."""
    for names in (wording.OBJECTS, wording.TITLES):
        for key in names:
            monkeypatch.setitem(names, key, word)
    for name in ("RANKS", "PLURALS", "WITH_ARTICLE", "ORDINALS"):
        monkeypatch.setattr(wording, name, [word] * 15)
    for category in Category:
        monkeypatch.setattr(category, "label", word)


def deals_and_solutions(drill):
    rng = Random(1)
    deals = [drill.deal(case, rng) for case in drill.cases * 2]
    answer = next(iter(drill.choices(deals[0])), "50")
    return deals, [drill.mark(each, answer).solution for each in deals]


def explanations():
    rng = Random(2)
    tables = [deal(11, rng) for _ in range(200)]
    pots = [settle([t[:2], t[2:4], t[4:6]], t[6:]) for t in tables]
    pots += [case.deal(rng).showdown for case in DRILLS["winner"].cases * 5]
    return [(pot.verdict, pot.explanation, pot.reasons) for pot in pots]


@pytest.mark.parametrize("drill", DRILLS.values(), ids=DRILLS)
def test_rewording_changes_no_deal_or_solution(drill, monkeypatch):
    before = deals_and_solutions(drill)
    reword(monkeypatch, "straight")

    assert deals_and_solutions(drill) == before


def test_rewording_does_not_change_which_sentence_is_said(monkeypatch):
    for key in explanation.SENTENCES:
        monkeypatch.setitem(explanation.SENTENCES, key, key)
    before = explanations()
    reword(monkeypatch, "a hand, reworded")

    assert explanations() == before


@pytest.mark.parametrize(
    ("drill", "typed", "code"),
    [
        ("hand", "Full House", "full_house"),
        ("hand", "straight", "straight"),
        ("winner", "Player 2", "2"),
        ("winner", "Split pot", "split"),
    ],
)
def test_rewording_leaves_answers_as_spelt(drill, typed, code, monkeypatch):
    reword(monkeypatch, "straight")
    dealt = CASES["wheel"].deal(Random(1))

    assert DRILLS[drill].mark(dealt, typed).response == code


def test_the_page_repeats_a_wrong_answer_whatever_its_label(
    signed_in, player, monkeypatch
):
    workout = WorkoutFactory(player=player, drill="hand")
    trainer.answer_question(workout, "flush")
    reword(monkeypatch, "straight")

    assert "you said" in signed_in.get(f"/poker/trainer/{workout.pk}/").text


def test_the_search_for_a_case_that_never_fits_ends(player, monkeypatch):
    never = replace(CASES["wheel"], fits=lambda deal: False)
    monkeypatch.setattr(DRILLS["hand"], "cases", (never,))
    monkeypatch.setattr("poker.rules.trainer.case.MOST_TRIES", 20)

    with pytest.raises(Unavailable):
        trainer.start_workout(player, "hand")

    assert not Workout.objects.exists()
