"""A live lesson, with the teacher and each pupil in a browser."""

import pytest
from playwright.sync_api import expect

from tests.browser.using import seen, settled, sign_in, stretch_guard
from tests.classes.live.live_lesson import LiveLesson

pytestmark = pytest.mark.sweep

PHONE = {"viewport": {"width": 360, "height": 640}, "has_touch": True}


@pytest.fixture
def lesson(player, api_for, live_server):
    return LiveLesson(player, api_for)


@pytest.fixture
def browse(open_page, live_server):
    def browse(person, address, **options):
        page = open_page(**options)
        sign_in(page, person.browser, live_server.url)
        page.goto(address)
        return page

    return browse


def shows(page, text):
    expect(page.locator("#live")).to_contain_text(text)


def press(projector, key, then):
    seen(projector)
    projector.keyboard.press(key)
    shows(projector, then)


def tap(phone, lesson, right=True):
    shows(phone, f"{lesson.quiz.position} of {lesson.quiz.size}")
    choice = phone.locator(f"button[value='{lesson.choice(right)}']")
    expect(choice).to_be_in_viewport(ratio=0.99)
    choice.click()


def test_a_whole_lesson_from_the_lobby_to_the_grid(
    lesson, browse, open_page, audit
):
    ada = browse(lesson.ada, lesson.page, **PHONE)
    bo = browse(lesson.bo, "/", reduced_motion="no-preference", **PHONE)
    teacher = browse(lesson, f"{lesson.page}live/")
    teacher.get_by_label("Questions on each").fill("2")
    teacher.get_by_role("button", name="Go live with Predict").click()
    shows(ada, "You’re in, Ada")  # Nobody touched either phone.
    shows(teacher, "2 pupils are here")

    press(teacher, "PageDown", "Question 1 of 2")
    tap(ada, lesson)
    tap(bo, lesson, right=False)
    shows(teacher, "All 2 answered")
    ada.reload()
    shows(ada, "Your answer is in.")
    press(teacher, "Space", "Next question")
    shows(ada, "Correct!")
    shows(bo, "Not this time")
    shows(bo, lesson.quiz.question["explanation"])
    audit(ada, dark=True)
    audit(teacher)

    press(teacher, "ArrowRight", "Question 2 of 2")
    cy = open_page(**PHONE)  # A latecomer, who is new to the class.
    cy.goto(f"/join/?code={lesson.school_class.join_code}")
    cy.get_by_label("name").fill("Cy")
    cy.get_by_role("button", name="Join").click()
    tap(cy, lesson, right=False)
    shows(bo, "2 of 2")
    bo.context.set_offline(True)
    tap(bo, lesson)
    expect(bo.locator(".is-own")).to_be_visible()
    bo.context.set_offline(False)
    shows(ada, "2 of 2")
    ada.keyboard.press(lesson.choice(True))
    teacher.reload()
    shows(teacher, "All 3 answered")
    press(teacher, "Enter", "The podium")
    shows(ada, "2 in a row")

    press(teacher, "PageDown", "See the results")
    expect(teacher.locator(".podium strong")).to_have_text(["Ada", "Bo"])
    shows(bo, "You got 1 of 2")
    teacher.get_by_role("link", name="See the results").click()
    expect(teacher.locator(".attempts b")).to_have_text(["2/2", "1/2", "0/1"])

    lesson.go_live("workout")
    lesson.advance()
    shows(ada, "Who wins this hand?")  # Her phone follows to the next.


def test_a_phone_that_misses_the_reveal_catches_up(lesson, browse):
    lesson.go_live("workout")
    lesson.advance()
    phone = browse(lesson.ada, f"{lesson.page}live/play/", **PHONE)
    settled(phone)
    phone.context.set_offline(True)
    tap(phone, lesson)
    lesson.advance()
    lesson.advance()
    phone.context.set_offline(False)
    tap(phone, lesson)
    shows(phone, "Your answer is in.")
    assert list(lesson.quiz.seats.get().answers) == ["2"]
    phone.get_by_role("link", name="My class").click()
    shows(phone, "Your answer is in.")  # The class's page sends her back,
    phone.get_by_role("link", name="My class").click()
    expect(phone.get_by_role("link", name="Join in")).to_be_visible()  # once.


def test_a_clicker_that_bounces_takes_one_step(lesson, browse):
    lesson.go_live()
    teacher = browse(lesson, lesson.page)
    stretch_guard(teacher)
    teacher.goto(f"{lesson.page}{lesson.route}/")
    teacher.keyboard.press("PageDown")
    shows(teacher, "Question 1 of")
    teacher.keyboard.press("PageDown")
    settled(teacher)
    assert lesson.quiz.step == 1
