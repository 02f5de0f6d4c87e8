"""What the server gives a browser that is to work with no network."""

import json
import re

import pytest

from cardsite.pages.release import release
from cardsite.pages.tags import role_of
from cardsite.players.models import Player
from cardsite.players.services import issue_player_id
from tests.factories.players import GuestFactory

pytestmark = pytest.mark.django_db


def worker_settings(client):
    script = client.get("/service-worker.js").text
    return json.loads(re.search(r"SITE = (.*);", script)[1])


def test_the_manifest_has_icons_and_no_hidden_room(client, settings):
    settings.HIDDEN_ROOMS = {"poker"}
    manifest = client.get("/manifest.webmanifest").json()
    assert "Poker" not in [link["name"] for link in manifest["shortcuts"]]
    for icon in manifest["icons"]:
        assert client.get(icon["src"])["Content-Type"] == icon["type"]


def test_the_worker_lists_even_the_modules_that_others_import(client):
    files = worker_settings(client)["files"]
    assert any(url.endswith("/js/trainer/hand.js") for url in files)
    assert {client.get(url).status_code for url in files} == {200}


def test_the_stand_in_page_is_nobodys(signed_in, player):
    page = signed_in.get("/offline")
    assert not re.search(f"{player.pk}|{player.name}|csrf", page.text)
    assert "default-src 'self'" in page["Content-Security-Policy"]


def test_hiding_the_room_renews_the_worker_without_a_trainer(client, settings):
    before = worker_settings(client)["version"]
    settings.HIDDEN_ROOMS = {"guess"}
    assert worker_settings(client)["version"] != before
    assert 'id="trainer"' not in client.get("/offline").text


def test_a_page_and_each_answer_name_their_release(client):
    assert f'data-release="{release()}"' in client.get("/").text
    assert client.get("/ping")["Site-Release"] == release()


def test_signing_out_tells_the_device_whose_things_to_clear(signed_in, player):
    assert (
        "signed_out" not in signed_in.get("/api/v1/stacks/published").cookies
    )
    cookie = signed_in.post("/account/sign-out/").cookies["signed_out"]
    assert cookie.value == str(player.pk)


def test_a_session_that_lapses_clears_nothing(client, player):
    client.post(
        "/account/sign-in/player-id/", {"player_id": issue_player_id(player)}
    )
    issue_player_id(player)
    page = client.get("/")
    assert 'data-role="visitor"' in page.text
    assert "signed_out" not in page.cookies


def test_a_pupils_page_takes_on_no_visitors_log():
    assert role_of(GuestFactory()) == "guest"
    assert role_of(GuestFactory(is_pupil=True)) == "pupil"


def test_a_visitor_with_a_log_becomes_one_guest(client):
    made = {client.post("/account/guest/").json()["player"] for _ in range(2)}
    assert made == {str(Player.objects.get().pk)}


def test_a_visitors_log_is_never_an_accounts(signed_in):
    assert signed_in.post("/account/guest/").status_code == 403
    signed_in.force_login(GuestFactory())
    assert signed_in.post("/account/guest/").status_code == 200
