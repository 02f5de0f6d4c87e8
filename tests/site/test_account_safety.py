"""Lock-outs, bars, resets, and what a deletion leaves."""

import re
from importlib import import_module
from smtplib import SMTPException
from unittest.mock import Mock

import pytest
from django.apps import apps
from django.contrib.admin.models import LogEntry
from django.contrib.sessions.models import Session
from django.core.mail.backends.locmem import EmailBackend
from django.test import Client, override_settings
from django.utils import timezone

from cardsite.players.models import Player, PlayerSession
from cardsite.players.services import issue_player_id
from tests.factories.battles import deck_with
from tests.factories.players import PASSWORD, PlayerFactory
from tests.site.admin_actions import choose

NEW = "two of clubs"


def sign_in(player, password=PASSWORD):
    typed = {"username": player.username, "password": password}
    return Client().post("/account/sign-in/", typed)


def guess_wrongly(player, times):
    for _ in range(times):
        sign_in(player, "wrong")


def test_a_player_id_does_not_clear_the_count(client, player):
    by_id = {"player_id": issue_player_id(player)}
    for _ in range(10):
        client.post("/account/sign-in/player-id/", by_id)
        client.post("/account/delete/", {"sure": 1, "current_password": "x"})
    client.post("/account/sign-in/player-id/", by_id)
    right = {"sure": 1, "current_password": PASSWORD}
    assert client.post("/account/delete/", right).status_code == 429


def test_the_api_is_locked_too(api):
    for password in ["wrong"] * 10 + [PASSWORD]:
        last = api.post("/api/v1/me/deletion", {"current_password": password})
    assert (last.status_code, Player.objects.count()) == (429, 1)


def test_the_right_password_clears_the_count(player):
    for _ in range(2):
        guess_wrongly(player, 9)
        assert sign_in(player).status_code == 302


def test_a_reset_names_the_account_and_ends_its_lock_out(
    client, player, settings, mailoutbox
):
    settings.MAIL_CONFIGURED, settings.SIGN_IN = True, "required"
    guess_wrongly(player, 10)
    client.post("/account/reset/", {"email": player.email})
    url = client.get(re.search(r"http://\S+", mailoutbox[0].body)[0]).url
    assert player.username in client.get(url).text
    client.post(url, {"new_password1": NEW, "new_password2": NEW})
    assert sign_in(player, NEW).status_code == 302


def test_a_password_from_the_admin_ends_a_lock_out(admin_client, player):
    guess_wrongly(player, 10)
    url = f"/admin/players/player/{player.pk}/password/"
    admin_client.post(url, {"password1": NEW, "password2": NEW})
    assert sign_in(player, NEW).status_code == 302


@pytest.mark.parametrize(
    ("step", "answer"),
    [("open", "could not be sent"), ("send_messages", "If none comes")],
)
def test_failing_mail_does_not_tell_who_has_an_account(
    client, player, settings, monkeypatch, caplog, step, answer
):
    settings.MAIL_CONFIGURED = True
    failure = Mock(side_effect=SMTPException("No relaying"))
    monkeypatch.setattr(EmailBackend, step, failure)
    for email in [player.email, "nobody@example.com"]:
        page = client.post("/account/reset/", {"email": email}, follow=True)
        assert answer in page.text
    assert "No relaying" in caplog.text


def test_only_a_barred_players_credentials_learn_of_the_bar(api, player):
    Player.objects.update(is_active=False)
    assert "barred" in sign_in(player).text
    assert "barred" not in sign_in(player, "wrong").text
    refusal = api.get("/cards").json()
    assert (refusal["errorCode"], "barred" in refusal["message"]) == (2, True)


def test_a_lock_out_hides_whether_a_barred_password_is_right(player):
    Player.objects.update(is_active=False)
    guess_wrongly(player, 10)
    assert sign_in(player).status_code == 429


def test_a_deletion_leaves_no_session_and_no_logged_name(
    admin_client, api, player
):
    deck_with(player, 1)
    choose(admin_client, "/admin/trumps/herodeck/", "give_cards", player)
    sign_in(player)
    sign_in(player)
    api.post("/api/v1/me/deletion", {"current_password": PASSWORD})
    assert Session.objects.get().pk == admin_client.session.session_key
    assert LogEntry.objects.get().object_repr == "A deleted player"


def test_the_admins_own_deletion_logs_no_name(admin_client, player):
    url = f"/admin/players/player/{player.pk}/delete/"
    admin_client.post(url, {"post": "yes"})
    assert LogEntry.objects.get().object_repr == "A deleted player"


def test_the_upgrade_clears_what_old_deletions_left(player):
    gone = PlayerFactory()
    for one in (player, gone):
        sign_in(one)
        LogEntry.objects.log_actions(player.pk, [one], 2)
    PlayerSession.objects.all().delete()
    gone.delete()
    upgrade = import_module(
        "cardsite.players.migrations.0004_forget_deleted_players"
    )
    Session("damaged", ".abc:d:e", timezone.now()).save()
    with override_settings(SECRET_KEY="that of a backup's working copy"):
        upgrade.link_sessions(apps, None)
    Session.objects.get(pk="damaged").delete()
    upgrade.forget_logged_names(apps, None)
    assert Session.objects.get().playersession.player == player
    names = {entry.object_repr for entry in LogEntry.objects.all()}
    assert names == {player.name, "A deleted player"}
