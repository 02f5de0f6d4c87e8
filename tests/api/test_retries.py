from datetime import timedelta

import pytest
from django.utils import timezone

from cardsite.players.models import RetryKey
from tests.factories.battles import deck_with
from tests.factories.players import PASSWORD

KEY = {"Idempotency-Key": "one"}
PURCHASES = "/api/v1/trumps/purchases"


@pytest.mark.parametrize(
    ("method", "path"),
    [("get", "/buy-card"), ("post", "/buy-card"), ("post", PURCHASES)],
)
def test_the_same_key_returns_the_first_answer(api, method, path):
    first, again = (getattr(api, method)(path, headers=KEY) for _ in "12")
    assert again.content == first.content
    assert again.status_code == first.status_code
    assert again["Idempotent-Replayed"] == "true"
    assert len(api.get("/cards").json()) == 8


def test_the_same_key_with_another_request_is_refused(api):
    api.post("/battle", {"field": "size"}, headers=KEY)
    classic = api.post("/battle", {"field": "skill"}, headers=KEY)
    assert (classic.status_code, classic.json()["errorCode"]) == (409, 14)
    assert api.post(PURCHASES, headers=KEY).json()["code"] == "key_reused"


def test_keys_are_per_player(api, stranger):
    mine, theirs = (p.post("/buy-card", headers=KEY) for p in (api, stranger))
    assert mine.json() != theirs.json()


def test_a_refusal_does_not_use_up_the_key(api, player):
    deck_with(player, 0)
    move = {"field": "size"}
    assert api.post("/battle", move, headers=KEY).status_code == 400
    api.post("/buy-card")
    assert api.post("/battle", move, headers=KEY).status_code == 200


def test_a_key_is_forgotten_after_24_hours(api):
    first = api.post("/buy-card", headers=KEY)
    RetryKey.objects.update(created=timezone.now() - timedelta(hours=24))
    assert api.post("/buy-card", headers=KEY).json() != first.json()


def test_the_change_is_undone_if_its_key_cannot_be_kept(api, monkeypatch):
    def save(self, update_fields=None, **options):
        assert not update_fields, "the disk gave way"
        original(self, **options)

    original = RetryKey.save
    deck = api.get("/cards").json()
    monkeypatch.setattr(RetryKey, "save", save)
    with pytest.raises(AssertionError, match="gave way"):
        api.post("/buy-card", headers=KEY)
    assert api.get("/cards").json() == deck


def test_a_credential_is_never_kept(api):
    body = {"current_password": PASSWORD}
    assert (
        api.post("/api/v1/me/player-id", body, headers=KEY).status_code == 201
    )
    assert not RetryKey.objects.exists()


@pytest.mark.parametrize("key", ["", "k" * 256, "é"])
def test_an_unfit_key_is_refused(api, key):
    response = api.post(PURCHASES, headers={"Idempotency-Key": key})
    assert response.json()["code"] == "invalid_key"
