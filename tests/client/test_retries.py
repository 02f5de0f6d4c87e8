import pytest

from trumps.models.battles import Battle, HeroCard
from trumps_client import Client, errors


@pytest.fixture
def relayed(relay, me):
    return Client(relay.url, backoff=0).resume(me.player_id)


def test_a_lost_answer_never_plays_twice(relay, relayed):
    relay.faults["/battle"] = ["drop", "drop"]
    battle = relayed.battle("skill")
    assert relay.seen.count(("POST", "/battle")) == 3
    assert Battle.objects.get().opponent_card["id"] == battle.opponent_card.id


def test_a_lost_answer_never_buys_twice(relay, relayed):
    relay.faults["/buy-card"] = ["drop"]
    assert relayed.buy_card() == relayed.next_card()
    assert HeroCard.objects.count() == 8


def test_429_and_503_are_retried_until_the_retries_run_out(relay, relayed):
    relay.faults["/cards"] = [429, 503]
    assert len(relayed.cards()) == 7
    relay.faults["/cards"] = [503] * 5
    with pytest.raises(errors.Unavailable):
        relayed.cards()


@pytest.mark.parametrize("fault", ["drop", 503])
def test_a_registration_is_never_sent_again(relay, fault):
    relay.faults["/register"] = [fault]
    with pytest.raises((errors.ConnectionFailed, errors.Unavailable)):
        Client(relay.url).register("once", "1990-01-01", "me@example.com")
    assert relay.seen.count(("POST", "/register")) == 1


def test_the_original_server_is_played_through_its_seven_routes(relay):
    relay.original = True
    player = Client(relay.url).register("old", "1990-01-01", "me@example.com")
    assert player.buy_card() == player.battle("size").card
    assert ("GET", "/buy-card") in relay.seen


@pytest.mark.parametrize("fault", ["drop", 503])
def test_the_original_server_never_gets_a_change_twice(relay, relayed, fault):
    relay.original = True
    relay.faults = {"/buy-card": [fault], "/cards": [fault]}
    with pytest.raises((errors.ConnectionFailed, errors.Unavailable)):
        relayed.buy_card()
    assert relay.seen.count(("GET", "/buy-card")) == 1
    assert len(relayed.cards()) == (8 if fault == "drop" else 7)
