import pytest

from tests.factories.matches import LADDER, run_out_the_clock, stack_piles
from tests.factories.packs import StoredPackFactory
from trumps_client import errors

HIGH_AND_LOW = [[9, 8, 7, 6, 5], [0, 1, 2, 3, 4]]


@pytest.fixture
def ladder(live_server):
    return str(StoredPackFactory(contents=LADDER, shared=True).pk)


@pytest.fixture
def friend(trumps):
    return trumps.register("grace", "1990-01-01", "grace@example.com")


@pytest.fixture
def match(me, friend, ladder):
    made = me.matches.create(ladder, open_seats=1)
    friend.matches.join(made.invite_url)
    stack_piles(made.id, HIGH_AND_LOW)
    return me.matches.get(made)


def test_a_move_gives_the_match_with_its_reveal(me, match):
    assert match.your_card.stats == {"Height": 9, "Price": 9, "Wheels": 4}
    after = me.matches.move(match, "Height")
    assert [seat.cards for seat in after.seats] == [6, 4]
    assert after.recent_rounds[0].cards[1].name == "Rung 0"
    with pytest.raises(errors.NotNow) as refused:
        me.matches.move(match, "Height")
    assert refused.value.code == "stale_round"


def test_play_runs_to_the_end_and_onto_the_leaderboard(trumps, me, match):
    end = me.matches.play(match, lambda match: "Height")
    assert [row.number for row in me.matches.rounds(end)] == [1, 2, 3, 4, 5]
    assert [summary.outcome for summary in me.matches] == ["win"]
    assert (me.records().matches.wins, me.records().battles.wins) == (1, 0)
    leaders = trumps.leaderboards().matches
    assert [(row.rank, row.username) for row in leaders] == [
        (1, "example"),
        (2, "grace"),
    ]


def test_play_carries_on_when_the_timer_moves_first(me, match):
    def too_slow(match):
        run_out_the_clock(match.id)
        return "Price"

    end = me.matches.play(match, too_slow)
    assert [row.timed_out for row in end.recent_rounds] == [True] * 5


def test_wait_polls_conditionally_until_your_turn(
    me, friend, match, monkeypatch
):
    pauses = [lambda: None, lambda: me.matches.move(match, "Price")]
    monkeypatch.setattr(
        "trumps_client.matches.sleep", lambda _: pauses.pop(0)()
    )
    statuses = []
    hooks = friend.connection._http.event_hooks["response"]
    hooks.append(lambda response: statuses.append(response.status_code))
    assert friend.matches.wait(match).your_turn
    assert statuses == [200, 304, 200, 200]


def test_wait_gives_up_after_its_timeout(friend, match):
    with pytest.raises(TimeoutError):
        friend.matches.wait(match, timeout=0)


def test_a_rematch_is_offered_and_can_start_with_a_bot(me, friend, match):
    assert me.matches.resign(match).outcome == "loss"
    again = me.matches.rematch(match)
    assert friend.matches.get(match).rematch == again.id
    assert me.matches.start(again, "hard").seats[1].name == "Hard bot 2"


def test_a_seat_can_be_given_back(me, ladder):
    me.matches.leave(me.matches.create(ladder, open_seats=1))
    assert list(me.matches) == []


def test_text_that_holds_no_id_is_refused_unsent(me):
    with pytest.raises(errors.InvalidInput, match="neither an id nor a link"):
        me.matches.join("../../profile")


def test_wait_stops_at_a_match_that_is_not_yours(me, friend, ladder):
    with pytest.raises(errors.NotFound):
        friend.matches.wait(me.matches.create(ladder, open_seats=1))


def test_a_challenge_is_declined_and_an_open_table_joined(me, friend):
    heroes = me.packs.named("Heroes")
    me.matches.create(heroes, open_seats=1, challenge="grace")
    listed = me.matches.create(heroes, open_seats=1, listed=True)
    friend.matches.decline(*friend.matches.challenges())
    assert friend.matches.challenges() == []
    assert friend.matches.join(*friend.matches.open_tables()).id == listed.id
