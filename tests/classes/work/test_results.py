"""The grid, each pupil's attempts, the most missed, and the CSV."""

import csv
import io
from random import Random

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from cardsite.activities import Mark
from cardsite.classes.misses import Miss, most_missed
from poker.rules.trainer import DRILLS
from tests.classes.work.lesson import ROUTES
from tests.factories.guess import GuessFactory

THREE = {"cards": "3H 4C 9S"}


def test_the_grid_fills_in_answer_by_answer(lesson):
    work = lesson.set("round", THREE)
    lesson.ada.guess(work, "3H 5C")
    assert lesson.results()["Ada"] == [
        {
            "assignment": work,
            "score": 1,
            "out_of": 3,
            "answered": 2,
            "finished": False,
            "late": False,
            "attempts": 1,
        }
    ]


def test_the_best_attempt_counts_and_all_are_listed(lesson):
    work = lesson.set("round", THREE, attempts=3)
    for cards in ["2D 2D 2D", "3H 4C 2D", "3H"]:
        lesson.ada.guess(work, cards)
    lesson.bo.guess(work, "3H")
    [result] = lesson.results()["Ada"]
    assert (result["score"], result["attempts"]) == (2, 3)

    url = f"/api/v1/assignments/{work}/attempts"
    made = lesson.api.get(url, {"pupil": lesson.ada.place.public_id}).json()
    assert [one["score"] for one in made["results"]] == [1, 2, 0]
    assert made["results"][1]["answers"][2] == {
        "question": "Card 3",
        "solution": "9 of Spades",
        "response": "2 of Diamonds",
        "correct": False,
    }


def test_an_unfinished_retry_does_not_hide_a_finished_attempt(lesson):
    work = lesson.set("round", THREE, attempts=2)
    lesson.ada.guess(work, "3H 2D 2D")
    lesson.ada.guess(work, "3H 4C")
    [result] = lesson.results()["Ada"]
    assert (result["score"], result["finished"]) == (1, True)


def test_a_teacher_sees_only_work_done_for_the_class(lesson):
    work = lesson.set()
    own = GuessFactory(player=lesson.ada.place.player).round
    assert lesson.results()["Ada"] == []
    assert not lesson.api.get(f"/api/v1/assignments/{work}/attempts").json()[
        "results"
    ]
    assert lesson.api.get(f"/api/v1/rounds/{own.pk}").status_code == 404


def test_the_most_missed_come_from_first_attempts(lesson):
    work = lesson.set("round", THREE, attempts=2)
    lesson.ada.guess(work, "3H 5C 2D")
    lesson.ada.guess(work, "2D 2D 2D")
    lesson.bo.guess(work, "3H 4C 9H")
    lesson.pupil("Cy").guess(work, "3H 4C 9H")
    first, second = lesson.misses(work)
    assert first == {
        "question": "Card 3",
        "solution": "9 of Spades",
        "asked": 3,
        "missed": 3,
        "wrong_answer": "9 of Hearts",
        "wrong_answer_count": 2,
        "study_url": "",
    }
    assert (second["question"], second["missed"]) == ("Card 2", 1)


@pytest.mark.parametrize("activity", ROUTES)
def test_pupils_who_miss_one_question_are_counted_together(lesson, activity):
    work = lesson.set(activity)
    for pupil in lesson.ada, lesson.bo:
        attempt = pupil.begin(work)
        pupil.answer(attempt, right=True)
        pupil.answer(attempt, right=False)
    [miss] = lesson.misses(work)
    assert miss["asked"] == miss["missed"] == miss["wrong_answer_count"] == 2
    assert miss["solution"] not in (None, miss["wrong_answer"])
    if activity in {"predict", "workout"}:
        assert lesson.browser.get(miss["study_url"]).status_code == 200


def test_fresh_cards_are_counted_by_kind_of_question():
    marks = [
        Mark("A v B", "Player 1", "Player 2", False, "Wheel", "A loser"),
        Mark("C v D", "Player 2", "Player 1", False, "Wheel", "A loser"),
        Mark("E v F", "Player 1", "Split pot", False, "Wheel", "Split pot"),
        Mark("G v H", "Player 1", "Player 1", True, "Kicker", "A loser"),
    ]
    assert most_missed(marks, False) == [
        Miss("Wheel", None, 3, 3, "A loser", 2, "")
    ]


@pytest.mark.parametrize(
    ("drill", "response", "solution", "mistake"),
    [
        ("equity", "80", "9.5", "Too high"),
        ("equity", "5", "45.5", "Too low"),
        ("winner", "1", "2", "A losing hand"),
        ("winner", "1", "split", "One winner"),
        ("winner", "split", "1", "Split pot"),
    ],
)
def test_a_poker_mistake_is_named_for_any_deal(
    drill, response, solution, mistake
):
    deal = DRILLS[drill].cases[0].deal(Random(1))
    assert DRILLS[drill].mistake(deal, response, solution) == mistake


def test_results_take_a_fixed_number_of_queries(lesson):
    work = [lesson.set(activity) for activity in ROUTES]
    urls = [f"{lesson.url}/results", f"{lesson.url}/results/export"]
    urls += [f"{lesson.page}results/", f"{lesson.page}work/"]
    urls += [f"{lesson.page}work/{one}/" for one in work]
    urls += [f"/api/v1/assignments/{one}/attempts" for one in work]

    def count_after(pupil):
        for one in work:
            pupil.answer(pupil.begin(one), right=False)
        with CaptureQueriesContext(connection) as queries:
            statuses = {lesson.browser.get(url).status_code for url in urls}
        assert statuses == {200}
        return len(queries)

    lesson.browser.get("/")  # The day's first visit renews the session.
    few = count_after(lesson.ada)
    work.append(lesson.set())
    count_after(lesson.bo)
    assert count_after(lesson.pupil("Cy")) == few


def test_in_the_csv_names_stay_text(lesson):
    work = lesson.set("round", THREE, title="@Week 1")
    lesson.pupil("=1+1").guess(work, "3H 4C 2D")
    lesson.pupil('Zoë "Z", jr').guess(work, "3H")
    api = lesson.api.get(f"{lesson.url}/results/export")
    page = lesson.browser.get(f"{lesson.page}results/export/")
    assert page.content == api.content
    assert "7b-results.csv" in api["Content-Disposition"]
    header, *rows = csv.reader(io.StringIO(api.content.decode("utf-8-sig")))
    assert header[:3] == ["Name", "'@Week 1", "'@Week 1: out of"]
    assert sorted(rows) == [
        ["'=1+1", "2", "3", "1", "finished"],
        ["Ada", "", "", "0", "not started"],
        ["Bo", "", "", "0", "not started"],
        ['Zoë "Z", jr', "1", "3", "1", "unfinished"],
    ]
