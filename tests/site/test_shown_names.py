"""What others see of a name, wherever players meet."""

import pytest

from cardsite.players.models import Player
from tests.factories.players import PASSWORD, GuestFactory, PlayerFactory
from tests.site.world import filled, routes
from trumps.models.packs import StoredPack
from trumps.services.matches import lobby

pytestmark = pytest.mark.django_db

DETAILS = {"birthdate": "1990-01-01", "email": "z@example.com"}


@pytest.fixture
def waiting(player):
    pack = StoredPack.objects.filter(player=None).first().pack
    return lobby.create(player, pack, open_seats=2)


@pytest.mark.parametrize(
    ("name", "mode"), [("Wanker", "chosen"), ("Dickens", "generated")]
)
def test_others_see_only_the_nickname(
    client, settings, world, waiting, player, name, mode
):
    settings.PUBLIC_NAMES = mode
    player.set_username(name)
    player.save()
    client.force_login(
        Player.objects.exclude(pk=player.pk).get(seat__match=world["match_id"])
    )
    urls = {
        filled(route, ids)
        for ids in (world, world | {"match_id": waiting})
        for route in routes()
        if "trumps" in route or route.startswith("/api/v1/me")
    }
    seen = {
        url: client.get(url, follow=True).getvalue().decode(errors="replace")
        for url in urls
    }
    assert [url for url in seen if name in seen[url]] == []
    for url in [
        "/trumps/leaderboard/",
        "/api/v1/trumps/leaderboard",
        f"/trumps/matches/{world['match_id']}/",
        f"/api/v1/trumps/matches/{world['match_id']}",
        f"/trumps/matches/{waiting}/join/",
    ]:
        assert player.public_name in seen[url], url


def test_register_accepts_a_name_that_others_will_not_see(client):
    made = client.post("/register", DETAILS | {"username": "Hard bot 2"})
    client.post(
        "/account/sign-in/player-id/", {"player_id": made.json()["playerID"]}
    )
    shown = Player.objects.get().public_name
    assert "bot" not in shown
    assert client.get("/api/v1/me").json()["public_name"] == shown
    assert f"see you as <strong>{shown}" in client.get("/account/").text


def test_forms_refuse_such_a_name(client, waiting):
    client.post("/trumps/start/")
    typed = DETAILS | {
        "username": "admin",
        "nickname": "admin",
        "password": PASSWORD,
    }
    for url in [
        "/account/",
        "/account/sign-up/",
        f"/trumps/matches/{waiting}/join/",
    ]:
        assert "taken for the site’s staff" in client.post(url, typed).text


def test_names_that_need_no_stand_in(settings):
    assert (
        PlayerFactory(username="admin", is_staff=True).public_name == "admin"
    )
    settings.PUBLIC_NAMES = "generated"
    assert GuestFactory(nickname="Sly Owl").public_name == "Sly Owl"
