import pytest

from cardsite.players import rate_limits
from cardsite.players.rate_limits import client_address


@pytest.fixture(autouse=True)
def clock(monkeypatch):
    def set_time(seconds):
        monkeypatch.setattr(rate_limits, "time", lambda: seconds)

    set_time(600)
    return set_time


def register(client, name, address="127.0.0.1"):
    details = {"username": name, "birthdate": "1990-01-01", "email": "a@b.org"}
    return client.post("/register", details, REMOTE_ADDR=address)


def test_new_players_are_limited_by_address_and_hour(
    anonymous, settings, clock
):
    settings.NEW_PLAYERS_PER_HOUR = 1
    assert register(anonymous, "a").status_code == 200
    refused = register(anonymous, "b")
    assert (refused.status_code, refused.json()["errorCode"]) == (429, 12)
    assert refused["Retry-After"] == "3000"
    assert register(anonymous, "c", "127.0.0.2").status_code == 200
    clock(3600)
    assert register(anonymous, "d").status_code == 200


def test_guests_count_as_new_players(client, db, settings):
    settings.NEW_PLAYERS_PER_HOUR = 0
    assert client.post("/trumps/start/").status_code == 429


@pytest.mark.parametrize(
    ("proxies", "header", "address"),
    [
        (0, "192.0.2.1", "127.0.0.1"),
        (1, "192.0.2.1, 192.0.2.2", "192.0.2.2"),
        (2, "192.0.2.1, 192.0.2.2", "192.0.2.1"),
        (2, "192.0.2.1", "127.0.0.1"),
        (1, "nonsense", "127.0.0.1"),
    ],
)
def test_forwarded_addresses_are_trusted_only_from_declared_proxies(
    rf, settings, proxies, header, address
):
    settings.PROXIES = proxies
    request = rf.get("/", headers={"x-forwarded-for": header})
    assert client_address(request) == address
