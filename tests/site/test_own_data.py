from django.apps import apps

from cardsite.players.models import Player
from tests.factories.players import PASSWORD, PlayerFactory
from tests.site.world import furnish
from trumps.models.matches import Seat


def test_the_download_has_a_players_own_data_and_no_one_elses(api, world):
    others = furnish(PlayerFactory())
    text = api.get("/api/v1/me/export").text
    for name in world.keys() - {"number"}:
        assert str(world[name]) in text, name
        assert str(others[name]) not in text, name


def test_the_download_has_no_credential_or_face_down_card(api, world, player):
    text = api.get("/api/v1/me/export").text
    assert player.password not in text
    assert player.player_id_hash not in text
    assert "5D" not in text  # The last card of the round in progress.


def test_a_deleted_players_seat_stays_without_the_name(
    api, world, api_for, player
):
    api.post("/api/v1/me/deletion", {"current_password": PASSWORD})
    friend = Player.objects.get(matchrecord__isnull=False)
    match = api_for(friend).get(f"/api/v1/trumps/matches/{world['match_id']}")
    assert Seat.objects.count() == len(match.json()["seats"]) == 2
    assert f'"{player.name}"' not in match.text


def test_nothing_is_left_once_every_player_is_deleted(world, api_for):
    for player in Player.objects.all():
        body = {"current_password": PASSWORD}
        api_for(player).post("/api/v1/me/deletion", body)
    rooms = map(apps.get_app_config, ["game", "poker", "trumps"])
    left = {
        m.__name__ for r in rooms for m in r.get_models() if m.objects.exists()
    }
    assert left == {"StoredPack"}  # The ones that ship with the site.
