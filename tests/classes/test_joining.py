"""A pupil types the code and a first name, and later uses a card."""

from copy import deepcopy

import pytest
from django.test import Client

from cardsite.classes.models.roster import Membership
from cardsite.classes.services import codes, pupils
from cardsite.players import rate_limits
from cardsite.players.models import Player
from cardsite.players.services import issue_player_id
from tests.classes.classroom import browser_of, join, place_of, use_card, who
from tests.factories.classes import MembershipFactory, SchoolClassFactory
from tests.factories.players import PASSWORD, GuestFactory, PlayerFactory

pytestmark = pytest.mark.django_db

JOIN = "/api/v1/classes/join"


@pytest.fixture
def school_class(player, monkeypatch):
    monkeypatch.setattr(rate_limits, "time", lambda: 2e9)
    return SchoolClassFactory(teacher=player)


@pytest.fixture
def sam(school_class):
    return MembershipFactory(school_class=school_class, name="Sam")


@pytest.mark.parametrize("sign_in", ["optional", "required"])
@pytest.mark.parametrize("sign_up", ["open", "class", "closed"])
def test_who_may_join(school_class, sam, settings, sign_up, sign_in):
    settings.SIGN_UP, settings.SIGN_IN = sign_up, sign_in
    browsers = {
        "Ann": join(school_class, "Ann"),
        "Gus": join(school_class, "Gus", browser_of(GuestFactory())),
        "Zoe": join(school_class, "Zoe", browser_of(PlayerFactory())),
        "Sam": use_card(sam.card),
    }
    admitted = {"Zoe", "Sam"} if sign_up == "closed" else set(browsers)
    assert set(Membership.objects.values_list("name", flat=True)) == admitted
    for name, browser in browsers.items():
        if name in admitted:
            assert f"Welcome, {name}." in browser.answer.text
            assert browser.get("/api/v1/rounds").status_code == 200
        else:
            assert "Sign-up is closed" in browser.answer.text


def test_a_card_is_the_same_pupil_on_another_device(school_class):
    typed = school_class.join_code.lower().replace("-", " ")
    first = join(school_class, " Zoë  B ", code=typed)
    card = place_of("Zoë B").card
    assert card in first.answer.text
    second = use_card(card.lower().replace("-", ""))
    assert second.answer.context["user"] == first.answer.context["user"]
    assert card not in second.answer.text


@pytest.mark.parametrize("address", ["/join", "/card"])
def test_the_printed_addresses_need_no_slash(client, address):
    assert client.get(address, follow=True).status_code == 200


def test_a_name_never_opens_its_namesake(school_class, sam):
    second = join(school_class, "SAM")
    assert "first letter of your surname" in second.answer.text
    assert who(second) is None
    assert who(join(school_class, "Sam B", second)) == "Sam B"


def test_a_pupil_on_the_register_is_sent_to_their_card(school_class):
    MembershipFactory(school_class=school_class, name="Tom BAKER")
    tom = join(school_class, "tom")
    assert "If that is you, sign in with your card" in tom.answer.text
    assert "BAKER" not in tom.answer.text
    assert who(join(school_class, "Tom C", tom)) == "Tom C"


def test_a_link_to_a_class_offers_the_ways_in(school_class, client):
    page = client.get(f"/classes/{school_class.pk}/")
    assert page.status_code == 404
    assert 'href="/card/"' in page.text
    assert "/account/sign-in/?next=/classes/" in page.text


@pytest.mark.parametrize("arrives", [True, False])
def test_a_form_sent_twice_makes_one_pupil(school_class, arrives):
    browser = Client(enforce_csrf_checks=True)
    token = str(browser.get("/join/").context["csrf_token"])
    cookies = deepcopy(browser.cookies)
    join(school_class, "Ann", browser, csrfmiddlewaretoken=token)
    if not arrives:
        browser.cookies = cookies
    join(school_class, "Ann", browser, csrfmiddlewaretoken=token)
    assert browser.answer.context["membership"] == Membership.objects.get()


def test_joining_again_changes_nothing(school_class):
    browser = join(school_class, "ann", join(school_class, "Ann"))
    assert browser.answer.context["membership"] == Membership.objects.get()


@pytest.mark.parametrize("by_player_id", [True, False])
def test_joining_marks_only_the_pupils_own_session(school_class, by_player_id):
    browser = browser_of(GuestFactory())
    other = issue_player_id(PlayerFactory())
    headers = {"playerid": other} if by_player_id else {}
    body = {"code": school_class.join_code, "name": "Ann"}
    assert browser.post(JOIN, body, headers=headers).status_code == 200
    assert ("is_pupil" in browser.session) is not by_player_id


def test_the_next_at_a_shared_computer_cannot_be_the_last(school_class):
    browser = join(school_class, "Ann")
    page = browser.get("/sort/").text
    assert "You are </span><strong>Ann</strong>" in page
    assert "data-sign-out" in page  # Unsent answers are asked about first.
    browser.post("/sign-out/")
    assert who(join(school_class, "Ann", browser)) is None


def test_a_pupil_left_signed_in_gives_way(school_class):
    browser = join(school_class, "Ben", join(school_class, "Ann"))
    assert who(browser) == "Ben"
    assert who(use_card(place_of("Ann").card, browser)) == "Ann"


def test_a_shared_device_forgets_when_it_closes(school_class, sam):
    def lasts(browser):
        return bool(browser.cookies["sessionid"]["max-age"])

    assert not lasts(join(school_class, "Ann", shared="on"))
    assert not lasts(use_card(sam.card, shared="on"))
    assert lasts(use_card(sam.card))


@pytest.mark.parametrize("afresh", ["", "on"])
def test_a_guest_brings_their_progress_unless_told(school_class, afresh):
    guest = GuestFactory()
    join(school_class, "Gus", browser_of(guest), afresh=afresh)
    assert (place_of("Gus").player == guest) != bool(afresh)
    assert who(use_card(place_of("Gus").card)) == "Gus"


def test_a_pupil_belongs_to_one_class(sam):
    other, browser = SchoolClassFactory(), use_card(sam.card)
    body = {"code": other.join_code, "name": "Sam"}
    assert browser.post(JOIN, body).status_code == 409
    join(other, "Sam", browser)
    assert other.memberships.get().player != sam.player


def test_an_account_joins_once_and_gets_no_card(school_class, stranger):
    body = {"code": school_class.join_code, "name": "Zoe"}
    answers = [stranger.post(JOIN, body).json() for _ in range(2)]
    assert answers[0] == answers[1]
    assert (answers[0]["role"], answers[0]["join_code"]) == ("pupil", None)
    assert place_of("Zoe").card_code is None
    assert stranger.get("/api/v1/me").json()["name"].startswith("player")


def test_a_teacher_does_not_join_their_own_class(school_class, signed_in):
    assert "You teach" in join(school_class, "Al", signed_in).answer.text


@pytest.mark.parametrize("name", ["Teacher", "idiot", "\u3164", "x" * 65])
def test_an_unfit_name_stays_off_the_projector(school_class, name):
    assert "name" in join(school_class, name).answer.context["form"].errors


def test_a_pupils_name_is_the_teachers_to_change_and_not_public(sam):
    browser = use_card(sam.card)
    browser.patch("/api/v1/me", {"nickname": "Ann"}, "application/json")
    me = browser.get("/api/v1/me").json()
    assert me["name"] == "Sam"
    assert "Sam" not in me["public_name"]


def test_a_full_class_takes_nobody(school_class, sam, monkeypatch):
    monkeypatch.setattr(pupils, "MOST_PUPILS", 1)
    assert "may have 1 pupils" in join(school_class, "Ann").answer.text


def test_a_closed_code_stops_joining_and_not_cards(school_class, sam):
    codes.close_code(school_class)
    assert "No open class" in join(school_class, "Ann").answer.text
    assert who(use_card(sam.card)) == "Sam"


def test_a_barred_pupils_card_says_so(sam):
    Player.objects.filter(is_pupil=True).update(is_active=False)
    assert "barred" in use_card(sam.card).answer.text


def test_signing_up_ends_the_card_and_its_sessions(school_class, sam, api):
    card = sam.card
    teachers, own = use_card(card), use_card(card)
    own.post("/account/sign-up/", {"username": "sam9", "password": PASSWORD})
    assert (who(own), who(teachers)) == ("sam9", None)
    assert who(use_card(card)) is None
    url = f"/api/v1/classes/{school_class.pk}/pupils/{sam.public_id}"
    assert api.post(f"{url}/reset").json()["code"] == "has_account"
    assert api.get(url).json()["card"] is None
    assert who(own) == "sam9"


def test_a_username_from_the_admin_ends_them_too(school_class, admin_client):
    guests = join(school_class, "Gus", browser_of(GuestFactory()))
    place = place_of("Gus")
    teachers = use_card(place.card)
    fields = {"username": "gus9", "time_zone": "UTC", "is_active": "on"}
    url = f"/admin/players/player/{place.player_id}/change/"
    assert admin_client.post(url, fields).status_code == 302
    assert who(teachers) is who(use_card(place.card)) is None
    assert guests.post("/api/v1/me/player-id").status_code != 201


def test_a_card_gets_no_credential(sam):
    browser = use_card(sam.card)
    for route in ["player-id", "password"]:
        body = {"password": PASSWORD} if route == "password" else {}
        assert browser.post(f"/api/v1/me/{route}", body).status_code == 409


def test_a_guesser_of_cards_stops_only_themselves(sam):
    browser = Client()
    tries = [use_card("B" * 12, browser).answer for _ in range(11)]
    assert [one.status_code for one in tries] == [200] * 10 + [429]
    assert who(use_card(sam.card, browser)) is None
    assert who(use_card(sam.card)) == "Sam"


def test_a_program_that_guesses_meets_its_own_limit(school_class, stranger):
    def guess(key):
        body = {"code": "BBBB-BBBB", "name": "Al"}
        return stranger.post(JOIN, body, headers={"idempotency-key": key})

    statuses = [guess(str(key)).status_code for key in range(11)]
    assert statuses == [400] * 10 + [429]


def test_a_flood_never_locks_out_the_room(
    school_class, sam, signed_in, settings, monkeypatch
):
    settings.WRONG_CODES_PER_MINUTE = 0
    signed_in.get(f"/classes/{school_class.pk}/projector/")
    assert use_card("B" * 12).answer.status_code == 429
    assert join(SchoolClassFactory(), "Al").answer.status_code == 429
    assert who(join(school_class, "Ann")) == "Ann"
    assert who(use_card(sam.card)) == "Sam"
    elsewhere = Client(REMOTE_ADDR="127.0.0.2")
    assert join(school_class, "Al", elsewhere).answer.status_code == 429
    monkeypatch.setattr(rate_limits, "time", lambda: 2e9 + 7201)
    assert join(school_class, "Al").answer.status_code == 429


def test_a_class_sign_up_never_takes_a_pupils_name(
    school_class, sam, settings
):
    settings.SIGN_UP = "class"
    typed = {"code": school_class.join_code, "password": PASSWORD}
    Client().post("/account/sign-up/", typed | {"username": "Sam"})
    assert place_of("Sam 2").player.username == "Sam"
