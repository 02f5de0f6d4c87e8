import pytest

from cardsite.players.models import Player
from tests.factories.players import PASSWORD, PlayerFactory

CURRENT = {"current_password": PASSWORD}


def test_the_time_zone_changes_without_a_password(api):
    answer = api.patch("/api/v1/me", {"time_zone": "Asia/Tokyo"}).json()
    assert answer["time_zone"] == "Asia/Tokyo"
    refused = api.patch("/api/v1/me", {"time_zone": "Mars"}).json()
    assert list(refused["errors"]) == ["time_zone"]


@pytest.mark.parametrize(
    ("method", "path", "body"),
    [
        ("patch", "me", {"email": "new@example.com"}),
        ("post", "me/password", {"password": "two of clubs"}),
        ("post", "me/player-id", {}),
        ("post", "me/deletion", {}),
    ],
)
def test_a_player_id_alone_cannot_take_over_an_account(
    api, method, path, body
):
    call = getattr(api, method)
    assert call(f"/api/v1/{path}", body).json()["code"] == "wrong_password"
    assert call(f"/api/v1/{path}", body | CURRENT).status_code < 300


def test_guessing_the_password_through_the_api_is_limited(api):
    for _ in range(10):
        api.post("/api/v1/me/deletion", {"current_password": "wrong"})
    assert api.post("/api/v1/me/deletion", CURRENT).status_code == 429
    assert Player.objects.exists()


def test_a_first_password_needs_only_the_player_id(api_for):
    api = api_for(PlayerFactory(password=None))
    api.post("/api/v1/me/password", {"password": PASSWORD})
    assert api.get("/api/v1/me").json()["has_password"]


def test_a_replaced_player_id_stops_working(api, anonymous):
    new = api.post("/api/v1/me/player-id", CURRENT).json()["player_id"]
    assert api.get("/api/v1/me").status_code == 401
    assert anonymous.get("/cards", HTTP_PLAYERID=new).status_code == 200


def test_a_player_id_cannot_give_staff_their_first_password(api_for):
    api = api_for(PlayerFactory(password=None, is_staff=True))
    response = api.post("/api/v1/me/password", {"password": PASSWORD})
    assert response.status_code == 403
