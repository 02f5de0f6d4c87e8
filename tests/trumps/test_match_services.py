import json

import pytest
from django.utils import timezone

from cardsite.refusals import Conflict
from cardsite.site.services.deletion import delete_player
from tests.factories.matches import (
    LADDER,
    match_between,
    run_out_the_clock,
)
from tests.factories.players import PlayerFactory
from tests.factories.tournaments import started
from tests.site.admin_actions import confirm
from trumps.api.export import export
from trumps.models.matches import Match, MatchRecord
from trumps.services.matches import lobby, moves, seat_views
from trumps.services.matches.seat_views import (
    catch_up_and_stamp,
    catch_up_and_view,
)

HIGH_AND_LOW = [[9, 8, 7, 6, 5], [0, 1, 2, 3, 4]]


@pytest.fixture
def friend(db):
    return PlayerFactory(username="grace")


def test_however_long_the_absence_it_costs_one_pick(player, friend):
    match_id = match_between(player, friend, piles=HIGH_AND_LOW)
    run_out_the_clock(match_id)
    view = catch_up_and_view(friend, match_id)
    left = (view.match.deadline - timezone.now()).total_seconds()
    assert (view.round, 50 < left <= 60) == (2, True)


def test_another_seats_resigning_gives_the_picker_no_more_time(player, friend):
    match_id = match_between(player, friend, bots=["easy"])
    before = catch_up_and_view(player, match_id)
    moves.resign(friend, match_id)
    after = catch_up_and_view(player, match_id)
    assert after.match.deadline == before.match.deadline
    assert after.stamp != before.stamp


def test_the_pick_passes_with_a_fresh_clock_when_the_picker_resigns(
    player, friend
):
    match_id = match_between(player, friend, bots=["easy"])
    before = catch_up_and_view(friend, match_id).match.deadline
    moves.resign(player, match_id)
    view = catch_up_and_view(friend, match_id)
    assert view.you.seat.has_turn
    assert view.match.deadline > before


def test_bots_finish_the_match_once_no_person_is_in(player):
    match_id = match_between(player, bots=["easy", "hard"], round_limit=500)
    moves.resign(player, match_id)
    view = catch_up_and_view(player, match_id)
    assert view.match.status == "finished"
    assert view.rounds.count() == view.round > 0


def test_a_loss_counts_as_soon_as_the_seat_is_out_and_only_once(
    player, friend
):
    match_id = match_between(player, friend, bots=["easy"])
    moves.resign(player, match_id)
    assert MatchRecord.objects.get(player=player).losses == 1
    moves.resign(friend, match_id)
    assert MatchRecord.objects.get(player=player).played == 1


def test_a_bot_plays_on_for_a_deleted_player_whose_name_is_gone(
    player, friend
):
    match_id = match_between(friend, player, piles=HIGH_AND_LOW)
    before = catch_up_and_stamp(player, match_id)
    delete_player(friend)
    assert catch_up_and_stamp(player, match_id) != before
    view = catch_up_and_view(player, match_id)
    assert view.match.seat_names == ["Player 1", player.name]
    assert (view.match.status, view.you.outcome) == ("finished", "loss")


def test_a_deleted_players_seat_is_not_open_to_others(player, friend):
    match_id = lobby.create(friend, LADDER, open_seats=2)
    lobby.join(player, match_id)
    friend.delete()
    lobby.start(player, match_id, "easy")
    kinds = [
        state.seat.kind for state in catch_up_and_view(player, match_id).seats
    ]
    assert kinds == ["departed", "person", "bot"]


def test_in_a_rematch_a_bot_takes_a_deleted_players_seat(player, friend):
    match_id = match_between(player, friend)
    friend.delete()
    moves.resign(player, match_id)
    view = catch_up_and_view(player, lobby.rematch(player, match_id))
    assert view.match.seat_names == [player.name, "Normal bot 2"]


def test_a_match_with_no_person_left_is_deleted(player, friend):
    kept = match_between(player, friend)
    match_between(friend, bots=["easy"])
    delete_player(friend)
    assert [match.pk for match in Match.objects.all()] == [kept]


def test_a_withdrawn_rematch_can_be_offered_again(player, friend):
    match_id = match_between(player, friend)
    moves.resign(player, match_id)
    lobby.leave(player, lobby.rematch(player, match_id))
    assert catch_up_and_view(friend, match_id).rematch is None
    assert (
        lobby.rematch(friend, match_id)
        == catch_up_and_view(player, match_id).rematch
    )


def test_a_rematch_that_began_without_you_is_closed(player, friend):
    match_id = match_between(player, friend)
    moves.resign(player, match_id)
    lobby.start(player, lobby.rematch(player, match_id), "easy")
    with pytest.raises(Conflict, match="has started"):
        lobby.rematch(friend, match_id)


def test_an_export_has_your_own_part_and_nothing_else(player, friend):
    for _ in range(3):
        match_id = match_between(player, friend, piles=HIGH_AND_LOW)
    moves.play_move(player, match_id, "Height", 1)
    data = list(export(player)["matches"]["matches"])
    assert data[-1]["rounds"] == [
        {
            "number": 1,
            "stat": "Height",
            "card": "Rung 9",
            "picked": True,
            "won": True,
        }
    ]
    assert json.dumps(data).count("Rung") == 1
    assert "grace" not in json.dumps(data)


def test_an_admin_can_let_bots_finish_an_abandoned_match(
    admin_client, player, friend
):
    ids = [
        match_between(player, friend),
        lobby.create(player, LADDER, [], 1),
    ]
    page = confirm(admin_client, "/admin/trumps/match/", "play_out", *ids)
    assert "still waiting" in page.text
    assert catch_up_and_view(player, ids[0]).match.status == "finished"
    assert MatchRecord.objects.get(player=friend).played == 1


def test_the_admin_shows_rounds_but_no_face_down_card(
    admin_client, player, friend
):
    match_id = match_between(player, friend, piles=HIGH_AND_LOW)
    moves.play_move(player, match_id, "Height", 1)
    page = admin_client.get(f"/admin/trumps/match/{match_id}/change/").text
    assert "6, 4; 0 in the pot" in page
    assert "Rung" not in page
    rounds = "/admin/trumps/matchround/"
    assert "Round 1" in admin_client.get(rounds, {"match": match_id}).text
    row = Match.objects.get().rounds.get()
    shown = admin_client.get(f"{rounds}{row.pk}/change/").text
    assert "Height: Rung 9 9, Rung 0 0" in shown


def test_a_view_catches_up_once_however_late_it_still_is(
    player, friend, monkeypatch
):
    match_id = match_between(player, friend)
    run_out_the_clock(match_id)
    caught_up = []
    monkeypatch.setattr(seat_views, "catch_up", caught_up.append)
    assert catch_up_and_view(player, match_id).round == 1
    assert caught_up == [match_id]


def test_a_tournaments_game_has_no_rematch(player):
    started(player, PlayerFactory(), return_game="none")
    match_id = player.seat_set.get().match_id
    moves.resign(player, match_id)
    with pytest.raises(Conflict, match="tournament"):
        lobby.rematch(player, match_id)
