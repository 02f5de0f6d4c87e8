from datetime import timedelta
from random import Random

import pytest
from django.db.transaction import atomic
from django.utils import timezone

from tests.factories.classes import MembershipFactory
from tests.factories.matches import (
    MatchRoundFactory,
    deal_match,
    run_out_the_clock,
)
from tests.factories.packs import StoredPackFactory
from tests.factories.players import PlayerFactory
from tests.factories.ratings import RatedGameFactory, RatingFactory
from tests.factories.tournaments import game_of, started
from tests.site.admin_actions import confirm
from trumps.models.matches import Match
from trumps.models.ratings import RatedGame, Rating
from trumps.rules.match import MatchState
from trumps.rules.shipped import shipped_id, shipped_pack
from trumps.services.matches import lobby, moves
from trumps.services.packs.snapshots import take_snapshot
from trumps.services.ratings.queries import rating_of
from trumps.services.tournaments import deletion, entries

HEROES = shipped_pack("heroes")
MATCHES = "/api/v1/trumps/matches"
RATED = {"pack": str(shipped_id("heroes")), "bots": ["hard"], "rated": True}


def established(days=8, games=20):
    player = PlayerFactory(created=timezone.now() - timedelta(days=days))
    return RatingFactory(player=player, games=games).player


def near_the_end(*sitters, rounds=29):
    """A match in which the first sitter is on turn, and far ahead."""
    match = Match.objects.get(pk=deal_match(HEROES, sitters, new_seed()))
    piles = [list(range(30)), [30, 31]]
    match.table_data |= {"piles": piles, "picker": 0, "rounds_played": rounds}
    match.save()
    return match


def new_seed():
    """A seed whose lot falls on the first seat."""
    seeds = map(str, range(100 * Match.objects.count(), 10**6))
    return next(seed for seed in seeds if first_picker(seed) == 0)


def first_picker(seed):
    return MatchState.deal(HEROES, 2, 30, Random(seed), by_lot=True).picker


def win(player, rival):
    match = near_the_end(player, rival)
    moves.play_move(player, match.pk, HEROES.stats[0].name, 30)
    return match


def test_a_rated_game_moves_your_rating_and_joins_your_history(api, player):
    match = near_the_end(player, "hard")
    move = {"stat": HEROES.stats[0].name, "round": 30}
    assert api.post(f"{MATCHES}/{match.pk}/moves", move).json()["rated"]
    rating = api.get("/api/v1/trumps/records").json()["rating"]
    [game] = api.get("/api/v1/trumps/ratings/history").json()["results"]
    assert (rating["games"], rating["provisional"]) == (1, True)
    assert rating["value"] == game["value"] == 1500 + game["change"] > 1500


def test_a_match_that_did_not_ask_is_unrated_and_you_pick_first(api, player):
    match = api.post(MATCHES, RATED | {"rated": False}).json()
    api.post(f"{MATCHES}/{match['id']}/resign")
    assert (match["picker"], match["round"]) == (0, 1)
    assert (match["rated"], match["why_unrated"]) == (False, "first_pick")
    assert rating_of(player).games == 0


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"bots": ["easy"]}, "easy bot"),
        ({"round_limit": 1}, "30 rounds"),
        ({"open_seats": 1}, "two seats"),
    ],
)
def test_unfair_terms_are_refused_for_a_rated_game(api, change, cause):
    problem = api.post(MATCHES, RATED | change).json()
    assert (problem["code"], cause in problem["detail"]) == ("unratable", True)
    assert not Match.objects.exists()


def test_your_own_pack_is_not_rated_under_a_shipped_name(api, player):
    own = StoredPackFactory(player=player, name="Heroes")
    problem = api.post(MATCHES, RATED | {"pack": str(own.pk)}).json()
    assert "shipped pack" in problem["detail"]


@pytest.mark.parametrize(
    "rival",
    [
        lambda: established(days=6),
        lambda: established(games=19),
        lambda: PlayerFactory(),
    ],
)
def test_a_fresh_account_gives_no_rating_and_takes_none(db, rival):
    veteran, fresh = established(), rival()
    assert win(veteran, fresh).why_unrated == "newcomer"
    assert win(fresh, veteran).why_unrated == "newcomer"
    assert rating_of(veteran).value == rating_of(fresh).value == 1500


def test_two_established_players_have_five_rated_games_a_week(db):
    one, other = established(), established()
    assert [win(one, other).rated for _ in range(6)] == [True] * 5 + [False]
    gain = rating_of(one).value - 1500
    assert gain == pytest.approx(1500 - rating_of(other).value)
    assert gain > 0
    for player in (one, other):
        player.rated_games.update(created=timezone.now() - timedelta(days=8))
    assert win(one, other).rated


@pytest.mark.parametrize(("rounds", "counts"), [(4, False), (5, True)])
def test_resigning_always_loses_but_gives_nothing_at_the_start(
    db, rounds, counts
):
    winner, loser = established(), established()
    moves.resign(loser, near_the_end(winner, loser, rounds=rounds).pk)
    assert rating_of(loser).value < 1500
    assert (rating_of(winner).value > 1500) == counts


def test_an_abandoned_game_is_lost_and_one_won_by_the_stand_in_is_void(db):
    ahead, behind = established(), established()
    match = near_the_end(ahead, behind, rounds=20)
    for number in range(1, 5):
        MatchRoundFactory(match=match, number=number, timed_out=True)
    moves.play_out_abandoned()
    assert rating_of(behind).games == 20
    run_out_the_clock(match.pk)
    moves.play_out_abandoned()
    assert (rating_of(ahead).games, rating_of(behind).games) == (20, 21)


def test_lost_games_cannot_be_hoarded_unfinished(api, player):
    for _ in range(5):
        near_the_end(player, "hard")
    assert "5 rated games" in api.post(MATCHES, RATED).json()["detail"]


def test_deleting_a_lost_game_does_not_undo_it(db):
    ahead, behind = established(), established()
    near_the_end(ahead, behind)
    lobby.delete_matches(Match.objects.all())
    assert behind.rated_games.get().change < 0


def test_a_rematch_of_a_rated_game_draws_lots_too(player):
    again = lobby.rematch(player, win(player, "hard").pk)
    assert Match.objects.get(pk=again).rated


def test_one_rated_pick_by_the_api_lists_you_with_programs(api, player):
    def lists():
        answer = api.get("/api/v1/trumps/ratings").json()
        return len(answer["people"]), len(answer["programs"])

    win(player, "hard")
    assert lists() == (1, 0)
    move = {"stat": HEROES.stats[0].name, "round": 30}
    api.post(f"{MATCHES}/{near_the_end(player, 'hard').pk}/moves", move)
    win(player, "hard")
    assert lists() == (0, 1)


def test_an_admin_can_move_a_player_between_the_lists(admin_client):
    rating = RatingFactory()
    confirm(admin_client, "/admin/trumps/rating/", "change_list", rating.pk)
    assert Rating.objects.get().is_program


def test_a_lucky_start_ranks_below_a_long_record(anonymous):
    RatingFactory(value=1900, deviation=150, games=5, player__username="new")
    RatingFactory(value=1650, deviation=40, player__username="old")
    RatingFactory(value=2000, player__is_active=False)
    people = anonymous.get("/api/v1/trumps/ratings").json()["people"]
    assert [(p["rank"], p["username"], p["provisional"]) for p in people] == [
        (1, "old", False),
        (2, "new", True),
    ]


def test_the_rated_lists_lead_the_page_with_your_chart(signed_in, player):
    RatingFactory(player=player, value=1620, deviation=80, games=2)
    for number, value in enumerate([1500, 1600], 1):
        RatedGameFactory(player=player, number=number, value=value)
    page = signed_in.get("/trumps/leaderboard/").text
    assert page.index('id="programs"') < page.index('id="battles"')
    assert 'points="50.0,76.7 350.0,43.3"' in page
    assert "Provisional rating" in page


def test_the_result_says_what_the_game_did_to_your_rating(signed_in, player):
    page = signed_in.get(f"/trumps/matches/{win(player, 'hard').pk}/").text
    assert f"(+{player.rated_games.get().change:.0f})" in page


def test_the_form_says_why_a_game_cannot_be_rated(signed_in):
    form = {"pack": RATED["pack"], "round_limit": 30, "turn_seconds": 60}
    form |= {"rated": "on", "seat_2": "easy"}
    assert "never rated" in signed_in.post("/trumps/matches/", form).text
    signed_in.post("/trumps/matches/", form | {"seat_2": "hard"})
    assert Match.objects.get().rated


def rated_tournament(*entrants, **fields):
    with atomic():
        snapshot = take_snapshot(HEROES)
    terms = {"pack_name": HEROES.name, "snapshot": snapshot, "round_limit": 30}
    return started(*entrants, **terms, **fields)


def test_beating_the_stand_in_is_worth_no_more_for_whose_seat_it_had(db):
    winner, other, absent = established(), established(), established()
    Rating.objects.filter(player=absent).update(value=2000)
    match = near_the_end(winner, absent)
    for number in range(1, 5):
        MatchRoundFactory(match=match, number=number, picker=1, timed_out=True)
    moves.play_move(winner, match.pk, HEROES.stats[0].name, 30)
    win(other, "normal")
    assert rating_of(winner).value == rating_of(other).value


def test_an_organiser_cannot_hand_a_rival_s_rated_game_to_the_stand_in(db):
    organiser, rival = established(), established()
    tournament = rated_tournament(organiser, rival, organiser=organiser)
    entries.withdraw(organiser, tournament.pk, number=2)
    match = game_of(rival)
    assert match.rated
    assert not match.seats.get(player=rival).is_away
    assert tournament.entrants.get(player=rival).withdrawn


def test_a_rated_game_outlives_its_tournament_for_its_players_to_finish(db):
    first, second = established(), established()
    tournament = rated_tournament(first, second)
    deletion.delete_tournament(tournament)
    assert not RatedGame.objects.exists()
    moves.resign(first, Match.objects.get(pairing=None).pk)
    assert first.rated_games.get().change < 0


def test_a_teacher_cannot_enter_an_account_in_rated_games(db):
    place = MembershipFactory(player=established())
    rated_tournament(place.player, "hard", school_class=place.school_class)
    match = Match.objects.get(game=1)
    assert (match.rated, match.why_unrated) == (False, "class")
