"""Sign-up that is open, by class code or closed."""

import pytest
from django.test import Client
from django.utils.html import strip_tags

from cardsite import admission
from cardsite.classes.models.roster import SchoolClass
from cardsite.players import rate_limits
from cardsite.players.models import Player
from tests.factories.players import PASSWORD, GuestFactory
from tests.site.admin_actions import confirm
from tests.site.world import filled, routes

pytestmark = pytest.mark.django_db

CLASSES = "/admin/classes/schoolclass/"
DETAILS = {
    "username": "Zoë",
    "birthdate": "2012-01-01",
    "email": "z@example.com",
    "password": PASSWORD,
}


@pytest.fixture
def school_class(settings, monkeypatch):
    settings.SIGN_UP = "class"
    monkeypatch.setattr(rate_limits, "time", lambda: 2e9)
    return SchoolClass.objects.create(name="7B")


def sign_up(client, code, **changes):
    return client.post("/account/sign-up/", DETAILS | {"code": code} | changes)


def players_made_by_every_route(world):
    before = Player.objects.count()
    for route in routes():
        Client().post(filled(route, world), DETAILS | {"field": "size"})
    return Player.objects.count() - before


@pytest.mark.parametrize("mode", ["open", "class", "closed"])
def test_no_route_makes_a_player_unless_open(settings, world, mode):
    settings.SIGN_UP = mode
    assert bool(players_made_by_every_route(world)) == (mode == "open")


@pytest.mark.parametrize(
    ("mode", "words"), [("class", "class"), ("closed", "sign-up is closed")]
)
def test_the_pages_and_register_say_which(client, settings, mode, words):
    settings.SIGN_UP = mode
    for url in ["/", "/account/", "/account/sign-in/", "/account/sign-up/"]:
        assert words in strip_tags(client.get(url).text).lower(), url
    for body in (DETAILS, {}):
        refused = client.post("/register", body)
        assert (refused.status_code, refused.json()["errorCode"]) == (403, 15)
    assert "/account/sign-in/" in client.post("/trumps/start/").text


def test_a_code_lets_a_pupil_in_however_it_is_typed(client, school_class):
    sign_up(client, school_class.join_code.lower().replace("-", " "))
    assert school_class.memberships.get().player.username == "Zoë"
    exported = client.get("/api/v1/me/export").getvalue()
    assert b'"7B"' in exported
    assert school_class.join_code.encode() not in exported


def test_a_guest_needs_a_code_too(client, school_class):
    client.force_login(GuestFactory())
    sign_up(client, "")
    assert Player.objects.get().is_guest
    sign_up(client, school_class.join_code)
    assert Player.objects.get().username == "Zoë"


def test_no_code_works_when_sign_up_is_closed(client, school_class, settings):
    settings.SIGN_UP = "closed"
    assert sign_up(client, school_class.join_code).status_code == 403


def test_an_admin_makes_closes_and_renews_a_code(admin_client, school_class):
    admin_client.post(f"{CLASSES}add/", {"name": "8C"})
    made = SchoolClass.objects.get(name="8C")
    old = made.join_code
    assert old in admin_client.get(f"{CLASSES}{made.pk}/change/").text
    confirm(admin_client, CLASSES, "close_code", made)
    assert "No open class" in sign_up(Client(), old).text
    confirm(admin_client, CLASSES, "renew_code", made)
    made.refresh_from_db()
    assert "No open class" in sign_up(Client(), old).text
    assert sign_up(Client(), made.join_code).status_code == 302


def test_deleting_a_class_keeps_its_accounts(admin_client, school_class):
    sign_up(Client(), school_class.join_code)
    admin_client.post(f"{CLASSES}{school_class.pk}/delete/", {"post": "yes"})
    assert not SchoolClass.objects.exists()
    assert Player.objects.filter(username="Zoë").exists()


def test_a_guesser_locks_out_only_themselves(client, school_class, settings):
    settings.WRONG_CODES_PER_MINUTE = 11
    statuses = [sign_up(client, "BBBB-BBBB").status_code for _ in range(15)]
    assert statuses == [200] * 10 + [429] * 5
    assert sign_up(client, school_class.join_code).status_code == 429
    for name in ["Ann", "Ben", "Cat"]:
        joined = sign_up(Client(), school_class.join_code, username=name)
        assert joined.status_code == 302


def test_a_busy_server_refunds_no_wrong_guess(
    client, school_class, settings, monkeypatch
):
    settings.WRONG_CODES_PER_BROWSER = 2
    sign_up(client, "BBBB-BBBB")
    monkeypatch.setattr(admission, "password_turns", admission.Turns(0, 0))
    assert sign_up(client, school_class.join_code).status_code == 503
    statuses = [sign_up(client, "BBBB-BBBB").status_code for _ in range(2)]
    assert statuses == [200, 429]


def test_dropping_cookies_meets_the_addresses_limit(school_class, settings):
    settings.WRONG_CODES_PER_MINUTE = 3
    statuses = [sign_up(Client(), "BBBB-BBBB").status_code for _ in range(4)]
    assert statuses == [200, 200, 200, 429]
