from contextlib import contextmanager
from itertools import combinations

import pytest
from django.db import connection
from django.utils import timezone

from cardsite.classes.services.deletion import delete_class, remove_pupil
from cardsite.classes.services.pupils import rename_pupil
from cardsite.refusals import Conflict
from cardsite.site.jobs import JOBS
from cardsite.site.services.deletion import delete_player
from cardsite.site.services.pruning import prune
from tests.factories.classes import MembershipFactory
from tests.factories.matches import run_out_the_clock
from tests.factories.players import PlayerFactory
from tests.factories.tournaments import (
    game_of,
    games_in_play,
    let_clocks_run_out,
    pick,
    play_game,
    play_round,
    play_to_the_end,
    settle,
    started,
    tournament_of,
)
from trumps.models.matches import Match, Seat
from trumps.models.packs import PackSnapshot
from trumps.models.rounds import MatchRound
from trumps.models.tournaments import Tournament
from trumps.services.matches import moves
from trumps.services.matches.seat_views import catch_up_and_stamp
from trumps.services.matches.watching import Replay
from trumps.services.tournaments import deletion, entries, organising, progress
from trumps.services.tournaments.scoreboard import Scoreboard

pytestmark = pytest.mark.django_db

[JOB] = [job for job in JOBS if job.name == "tournaments"]


@pytest.fixture
def ada():
    return PlayerFactory(username="ada")


@pytest.fixture
def bob():
    return PlayerFactory(username="bob")


def standing(tournament, player):
    return Scoreboard(tournament, player).you.standing


def seconds_left(match):
    match.refresh_from_db()
    return (match.deadline - timezone.now()).total_seconds()


def dealt(match):
    seated = [seat.player for seat in match.seats.all()]
    return seated, match.table_data["piles"], match.table_data["picker"]


def test_in_a_round_robin_all_meet_from_both_seats():
    tournament = started("easy", "normal", "hard", deals=2)
    seatings = [match.seat_names for match in Match.objects.all()]
    names = ["Easy bot 1", "Normal bot 2", "Hard bot 3"]
    for pair in map(list, combinations(names, 2)):
        assert seatings.count(pair) == seatings.count(pair[::-1]) == 2
    lines = Scoreboard(tournament, None).standings
    assert (tournament.status, tournament.rounds) == ("finished", 3)
    assert [line.standing.played for line in lines] == [8, 8, 8]
    assert sum(line.standing.points for line in lines) == 12
    assert Match.objects.values("seed").distinct().count() == 6


def test_points_go_to_the_winner_whichever_seat_they_have(ada, bob):
    tournament = started(ada, bob)
    for _ in range(2):
        moves.resign(ada, game_of(ada).pk)
        settle(tournament)
    assert [standing(tournament, p).points for p in (ada, bob)] == [0, 2]


def test_the_return_game_is_the_same_deal_with_seats_swapped(ada, bob):
    tournament = started(ada, bob)
    seated, *deal = dealt(game_of(ada))  # There is one game at a time.
    play_game(game_of(ada))
    settle(tournament)
    assert dealt(game_of(ada)) == (seated[::-1], *deal)


def test_a_reshuffled_return_keeps_the_hands_but_not_their_order(ada, bob):
    tournament, orders = (
        started(ada, bob, return_game="reshuffled", deals=2),
        [],
    )
    for _ in range(4):
        orders.append(dealt(game_of(ada))[1])
        assert not Match.objects.filter(sealed=True).exists()
        play_game(game_of(ada))
        settle(tournament)
    hands = [list(map(set, piles)) for piles in orders]
    assert hands[0::2] == hands[1::2]
    assert orders[0::2] != orders[1::2]


def test_a_single_game_has_no_return(ada, bob):
    tournament = play_to_the_end(started(ada, bob, return_game="none"))
    assert standing(tournament, ada).played == Match.objects.count() == 1


def test_a_swiss_bye_wins_its_games_and_goes_round():
    tournament = started(*["normal"] * 5, format="swiss", rounds=5)
    for line in Scoreboard(tournament, None).standings:
        own = line.standing
        assert (own.byes, own.played) == (1, 8)
        assert own.points == 2 + own.wins + own.draws / 2


def test_a_missed_pick_shortens_the_next_and_two_end_the_waiting(
    ada, monkeypatch
):
    now = timezone.now()
    monkeypatch.setattr(timezone, "now", lambda: now)
    tournament = started(ada, PlayerFactory(), round_limit=30)
    match = game_of(ada)
    match.table_data["piles"] = [[9, 8, 7, 6, 5], [0, 1, 2, 3, 4]]
    match.table_data["picker"] = 0
    match.save()
    assert seconds_left(match) == 70
    let_clocks_run_out(tournament)
    assert seconds_left(match) == 15
    pick(match)
    assert seconds_left(match) == 60
    let_clocks_run_out(let_clocks_run_out(tournament))
    timed_out = match.rounds.order_by("number").values_list("timed_out")
    assert list(timed_out) == [(True,), (False,), (True,), (True,), (True,)]
    assert tournament.entrants.get(away=True).player == dealt(match)[0][0]


def test_the_schedule_finishes_a_tournament_that_nobody_attends(ada, bob):
    tournament, waits = started(ada, bob, "hard", round_limit=30), 0
    while tournament.status == "playing":
        for match in games_in_play(tournament):
            run_out_the_clock(match.pk)
        while JOB.is_wanted():
            JOB.work()
        tournament.refresh_from_db()
        waits += 1
    assert waits <= 12  # Two picks each at first, and then one a game.
    assert standing(tournament, ada).played == 4


def test_the_schedule_is_wanted_only_while_something_is_due(ada, bob):
    started(ada, bob)
    assert not JOB.is_wanted()
    run_out_the_clock(game_of(ada).pk)
    assert JOB.is_wanted()


def test_a_step_plays_at_most_one_game():
    tournament = tournament_of(*["hard"] * 64)
    organising.start(tournament)
    for step in range(1, 5):
        progress.take_step(tournament.pk)
        assert Match.objects.count() == step


def test_people_are_dealt_before_bots_play(ada):
    tournament = tournament_of(*["hard"] * 5, ada, round_limit=30)
    organising.start(tournament)
    progress.take_step(tournament.pk)
    assert Match.objects.get().seats.filter(player=ada).exists()


def test_a_last_move_deals_the_next_game(
    ada, bob, django_capture_on_commit_callbacks
):
    started(ada, bob)
    with django_capture_on_commit_callbacks(execute=True):
        play_game(game_of(ada))
    assert game_of(ada).game == 2


def test_a_bot_finishes_the_game_of_one_who_withdraws(ada, bob):
    tournament = started(ada, bob, round_limit=30, deals=2)
    match = game_of(ada)
    entries.withdraw(ada, tournament.pk)
    play_to_the_end(tournament)
    own = match.seats.get(player=ada)
    assert not match.rounds.filter(picker=own.number, timed_out=False)
    assert (own.resigned, Match.objects.count()) == (False, 1)
    assert standing(tournament, bob).wins >= 3


def test_in_a_round_robin_the_withdrawn_forfeit_their_fixtures(ada, bob):
    tournament = tournament_of(ada, bob, "easy")
    organising.start(tournament)
    for player in (ada, bob):
        entries.withdraw(player, tournament.pk)
    lines = Scoreboard(settle(tournament), None).standings
    assert [
        (each.standing.points, each.standing.played) for each in lines
    ] == [
        (4, 4),
        (0, 4),
        (0, 4),
    ]


def test_a_swiss_pairs_late_arrivals_and_not_the_withdrawn(ada, bob):
    others = PlayerFactory.create_batch(4)
    tournament = started(ada, *others, "easy", format="swiss")
    entries.withdraw(ada, tournament.pk)
    entries.join(bob, tournament)
    play_round(tournament)
    assert game_of(bob).pairing.round == 2
    entries.join(ada, tournament)
    play_round(tournament)
    with pytest.raises(entries.EntriesClosed):
        entries.join(PlayerFactory(), tournament)
    play_to_the_end(tournament)
    for player in (ada, bob):
        own = standing(tournament, player)
        assert own.played + 2 * own.byes == 4


def test_a_late_arrival_in_a_round_robin_meets_everyone(ada):
    people = PlayerFactory.create_batch(4)
    tournament = started(*people, return_game="none")
    entries.join(ada, tournament)
    play_round(play_round(play_round(tournament)))
    with pytest.raises(entries.EntriesClosed):
        entries.join(PlayerFactory(), tournament)
    lines = Scoreboard(play_to_the_end(tournament), None).standings
    assert [line.standing.played for line in lines] == [4] * 5
    assert tournament.rounds == tournament.round == 5


def test_a_swiss_ends_when_one_entrant_is_left(ada, bob):
    tournament = started(ada, bob, "easy", format="swiss")
    for player in (ada, bob):
        entries.withdraw(player, tournament.pk)
    assert play_to_the_end(tournament).rounds == 1


def test_the_organiser_can_make_a_round_the_last(ada, bob):
    tournament = started(ada, bob, *PlayerFactory.create_batch(2))
    organising.end_after_this_round(tournament)
    assert play_to_the_end(tournament).rounds == 1
    assert standing(tournament, ada).played == 2


def test_a_replay_has_the_piles_as_they_were(ada, bob):
    started(ada, bob, round_limit=8)
    match, sizes = game_of(ada), []
    for stat in ["Wheels", "Height", "Wheels", "Price"]:
        state = Match.objects.get(pk=match.pk).load_state()
        picker = match.seats.get(number=state.picker).player
        moves.play_move(picker, match.pk, stat, state.round)
        match.refresh_from_db()
        sizes.append([len(pile) for pile in match.table_data["piles"]])
    replays = [Replay(match, number) for number in range(1, 5)]
    assert [[s.cards for s in each.seats] for each in replays] == sizes


def test_a_deleted_entrant_leaves_results_but_no_name(ada, bob):
    tournament = play_round(started(ada, bob, "easy", "hard"))
    delete_player(ada)
    lines = Scoreboard(unattended(tournament), None).standings
    assert {line.name: line.standing.played for line in lines} == {
        "Player 1": 6,
        "bob": 6,
        "Easy bot 3": 6,
        "Hard bot 4": 6,
    }


def unattended(tournament):
    while tournament.status == "playing":
        let_clocks_run_out(tournament)
    return tournament


def test_a_tournament_goes_with_the_last_of_its_people(ada, bob):
    tournament = started(ada, "easy", organiser=bob)
    tournament_of(ada, organiser=bob)  # Nobody else could start this one.
    delete_player(bob)
    assert Tournament.objects.get() == tournament
    delete_player(ada)
    for model in (Tournament, Match, MatchRound, PackSnapshot):
        assert not model.objects.exists()


@pytest.fixture
def batches(monkeypatch):
    """For each game that goes in a batch, the transactions opened since."""
    depths, outside = [], len(connection.atomic_blocks)

    @contextmanager
    def giving_way():
        depths.append(len(connection.atomic_blocks) - outside)
        yield

    monkeypatch.setattr(deletion, "BATCH", 1)
    monkeypatch.setattr(deletion, "giving_way", giving_way)
    return depths


@pytest.mark.parametrize("is_for_class", [True, False])
def test_an_accounts_tournaments_go_in_batches(ada, batches, is_for_class):
    school_class = MembershipFactory().school_class
    school_class.teachers.set([ada])
    held_for = school_class if is_for_class else None
    started("easy", "hard", organiser=ada, school_class=held_for)
    delete_player(ada)
    assert (batches, Tournament.objects.count()) == ([0, 0], 0)


def test_a_classs_and_its_pupils_tournaments_go_in_batches(
    api, player, batches
):
    place = MembershipFactory()
    place.school_class.teachers.set([player])
    started("easy", "hard", school_class=place.school_class)
    started("easy", "hard", organiser=place.player)
    kept = started(PlayerFactory(), "hard", organiser=place.player)
    url = f"/api/v1/classes/{place.school_class_id}"
    assert api.delete(url, headers={"Idempotency-Key": "a"}).status_code == 204
    assert (batches, Tournament.objects.get()) == ([0] * 4, kept)


def test_the_last_admin_is_refused_before_their_tournaments_go(admin_user):
    tournament = started("easy", "hard", organiser=admin_user)
    with pytest.raises(Conflict):
        delete_player(admin_user)
    assert Tournament.objects.get() == tournament


def test_a_waiting_tournament_keeps_its_pack():
    tournament_of()
    prune()
    assert PackSnapshot.objects.exists()


def test_a_class_forgets_a_removed_account_and_takes_its_tournaments(ada):
    place = MembershipFactory(player=ada, name="Ada L")
    school_class = place.school_class
    tournament = started(ada, PlayerFactory(), school_class=school_class)
    assert "Ada L" in game_of(ada).seat_names
    remove_pupil(place)
    assert not Seat.objects.filter(alias="Ada L").exists()
    assert tournament.entrants.get(player=None).withdrawn
    delete_class(school_class)
    for model in (Tournament, Match, PackSnapshot):
        assert not model.objects.exists()


def test_a_renamed_pupil_is_renamed_at_their_tables(ada, bob):
    place = MembershipFactory(player=ada, name="Rude")
    tournament = started(ada, bob, school_class=place.school_class)
    version = tournament.version
    stamp = catch_up_and_stamp(bob, game_of(bob).pk)
    rename_pupil(place, "Ada L")
    assert sorted(game_of(bob).seat_names) == ["Ada L", "bob"]
    assert settle(tournament).version > version
    assert catch_up_and_stamp(bob, game_of(bob).pk) != stamp


def test_a_tournaments_game_has_no_rematch(api, player):
    started(player, PlayerFactory())
    game = game_of(player)
    play_game(game)
    answer = api.post(f"/api/v1/trumps/matches/{game.pk}/rematch")
    assert answer.status_code == 409
    assert "tournament" in answer.json()["detail"]
