from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from cardsite.cards import FULL_DECK, Card, parse_cards
from game.rules.drills.catalogue import Catalogue
from game.rules.drills.exercises import ExerciseKind, explain_any
from game.rules.drills.order import Scope
from game.rules.drills.questions import UnknownQuestion
from game.rules.drills.recitals import fact_recited
from game.rules.stacks.passage import Passage
from game.rules.stacks.pegs import Peg, Pegs

STACK = Catalogue(parse_cards("4C QH 10D AS 7H 2S"))
CAR, QUEEN = Card.parse("4C"), Card.parse("QH")


def deal(cards, pegs=None, seed=1):
    return Catalogue(cards).deal_exercises(Pegs(pegs or {}), Random(seed))


def about_pegs(pegs, kind):
    return {e.prompt: e for e in deal(STACK.cards, pegs) if e.kind == kind}


@pytest.mark.parametrize(
    ("id_", "explanation"),
    [
        ("any_card_any_number:7H-2", "Cut 3 to put the 7 of Hearts at 2."),
        ("any_card_any_number:4C-2", "Cut 5 to put the 4 of Clubs at 2."),
        ("distance:7H-4C", "The 7 of Hearts and the 4 of Clubs are 4 apart."),
        ("missing_card:4C-QH-AS-7H", "The 10 of Diamonds is missing."),
        (
            "swapped_card:4C-2S-10D-AS-7H",
            "The 2 of Spades does not belong there.",
        ),
        ("peg_meaning:QH-person", "That peg stands for the Queen of Hearts."),
        ("peg_recall:3", "That called for the peg of position 3."),
    ],
)
def test_an_exercise_is_answered_from_its_id(id_, explanation):
    assert explain_any(*STACK.find(id_).fact) == explanation


@pytest.mark.parametrize(
    "id_",
    [
        *["any_card_any_number:4C-1", "any_card_any_number:4C-7"],
        *["any_card_any_number:4C-02", "any_card_any_number:KD-2"],
        *["distance:4C-4C", "distance:4C", "distance:4C-QH-AS", "distance:"],
        *["missing_card:4C-QH-10D-AS", "missing_card:4C-AS-QH-7H"],
        *["missing_card:AS", "missing_card:2S", "missing_card:AS-2S"],
        *["swapped_card:4C-QH-10D-AS-7H", "swapped_card:4C-10D-QH-AS-7H"],
        *["swapped_card:4C-KD-10D-AS-7H", "swapped_card:7H-4C"],
        *["peg_meaning:4C-colour", "peg_recall:7", "peg_recall:²", "riddle:1"],
    ],
)
def test_terms_that_do_not_fit_the_stack_are_refused(id_):
    with pytest.raises(UnknownQuestion):
        STACK.find(id_)


@given(st.permutations(FULL_DECK), st.integers(1, 52), st.integers(0, 99))
def test_each_answer_is_true_of_the_cards_in_hand(deck, size, seed):
    codes = [card.code for card in deck[:size]]
    catalogue, text = Catalogue(deck[:size]), f" {' '.join(codes)} "
    for one in deal(deck[:size], seed=seed):
        assert catalogue.find(one.id) == one
        terms = one.prompt.split("-")
        if one.kind == "any_card_any_number":
            cut = codes[int(one.answer) :] + codes[: int(one.answer)]
            assert cut[int(terms[1]) - 1] == terms[0]
        elif one.kind == "distance":
            upper, lower = (code for code in codes if code in terms)
            assert codes[codes.index(upper) + int(one.answer)] == lower
        elif one.kind == "missing_card":
            assert f" {' '.join(terms)} " in text.replace(f" {one.answer}", "")
        else:
            mended = [one.card if t == one.answer else t for t in terms]
            assert f" {' '.join(mended)} " in text


def test_each_thirteen_has_exercises_that_keep_to_it():
    inside = list(filter(Scope(first=14, last=26).covers, deal(FULL_DECK)))
    known = {card.code for card in FULL_DECK[13:26]}
    assert len({one.kind for one in inside}) == 4
    assert {
        t for e in inside for t in e.terms if not e.wants_position
    } <= known


def test_each_part_of_a_peg_is_asked_unless_two_pegs_share_it():
    pegs = {
        CAR: Peg(person="Ada", action="rows"),
        QUEEN: Peg(person="Bo", action="Rows"),
        2: Peg("Ada"),
    }
    asked = about_pegs(pegs, ExerciseKind.PEG_MEANING)
    assert {(e.text, e.answer) for e in asked.values()} == {
        ("Which card has the person “Ada”?", "4C"),
        ("Which card has the person “Bo”?", "QH"),
        ("Which position has the word “Ada”?", "2"),
    }


def test_a_peg_is_picked_among_others_that_differ_from_it():
    pegs = {1: Peg("tie"), 2: Peg("Tie"), 3: Peg("ma"), CAR: Peg("car")}
    asked = about_pegs(pegs, ExerciseKind.PEG_RECALL)
    assert asked.keys() == {"1", "2", "3"}
    choices = {c.response: c.label for c in asked["1"].choices}
    assert choices == {"1": "tie", "3": "ma"}


@pytest.mark.parametrize(
    ("passage", "index", "fact"),
    [
        (Passage(2, 5), 0, ("position_to_card", "2", "c2")),
        (Passage(2, 5), 1, ("next_card", "c2", "c3")),
        (Passage(2, 5, backwards=True), 1, ("previous_card", "c5", "c4")),
        (Passage(2, 5, cut=4), 0, ("next_card", "c4", "c5")),
        (Passage(2, 5, cut=4), 1, ("position_to_card", "2", "c2")),
        (Passage(1, 52, cut=52), 0, ("next_card", "c52", "c1")),
        (Passage(1, 52, 1, backwards=True), 0, ("previous_card", "c1", "c52")),
    ],
)
def test_a_recited_card_is_cued_by_its_neighbour(passage, index, fact):
    codes = [f"c{position}" for position in passage.positions]
    assert fact_recited(passage, codes, f"c{passage.cut}", index) == fact
