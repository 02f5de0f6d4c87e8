"""A browser stays signed in, and a retry is replayed, across an upgrade."""

import json
from datetime import timedelta

import pytest
from django.contrib.auth import get_user_model
from django.contrib.sessions.models import Session
from django.utils import timezone

from tests.factories.players import PlayerFactory
from tests.releases import snapshots, stored


@pytest.fixture(params=snapshots.RELEASES)
def kept(request, db):
    with stored.KNOWN_SECRET:
        yield snapshots.read(request.param, "stored")


def reopen(browser, session):
    player = session["player"]
    PlayerFactory(id=player["id"])
    get_user_model().objects.filter(pk=player["id"]).update(**player)
    tomorrow = timezone.now() + timedelta(days=1)
    Session.objects.create(
        pk="k" * 32, session_data=session["data"], expire_date=tomorrow
    )
    browser.cookies[session["cookie"]] = "k" * 32
    return player


@pytest.mark.parametrize("opened_by", ["guest", "password", "playerID"])
def test_a_released_session_still_opens(client, kept, opened_by):
    player = reopen(client, kept["sessions"][opened_by])
    me = client.get("/api/v1/me")
    assert me.status_code == 200
    assert me.json()["name"] == (player["username"] or player["nickname"])


def test_a_released_password_session_still_opens_the_admin(client, kept):
    reopen(client, kept["sessions"]["password"])
    assert client.get("/admin/").status_code == 200


def test_a_released_idempotency_key_is_still_replayed(client, kept):
    player = reopen(client, kept["sessions"]["playerID"])
    key = kept["idempotency key"]
    stored.idempotency_keys().create(player_id=player["id"], **key)
    again = stored.purchase(client)
    assert again["Idempotent-Replayed"] == "true"
    assert again.status_code == key["status"]
    assert again.json() == json.loads(key["body"])
