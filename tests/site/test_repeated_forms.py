"""A form sent twice, or from a page that its session has outlived."""

import json
from copy import deepcopy

import pytest
from pytest_django.asserts import assertContains

from cardsite.players.models import Player
from cardsite.players.services import change_password
from tests.factories.battles import deck_with
from tests.factories.players import PASSWORD, PlayerFactory

SIGN_UP = {
    "username": "Zoe",
    "birthdate": "1990-01-01",
    "email": "z@example.com",
    "password": PASSWORD,
}
NEW_PASSWORD = "another long phrase"
first_answers = pytest.mark.parametrize("arrives", [True, False])


def send_twice(client, url, fields, arrives):
    """A second tap abandons the first answer, often with its cookies."""
    client.handler.enforce_csrf_checks = True
    token = client.get(url).context["csrf_token"]
    fields = {**fields, "csrfmiddlewaretoken": str(token)}
    cookies = deepcopy(client.cookies)
    client.post(url, fields)
    if not arrives:
        client.cookies = cookies
    return client.post(url, fields, follow=True)


@first_answers
def test_signing_up_twice_signs_in_the_one_account(client, db, arrives):
    client.post("/trumps/start/")
    answer = send_twice(client, "/account/sign-up/", SIGN_UP, arrives)
    assertContains(answer, "Welcome, Zoe.")
    assert answer.context["user"] == Player.objects.get()


def test_a_taken_name_with_another_password_opens_nothing(client, db):
    client.post("/account/sign-up/", SIGN_UP)
    client.logout()
    other = SIGN_UP | {"password": NEW_PASSWORD}
    answer = client.post("/account/sign-up/", other)
    assert "username" in answer.context["form"].errors
    assert answer.context["user"].is_anonymous


@first_answers
def test_changing_a_password_twice_stays_signed_in(client, player, arrives):
    change_password(player, PASSWORD)
    client.force_login(player, "django.contrib.auth.backends.ModelBackend")
    fields = {
        "username": player.username,
        "current_password": PASSWORD,
        "password": NEW_PASSWORD,
    }
    answer = send_twice(client, "/account/password/", fields, arrives)
    assertContains(answer, "Your password is saved.")
    assert answer.context["user"].check_password(NEW_PASSWORD)


def test_the_password_form_signs_in_nobody_without_it(client, player):
    fields = {"username": player.username, "password": NEW_PASSWORD}
    answer = client.post("/account/password/", fields, follow=True)
    assert answer.context["user"].is_anonymous


def test_a_page_of_an_ended_session_makes_no_guest(client, player):
    answer = client.post("/trumps/start/", {"page_player": player.pk})
    assertContains(answer, "has ended", status_code=409)
    assert Player.objects.count() == 1


def test_an_answer_is_never_taken_as_another_players(signed_in):
    headers = {"page-player": str(PlayerFactory().pk)}
    answer = signed_in.post("/api/v1/rounds", headers=headers)
    assert answer.json()["code"] == "session_ended"


def test_a_partial_update_carries_its_messages_once(signed_in, player):
    deck_with(player, 2)
    answer = signed_in.post(
        "/trumps/battles/new/",
        {"field": "size", "turn": "old"},
        headers={"hx-request": "true"},
        follow=True,
    )
    [message] = json.loads(answer["Page-Messages"])
    assert message["level"] == "warning"
    assert message["text"] not in answer.text + signed_in.get("/").text


def test_a_missing_page_is_not_called_a_card(client, db):
    assertContains(client.get("/gone/"), "<h1>Not found", status_code=404)
