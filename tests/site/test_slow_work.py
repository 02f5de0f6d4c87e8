"""Passwords, mail and large packs wait their turn, outside any transaction."""

import pytest
from django.contrib.auth.hashers import MD5PasswordHasher
from django.db import connection

from cardsite import admission
from cardsite.admission import Turns
from cardsite.classes.models.roster import SchoolClass
from cardsite.players import sessions
from cardsite.players.models import Player
from tests.factories.players import PASSWORD
from trumps.api.packs.serializers import PackChangeSerializer
from trumps.rules.packs.pack import MAX_CARDS, Pack, PackCard, Stat
from trumps.rules.shipped import shipped_id
from trumps.services.packs.library import create_pack

pytestmark = pytest.mark.django_db

DETAILS = {
    "username": "Zoë",
    "birthdate": "2012-01-01",
    "email": "z@example.com",
    "password": PASSWORD,
}


@pytest.fixture
def large_pack(player):
    cards = tuple(PackCard(f"Card {n}", (n,)) for n in range(MAX_CARDS))
    return create_pack(player, Pack("Large", (Stat("Size"),), cards))


def depths_of(monkeypatch, owner, method):
    """How many more transactions are open than now, at each call."""
    original, depths = getattr(owner, method), []
    base = len(connection.atomic_blocks)

    def spy(*args, **kwargs):
        depths.append(len(connection.atomic_blocks) - base)
        return original(*args, **kwargs)

    monkeypatch.setattr(owner, method, spy)
    return depths


@pytest.mark.parametrize(
    "path", ["/account/sign-up/", "/account/sign-in/", "/admin/login/"]
)
def test_a_typed_password_waits_its_turn(client, monkeypatch, path):
    monkeypatch.setattr(admission, "password_turns", Turns(0, 0))
    answer = client.post(path, DETAILS)
    assert (answer.status_code, answer["Retry-After"]) == (503, "2")


def test_a_confirmed_password_waits_its_turn(api, monkeypatch):
    monkeypatch.setattr(admission, "password_turns", Turns(0, 0))
    answer = api.post("/api/v1/me/player-id", {"current_password": PASSWORD})
    assert answer.status_code == 503


def test_guesses_that_queued_together_still_meet_the_lock_out(
    client, player, rf, monkeypatch, settings
):
    settings.AXES_FAILURE_LIMIT = 1
    turns = Turns(1, 0)

    class BehindAWrongGuess(Turns):
        def take(self):
            monkeypatch.setattr(admission, "password_turns", turns)
            sessions.authenticate(rf.post("/"), player.username, "wrong")
            return turns.take()

    monkeypatch.setattr(admission, "password_turns", BehindAWrongGuess(1, 0))
    typed = {"username": player.username, "password": PASSWORD}
    assert client.post("/account/sign-in/", typed).status_code == 429


def test_imports_do_not_keep_anyone_from_signing_in(client, player, busy):
    typed = {"username": player.username, "password": PASSWORD}
    assert client.post("/account/sign-in/", typed).status_code == 302


def test_joining_a_class_hashes_outside_its_transaction(
    client, settings, monkeypatch
):
    settings.SIGN_UP = "class"
    code = SchoolClass.objects.create(name="7B").join_code
    depths = depths_of(monkeypatch, MD5PasswordHasher, "encode")
    client.post("/account/sign-up/", DETAILS | {"code": code})
    assert depths == [0]


@pytest.mark.parametrize("is_known", [True, False])
def test_mail_waits_its_turn_whoever_it_is_for(
    client, player, settings, monkeypatch, is_known
):
    settings.MAIL_CONFIGURED = True
    monkeypatch.setattr(admission, "mail_turns", Turns(0, 0))
    email = player.email if is_known else "nobody@example.com"
    assert client.post("/account/reset/", {"email": email}).status_code == 503


def test_a_packs_change_is_read_outside_its_transaction(
    api, large_pack, monkeypatch
):
    depths = depths_of(monkeypatch, PackChangeSerializer, "is_valid")
    url = f"/api/v1/trumps/packs/{large_pack.pk}"
    api.patch(url, {"name": "Big"}, headers={"Idempotency-Key": "a"})
    assert depths == [0]


def test_a_packs_change_is_heavy(api, large_pack, busy):
    url = f"/api/v1/trumps/packs/{large_pack.pk}"
    assert api.patch(url, {"name": "Big"}).status_code == 503


@pytest.mark.parametrize(
    "route", ["/api/v1/trumps/packs/{}/balance", "/trumps/packs/{}/"]
)
def test_only_a_large_packs_balance_is_heavy(
    signed_in, large_pack, busy, route
):
    assert signed_in.get(route.format(large_pack.pk)).status_code == 503
    assert signed_in.get(route.format(shipped_id("heroes"))).status_code == 200


@pytest.mark.parametrize("path", ["/account/delete/", "/api/v1/me/deletion"])
def test_deleting_an_account_is_heavy(signed_in, player, busy, path):
    sure = {} if "api" in path else {"sure": 1}
    answer = signed_in.post(path, {"current_password": PASSWORD, **sure})
    assert answer.status_code == 503
    assert Player.objects.get() == player
