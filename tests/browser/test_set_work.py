"""A lesson of set work, with the teacher and each pupil in a browser."""

import pytest
from playwright.sync_api import expect

from game.models.quizzes import Prediction, SetDrill
from tests.browser.using import SMALL_PHONE, seen, sign_in
from tests.classes.work.lesson import Lesson

pytestmark = pytest.mark.sweep


@pytest.fixture
def lesson(player, api_for, live_server):
    return Lesson(player, api_for)


@pytest.fixture
def browse(open_page, live_server):
    def browse(person, address, **options):
        page = open_page(**options)
        sign_in(page, person.browser, live_server.url)
        page.goto(address)
        return page

    return browse


def press(page, name):
    controls = page.get_by_role("button").or_(page.get_by_role("link"))
    controls.filter(has_text=name).first.click()


def predict(phone, pupil, wrong_at=None):
    """Plays to the end, with each question and its verdict in view."""
    press(phone, "Start")
    expect(phone.locator(".sort-card").first).to_be_visible()
    quiz = Prediction.objects.get(player=pupil.place.player)
    for position, question in enumerate(quiz.questions, start=1):
        if position > 1:
            press(phone, "Next")
        options = phone.locator("button[name=answer]")
        expect(options.last).to_be_in_viewport(ratio=0.99)
        is_wrong = position == wrong_at
        options.nth(question["answer"] - is_wrong).click()
        verdict = phone.locator(".quiz-outcome")
        expect(verdict).to_contain_text("Incorrect" if is_wrong else "Correct")
        expect(verdict).to_be_in_viewport(ratio=0.99)


def test_a_teacher_sets_predict_and_watches_the_grid_fill(
    lesson, browse, audit
):
    ada = browse(lesson.ada, lesson.page, **SMALL_PHONE)
    teacher = browse(lesson, f"{lesson.page}work/")
    press(teacher, "Predict")
    teacher.get_by_label("Title").fill("Two sorts")
    teacher.get_by_label("Insertion").uncheck()
    for algorithm in "Merge", "Heap":
        teacher.get_by_label(algorithm).check()
    teacher.get_by_label("Questions on each").fill("2")
    press(teacher, "Set this work")
    press(teacher, "Results")
    expect(teacher.locator("#grid")).to_contain_text("0 of 2 finished")

    predict(ada, lesson.ada, wrong_at=3)  # Her page found it unasked.
    audit(ada, dark=True)
    press(ada, "Back to class")
    expect(ada.get_by_text("Nothing is due.")).to_be_visible()
    bo = browse(lesson.bo, "/", reduced_motion="no-preference", **SMALL_PHONE)
    predict(bo, lesson.bo, wrong_at=3)

    expect(teacher.locator("#grid")).to_contain_text("2 of 2 finished")
    audit(teacher, dark=True)
    press(teacher, "3/4")
    expect(teacher.locator(".marks li")).to_have_count(4)
    press(teacher, "Two sorts")
    expect(teacher.locator(".misses")).to_contain_text("Missed 2 of 2")
    audit(teacher, dark=True)


def test_a_drill_is_typed_and_outlasts_a_dropped_line(lesson, browse):
    lesson.set("drill", {"questions": 6})
    page = browse(lesson.ada, "/")
    press(page, "Start")
    expect(page.locator("#quiz")).to_be_visible()
    for position, question in enumerate(SetDrill.objects.get().questions, 1):
        expect(page.get_by_text(f"{position}/6")).to_be_visible()
        seen(page)
        page.context.set_offline(position == 3)
        page.keyboard.type(question["answer"])
        if question["answer"].isdigit():
            page.keyboard.press("Enter")
        if position == 3:
            expect(page.locator("body[data-waiting]")).to_be_attached()
            page.context.set_offline(False)
    expect(page.get_by_text("You got 6 of 6")).to_be_visible()


def test_the_grid_keeps_its_place_as_it_fills(lesson, browse):
    work = [lesson.set(title=f"Week {week}") for week in range(8)]
    teacher = browse(lesson, f"{lesson.page}results/", **SMALL_PHONE)
    teacher.get_by_role("link", name="Week 0").focus()
    scroller = teacher.locator(".scroller")
    left = scroller.evaluate("grid => grid.scrollLeft")
    lesson.ada.finish(work[0])
    expect(teacher.get_by_text("4/4")).to_be_visible()
    expect(teacher.get_by_role("link", name="Week 0")).to_be_focused()
    assert scroller.evaluate("grid => grid.scrollLeft") == left > 0


def test_a_key_answers_predict_and_the_cards_then_move(lesson, browse):
    lesson.set("predict", {"algorithms": ["radix"]})
    page = browse(lesson.ada, "/", reduced_motion="no-preference")
    press(page, "Start")
    expect(page.locator(".sort-card").first).to_be_visible()
    asked = Prediction.objects.get().open_question
    page.keyboard.press(asked.solution)
    expect(page.locator(".quiz-outcome")).to_contain_text("Correct!")
    moved = asked.run.steps[asked.stored["until"] - 1]["cards"][0]
    card = page.locator(".sort-card").nth(moved)
    expect(card).to_have_attribute("data-role", "write")
    seen(page)
    page.keyboard.press("Enter")
    expect(page.get_by_text("2/5")).to_be_visible()
