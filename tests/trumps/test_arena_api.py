import pytest

from tests.factories.packs import StoredPackFactory
from trumps.models.matches import Match, MatchRecord
from trumps.rules.shipped import shipped_id, shipped_pack
from trumps.services.packs import library

ARENA = "/api/v1/trumps/arena"
TERMS = {"pack": str(shipped_id("heroes")), "against": "easy"}
STAT = shipped_pack("heroes").stats[0].name


def games(api, **body):
    return api.post(ARENA, TERMS | body).json()["games"]


def played_out(api, **terms):
    """Every answer about one deal, always picking the first stat."""
    seen = latest = games(api, deals=[3], **terms)
    while tickets := [game["ticket"] for game in latest if game["ticket"]]:
        moves = [{"ticket": ticket, "stat": STAT} for ticket in tickets]
        latest = games(api, moves=moves, **terms)
        seen = seen + latest
    return seen


def test_a_deal_is_played_from_both_seats(api):
    first, second = games(api, deals=[0])
    assert (first["seat"], first["round"], first["piles"]) == (0, 1, [16, 16])
    opening = second["new_rounds"][0]
    assert (opening["picker"], opening["cards"][0]) == (0, first["your_card"])


def test_the_same_seed_gives_the_same_games_to_anyone(api, stranger):
    mine = played_out(api, seed="a")
    assert mine == played_out(stranger, seed="a") != played_out(api, seed="b")
    assert sum(bool(game["outcome"]) for game in mine) == 2


def test_it_stores_nothing(api):
    played_out(api, round_limit=3)
    assert not Match.objects.exists()
    assert not MatchRecord.objects.exists()


@pytest.mark.parametrize("change", [{"seed": "1"}, {"against": "hard"}])
def test_a_ticket_is_good_only_on_its_own_terms(api, change):
    moves = [{"ticket": games(api, deals=[0])[0]["ticket"], "stat": STAT}]
    problem = api.post(ARENA, TERMS | change | {"moves": moves}).json()
    assert problem["code"] == "invalid_ticket"


def test_a_ticket_does_not_outlast_an_edit_of_its_pack(api, player):
    pack = StoredPackFactory(player=player)
    ticket = games(api, pack=str(pack.pk), deals=[0])[0]["ticket"]
    library.update_pack(player, pack.pk, None, None, name="Edited")
    body = {"pack": str(pack.pk), "moves": [{"ticket": ticket, "stat": "x"}]}
    assert api.post(ARENA, TERMS | body).json()["code"] == "invalid_ticket"


def test_someone_elses_private_pack_is_not_found(api):
    body = TERMS | {"pack": str(StoredPackFactory().pk), "deals": [0]}
    assert api.post(ARENA, body).status_code == 404


def test_a_seed_does_not_reach_a_stored_match(api):
    body = {"pack": TERMS["pack"], "open_seats": 1, "seed": "0"}
    assert api.post("/api/v1/trumps/matches", body).status_code == 201
    assert Match.objects.get().seed == ""
