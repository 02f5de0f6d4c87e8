"""Who may call each route, and what a pupil holds before answering."""

import json
import re

import pytest
from django.test import Client

from cardsite.classes.models.work import Assignment, Attempt
from cardsite.classes.urls import work as urls
from game.models.quizzes import Prediction, SetDrill
from tests.classes.work.lesson import ROUTES, browser_of, route_of
from tests.factories.classes import MembershipFactory, SchoolClassFactory
from tests.factories.players import PlayerFactory
from tests.site.world import filled, routes

ALL = [*routes(urls.urlpatterns), *routes(urls.api_urlpatterns, "/api/v1/")]
WITH_IDS = [route for route in ALL if "<" in route]
METHODS = ["GET", "POST", "PUT", "PATCH", "DELETE"]
ASSIGNMENT = "/api/v1/assignments/<uuid:assignment_id>"
OPEN_TO_PUPILS = {
    ("GET", "/api/v1/classes/<uuid:class_id>/assignments"),
    ("GET", ASSIGNMENT),
    ("GET", f"{ASSIGNMENT}/attempts"),
    ("POST", f"{ASSIGNMENT}/attempts"),
    ("POST", "/classes/<uuid:class_id>/work/<uuid:assignment_id>/start/"),
}
OUTSIDERS = {
    "a visitor": lambda: Client(),
    "a stranger": lambda: browser_of(PlayerFactory()),
    "another teacher": lambda: browser_of(SchoolClassFactory().teachers.get()),
    "another class's pupil": lambda: browser_of(MembershipFactory().player),
}


@pytest.fixture
def ids(lesson):
    work = lesson.set()
    lesson.ada.finish(work, wrong=[1])
    return {
        "class_id": lesson.school_class.pk,
        "assignment_id": work,
        "pupil_id": lesson.ada.place.public_id,
    }


def answered(client, ids, route_list=WITH_IDS):
    """The calls that were not turned away, and what each said."""
    is_signed_in = "sessionid" in client.cookies
    replies = {
        (method, route): client.generic(method, filled(route, ids))
        for route in route_list
        for method in METHODS
    }
    refusals = {404, 405} if is_signed_in else {401, 404, 405}
    return {
        call: reply.text
        for call, reply in replies.items()
        if reply.status_code not in refusals
    }


def stored():
    return [
        list(model.objects.order_by("pk").values())
        for model in (Assignment, Attempt)
    ]


@pytest.mark.parametrize("outsider", OUTSIDERS)
def test_every_route_turns_an_outsider_away(ids, outsider):
    before = stored()
    assert answered(OUTSIDERS[outsider](), ids) == {}
    assert stored() == before


def test_another_teacher_cannot_reach_work_through_their_own_class(ids):
    theirs = SchoolClassFactory()
    named = [route for route in WITH_IDS if "assignment_id" in route]
    client = browser_of(theirs.teachers.get())
    assert answered(client, ids | {"class_id": theirs.pk}, named) == {}


def test_a_pupil_has_only_a_pupils_routes_and_sees_no_other(lesson, ids):
    replies = answered(lesson.bo.browser, ids)
    assert replies.keys() == OPEN_TO_PUPILS
    pages = ["/", lesson.page, "/api/v1/me/export"]
    seen = [*replies.values(), *(lesson.bo.browser.get(p).text for p in pages)]
    adas = Attempt.objects.get(membership=lesson.ada.place)
    for secret in ["Ada", str(adas.pk), str(adas.round_id), '"settings"']:
        assert not [
            text for text in seen if re.search(rf"(?<!\w){secret}(?!\w)", text)
        ]


def test_a_second_teacher_has_the_teachers_routes(lesson, ids):
    lesson.school_class.teachers.add(second := PlayerFactory())
    client = browser_of(second)
    statuses = {client.get(filled(r, ids)).status_code for r in WITH_IDS}
    assert statuses == {200, 405}


@pytest.mark.parametrize("activity", ROUTES)
def test_only_its_pupil_opens_or_answers_a_rooms_object(lesson, activity):
    attempt = lesson.ada.begin(lesson.set(activity))
    api = f"/api/v1/{route_of(attempt)}"
    move = f"{api}/{'guesses' if attempt.round else 'answers'}"
    body = {"guess": "2C"} if attempt.round else {"answer": "1"}
    for client in lesson.bo.browser, lesson.browser:
        assert client.get(api).status_code == 404
        assert client.get(attempt.work_url).status_code == 404
        assert client.post(move, body, "application/json").status_code == 404


def held_by(pupil, attempt):
    """All that the pupil's browser can fetch about an attempt."""
    work, activity = attempt.assignment_id, attempt.assignment.activity
    class_id = pupil.place.school_class_id
    paths = [ROUTES[activity], route_of(attempt), "me/export", "assignments"]
    paths += [f"assignments/{work}", f"assignments/{work}/attempts"]
    paths += [f"classes/{class_id}/assignments", "poker/progress"]
    pages = ["/", f"/classes/{class_id}/", attempt.work_url]
    pages += [f"{attempt.work_url}?marked"]
    replies = [*map(pupil.get, paths), *map(pupil.browser.get, pages)]
    assert {reply.status_code for reply in replies} == {200}
    volatile = r'(csrf\w*"?( value)?=|from=)"[^"]+"|"last_seen":"[^"]+"'
    return [re.sub(volatile, "", reply.text) for reply in replies]


def other_cards(attempt):
    attempt.round.codes = "3H 8D KS"
    attempt.round.save(update_fields=["codes"])
    return {"cards": ["3H", "8D", "KS"]}


def other_moves(attempt):
    first, *later = attempt.work.questions
    changes = {"answer": 9, "reason": "Another.", "until": 99, "actions": []}
    questions = [first, *(question | changes for question in later)]
    Prediction.objects.update(questions=questions)
    return {}


def other_facts(attempt):
    first, *later = attempt.work.questions
    changes = {"answer": "52", "position": 52}
    questions = [first, *(question | changes for question in later)]
    SetDrill.objects.update(questions=questions)
    return {"stack_cards": "AS " * 52}


def other_case(attempt):
    work = attempt.workout
    type(work).objects.update(seed="another", case="kicker_plays")
    work.questions.filter(correct=None).update(case="kicker_plays")
    return {"case": "kicker_plays"}


@pytest.mark.parametrize(
    ("activity", "settings", "change_answers"),
    [
        ("round", {"cards": "3H 4C 9S"}, other_cards),
        ("predict", None, other_moves),
        ("drill", None, other_facts),
        ("workout", {"drill": "winner", "case": "wheel"}, other_case),
    ],
)
def test_nothing_that_a_pupil_holds_depends_on_an_answer_to_come(
    lesson, activity, settings, change_answers
):
    attempt = lesson.ada.begin(lesson.set(activity, settings))
    lesson.ada.answer(attempt, right=True)
    if attempt.workout:
        lesson.ada.post(f"{route_of(attempt)}/questions")
    lesson.ada.browser.get("/")  # The first page sets the session's cookies.
    before = held_by(lesson.ada, attempt)
    plan = attempt.assignment.plan | change_answers(attempt)
    Assignment.objects.update(plan=plan, seed="another")
    assert held_by(lesson.ada, attempt) == before


def test_a_prediction_gives_no_step_past_its_question(lesson):
    every_move = {"algorithms": ["bubble"], "size": 4, "questions": 20}
    attempt = lesson.ada.begin(lesson.set("predict", every_move))
    for question in attempt.work.questions:
        page = lesson.ada.browser.get(attempt.work_url).text
        trace = re.search(r'application/json">(.+?)</script>', page)[1]
        asked = lesson.ada.get(route_of(attempt)).json()["question"]
        assert json.loads(trace)["steps"] == asked["steps"]
        assert len(asked["steps"]) == question["after"]
        assert not any(step["text"] for step in asked["steps"][-1:])
        lesson.ada.answer(attempt, right=True)


def test_the_download_has_a_pupils_attempts_and_a_teachers_work(lesson, ids):
    pupils = lesson.ada.get("me/export").json()["set_work"]
    teachers = lesson.api.get("/api/v1/me/export").json()["set_work"]
    assert [(a["title"], a["score"]) for a in pupils["attempts"]] == [
        ("Homework", 3)
    ]
    assert teachers["assignments"][0]["settings"]["size"] == 4
    assert pupils["assignments"] == teachers["attempts"] == []
