import re
from dataclasses import replace

from django.apps import apps
from django.db import connection
from django.test.utils import CaptureQueriesContext

from cardsite.players.models import Player
from tests.factories.matches import LADDER
from tests.factories.players import PASSWORD, PlayerFactory
from tests.site.world import furnish
from trumps.models.matches import Seat
from trumps.services.matches import history, lobby, moves


def test_the_download_has_a_players_own_data_and_no_one_elses(api, world):
    others = furnish(PlayerFactory())
    text = api.get("/api/v1/me/export").text
    for name in world.keys() - {"code", "index", "number"}:
        assert str(world[name]) in text, name
        assert str(others[name]) not in text, name


def test_the_download_has_no_credential_or_face_down_card(api, world, player):
    text = api.get("/api/v1/me/export").text
    assert player.password not in text
    assert player.player_id_hash not in text
    # The last card of the round in progress. A photo's base64 may spell it.
    assert not re.search('[" ]5D[" ]', text)


def test_a_deleted_players_seat_stays_without_the_name(
    api, world, api_for, player
):
    api.post("/api/v1/me/deletion", {"current_password": PASSWORD})
    friend = Player.objects.get(matchrecord__isnull=False)
    match = api_for(friend).get(f"/api/v1/trumps/matches/{world['match_id']}")
    seats = Seat.objects.filter(match=world["match_id"])
    assert seats.count() == len(match.json()["seats"]) == 2
    assert f'"{player.name}"' not in match.text


def test_nothing_is_left_once_every_player_is_deleted(world, api_for):
    for player in Player.objects.exclude(is_pupil=True):
        body = {"current_password": PASSWORD}
        api_for(player).post("/api/v1/me/deletion", body)
    rooms = map(apps.get_app_config, ["game", "poker", "trumps"])
    left = {
        m.__name__ for r in rooms for m in r.get_models() if m.objects.exists()
    }
    # Shipped packs, and the ranges in links, are nobody's.
    assert left == {"StoredPack", "LinkedRange"}


def test_the_download_has_the_nickname(api_for, db):
    download = api_for(PlayerFactory(nickname="Otter")).get(
        "/api/v1/me/export"
    )
    assert download.json()["account"]["nickname"] == "Otter"


def test_the_download_needs_no_more_queries_for_more_rows(api, world, player):
    def queries():
        with CaptureQueriesContext(connection) as captured:
            api.get("/api/v1/me/export")
        return len(captured)

    queries()  # The day's first call notes the visit.
    few = queries()
    for name in "ABC":
        furnish(player)
        lobby.create(player, replace(LADDER, name=name), ["easy"])
    assert queries() == few


def test_the_download_names_each_matchs_own_cards(api, player, monkeypatch):
    monkeypatch.setattr(history, "BATCH", 2)
    for name in "ABACA":
        cards = tuple(replace(card, name=name) for card in LADDER.cards)
        match_id = lobby.create(player, replace(LADDER, cards=cards), ["easy"])
        moves.play_move(player, match_id, "Wheels", 1)
    matches = api.get("/api/v1/me/export").json()["matches"]["matches"]
    assert [match["rounds"][0]["card"] for match in matches] == list("ABACA")
