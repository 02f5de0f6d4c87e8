from collections import Counter
from datetime import UTC, date, datetime, timedelta
from random import Random
from zoneinfo import ZoneInfo

import pytest
from fsrs import Rating

from cardsite.cards import FULL_DECK, parse_cards
from game.rules.drills.catalogue import Catalogue
from game.rules.drills.memory import Memory, rate, review
from game.rules.drills.order import Scope, by_urgency, spread_out
from game.rules.drills.plan import DrillPlanner
from game.rules.drills.progress import (
    Confusion,
    MarkedAnswer,
    measure_progress,
)
from game.rules.drills.questions import questions_about

STACK = parse_cards("4C 2H 7D 3C")
QUESTIONS = questions_about(STACK)
NOW = datetime(2030, 3, 1, 23, 30, tzinfo=ZoneInfo("Pacific/Auckland"))
TODAY = NOW.date()


def ask(kind, prompt, cards=STACK):
    return Catalogue(cards).find(f"{kind}:{prompt}")


def after(*ratings):
    memory = Memory(TODAY)
    for rating in ratings:
        memory = review(memory, rating, NOW)
    return memory


def marked_answer(question, response, milliseconds, day):
    correct = response == question.answer
    return MarkedAnswer(correct, milliseconds, day, question, response)


def answer_at(position, response, milliseconds=900, day=TODAY):
    question = ask("position_to_card", str(position))
    return marked_answer(question, response, milliseconds, day)


@pytest.mark.parametrize(
    ("kind", "prompt", "answer"),
    [
        ("card_to_position", "2H", "2"),
        ("position_to_card", "3", "7D"),
        ("next_card", "2H", "7D"),
        ("previous_card", "2H", "4C"),
    ],
)
def test_there_are_four_kinds_of_question(kind, prompt, answer):
    assert ask(kind, prompt).answer == answer


def test_only_a_whole_deck_wraps_around():
    assert ask("next_card", "AS", FULL_DECK).answer == "2C"
    with pytest.raises(ValueError, match="not a question about this stack"):
        ask("next_card", "3C")


@pytest.mark.parametrize("response", ["4C", "0", "-1", "100", "²", "1\x1c2"])
def test_a_position_is_a_number(response):
    with pytest.raises(ValueError, match="not a position"):
        ask("card_to_position", "4C").read(response)


def test_a_range_never_asks_about_a_later_card():
    asked = [q for q in QUESTIONS if Scope(last=2).covers(q)]
    assert {q.answer for q in asked} == {"1", "2", "4C", "2H"}


def test_wrong_is_again_and_slow_is_hard():
    assert rate(False, 300) is Rating.Again
    assert rate(True, 4001) is Rating.Hard
    assert rate(True, 4000) is rate(True, None) is Rating.Good


def test_a_new_question_comes_back_today_until_it_is_right_twice():
    assert after(Rating.Good).due_on == TODAY
    assert after(Rating.Good, Rating.Again, Rating.Good).due_on == TODAY


@pytest.mark.parametrize("rating", [Rating.Hard, Rating.Good])
def test_what_was_learned_today_is_due_tomorrow(rating):
    assert after(rating, rating).due_on == TODAY + timedelta(days=1)


def test_slow_answers_come_back_sooner_than_quick_ones():
    learned, tomorrow = after(Rating.Good, Rating.Good), NOW + timedelta(1)
    slow = review(learned, Rating.Hard, tomorrow)
    quick = review(learned, Rating.Good, tomorrow)
    assert tomorrow.date() < slow.due_on < quick.due_on


def test_the_next_morning_counts_as_a_day_later():
    learned = after(Rating.Hard, Rating.Hard)
    morning = review(learned, Rating.Good, NOW + timedelta(hours=8))
    evening = review(learned, Rating.Good, NOW + timedelta(hours=24))
    assert morning == evening


def test_a_missed_question_returns_when_its_minute_has_come():
    ripe, waiting, early = QUESTIONS[:3]
    now, minute = NOW.astimezone(UTC), timedelta(minutes=1)
    due = {early: now + minute, waiting: None, ripe: now - minute}
    assert by_urgency(due, now, Random(1)) == [ripe, waiting, early]


def test_a_question_does_not_follow_the_one_that_gives_it_away():
    shown, mirror, other = QUESTIONS[:3]
    assert spread_out([shown, mirror, other], shown)[0] == other


def test_a_kit_begins_with_each_question_that_is_due():
    new, begun, settled = QUESTIONS[:3]
    schedule = {
        new.fact: after(),
        begun.fact: after(Rating.Good),
        settled.fact: after(Rating.Good, Rating.Good),
    }
    planner = DrillPlanner(STACK, QUESTIONS, schedule, Scope(), NOW)
    assert Counter(planner.due_in_order(Random(1))) == {new: 1, begun: 1}


def test_progress_gives_each_card_its_accuracy_and_median_time():
    history = [answer_at(1, "4C", ms) for ms in (500, 700, 9000)]
    first, second, *_ = measure_progress(
        STACK, [*history, answer_at(1, "2H", 1)]
    ).cards
    assert (first.tally.accuracy, first.tally.median_milliseconds) == (75, 700)
    assert second.tally.accuracy is None


def test_old_mistakes_fade_from_a_card_but_stay_in_the_trend():
    old = answer_at(1, "2H", day=date(2030, 1, 1))
    progress = measure_progress(STACK, [answer_at(1, "4C")] * 20 + [old])
    assert progress.cards[0].tally.accuracy == 100
    assert [day.tally.accuracy for day in progress.days] == [0, 100]


def test_the_weakest_cards_are_the_missed_and_then_the_slow():
    history = [answer_at(1, "4C"), answer_at(2, "2H", 5000), answer_at(3, "")]
    weakest = measure_progress(STACK, history).weakest
    assert [record.card.code for record in weakest] == ["7D", "2H"]


def test_a_wrong_position_is_a_confusion_with_the_card_that_lies_there():
    misplaced = marked_answer(ask("card_to_position", "4C"), "3", 900, TODAY)
    history = [misplaced, answer_at(1, "7D"), answer_at(2, "")]
    confusions = measure_progress(STACK, history).confusions
    assert confusions == [Confusion("4C", "7D", 2)]
