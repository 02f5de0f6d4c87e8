from dataclasses import replace

from cardsite.site.services.deletion import delete_player
from cardsite.site.services.pruning import prune
from tests.factories.matches import LADDER, match_between
from tests.factories.packs import as_json
from tests.factories.players import PlayerFactory
from trumps.models.matches import Match
from trumps.models.packs import PackSnapshot, snapshot_pack
from trumps.services.matches import lobby
from trumps.services.packs import library

MATCHES = "/api/v1/trumps/matches"


def test_matches_of_an_unchanged_pack_share_one_snapshot(player):
    for host in [player, player, PlayerFactory()]:
        lobby.create(host, LADDER, ["easy"])
    assert PackSnapshot.objects.count() == 1


def test_a_match_keeps_its_pack_through_an_edit_and_a_deletion(api, player):
    stored = library.create_pack(player, LADDER)
    body = {"pack": stored.pk, "bots": ["easy"]}
    before = api.post(MATCHES, body).json()["id"]
    library.edit_pack(player, stored.pk, lambda pack: pack.with_card(0, None))
    after = api.post(MATCHES, body).json()["id"]
    library.delete_pack(player, stored.pk)
    prune()
    snapshot_pack.cache_clear()
    assert api.get(f"{MATCHES}/{before}/pack").json() == as_json(LADDER)
    assert len(api.get(f"{MATCHES}/{after}/pack").json()["cards"]) == 9


def test_a_snapshot_goes_with_its_last_match(player):
    first, last = (lobby.create(player, LADDER, open_seats=1) for _ in "12")
    lobby.leave(player, first)
    assert PackSnapshot.objects.exists()
    lobby.leave(player, last)
    assert not PackSnapshot.objects.exists()


def test_a_deleted_account_leaves_only_the_packs_that_others_played(player):
    match_between(player, PlayerFactory())
    lobby.create(player, replace(LADDER, name="Private"), ["easy"])
    delete_player(player)
    assert PackSnapshot.objects.get().data["name"] == "Ladder"


def test_pruning_removes_a_snapshot_that_was_left_behind(player):
    lobby.create(player, LADDER, ["easy"])
    Match.objects.all().delete()
    assert prune()["unused pack snapshots"] == 1
    assert not PackSnapshot.objects.exists()
