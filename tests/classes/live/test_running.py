"""A live quiz from its start to the grid."""

import re
from datetime import timedelta

import pytest
from django.urls import reverse
from django.utils import timezone

from cardsite.classes.models.live import LiveQuiz, LiveSeat
from cardsite.classes.models.work import Assignment, Attempt
from cardsite.classes.services import assignments, deletion
from cardsite.classes.services.live import running
from cardsite.players.models import Player
from cardsite.site.services.deletion import delete_players
from game.models.quizzes import Prediction
from tests.classes.work.lesson import route_of

both = pytest.mark.parametrize("activity", ["predict", "workout"])


def code(response):
    return response.status_code, response.json()["code"]


@both
def test_a_whole_quiz_ends_on_a_podium_and_joins_the_grid(lesson, activity):
    ada, bo, size = lesson.ada, lesson.bo, lesson.go_live(activity).size
    shown = lesson.play(right=[ada], wrong=[bo])["question"]
    tally = {c["key"]: c["count"] for c in shown["choices"] if c["count"]}
    assert tally == {lesson.choice(True): 1, lesson.choice(False): 1}
    assert shown["explanation"]
    for _ in range(size - 1):
        lesson.play(right=[ada, bo])
    end = lesson.advance()
    assert [(one["name"], one["score"]) for one in end["podium"]] == [
        ("Ada", size),
        ("Bo", size - 1),
    ]
    assert lesson.scores() == {"Ada": [(size, size)], "Bo": [(size - 1, size)]}
    assert lesson.results()["Ada"][0]["late"] is False
    [miss] = lesson.misses(end["quiz"]["assignment"])
    assert (miss["asked"], miss["missed"]) == (2, 1)


@both
def test_a_latecomer_plays_on_and_can_review_it(lesson, activity):
    lesson.go_live(activity)
    lesson.play(right=[lesson.ada])
    cy = lesson.pupil("Cy")
    lesson.play(right=[cy])
    lesson.do("finish")
    assert lesson.scores() == {"Ada": [(1, 2)], "Bo": [], "Cy": [(1, 1)]}
    assert "You got 1 of 1" in cy.browser.get(f"{lesson.page}live/play/").text
    attempt = Attempt.objects.get(membership=cy.place)
    assert cy.browser.get(attempt.work_url).status_code == 200
    assert cy.get(route_of(attempt)).json()["finished"] is True
    again = cy.post(f"{route_of(attempt)}/answers", {"answer": "1"})
    assert again.status_code == 409
    assert cy.get("assignments").json()["results"] == []


def test_a_pupil_who_is_there_and_silent_loses_the_mark(lesson):
    lesson.go_live()
    lesson.bo.post(f"{lesson.route}/join")
    lesson.play(right=[lesson.ada])
    lesson.play(right=[lesson.bo])
    work = lesson.do("finish").json()["quiz"]["assignment"]
    assert lesson.scores() == {"Ada": [(1, 2)], "Bo": [(1, 2)]}
    ids = lesson.school_class.pk, work, lesson.bo.place.public_id
    page = lesson.browser.get(reverse("classes:attempts", args=ids))
    assert "1 question had no answer in time." in page.text


def test_a_quiz_is_named_for_its_day(lesson):
    assert re.fullmatch(r"Live: Predict \(\d+ \w{3}\)", lesson.go_live().title)


@both
def test_a_later_due_time_deals_the_absent_the_same_cards(lesson, activity):
    lesson.go_live(activity)
    lesson.play(wrong=[lesson.ada])
    result = lesson.do("finish").json()["quiz"]["assignment"]
    assert code(lesson.bo.start(result)) == (409, "past_due")
    lesson.change(result, due=None)
    lesson.bo.answer(lesson.bo.begin(result), False)
    [miss] = lesson.misses(result)
    assert miss["missed"] == 2


def test_the_first_answer_stands_and_a_repeat_is_harmless(lesson):
    lesson.go_live()
    assert lesson.advance()["answered"] == 0
    statuses = [lesson.answer(lesson.ada, False).status_code for _ in "12"]
    assert statuses == [201, 201]
    assert code(lesson.answer(lesson.ada)) == (409, "already_answered")
    assert lesson.advance()["answered"] == 1
    assert lesson.answer(lesson.ada, False).status_code == 201
    assert code(lesson.answer(lesson.bo)) == (409, "question_closed")


def test_only_a_choice_of_the_open_question_is_taken(lesson):
    lesson.go_live()
    lesson.advance()
    route = f"{lesson.route}/answers"
    ahead = lesson.ada.post(route, {"position": 2, "answer": "1"})
    assert code(ahead) == (409, "question_closed")
    odd = lesson.ada.post(route, {"position": 1, "answer": "9"})
    assert odd.status_code == 400
    assert lesson.answer(lesson.ada).status_code == 201


def test_a_step_is_taken_once(lesson):
    lesson.go_live()
    assert lesson.do("advance", step=0).status_code == 200
    assert code(lesson.do("advance", step=0)) == (409, "stale_step")


@pytest.mark.parametrize(("is_answered", "out_of"), [(True, 2), (False, 1)])
def test_ending_early_keeps_what_was_answered(lesson, is_answered, out_of):
    lesson.go_live()
    lesson.play(right=[lesson.ada])
    lesson.advance()
    if is_answered:
        lesson.answer(lesson.ada)
    assert [lesson.do("finish").status_code for _ in "12"] == [200, 200]
    assert lesson.scores()["Ada"] == [(out_of, out_of)]


def test_a_new_quiz_ends_the_last_and_an_empty_one_leaves_nothing(lesson):
    assert lesson.go_live() == lesson.go_live()
    lesson.go_live("workout")
    lesson.play(right=[lesson.ada])
    lesson.go_live()
    assert lesson.scores()["Ada"] == [(1, 1)]
    assert LiveQuiz.objects.count() == 2


def test_an_abandoned_quiz_joins_the_grid_by_itself(lesson):
    lesson.go_live()
    lesson.play(right=[lesson.ada])
    assert not running.any_abandoned()
    LiveQuiz.objects.update(stepped_at=timezone.now() - timedelta(hours=3))
    running.finish_abandoned()
    assert lesson.scores()["Ada"] == [(1, 1)]


@pytest.mark.parametrize(
    "body",
    [
        {"activity": "round"},
        {"activity": "workout", "settings": {"drill": "equity"}},
        {"activity": "workout", "settings": {"game": "snap"}},
        {"activity": "predict", "settings": {"size": 99}},
        {"activity": "predict", "settings": {"sise": 5}},
    ],
)
def test_what_cannot_be_run_live_is_refused(lesson, body):
    assert lesson.api.post(f"{lesson.url}/live", body).status_code == 400


def test_a_hidden_room_or_a_full_grid_starts_nothing(
    lesson, settings, monkeypatch
):
    settings.HIDDEN_ROOMS = ["poker"]
    monkeypatch.setattr(assignments, "MOST_ASSIGNMENTS", 0)
    url = f"{lesson.url}/live"
    assert lesson.api.post(url, {"activity": "workout"}).status_code == 400
    full = lesson.api.post(url, {"activity": "predict"})
    assert code(full) == (409, "too_many_assignments")


def test_each_export_has_only_its_own_part(lesson):
    lesson.go_live()
    lesson.play(right=[lesson.ada], wrong=[lesson.bo])
    exported = lesson.bo.get("me/export").getvalue()
    assert b'"answers"' in exported
    assert b"Ada" not in exported
    assert b"solution" not in exported
    teachers = lesson.api.get("/api/v1/me/export").getvalue()
    assert str(lesson.quiz.pk).encode() in teachers


def test_a_removed_pupil_leaves_the_quiz_and_the_rest_go_on(lesson):
    lesson.go_live()
    lesson.play(right=[lesson.ada, lesson.bo])
    deletion.remove_pupil(lesson.ada.place)
    assert lesson.do("finish").json()["pupils"] == ["Bo"]
    assert lesson.scores() == {"Bo": [(1, 1)]}


@pytest.mark.parametrize("doomed", ["assignment", "teacher"])
def test_deletion_leaves_nothing_of_a_quiz(lesson, doomed):
    lesson.go_live()
    lesson.play(right=[lesson.ada])
    lesson.do("finish")
    if doomed == "assignment":
        assignments.delete_assignment(Assignment.objects.get())
    else:
        lesson.go_live()
        delete_players(Player.objects.filter(pk=lesson.teacher.pk))
    for model in LiveQuiz, LiveSeat, Attempt, Prediction:
        assert not model.objects.exists()
