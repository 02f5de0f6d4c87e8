from dataclasses import FrozenInstanceError
from datetime import date

import httpx
import pytest

from cardsite.api.errors import CLASSIC_CODES
from trumps.models.battles import HeroCard
from trumps_client import Client, Profile, errors


def test_a_player_registers_looks_battles_and_buys(trumps, me):
    assert trumps.ping()
    born = date(1990, 1, 1)
    assert me.profile() == Profile("example", born, "me@example.com")
    card = me.next_card()
    battle = me.battle("Strength")
    assert battle.card == card
    assert battle.opponent_card.id != card.id
    assert me.buy_card() == me.cards()[0]


def test_answers_are_frozen(me):
    with pytest.raises(FrozenInstanceError):
        me.next_card().strength = 99


def test_a_saved_player_id_resumes_and_stays_out_of_repr(trumps, me):
    assert trumps.resume(me.player_id).cards() == me.cards()
    assert me.player_id not in f"{me!r} {trumps!r}"


def test_history_is_read_across_pages(me):
    me.buy_cards(20)
    fought = [me.battle("size") for _ in range(22)]
    assert list(me.battles()) == fought[::-1]


def test_chances_add_up(me):
    totals = [c.win + c.draw + c.loss for c in me.chances()]
    assert totals == pytest.approx([1] * 4)


def test_refusals_raise_their_own_class(trumps, me):
    with pytest.raises(errors.UsernameTaken, match="taken"):
        trumps.register("EXAMPLE", "1990-01-01", "me@example.com")
    with pytest.raises(errors.UnknownPlayer):
        trumps.resume("nonsense").cards()
    with pytest.raises(errors.InvalidInput) as refused:
        me.buy_cards(21)
    assert list(refused.value.errors) == ["count"]
    HeroCard.objects.all().delete()
    for call in (me.next_card, me.chances):
        with pytest.raises(errors.DeckEmpty):
            call()


def test_every_error_code_of_the_server_has_a_class_to_itself():
    codes = set(CLASSIC_CODES.values())
    request = httpx.Request("GET", "http://localhost")
    answers = [
        httpx.Response(418, json={"errorCode": code}, request=request)
        for code in codes
    ]
    kinds = {type(errors.refusal_in(answer)) for answer in answers}
    assert len(kinds - {errors.Refused}) == len(codes)


def test_a_server_that_is_down_is_named(dead_url):
    with pytest.raises(errors.ServerDown, match=dead_url):
        Client(dead_url, backoff=0).ping()
