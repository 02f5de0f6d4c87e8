import pytest
from django.db import connection

from tests.factories.battles import HeroDeckFactory
from tests.factories.matches import MatchRecordFactory, match_between
from tests.factories.players import GuestFactory, PlayerFactory
from trumps.models.battles import HeroDeck
from trumps.models.matches import MatchRecord
from trumps.services import records
from trumps.services.matches import moves

LEADERBOARD = "/api/v1/trumps/leaderboard"
NOUGHTS = {"wins": 0, "losses": 0, "draws": 0, "streak": 0, "best_streak": 0}


def test_a_new_players_records_are_noughts(api):
    answer = api.get("/api/v1/trumps/records").json()
    assert answer.pop("rating")["games"] == 0
    assert answer == {"battles": NOUGHTS, "matches": NOUGHTS}


def test_a_record_counts_wins_losses_draws_and_streaks(api, player):
    friend = PlayerFactory()
    for quitter in (friend, friend, player):
        moves.resign(quitter, match_between(player, friend))
    drawn = match_between(player, friend, round_limit=1)
    moves.play_move(player, drawn, "Wheels", 1)
    moves.resign(friend, match_between(player, friend))
    assert api.get("/api/v1/trumps/records").json()["matches"] == {
        "wins": 3,
        "losses": 1,
        "draws": 1,
        "streak": 1,
        "best_streak": 2,
    }


@pytest.mark.parametrize(
    ("game", "factory"),
    [("battles", HeroDeckFactory), ("matches", MatchRecordFactory)],
)
def test_leaders_rank_by_wins_then_losses_and_equals_share(
    anonymous, game, factory
):
    for wins, losses in [(0, 1), (5, 9), (0, 0), (5, 2), (5, 2)]:
        factory(wins=wins, losses=losses)
    board = anonymous.get(LEADERBOARD).json()[game]
    assert [(row["rank"], row["losses"]) for row in board] == [
        (1, 2),
        (1, 2),
        (3, 9),
        (4, 1),
    ]


def test_a_leader_is_a_name_and_a_record_and_nothing_more(anonymous):
    MatchRecordFactory(player=GuestFactory(nickname="Bold Otter"), draws=1)
    MatchRecordFactory(player__is_active=False, wins=1)
    leader = {"rank": 1, "username": "Bold Otter", "guest": True}
    assert anonymous.get(LEADERBOARD).json() == {
        "battles": [],
        "matches": [NOUGHTS | leader | {"draws": 1}],
    }


def test_a_leaderboard_is_the_top_100_in_one_query(
    db, django_assert_num_queries
):
    for wins in range(1, 103):
        MatchRecordFactory(player=GuestFactory(), wins=wins)
    with django_assert_num_queries(2):
        board = records.leaderboards()["matches"]
        assert all(record.player.name for record in board)
    assert (len(board), board[0].wins) == (100, 102)


@pytest.mark.parametrize(
    ("model", "index"), [(HeroDeck, "deck_rank"), (MatchRecord, "match_rank")]
)
def test_a_leaderboard_is_read_in_order_from_its_index(db, model, index):
    if connection.vendor == "postgresql":  # It would sort so few rows.
        connection.cursor().execute("SET LOCAL enable_sort = off")
    plan = records.leaders(model.objects.all()).explain()
    assert index in plan
    assert "B-TREE" not in plan


def test_the_page_shows_both_boards_and_marks_you(signed_in, player):
    MatchRecordFactory(player=player, wins=1234)
    HeroDeckFactory(player__username="<b>ada", wins=1)
    page = signed_in.get("/trumps/leaderboard/").text
    assert page.count("1,234") == 2
    assert page.count('<tr class="you">') == 1
    assert "&lt;b&gt;ada" in page
