"""Who may see and do what in a live quiz."""

import re
from types import SimpleNamespace

import pytest
from django.test import Client

from cardsite.classes.views.live import pulse
from cardsite.classes.views.live.screens import pulse_url
from game.models.quizzes import Prediction
from poker.models.trainer import Workout
from tests.classes.work.lesson import browser_of
from tests.factories.classes import MembershipFactory, SchoolClassFactory
from tests.factories.players import PlayerFactory
from tests.site.world import filled, routes

ROUTES = [route for route in routes() if re.search(r"/live\b", route)]
BODIES = {
    "advance": {"step": 1},
    "answer": {"position": 1, "choice": "1"},
    "answers": {"position": 1, "answer": "1"},
    "live": {"activity": "predict"},
}
OF_A_CLASS = "/classes/<uuid:class_id>/live"
PUPILS = {
    f"GET {OF_A_CLASS}/play/",
    f"POST {OF_A_CLASS}/<uuid:quiz_id>/join/",
    f"POST {OF_A_CLASS}/<uuid:quiz_id>/answer/",
    f"GET /api/v1{OF_A_CLASS}",
    "GET /api/v1/live/<uuid:quiz_id>",
    "POST /api/v1/live/<uuid:quiz_id>/join",
    "POST /api/v1/live/<uuid:quiz_id>/answers",
}


def open_to(browser, ids):
    """The calls that are not refused."""
    calls = {}
    for route in ROUTES:
        url = filled(route, ids)
        body = BODIES.get(route.strip("/").rpartition("/")[2], {})
        kind = {"content_type": "application/json"} if "api" in route else {}
        calls[f"GET {route}"] = browser.get(url)
        calls[f"POST {route}"] = browser.post(url, body, **kind)
    refusals = (401, 404, 405)
    return {c for c, got in calls.items() if got.status_code not in refusals}


@pytest.fixture
def ids(lesson):
    quiz = lesson.go_live()
    lesson.advance()
    return {"class_id": lesson.school_class.pk, "quiz_id": quiz.pk}


def test_no_route_is_open_to_an_outsider(lesson, ids):
    other = SchoolClassFactory()
    outsiders = [
        PlayerFactory(),
        other.teachers.get(),
        MembershipFactory(school_class=other).player,
    ]
    for browser in [Client(), *map(browser_of, outsiders)]:
        assert open_to(browser, ids) == set()
    for player in outsiders[1:]:  # Nor by way of a class of their own.
        calls = open_to(browser_of(player), ids | {"class_id": other.pk})
        assert not [call for call in calls if "quiz_id" in call]
    assert (lesson.quiz.step, lesson.quiz.seats.count()) == (1, 0)


def test_a_pupil_can_only_watch_and_answer(lesson, ids):
    assert open_to(lesson.ada.browser, ids) == PUPILS
    assert lesson.quiz.stage == "asking"


def test_a_teacher_cannot_answer(lesson, ids):
    assert lesson.do("answers", position=1, answer="1").status_code == 403


def everything_seen(lesson):
    """By a pupil and on the projector, less the tokens that always vary."""
    answers = [
        lesson.ada.get(lesson.route),
        lesson.ada.browser.get(f"{lesson.page}live/play/"),
        lesson.browser.get(f"{lesson.page}{lesson.route}/"),
    ]
    return [re.sub(r'"\w{64}"', "", answer.text) for answer in answers]


@pytest.mark.parametrize("activity", ["predict", "workout"])
def test_no_screen_depends_on_the_answer_before_the_reveal(lesson, activity):
    lesson.go_live(activity)
    lesson.advance()
    lesson.answer(lesson.ada)
    quiz, before = lesson.quiz, everything_seen(lesson)
    other = {"solution": lesson.choice(False), "explanation": "Just so."}
    quiz.questions = [question | other for question in quiz.questions]
    quiz.save()
    assert everything_seen(lesson) == before
    assert not re.search("Wins|Splits", "".join(before))
    assert not Prediction.objects.exists()
    assert not Workout.objects.exists()
    lesson.advance()
    assert all("Just so." in seen for seen in everything_seen(lesson))


def test_a_sort_stops_at_its_question_until_the_reveal(lesson):
    stored = lesson.go_live().questions[0]["stored"]
    assert len(lesson.advance()["table"]["steps"]) == stored["after"]
    page = lesson.ada.browser.get(f"{lesson.page}live/play/").text
    assert page.count('"action"') == stored["after"]
    assert len(lesson.advance()["table"]["steps"]) == stored["until"]


def test_the_pulse_is_one_query_and_needs_its_token(
    lesson, client, django_assert_num_queries
):
    url = pulse_url(lesson.school_class.pk)
    stamps = [client.get(url).text]
    for move in lesson.go_live, lesson.advance, lambda: lesson.do("finish"):
        move()
        with django_assert_num_queries(1):
            stamps.append(client.get(url).text)
    assert len(set(stamps)) == 4
    bare = f"/classes/pulse/{lesson.school_class.pk.hex}"
    assert client.get(bare).status_code == 404


def test_a_pulse_that_must_connect_first_goes_the_long_way(
    lesson, rf, monkeypatch
):
    request = rf.get(pulse_url(lesson.school_class.pk))
    shortcut = pulse.pulse_shortcut(lambda _: "the long way")
    assert shortcut(request).status_code == 200
    monkeypatch.setattr(pulse, "connection", SimpleNamespace(connection=None))
    assert shortcut(request) == "the long way"


def test_phones_share_a_new_question_but_no_reveal(lesson, client):
    url = pulse_url(lesson.school_class.pk)
    lobby = lesson.go_live("workout").stamp
    lesson.advance()
    lesson.answer(lesson.ada)
    shared, asking = client.get(url, {"shown": lobby}).text, lesson.quiz.stamp
    assert 'name="choice"' in shared
    assert not re.search("Ada|is-own|is-right|Wins|Splits", shared)
    lesson.advance()
    assert client.get(url, {"shown": asking}).text == ""


def test_the_pages_work_without_scripts_and_keep_names_as_text(lesson):
    mal = lesson.pupil("<i>Mal")
    start = {"activity": "workout", "workout": "winner:holdem:"}
    projector = lesson.browser.post(f"{lesson.page}live/", start).url
    for _ in "12":
        lesson.browser.post(f"{projector}advance/", {"step": 0})
    reply = {"position": 1, "choice": lesson.choice(True)}
    page = mal.browser.post(f"{projector}answer/", reply, follow=True)
    assert "Your answer is in." in page.text
    page = lesson.browser.post(f"{projector}finish/", follow=True)
    assert "<strong>&lt;i&gt;Mal</strong>" in page.text
