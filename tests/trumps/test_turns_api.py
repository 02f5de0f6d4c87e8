import pytest

from tests.factories.matches import LADDER, match_between, run_out_the_clock
from tests.factories.players import PlayerFactory
from trumps.services.matches import lobby, moves, turns

TURNS = "/api/v1/trumps/turns"
HIGH_AND_LOW = [[9, 8, 7, 6, 5], [0, 1, 2, 3, 4]]


@pytest.fixture
def friend(db):
    return PlayerFactory()


def move(match_id, stat="Height", round=1):
    return {"match": str(match_id), "stat": stat, "round": round}


def test_turns_are_the_matches_that_wait_for_you_as_each_is_shown(
    api, player, friend
):
    mine = match_between(player, friend, piles=HIGH_AND_LOW)
    moves.play_move(player, mine, "Height", 1)
    moves.play_move(player, mine, "Wheels", 2)
    match_between(friend, player)
    moves.resign(friend, match_between(player, friend))
    lobby.create(player, LADDER, open_seats=1)
    shown = api.get(f"/api/v1/trumps/matches/{mine}").json()
    assert api.get(TURNS).json()["results"] == [shown]


def test_an_absent_rivals_turn_is_played_so_that_yours_comes(
    api, player, friend
):
    piles = [[4, 0], [1, 5]]  # The stand-in picks Price, and loses.
    match_id = match_between(friend, player, piles=piles)
    assert api.get(TURNS).json()["results"] == []
    run_out_the_clock(match_id)
    [match] = api.get(TURNS).json()["results"]
    assert match["recent_rounds"][0]["timed_out"]


def test_more_turns_need_no_more_queries(
    api, player, friend, django_assert_max_num_queries
):
    for _ in range(12):
        match_between(player, friend)
    api.get(TURNS)
    with django_assert_max_num_queries(5):
        assert len(api.get(TURNS).json()["results"]) == 12


@pytest.mark.parametrize("seconds", [0, 60])
def test_each_move_is_played_or_refused_by_itself(
    api, player, friend, monkeypatch, seconds
):
    monkeypatch.setattr(turns, "COMMIT_SECONDS", seconds)
    good, bad = (
        match_between(player, friend, piles=HIGH_AND_LOW, round_limit=1)
        for _ in range(2)
    )
    others = match_between(friend, PlayerFactory())
    sent = [move(bad, "Wings"), move(others), move(good), move(good)]
    results = api.post(TURNS, {"moves": sent}).json()["results"]
    assert [r["error"] and r["error"]["code"] for r in results] == [
        "invalid_stat",
        "not_found",
        None,
        "match_over",
    ]
    assert "Pick one of: Height" in results[0]["error"]["detail"]
    assert results[2] == {"match": str(good), "outcome": "win", "error": None}


def test_a_large_batch_waits_its_turn_and_a_small_one_does_not(
    api, player, friend, busy
):
    one = move(match_between(player, friend))
    assert api.post(TURNS, {"moves": [one] * 101}).status_code == 400
    assert api.post(TURNS, {"moves": [one] * 11}).status_code == 503
    assert api.post(TURNS, {"moves": [one]}).status_code == 200
