from datetime import timedelta

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from django.db import connection
from django.utils import timezone

from cardsite.players.models import IdempotencyKey
from tests.factories.battles import deck_with
from tests.factories.players import PASSWORD
from trumps.api.matches.examples import NEW_MATCH
from trumps.services.packs import imports

KEY = {"Idempotency-Key": "one"}
PURCHASES = "/api/v1/trumps/purchases"
MATCHES = "/api/v1/trumps/matches"
PACKS = "/api/v1/trumps/packs"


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
    IdempotencyKey.objects.update(created=timezone.now() - timedelta(hours=24))
    assert api.post("/buy-card", headers=KEY).json() != first.json()


def test_the_change_is_undone_if_its_key_cannot_be_kept(api, monkeypatch):
    def save(self, update_fields=None, **options):
        assert not update_fields, "the disk gave way"
        original(self, **options)

    original = IdempotencyKey.save
    deck = api.get("/cards").json()
    monkeypatch.setattr(IdempotencyKey, "save", save)
    with pytest.raises(AssertionError, match="gave way"):
        api.post("/buy-card", headers=KEY)
    assert api.get("/cards").json() == deck


def test_a_credential_is_never_kept(api):
    body = {"current_password": PASSWORD}
    assert (
        api.post("/api/v1/me/player-id", body, headers=KEY).status_code == 201
    )
    assert not IdempotencyKey.objects.exists()


@pytest.mark.parametrize("key", ["", "k" * 256, "é"])
def test_an_unfit_key_is_refused(api, key):
    response = api.post(PURCHASES, headers={"Idempotency-Key": key})
    assert response.json()["code"] == "invalid_key"


def upload_pack(api, mass):
    file = SimpleUploadedFile("a.csv", b"Name,Mass\nOwl,2\nAnt,%d" % mass)
    return api.post(PACKS, {"file": file}, "multipart", headers=KEY)


def test_a_file_counts_as_part_of_the_request(api):
    assert upload_pack(api, 1).status_code == 201
    assert upload_pack(api, 1)["Idempotent-Replayed"] == "true"
    assert upload_pack(api, 3).json()["code"] == "key_reused"


def test_a_file_is_read_before_the_transaction_of_its_key(api, monkeypatch):
    def read_table(*source):
        depths.append(len(connection.atomic_blocks))
        return original(*source)

    original, depths = imports.read_table, []
    monkeypatch.setattr(imports, "read_table", read_table)
    upload_pack(api, 1)
    assert depths == [len(connection.atomic_blocks)]


def test_a_replay_keeps_the_headers_of_the_first_answer(api):
    first, again = (api.post(MATCHES, NEW_MATCH, headers=KEY) for _ in "12")
    assert first["ETag"]
    replayed = {"Idempotent-Replayed": "true"}
    assert dict(again.headers) == dict(first.headers) | replayed


def test_a_key_that_was_stored_without_headers_replays(api):
    first = api.post(PURCHASES, headers=KEY)
    IdempotencyKey.objects.update(headers=None)
    assert api.post(PURCHASES, headers=KEY).json() == first.json()
