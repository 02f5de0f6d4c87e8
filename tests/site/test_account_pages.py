import re

import pytest
from axes.models import AccessAttempt
from django.test import Client
from pytest_django.asserts import assertContains, assertRedirects

from cardsite.players.models import Player
from cardsite.players.services import issue_player_id
from cardsite.site.services.deletion import delete_player
from tests.factories.players import PASSWORD, PlayerFactory

pytestmark = pytest.mark.django_db

DETAILS = {
    "username": "Zoë",
    "birthdate": "1990-01-01",
    "email": "z@example.com",
    "password": PASSWORD,
}
CURRENT = {"current_password": PASSWORD}


def who(client):
    return client.get("/api/v1/me").json().get("name")


def sign_in(client, username, password=PASSWORD, **extra):
    typed = {"username": username, "password": password, **extra}
    return client.post("/account/sign-in/", typed)


def replacing(player):
    return {"replaces": player.player_id_mark}


def browser_opened_by(player_id):
    client = Client()
    client.post("/account/sign-in/player-id/", {"player_id": player_id})
    return client


def test_signing_up_keeps_a_guests_progress(client):
    client.post("/trumps/start/")
    client.post("/account/sign-up/", DETAILS)
    assert Player.objects.get(username="Zoë").herodeck.size == 7
    assert (Player.objects.count(), who(client)) == (1, "Zoë")


@pytest.mark.parametrize(
    ("field", "value", "message"),
    [
        ("username", "TAKEN", "is taken"),
        ("birthdate", "2999-01-01", "in the past"),
        ("email", "nowhere", "email address"),
        ("password", "password", "too common"),
    ],
)
def test_a_bad_sign_up_says_why_and_changes_nothing(
    client, field, value, message
):
    PlayerFactory(username="taken")
    client.post("/trumps/start/")
    response = client.post("/account/sign-up/", DETAILS | {field: value})
    assert message in response.context["form"].errors[field][0]
    assert response.context["user"].is_guest


def test_a_guest_can_change_their_nickname(client):
    client.post("/trumps/start/")
    client.post("/account/", {"nickname": "<b>Kit</b>"})
    assertContains(client.get("/account/"), "&lt;b&gt;Kit")


def test_a_username_signs_in_whatever_its_case(client):
    PlayerFactory(username="Zoë")
    sign_in(client, "ZOË")
    assert who(client) == "Zoë"


def test_a_guest_must_agree_to_leave_their_progress(client, player):
    client.post("/trumps/start/")
    assertContains(sign_in(client, player.username), "sign up to keep it")
    sign_in(client, player.username, leave_guest="on")
    assert who(client) == player.username


def test_ten_wrong_passwords_lock_only_that_name(client, player):
    for spelling in [player.username, player.username.upper()] * 5:
        sign_in(client, spelling, "wrong")
    locked = sign_in(client, player.username)
    assert (locked.status_code, locked["Retry-After"]) == (429, "900")
    assertRedirects(sign_in(client, PlayerFactory().username), "/account/")


def test_a_player_id_signs_in_until_it_is_replaced(player, signed_in):
    browser = browser_opened_by(issue_player_id(player))
    assert who(browser) == player.username
    signed_in.post("/account/player-id/", CURRENT | replacing(player))
    assert (who(browser), who(signed_in)) == (None, player.username)


def test_a_new_player_id_is_shown_once_and_works(anonymous):
    player = PlayerFactory(password=None)
    browser = browser_opened_by(issue_player_id(player))
    form = replacing(player)
    page = browser.post("/account/player-id/", form)
    player_id = page.context["player_id"]
    assert "no-store" in page["Cache-Control"]
    reloaded = browser.post("/account/player-id/", form, follow=True)
    assert player_id not in reloaded.text
    assert anonymous.get("/cards", HTTP_PLAYERID=player_id).status_code == 200
    assert who(browser) == player.username


@pytest.mark.parametrize(
    "page", ["details", "password", "player-id", "delete"]
)
def test_credentials_email_and_deletion_need_the_password(player, page):
    browser = browser_opened_by(issue_player_id(player))
    before = Player.objects.values().get(pk=player.pk)
    typed = DETAILS | {"sure": "on", "current_password": "wrong"}
    response = browser.post(f"/account/{page}/", typed)
    assertContains(response, "not your current password")
    after = Player.objects.values().get(pk=player.pk)
    assert after | {"last_seen": 0} == before | {"last_seen": 0}


def test_a_new_password_signs_out_other_browsers(player, signed_in):
    other = Client()
    sign_in(other, player.username)
    signed_in.post(
        "/account/password/", CURRENT | {"password": "two of clubs"}
    )
    assert (who(other), who(signed_in)) == (None, player.username)


def test_the_admin_admits_only_sessions_begun_with_a_password(client):
    admin = PlayerFactory(is_staff=True)
    by_id = browser_opened_by(issue_player_id(admin))
    assert by_id.get("/admin/").status_code == 302
    by_id.post("/admin/login/", {"username": admin, "password": PASSWORD})
    assert by_id.get("/admin/").status_code == 200


def test_a_visit_renews_the_session_for_a_year(signed_in):
    cookie = signed_in.get("/").cookies["sessionid"]
    assert cookie["max-age"] >= 365 * 24 * 3600
    assert (cookie["httponly"], cookie["samesite"]) == (True, "Lax")
    assert "sessionid" not in signed_in.get("/").cookies


def test_the_browser_sets_the_players_time_zone(signed_in, player):
    for name in ("Asia/Tokyo", "../etc"):
        signed_in.cookies["time_zone"] = name
        signed_in.get("/")
    player.refresh_from_db()
    assert player.time_zone == "Asia/Tokyo"


def test_a_password_is_reset_by_email_when_mail_is_configured(
    client, player, settings, mailoutbox
):
    assert client.get("/account/reset/").status_code == 404
    settings.MAIL_CONFIGURED = True
    client.post("/account/reset/", {"email": player.email.upper()})
    link = re.search(r"http://\S+", mailoutbox[0].body)[0]
    new = dict.fromkeys(["new_password1", "new_password2"], "two of clubs")
    client.post(client.get(link).url, new)
    sign_in(client, player.username, "two of clubs")
    assert who(client) == player.username


def test_a_time_zone_set_by_hand_holds(signed_in, api):
    signed_in.cookies["time_zone"] = "Europe/Paris"
    signed_in.get("/")
    api.patch("/api/v1/me", {"time_zone": "Asia/Tokyo"})
    assert signed_in.get("/api/v1/me").json()["time_zone"] == "Asia/Tokyo"


def test_wrong_passwords_go_with_an_account_whose_name_folds_longer(client):
    player = PlayerFactory(username="ß" * 40)
    client.post("/account/sign-in/", {"username": "ß" * 40, "password": "no"})
    assert AccessAttempt.objects.exists()
    delete_player(player)
    assert not AccessAttempt.objects.exists()


def test_a_mistyped_password_is_not_kept(signed_in):
    typed = {"current_password": "nearly", "password": "brand-new"}
    signed_in.post("/account/password/", typed)
    kept = AccessAttempt.objects.get().post_data
    assert not any(secret in kept for secret in typed.values())


@pytest.mark.parametrize(
    ("wanted", "reached"),
    [
        ("/sort/", "/sort/"),
        ("//elsewhere.test/", "/account/"),
        ("x", "/account/"),
    ],
)
def test_signing_in_leads_on_within_the_site(client, player, wanted, reached):
    typed = {"username": player.username, "password": PASSWORD}
    assert (
        client.post(f"/account/sign-in/?next={wanted}", typed).url == reached
    )


@pytest.mark.parametrize("url", ["/admin/", "/account/password/"])
def test_a_guest_is_warned_on_the_way_to_signing_in(client, url):
    client.post("/trumps/start/")
    assertContains(client.get(url, follow=True), "leaves that progress behind")


def test_only_the_classic_route_demands_a_birthdate_and_email(client, db):
    typed = {"username": "Kit", "password": PASSWORD}
    assert client.post("/register", typed).json()["errorCode"] == 5
    client.post("/account/sign-up/", typed)
    me = client.get("/api/v1/me").json()
    assert (me["username"], me["birthdate"], me["email"]) == ("Kit", None, "")


def test_a_birthdate_and_email_can_be_taken_back(api):
    empty = {"birthdate": "", "email": "", "current_password": PASSWORD}
    me = api.patch("/api/v1/me", empty).json()
    assert (me["birthdate"], me["email"]) == (None, "")
