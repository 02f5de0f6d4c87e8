from uuid import uuid4

from cardsite.classes.podium import Scorecard, placings_of, podium_of
from cardsite.live_activities import Reply


def card(name, marks, seconds=1):
    """`marks` has y for right, n for wrong, and - for no answer."""
    replies = {
        position: Reply({"solution": "y"}, mark, seconds)
        for position, mark in enumerate(marks, start=1)
        if mark != "-"
    }
    return Scorecard(uuid4(), name, replies)


def places(placings):
    return [(one.place, one.scorecard.name) for one in placings]


def test_right_answers_beat_speed_and_speed_parts_the_level():
    cards = [card("Fast", "yn", 1), card("Slow", "yy", 90), card("B", "ny", 2)]
    assert places(placings_of(cards)) == [(1, "Slow"), (2, "Fast"), (3, "B")]


def test_those_who_are_level_share_a_step():
    cards = [card(name, "yy") for name in "CBA"] + [card("D", "y")]
    placings = placings_of(cards)
    assert places(podium_of(placings)) == [(1, "A"), (1, "B"), (1, "C")]
    assert placings[-1].place == 4


def test_nobody_is_shown_up_with_no_score():
    cards = [card("A", "y"), card("B", "n"), card("C", "-")]
    assert places(podium_of(placings_of(cards))) == [(1, "A")]


def test_a_wrong_or_missing_answer_ends_a_streak():
    played = card("A", "yyn-yyy")
    streaks = [played.streak_at(position) for position in range(8)]
    assert streaks == [0, 1, 2, 0, 0, 1, 2, 3]
