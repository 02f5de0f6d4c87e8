"""What a teacher does with a class, and what nobody else can."""

import re
from datetime import timedelta

import pytest
from django.test import Client
from django.utils import timezone

from cardsite.classes.models.roster import Membership, SchoolClass
from cardsite.classes.services import classes
from cardsite.classes.urls import roster
from cardsite.players.models import IdempotencyKey, Player
from cardsite.site.services.deletion import delete_players
from cardsite.site.services.pruning import prune
from tests.classes.classroom import browser_of, join, use_card, who
from tests.factories.classes import MembershipFactory, SchoolClassFactory
from tests.factories.guess import GuessFactory
from tests.factories.players import PASSWORD, GuestFactory, PlayerFactory
from tests.site.world import filled, routes

pytestmark = pytest.mark.django_db

ROUTES = [
    *routes(roster.urlpatterns),
    *routes(roster.api_urlpatterns, "/api/v1/"),
]
OPEN_TO_PUPILS = {
    "/classes/<uuid:class_id>/",
    "/api/v1/classes/<uuid:class_id>",
}
BODIES = [{}, {"name": "X"}, {"text": "X"}, {"username": "X"}, {"sure": "on"}]


@pytest.fixture
def school_class(player):
    return SchoolClassFactory(teacher=player)


@pytest.fixture
def sam(school_class):
    """A pupil who has played."""
    place = MembershipFactory(school_class=school_class, name="Sam")
    GuessFactory(player=place.player)
    return place


@pytest.fixture
def zoe(school_class):
    """An account in the class, who has played."""
    account = PlayerFactory(username="zoe9")
    GuessFactory(player=account)
    return MembershipFactory(
        school_class=school_class, name="Zoe", player=account
    )


@pytest.fixture
def url(school_class):
    return f"/api/v1/classes/{school_class.pk}"


def names(api, url):
    return [row["name"] for row in api.get(f"{url}/pupils").json()["results"]]


def test_an_account_makes_a_class(api):
    made = api.post("/api/v1/classes", {"name": " 8C "})
    assert made.status_code == 201
    assert re.fullmatch(r"\w{4}-\w{4}", made.json()["join_code"])
    assert api.get("/api/v1/classes").json()["results"] == [made.json()]


def test_a_guest_or_a_pupil_does_not(sam):
    for browser in [browser_of(GuestFactory()), use_card(sam.card)]:
        refused = browser.post("/api/v1/classes", {"name": "8C"})
        assert refused.status_code == 403
        browser.post("/classes/", {"name": "8C"})
    assert SchoolClass.objects.count() == 1


def test_a_teacher_has_only_so_many(api, school_class, monkeypatch):
    monkeypatch.setattr(classes, "MOST_CLASSES", 1)
    refused = api.post("/api/v1/classes", {"name": "8C"})
    assert refused.json()["code"] == "too_many_classes"


def test_a_code_is_closed_and_renewed(api, url, school_class):
    assert api.post(f"{url}/code/close").json()["is_open"] is False
    code = api.post(f"{url}/code/renew").json()["join_code"]
    assert who(join(school_class, "Ann")) is None
    assert who(join(school_class, "Ann", code=code)) == "Ann"


def test_a_list_may_be_pasted_again(api, url, sam):
    body = {"text": "Year 7\nSam\nann\nSam"}
    first, again = (api.post(f"{url}/pupils", body).json() for _ in range(2))
    assert [pupil["name"] for pupil in first["added"]] == ["ann", "Sam 2"]
    assert (first["present"], first["skipped"]) == (["Sam"], ["Year 7"])
    assert again["added"] == []
    assert names(api, url) == ["ann", "Sam", "Sam 2"]
    card = api.get(f"{url}/pupils").json()["results"][0]["card"]
    assert who(use_card(card)) == "ann"


def test_a_bad_name_adds_nobody(api, url):
    refused = api.post(f"{url}/pupils", {"text": "Ann\n" + "x" * 65})
    assert "xxx" in refused.json()["errors"]["text"][0]
    assert names(api, url) == []


def test_the_page_asks_about_an_unclear_line(signed_in, school_class):
    page, text = f"/classes/{school_class.pk}/pupils/", "Lee, Ann\nNg, Ben"
    asked = signed_in.post(page, {"text": text}).text
    assert re.search(r'value="last_first"[^>]*>\s*“Ann Lee”', asked)
    body = {"text": text, "layout": "last_first"}
    assert "\nAnn Lee\nBen Ng</textarea>" in signed_in.post(page, body).text


def test_a_tidied_list_is_checked_before_it_is_added(signed_in, school_class):
    page = f"/classes/{school_class.pk}/pupils/"
    shown = signed_in.post(page, {"text": "Year 7\nOwls\n\nAnn\nBen"}).text
    assert "\nOwls\nAnn\nBen</textarea>" in shown
    assert "Left out: Year 7." in shown
    assert not school_class.memberships.exists()
    answer = signed_in.post(page, {"text": "Ann \r\nBen\r\n"}, follow=True)
    assert "2 pupils are added." in answer.text


def test_a_list_counts_as_that_many_new_players(api, url, settings):
    settings.NEW_PLAYERS_PER_HOUR = 2
    assert api.post(f"{url}/pupils", {"text": "A\nB\nC"}).status_code == 429
    assert api.post(f"{url}/pupils", {"text": "A\nB"}).status_code == 201


def test_only_staff_paste_a_list_on_a_closed_site(api, url, settings):
    settings.SIGN_UP = "closed"
    assert api.post(f"{url}/pupils", {"text": "Ann"}).status_code == 403
    Player.objects.update(is_staff=True)
    assert api.post(f"{url}/pupils", {"text": "Ann"}).status_code == 201


def test_no_card_is_stored_for_a_replay_or_exported(api, url, sam):
    api.post(f"{url}/pupils", {"text": "Al"}, headers={"idempotency-key": "1"})
    reset = f"{url}/pupils/{sam.public_id}/reset"
    api.post(reset, headers={"idempotency-key": "2"})
    kept = str(list(IdempotencyKey.objects.values()))
    exported = api.get("/api/v1/me/export").text
    assert '"Al"' in kept
    assert '"Al"' in exported
    for place in Membership.objects.all():
        assert place.card not in kept + exported


def test_the_admin_is_shown_no_card(admin_client, sam):
    page = admin_client.get(f"/admin/classes/membership/{sam.pk}/change/")
    assert "Sam" in page.text
    assert sam.card not in page.text


def test_renaming_reaches_a_pupil_and_not_an_account(api, url, sam, zoe):
    def rename(place, name):
        return api.patch(f"{url}/pupils/{place.public_id}", {"name": name})

    assert rename(sam, "ZOE").json()["code"] == "name_taken"
    rename(sam, "SAM")
    rename(zoe, "Zoë")
    assert names(api, url) == ["SAM", "Zoë"]
    assert who(use_card(sam.card)) == "SAM"
    assert who(browser_of(zoe.player)) == "zoe9"


def test_a_reset_signs_out_and_keeps_the_work(api, url, sam):
    browser, pupil = use_card(sam.card), f"{url}/pupils/{sam.public_id}"
    api.post(f"{pupil}/reset")
    assert who(browser) is who(use_card(sam.card)) is None
    again = use_card(api.get(pupil).json()["card"])
    assert len(again.get("/api/v1/rounds").json()["results"]) == 1


def test_the_cards_page_has_each_pupils_card(signed_in, sam, zoe):
    page = signed_in.get(f"/classes/{sam.school_class_id}/pupils/cards/")
    assert page.text.count('class="qr-code"') == 1
    assert sam.card in page.text
    assert "no card: Zoe" in page.text
    assert "no-store" in page["Cache-Control"]


@pytest.mark.parametrize("way", ["remove", "delete", "last teacher", "admin"])
def test_pupils_are_erased_and_accounts_stay(
    api, url, admin_client, sam, zoe, way
):
    browser, other = use_card(sam.card), MembershipFactory()
    if way == "remove":
        for place in (sam, zoe):
            api.delete(f"{url}/pupils/{place.public_id}")
    elif way == "delete":
        api.delete(url)
    elif way == "last teacher":
        api.post("/api/v1/me/deletion", {"current_password": PASSWORD})
    else:
        page = f"/admin/classes/schoolclass/{sam.school_class_id}/delete/"
        admin_client.post(page, {"post": "yes"})
    assert Membership.objects.get() == other
    assert Player.objects.get(is_pupil=True) == other.player
    assert (
        len(browser_of(zoe.player).get("/api/v1/rounds").json()["results"])
        == 1
    )
    assert who(browser) is None


def test_a_second_teacher_keeps_the_class(api, api_for, url, player, sam):
    second = PlayerFactory(username="Ms Ng")
    leave = f"{url}/teachers/{player.pk}"
    assert api.delete(leave).json()["code"] == "last_teacher"
    assert (
        api.post(f"{url}/teachers", {"username": "ms ng"}).status_code == 201
    )
    assert api.delete(leave).status_code == 204
    assert api.get(url).status_code == 404
    api_for(second).post(f"{url}/teachers", {"username": player.username})
    api.post("/api/v1/me/deletion", {"current_password": PASSWORD})
    assert names(api_for(second), url) == ["Sam"]


def test_two_teachers_deleted_together_take_the_class(school_class, sam):
    school_class.teachers.add(PlayerFactory())
    unowned = SchoolClass.objects.create(name="From the admin")
    delete_players(Player.objects.exclude(username=None))
    assert SchoolClass.objects.get() == unowned
    assert not Player.objects.exists()


@pytest.mark.parametrize("username", ["zoe9", "Sam", "nobody"])
def test_a_teacher_is_an_account_outside_the_class(
    api, url, sam, zoe, username
):
    refused = api.post(f"{url}/teachers", {"username": username})
    assert list(refused.json()["errors"]) == ["username"]


def test_the_last_teacher_is_warned(signed_in, school_class):
    assert ">7B</a>." in signed_in.get("/account/delete/").text
    school_class.teachers.add(PlayerFactory())
    assert ">7B<" not in signed_in.get("/account/delete/").text


def test_an_idle_pupil_is_not_pruned(sam):
    Player.objects.update(last_seen=timezone.now() - timedelta(days=800))
    assert prune()["idle guests"] == 0


def everything():
    models = [SchoolClass, SchoolClass.teachers.through, Membership]
    players = Player.objects.values("pk", "nickname", "password")
    return [
        list(players.order_by("pk")),
        *(list(m.objects.order_by("pk").values()) for m in models),
    ]


@pytest.mark.parametrize(
    "visitor", ["nobody", "stranger", "pupil", "account in it", "teacher"]
)
def test_only_its_teachers_reach_a_class(player, sam, zoe, visitor):
    other = SchoolClassFactory()
    browser = {
        "nobody": Client,
        "stranger": lambda: browser_of(PlayerFactory()),
        "pupil": lambda: use_card(sam.card),
        "account in it": lambda: browser_of(zoe.player),
        "teacher": lambda: browser_of(other.teachers.get()),
    }[visitor]()
    ids = {"pupil_id": sam.public_id, "teacher_id": player.pk}
    before = everything()
    for route in (route for route in ROUTES if "class_id" in route):
        url = filled(route, ids | {"class_id": sam.school_class_id})
        statuses = statuses_of(browser, url)
        if visitor in {"pupil", "account in it"} and route in OPEN_TO_PUPILS:
            assert statuses.pop(0) == 200
            assert sam.school_class.join_code not in browser.get(url).text
        assert set(statuses) <= {400, 401, 404, 405}, route
        assert {401, 404} & set(statuses) or route in OPEN_TO_PUPILS, route
        if "pupil_id" in route or "teacher_id" in route:
            by_own_class = filled(route, ids | {"class_id": other.pk})
            assert min(statuses_of(browser, by_own_class)) >= 400, route
    assert everything() == before


def statuses_of(browser, url):
    """A GET's first, then each change's with each body that might suit it."""
    as_json = {"content_type": "application/json"} if "/api/" in url else {}
    answers = [browser.get(url), browser.delete(url)]
    answers += [browser.post(url, body, **as_json) for body in BODIES]
    answers.append(browser.patch(url, {"name": "X"}, "application/json"))
    return [answer.status_code for answer in answers]
