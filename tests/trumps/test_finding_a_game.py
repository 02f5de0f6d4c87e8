from datetime import timedelta

import pytest
from django.utils import timezone

from tests.factories.matches import LADDER, match_between
from tests.factories.packs import StoredPackFactory
from tests.factories.pictures import PictureFactory
from tests.factories.players import PlayerFactory
from trumps.models.invitations import Invitation
from trumps.rules.shipped import shipped_id, shipped_pack
from trumps.services.matches import invitations, lobby

API = "/api/v1/trumps"
PAGE = "/trumps/matches/open/"
HEROES = str(shipped_id("heroes"))
FORM = {"pack": HEROES, "round_limit": 30, "turn_seconds": 60}


@pytest.fixture
def grace(db):
    return PlayerFactory(username="Grace")


@pytest.fixture
def grace_api(api_for, grace):
    return api_for(grace)


@pytest.fixture
def create(api):
    usual = {"pack": HEROES, "open_seats": 1}
    return lambda **body: api.post(f"{API}/matches", usual | body)


def ids(api, route):
    return [row["id"] for row in api.get(f"{API}/{route}").json()["results"]]


def test_only_a_listed_table_is_shown_and_only_to_others(
    create, api, grace_api, player
):
    create()
    listed = create(listed=True).json()["id"]

    [table] = grace_api.get(f"{API}/tables").json()["results"]
    assert (table["id"], table["players"]) == (listed, [player.name])
    assert ids(api, "tables") == []


def test_a_table_leaves_the_list_at_the_deal(create, grace_api, stranger):
    made = create(listed=True).json()
    joined = grace_api.post(f"{API}/matches/{made['id']}/join").json()

    assert (joined["status"], joined["join_code"]) == ("playing", None)
    assert ids(stranger, "tables") == []
    assert not Invitation.objects.exists()


@pytest.mark.parametrize(("seconds", "minutes"), [(15, 30), (300, 150)])
def test_a_table_is_listed_for_thirty_picks_or_minutes(
    create, grace_api, seconds, minutes
):
    create(listed=True, turn_seconds=seconds)
    row = Invitation.objects.get()
    lasts = (row.listed_until - row.created) / timedelta(minutes=1)
    assert round(lasts) == minutes

    Invitation.objects.update(listed_until=timezone.now())
    assert ids(grace_api, "tables") == []


def test_an_own_pack_is_not_listed_to_strangers(create, player, api):
    pack = StoredPackFactory(player=player, contents=LADDER)

    assert list(create(pack=pack.pk, listed=True).json()["errors"]) == ["pack"]
    assert ids(api, "matches") == []


def test_nor_is_a_shipped_pack_with_family_photos_on_it(create, player):
    heroes = shipped_pack("heroes").with_pictures({0: PictureFactory().pk})
    pack = StoredPackFactory(player=player, contents=heroes)

    assert list(create(pack=pack.pk, listed=True).json()["errors"]) == ["pack"]


@pytest.mark.parametrize("asked", [{"listed": True}, {"challenge": "grace"}])
def test_nobody_is_asked_to_a_full_table(create, grace, asked):
    refused = create(open_seats=0, bots=["easy"], **asked)

    assert list(refused.json()["errors"]) == ["open_seats"]


def test_a_code_finds_its_table_however_it_is_typed(create, grace_api):
    made = create().json()
    typed = f"{made['join_code'][:3]} {made['join_code'][3:]}".lower()

    assert grace_api.get(f"{API}/tables/{typed}").json()["id"] == made["id"]


def test_guessing_codes_is_limited(api, settings, monkeypatch):
    monkeypatch.setattr("cardsite.players.rate_limits.time", lambda: 0)
    settings.WRONG_CODES_PER_BROWSER = 2
    answers = [api.get(f"{API}/tables/BBBBBB").json() for _ in range(3)]

    codes = [answer["code"] for answer in answers]
    assert codes == ["wrong_code", "wrong_code", "too_many"]


def test_a_code_in_use_is_not_given_again(create, monkeypatch):
    codes = iter(["BBBBBB", "BBBBBB", "CCCCCC"])
    monkeypatch.setattr(invitations, "random_signs", lambda _: next(codes))

    given = [create().json()["join_code"] for _ in range(2)]
    assert given == ["BBBBBB", "CCCCCC"]


def test_a_challenge_reaches_only_its_player(create, grace_api, stranger):
    made = create(challenge=" GRACE ").json()["id"]

    assert ids(grace_api, "challenges") == [made]
    assert ids(stranger, "challenges") == ids(stranger, "tables") == []
    assert stranger.delete(f"{API}/challenges/{made}").status_code == 404


def test_the_challenger_learns_of_a_refusal(create, api, grace_api, signed_in):
    made = create(challenge="grace")
    path = f"/matches/{made.json()['id']}"
    grace_api.delete(f"{API}/challenges/{made.json()['id']}")

    seen = api.get(API + path, headers={"If-None-Match": made["ETag"]})
    assert seen.json()["challenge"] == {"name": "Grace", "declined": True}
    assert "Grace has declined" in signed_in.get(f"/trumps{path}/").text
    assert ids(grace_api, "challenges") == []


def test_one_player_is_challenged_once_at_a_time(create, grace):
    create(challenge="grace")

    assert create(challenge="grace").status_code == 409


def test_a_guest_can_be_challenged_once_you_have_met(create, player):
    guest = PlayerFactory(username=None, username_key=None, nickname="Sam")
    assert create(challenge="sam").status_code == 400

    match_between(player, guest)
    assert create(challenge="sam").status_code == 201
    assert guest.challenges.count() == 1


def test_a_hidden_name_finds_nobody(create, grace, settings):
    settings.PUBLIC_NAMES = "generated"

    assert "No account" in create(challenge="grace").json()["detail"]


def test_you_cannot_challenge_yourself(create, player):
    assert "your own" in create(challenge=player.name).json()["detail"]


def test_a_visitor_joins_an_open_table_from_the_page(signed_in, grace, player):
    table = signed_in.post(PAGE, FORM, follow=True)
    invitation = Invitation.objects.get()
    assert invitation.code in table.text
    assert "qr-code" in table.text

    signed_in.logout()
    assert player.name in signed_in.get(PAGE).text
    found = signed_in.post(PAGE, {"code": invitation.code.lower()})
    assert found.url == f"/trumps/matches/{invitation.pk}/join/"


def test_a_wrong_code_blames_only_its_own_box(client, db):
    page = client.post(PAGE, {"code": "BBBBBB"})

    assert "No table is waiting" in page.text
    assert not page.context["form"].errors


def test_a_challenge_shows_at_home_until_it_is_declined(
    signed_in, player, grace
):
    made = lobby.create(grace, LADDER, open_seats=1, challenge=player.name)
    assert "1 challenge" in signed_in.get("/").text

    signed_in.post(f"/trumps/matches/{made}/decline")
    assert "1 challenge" not in signed_in.get("/").text


def test_the_list_is_sent_again_only_when_it_changes(client, create):
    asking = {"Page-Stamp": client.get(PAGE).context["stamp"]}
    assert client.get(PAGE, headers=asking).status_code == 204

    create(listed=True)
    assert client.get(PAGE, headers=asking).status_code == 200


def test_an_open_table_starts_on_a_pack_that_can_be_listed(signed_in, player):
    StoredPackFactory(player=player)
    packs = signed_in.get(PAGE).context["form"].fields["pack"].choices
    assert str(packs[0][0]) == HEROES


def test_an_invitation_names_a_host_who_is_a_guest(client, grace):
    sent = FORM | {"seat_2": "friend", "nickname": "Mia"}
    table = client.post("/trumps/matches/", sent).url
    client.force_login(grace)
    assert "At the table: Mia." in client.get(f"{table}join/").text
