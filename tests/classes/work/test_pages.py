"""The teacher's forms and the pupil's pages, as plain HTML."""

from functools import partial
from uuid import uuid4

import pytest
from pytest_django.asserts import assertContains, assertNotContains
from webtest import TestResponse as Page

from cardsite.classes.models.work import Assignment, Attempt
from game.activities.drill import DrillForm
from tests.classes.work.lesson import ROUTES, browser_of
from tests.factories.guess import StackFactory
from tests.factories.players import PlayerFactory


def submit(client, url, **entries):
    """Sends the page's form as it is drawn, but for `entries`."""
    [form] = [
        form
        for form in dict.fromkeys(Page(client.get(url).text).forms.values())
        if "title" in form.fields
    ]
    fields = {}
    for name, value in form.submit_fields():
        fields.setdefault(name, []).append(value)
    return client.post(url, fields | entries, follow=True)


def set_by_page(lesson, activity, **entries):
    url = f"{lesson.page}work/new/?activity={activity}"
    return submit(lesson.browser, url, **{"title": "Homework"} | entries)


@pytest.mark.parametrize(
    ("activity", "entries", "description"),
    [
        ("predict", {"algorithms": ["heap"]}, "Predict the next move: heap"),
        ("round", {}, "Memorise 10 cards"),
        ("round", {"size": 6, "group_size": 3}, "Memorise 6 cards"),
        (
            "round",
            {"way": "typed", "cards": "3h 4c", "size": ""},
            "Guess 2 cards",
        ),
        ("round", {"way": "stack", "last": 5}, "Recite Mnemonica, 1 to 5"),
        (
            "drill",
            {"first": 3, "kinds": ["next_card"]},
            "Drill Mnemonica, 3 to 52",
        ),
        ("workout", {"workout": "hand:omaha:"}, "Name the hand: Omaha"),
    ],
)
def test_a_form_sets_work_and_edits_it_unchanged(
    lesson, activity, entries, description
):
    page = set_by_page(lesson, activity, same_cards="False", **entries)
    assertContains(page, description)
    [before] = Assignment.objects.values()
    edited = submit(lesson.browser, f"{lesson.page}work/{before['id']}/edit/")
    assertContains(edited, "Your changes are saved.")
    assert list(Assignment.objects.values()) == [before]
    assert not before["same_cards"]


def test_a_form_that_is_sent_twice_sets_one_assignment(lesson):
    draft = uuid4()
    for _ in range(2):
        assertContains(set_by_page(lesson, "round", draft=draft), "is set.")
    assert Assignment.objects.count() == 1
    set_by_page(lesson, "round", draft=draft, size=20)  # After Back.
    assert Assignment.objects.count() == 2


def test_a_refusal_stands_by_its_field_and_keeps_what_was_typed(lesson):
    page = set_by_page(lesson, "drill", first=9, last=3)
    assertContains(page, 'id="id_first_error" role="alert">Position 9 comes')
    assertContains(page, 'value="Homework"')


def test_what_only_the_activity_refuses_stands_by_its_field(
    lesson, monkeypatch
):
    monkeypatch.setattr(DrillForm, "settings", lambda _: {"questions": 0})
    page = set_by_page(lesson, "drill")
    assertContains(page, 'id="id_questions_error" role="alert">Ensure')


def test_each_person_reads_a_due_time_in_their_own_zone(lesson):
    lesson.browser.cookies["time_zone"] = "America/New_York"
    lesson.ada.browser.cookies["time_zone"] = "Europe/Madrid"
    page = set_by_page(lesson, "round", due="2030-07-01T15:30")
    assertContains(page, "Due Mon 1 Jul, 15:30")
    assertContains(lesson.ada.browser.get("/"), "Due Mon 1 Jul, 21:30")


def test_a_due_time_in_the_past_is_pointed_out(lesson):
    page = set_by_page(lesson, "round", due="2020-01-01T10:00")
    assertContains(page, "Its due time has passed")


def test_a_second_teacher_edits_work_on_the_firsts_stack(lesson):
    stack = StackFactory(player=lesson.teacher)
    work = lesson.set("drill", {"stack": stack.key})
    lesson.school_class.teachers.add(second := PlayerFactory())
    url = f"{lesson.page}work/{work}/edit/"
    assertContains(submit(browser_of(second), url, questions=2), "are saved")
    assert lesson.ada.begin(work).out_of == 2


def test_an_edit_that_a_pupil_overtakes_says_so(lesson):
    work = lesson.set()
    url = f"{lesson.page}work/{work}/edit/"
    lesson.ada.begin(work)
    stale = {"same_cards": "True", "way": "blind", "size": 9}
    assertContains(submit(lesson.browser, url, **stale), "A pupil has begun")
    assertContains(submit(lesson.browser, url, title="New"), "are saved")
    assert Assignment.objects.get().plan["size"] == 4


def test_a_pupils_home_page_shows_what_is_due_soonest_first(lesson):
    lesson.set(title="Whenever")
    lesson.set(title="Later", due="2031-01-01")
    lesson.set(title="<b>Soon", due="2030-01-01")
    lesson.ada.finish(lesson.set(title="Done already"))
    home = lesson.ada.browser.get("/").text
    places = [home.index(t) for t in ["&lt;b&gt;Soon", "Later", "Whenever"]]
    assert places == sorted(places)
    assert "Done already" not in home
    assertContains(lesson.ada.browser.get(lesson.page), "Done already")


@pytest.mark.parametrize("activity", ROUTES)
def test_start_opens_the_work_and_its_end_leads_back(lesson, activity):
    work = lesson.set(activity)
    start = f"{lesson.page}work/{work}/start/"
    opened = {lesson.ada.browser.post(start).url for _ in range(2)}
    assert opened == {Attempt.objects.get().work_url}
    end = lesson.ada.browser.get(lesson.ada.finish(work).work_url)
    assertContains(end, "Back to class")
    for personal in ["Play again", "Another ten"]:
        assertNotContains(end, personal)
    again = lesson.ada.browser.post(start, follow=True)
    assertContains(again, "You have made every attempt")


def test_a_busy_server_shows_the_attempts_and_asks_again(lesson, busy):
    url = f"{lesson.page}work/{lesson.set()}/"
    page = lesson.browser.get(url)
    assertContains(page, "Not started")
    assertContains(page, "The server is busy.")
    headers = {"Page-Stamp": page.context["stamp"]}
    assert lesson.browser.get(url, headers=headers).status_code == 200


def test_a_poll_is_empty_until_something_changes(lesson):
    work = lesson.set()
    attempt = lesson.ada.begin(work)
    answer = partial(lesson.ada.answer, attempt, right=True)
    for client, url, change in [
        (lesson.browser, f"{lesson.page}results/", answer),
        (lesson.browser, f"{lesson.page}work/{work}/", answer),
        (lesson.browser, f"{lesson.page}results/", lambda: lesson.pupil("Cy")),
        (lesson.ada.browser, lesson.page, lesson.set),
        (lesson.bo.browser, lesson.page, lambda: lesson.bo.begin(work)),
    ]:
        headers = {"Page-Stamp": client.get(url).context["stamp"]}
        assert client.get(url, headers=headers).status_code == 204
        change()
        assert client.get(url, headers=headers).status_code == 200
