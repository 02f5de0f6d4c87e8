import pytest

from tests.factories.matches import LADDER, deal_match
from tests.factories.players import PlayerFactory
from trumps.models.matches import Match, MatchRecord
from trumps.rules.shipped import shipped_pack
from trumps.services.matches import lobby, moves

HEROES = shipped_pack("heroes")


@pytest.fixture
def friend(db):
    return PlayerFactory(username="grace")


def dealt(*arguments, **options):
    return Match.objects.get(pk=deal_match(*arguments, **options))


def test_one_seed_plays_a_deal_from_both_seats(player, friend):
    there = dealt(HEROES, [player, friend], "a")
    back = dealt(HEROES, [friend, player], "a")
    other = dealt(HEROES, [player, friend], "b")
    assert there.load_state() == back.load_state() != other.load_state()
    assert back.seat_names == there.seat_names[::-1]


def test_the_first_pick_goes_by_lot_with_the_larger_pile(player, friend):
    sitters = [player, friend, PlayerFactory()]
    states = [dealt(LADDER, sitters, str(n)).load_state() for n in range(12)]
    assert {state.picker for state in states} == {0, 1, 2}
    assert {len(state.piles[state.picker]) for state in states} == {4}


def test_bots_alone_play_their_match_at_once(db):
    assert dealt(HEROES, ["easy", "hard"]).status == "finished"


def test_a_dealt_match_counts_in_the_records(player, friend):
    moves.resign(friend, deal_match(HEROES, [player, friend]))
    assert MatchRecord.objects.get(player=player).wins == 1


def test_only_a_fair_match_is_rated(player):
    chosen = lobby.create(player, HEROES, ["hard"])
    assert dealt(HEROES, [player, "hard"]).rated
    assert not Match.objects.get(pk=chosen).rated
    assert not dealt(LADDER, [player, "hard"]).rated
    assert not dealt(HEROES, [player, "hard", "easy"]).rated
    assert not dealt(HEROES, [player, "hard"], round_limit=1).rated


def test_only_the_first_game_of_a_deal_is_rated(player):
    seed = "b"  # Neither match is over before the player has a pick.
    moves.resign(player, first := deal_match(HEROES, [player, "hard"], seed))
    assert not dealt(HEROES, ["hard", player], seed).rated
    assert Match.objects.get(pk=first).rated
