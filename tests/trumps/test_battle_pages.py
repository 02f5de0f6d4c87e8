import pytest
from pytest_django.asserts import assertContains, assertRedirects

from cardsite.players.models import Player
from tests.factories.battles import deck_with
from trumps.models.battles import Battle


def test_a_guest_is_made_by_the_first_write_not_by_looking(client, db):
    for path in ("/trumps/", "/trumps/deck/", "/trumps/battles/"):
        assert client.get(path, follow=True).status_code == 200
    assert not Player.objects.exists()
    client.post("/trumps/start/")
    assert Player.objects.get().herodeck.size == 7


def test_a_double_click_is_one_battle_even_after_a_draw(
    signed_in, player, opponent
):
    move = {"field": "strength", "turn": deck_with(player, 1).turn}
    opponent(strength=49)
    signed_in.post("/trumps/battles/new/", move)
    second = signed_in.post("/trumps/battles/new/", move, follow=True)
    assertContains(second, "played nothing")
    assert "A draw." not in second.text
    assert Battle.objects.count() == 1


def test_a_retry_gets_the_battle_that_its_first_try_fought(signed_in, player):
    move = {"field": "strength", "turn": deck_with(player, 2).turn}
    key = {"idempotency-key": "k"}
    for _ in range(2):
        answer = signed_in.post("/trumps/battles/new/", move, headers=key)
        assert str(Battle.objects.get().pk) in answer.url


def test_a_tap_after_the_session_ended_makes_no_guest(client, db):
    move = {"field": "strength", "turn": "1"}
    answer = client.post("/trumps/battles/new/", move, follow=True)
    assertContains(answer, "Your session has ended.")
    assert not Player.objects.exists()


def test_a_double_click_is_one_purchase(signed_in, player):
    deck = deck_with(player, 1)
    for _ in range(2):
        signed_in.post("/trumps/store/", {"count": 5, "turn": deck.turn})
    assert deck.cards.count() == 6


def test_a_bad_order_is_kept_beside_its_error(signed_in, player):
    deck_with(player, 1)
    response = signed_in.post("/trumps/store/", {"count": 21})
    assertContains(response, 'value="21"')
    assertContains(response, "less than or equal to 20")


def test_an_empty_deck_leads_to_the_store(signed_in, player):
    deck_with(player, 0)
    assertRedirects(signed_in.get("/trumps/"), "/trumps/store/")


@pytest.mark.parametrize("part", ["", "deck/", "store/", "battles/"])
def test_every_part_is_under_one_tab_and_one_heading(signed_in, player, part):
    deck_with(player, 1)
    page = signed_in.get(f"/trumps/{part}")
    assertContains(page, 'aria-current="page">Classic</a>')
    assertContains(page, "<h1>Classic game</h1>")


def test_hints_are_off_until_asked_for(signed_in, player):
    deck_with(player, 1)
    assert b"wins 98%" not in signed_in.get("/trumps/").content
    assertContains(signed_in.post("/trumps/hints/", follow=True), "wins 98%")
