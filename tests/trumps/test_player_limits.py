from django.urls import reverse

from tests.factories.matches import LADDER
from tests.factories.packs import PackDraftFactory, StoredPackFactory
from tests.factories.players import PlayerFactory
from trumps.models.matches import Match
from trumps.services.matches import lobby

MATCHES = "/api/v1/trumps/matches"
PACKS = "/api/v1/trumps/packs"
CELLS = "Name,Speed\nHare,70\nSloth,1"


def test_only_unfinished_matches_count(api, player, settings):
    settings.MATCHES_PER_PLAYER = 1
    body = {"pack": StoredPackFactory(player=player).pk, "bots": ["easy"]}
    first = api.post(MATCHES, body).json()["id"]
    refused = api.post(MATCHES, body)
    assert refused.status_code == 409
    assert refused.json()["code"] == "too_many_matches"
    assert Match.objects.count() == 1
    api.post(f"{MATCHES}/{first}/resign")
    assert api.post(MATCHES, body).status_code == 201


def test_one_past_the_limit_plays_on_but_joins_no_more(api, player, settings):
    own = [lobby.create(player, LADDER, ["easy"]) for _ in range(3)]
    other = lobby.create(PlayerFactory(), LADDER, open_seats=1)
    settings.MATCHES_PER_PLAYER = 2
    assert api.post(f"{MATCHES}/{other}/join").status_code == 409
    assert api.post(f"{MATCHES}/{own[2]}/join").status_code == 200
    move = {"stat": "Wheels", "round": 1}
    assert api.post(f"{MATCHES}/{own[2]}/moves", move).json()["round"] == 2


def test_one_past_the_limit_edits_packs_but_adds_none(api, player, settings):
    settings.PACKS_PER_PLAYER = 1
    pack, _ = StoredPackFactory.create_batch(2, player=player)
    assert api.post(PACKS, {"text": CELLS}).json()["code"] == "too_many_packs"
    assert api.patch(f"{PACKS}/{pack.pk}", {"name": "New"}).status_code == 200
    assert player.packs.count() == 2


def test_an_upload_that_cannot_be_saved_is_kept(signed_in, player, settings):
    settings.PACKS_PER_PLAYER = 2
    StoredPackFactory.create_batch(2, player=player)
    preview = signed_in.post(reverse("packs:upload"), {"text": CELLS}).url
    fields = {"name": "Zoo", "header_row": 1, "layout": "1 False", "save": ""}
    fields |= {"name_column": "column A", "stat:column B": "on"}
    assert "You may keep 2 packs" in signed_in.post(preview, fields).text
    assert player.pack_drafts.count() == 1


def test_unsaved_uploads_have_a_limit(signed_in, player, settings):
    settings.DRAFTS_PER_PLAYER = 2
    PackDraftFactory.create_batch(2, player=player)
    page = signed_in.post(reverse("packs:upload"), {"text": CELLS})
    assert "2 unsaved uploads" in page.text
    assert player.pack_drafts.count() == 2
