"""The trainer's pages, on a phone and on a bad line."""

from playwright.sync_api import expect

from poker.models.trainer import Question
from tests.browser.poker_table import press, shown
from tests.browser.using import SMALL_PHONE, sign_in
from tests.factories.poker import QuestionFactory


def open_workout(page, client, live_server, question):
    backend = "django.contrib.auth.backends.ModelBackend"
    client.force_login(question.workout.player, backend)
    sign_in(page, client, live_server.url)
    page.goto("/poker/trainer/")
    page.goto(f"/poker/trainer/{question.workout_id}/")


def test_the_deal_its_answers_and_the_verdict_are_in_view(
    open_page, client, live_server
):
    phone = open_page(**SMALL_PHONE)
    question = QuestionFactory(workout__drill="hand", hands=["KD 8D"])
    open_workout(phone, client, live_server, question)
    for _ in range(2):
        expect(phone.locator(".felt")).to_be_in_viewport(ratio=0.99)
        expect(phone.locator(".answers")).to_be_in_viewport(ratio=0.99)
        phone.locator(".answers button").first.tap()
        expect(shown(phone, "The answer is")).to_be_in_viewport(ratio=0.99)
        press(phone, "Next deal")
        expect(phone.locator(".answers")).to_be_visible()


def test_progress_is_up_to_date_after_back(page, client, live_server):
    open_workout(page, client, live_server, QuestionFactory())
    press(page, "Player 1")
    expect(shown(page, "Correct!")).to_be_visible()
    page.go_back()
    expect(shown(page, "1 of 1").first).to_be_visible()


def test_an_answer_given_offline_arrives_later(page, client, live_server):
    open_workout(page, client, live_server, QuestionFactory())
    page.context.set_offline(True)
    press(page, "Player 1")
    expect(page.locator(".tray")).not_to_have_text("")
    page.context.set_offline(False)
    expect(shown(page, "Correct!")).to_be_visible()
    assert Question.objects.get().correct
