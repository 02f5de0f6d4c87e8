"""Setting, changing and deleting assignments, and starting them."""

from datetime import timedelta

import pytest
from django.utils import timezone

from cardsite.classes.models.work import Assignment, Attempt
from cardsite.classes.services import assignments
from cardsite.classes.services.deletion import delete_class, remove_pupil
from cardsite.refusals import NotFound
from game.models.rounds import StoredRound
from tests.classes.work.lesson import ROUTES, browser_of
from tests.factories.classes import MembershipFactory, SchoolClassFactory
from tests.factories.guess import RoundFactory, StackFactory
from tests.factories.players import PlayerFactory

each_activity = pytest.mark.parametrize("activity", ROUTES)


def dealt(attempt):
    work = attempt.work
    if attempt.workout:
        return list(work.questions.values_list("hands", "board"))
    return work.codes if attempt.round else work.questions


@each_activity
def test_work_is_played_by_its_rooms_routes_and_scored(lesson, activity):
    work = lesson.set(activity)
    started = lesson.ada.start(work)
    assert started.status_code == 201
    assert started.json().keys() & ROUTES.keys() == {activity}
    own = f"{ROUTES[activity]}/{started.json()[activity]}"
    assert lesson.ada.get(own).json()["number_correct"] == 0

    size = lesson.ada.finish(work, wrong=[2]).out_of
    [result] = lesson.results()["Ada"]
    assert size == {"workout": 10}.get(activity, 4)
    assert (result["score"], result["out_of"]) == (size - 1, size)
    assert (result["assignment"], result["finished"]) == (work, True)
    assert lesson.results()["Bo"] == []


@each_activity
def test_the_same_cards_for_all_are_new_at_each_attempt(lesson, activity):
    work = lesson.set(activity, attempts=2)
    first = dealt(lesson.ada.finish(work))
    assert dealt(lesson.bo.finish(work, wrong=[1])) == first
    second = dealt(lesson.ada.begin(work))
    assert dealt(lesson.bo.begin(work)) == second != first[: len(second)]


@each_activity
def test_fresh_cards_differ_between_pupils(lesson, activity):
    larger = {"round": {"size": 52}, "drill": {}}.get(activity)
    work = lesson.set(activity, larger, same_cards=False)
    assert dealt(lesson.ada.begin(work)) != dealt(lesson.bo.begin(work))


@pytest.mark.parametrize(
    ("settings", "description", "codes"),
    [
        ({"cards": "3 of hearts, 4C"}, "Guess 2 cards", "3H 4C"),
        (
            {"stack": "mnemonica", "last": 2},
            "Recite Mnemonica, 1 to 2",
            "4C 2H",
        ),
        ({"kind": "memorise", "size": 1}, "Memorise 1 card", None),
        ({}, "Guess 52 cards", None),
    ],
)
def test_a_round_takes_the_settings_of_post_rounds(
    lesson, settings, description, codes
):
    made = lesson.ask("round", settings).json()
    played = lesson.ada.begin(made["id"]).round
    assert made["description"] == description
    assert played.codes == (codes or played.codes)
    assert played.kind == made["settings"]["kind"]


@pytest.mark.parametrize(
    ("activity", "settings", "field"),
    [
        ("essay", {}, "activity"),
        ("round", {"size": 0}, "settings.size"),
        ("round", {"cards": ""}, "settings.cards"),
        ("round", {"size": 3, "shuffle": True}, "settings.shuffle"),
        ("round", {"sise": 3}, "settings.sise"),
        ("round", {"stack": "si-stebbins?"}, "settings.stack"),
        (
            "round",
            {"stack": "aronson", "last": 1, "cut": True},
            "settings.cut",
        ),
        ("predict", {"algorithms": ["bogo"]}, "settings.algorithms"),
        ("predict", {"algorithms": []}, "settings.algorithms"),
        ("drill", {"first": 9, "last": 3}, "settings.first"),
        ("drill", {"last": 1, "kinds": ["next_card"]}, "settings.kinds"),
        ("workout", {}, "settings.drill"),
        ("workout", {"drill": "share", "game": "holdem"}, "settings.game"),
    ],
)
def test_bad_settings_are_refused_by_name(lesson, activity, settings, field):
    response = lesson.ask(activity, settings)
    assert response.status_code == 400
    assert list(response.json()["errors"]) == [field]


@pytest.mark.parametrize("activity", ["round", "drill"])
def test_a_teachers_stack_is_copied_and_anothers_is_unknown(lesson, activity):
    stack = StackFactory(player=lesson.teacher)
    work = lesson.set(activity, {"stack": stack.key})
    stack.delete()
    assert lesson.ada.begin(work).work.stack_name == "Opener"
    assert (
        lesson.ask(activity, {"stack": StackFactory().key}).status_code == 400
    )


@pytest.mark.parametrize(
    ("due", "stored"),
    [
        ("2030-07-01T15:30", "2030-07-01T19:30:00+00:00"),
        ("2030-01-07 15:30", "2030-01-07T20:30:00+00:00"),
        ("2030-07-01T15:30:00+02:00", "2030-07-01T13:30:00+00:00"),
        ("2030-07-01", "2030-07-02T03:59:00+00:00"),
        ("2030-11-03T01:30", None),  # The clocks go back, so it comes twice.
        ("9999-12-31T10:00Z", None),
        ("Friday", None),
    ],
)
def test_a_due_time_is_in_the_teachers_zone(lesson, due, stored):
    lesson.teacher.time_zone = "America/New_York"
    lesson.teacher.save()
    response = lesson.ask(due=due)
    if stored:
        assert Assignment.objects.get().due.isoformat() == stored
    else:
        assert list(response.json()["errors"]) == ["due"]


def test_an_unfinished_attempt_is_given_again(lesson):
    work = lesson.set(attempts=2)
    first, again = lesson.ada.start(work), lesson.ada.start(work)
    assert (again.status_code, again.json()) == (200, first.json())


def test_attempts_run_out_until_the_teacher_allows_more(lesson):
    work = lesson.set()
    lesson.ada.finish(work)
    assert lesson.ada.start(work).json()["code"] == "no_attempts_left"
    lesson.change(work, attempts=2)
    assert lesson.ada.start(work).json()["number"] == 2


@each_activity
def test_after_the_due_time_work_can_be_finished_late(lesson, activity):
    work = lesson.set(activity)
    lesson.ada.begin(work)
    lesson.change(work, due=timezone.now() - timedelta(minutes=1))
    assert lesson.bo.start(work).json()["code"] == "past_due"
    lesson.ada.finish(work)
    assert lesson.results()["Ada"][0]["late"]
    lesson.change(work, due=None)
    assert not lesson.results()["Ada"][0]["late"]


def test_what_is_asked_is_fixed_once_a_pupil_begins(lesson):
    work = lesson.set()
    changed = lesson.change(work, settings={"size": 2}).json()
    assert lesson.ada.begin(work).out_of == 2
    for change in [{"settings": {"size": 3}}, {"same_cards": False}]:
        assert lesson.change(work, **change).json()["code"] == "already_begun"
    for same in [{"size": 2}, changed["settings"]]:
        renamed = lesson.change(work, title="Two", settings=same)
        assert renamed.json()["title"] == "Two"


def test_a_class_has_a_limit_of_assignments(lesson, monkeypatch):
    monkeypatch.setattr(assignments, "MOST_ASSIGNMENTS", 1)
    lesson.set()
    assert lesson.ask().json()["code"] == "too_many_assignments"


def test_a_trial_has_the_pupils_cards_and_is_in_no_result(lesson):
    work = lesson.set()
    trial = lesson.api.post(f"/api/v1/assignments/{work}/trials").json()
    assert not Attempt.objects.exists()
    tried = StoredRound.objects.get(pk=trial["round"], player=lesson.teacher)
    assert tried.codes == lesson.ada.begin(work).round.codes
    refused = lesson.api.post(f"/api/v1/assignments/{work}/attempts")
    assert refused.status_code == 403


def test_what_is_due_is_what_can_be_started_or_finished(lesson):
    fresh, begun, done, missed = (lesson.set() for _ in range(4))
    lesson.ada.begin(begun)
    lesson.ada.finish(done)
    for work in begun, missed:
        lesson.change(work, due="2020-01-01")
    due = lesson.ada.get("assignments").json()["results"]
    assert {one["id"] for one in due} == {fresh, begun}


def test_a_hidden_room_offers_nothing_and_keeps_its_results(lesson, settings):
    work = lesson.set("predict", attempts=2)
    lesson.ada.finish(work)
    settings.HIDDEN_ROOMS = ["sort"]
    assert lesson.ask("predict").json()["errors"].keys() == {"activity"}
    assert "Predict</a>" not in lesson.browser.get(f"{lesson.page}work/").text
    assert lesson.bo.start(work).status_code == 404
    assert lesson.bo.get("assignments").json()["results"] == []
    assert "Homework" not in lesson.bo.browser.get(lesson.page).text
    assert lesson.results()["Ada"][0]["score"] == 4


@pytest.mark.parametrize("what", ["assignment", "place", "class"])
def test_work_goes_with_what_it_was_done_for(lesson, what):
    account = PlayerFactory()
    place = MembershipFactory(school_class=lesson.school_class, player=account)
    own, work = RoundFactory(player=account), lesson.set()
    browser_of(account).post(
        f"/api/v1/assignments/{work}/attempts", "", "text/plain"
    )
    assert StoredRound.objects.count() == 2
    {
        "assignment": lambda: lesson.api.delete(f"/api/v1/assignments/{work}"),
        "place": lambda: remove_pupil(place),
        "class": lambda: delete_class(lesson.school_class),
    }[what]()
    assert list(StoredRound.objects.all()) == [own]
    assert not Attempt.objects.exists()


def test_work_for_a_class_that_has_just_gone_is_refused(player):
    school_class = SchoolClassFactory(teacher=player)
    delete_class(school_class)
    with pytest.raises(NotFound):
        assignments.set_assignment(player, school_class, "round", {})


def test_a_deletion_may_be_retried(lesson):
    url, key = f"/api/v1/assignments/{lesson.set()}", {"idempotency-key": "1"}
    statuses = [lesson.api.delete(url, headers=key).status_code for _ in "12"]
    assert statuses == [204, 204]
