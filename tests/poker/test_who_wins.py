"""One table, carried between the three pages of the Who wins tab."""

import re

import pytest

pytestmark = pytest.mark.django_db
NIGHT = (
    "/poker/pots/?game=omaha_hilo&board=2c5d8hKsKd&n1=Ann&c1=10&f1=on&p1="
    "&n2=Bo&c2=50&p2=Ah3sQcQd&n3=Cy&c3=80&p3=As3dKh9c"
)


def go(client, page, to, **typed):
    form = page.context["form"]
    fields = form.variant.query | form.state | {"rest": form.rest, "to": to}
    return client.get(form.request.path, fields | typed, follow=True)


@pytest.mark.parametrize("path", ["", "showdown/", "pots/"])
def test_the_three_pages_share_the_first_of_five_tabs(client, path):
    page = client.get(f"/poker/{path}").text
    tabs = page.split('aria-label="Poker"')[1].split("</nav>")[0]

    assert re.findall(r'current="(\w+)"', tabs) == ["page"] + ["false"] * 4


def test_the_cards_and_the_game_go_along_without_those_who_folded(client):
    showdown = go(client, client.get(NIGHT), "showdown")
    hand = go(client, showdown, "hand")

    assert "Player 1 is quartered" in showdown.text
    assert "Two pair, kings and queens" in hand.text
    assert "Low: 8-5-3-2-A" in hand.text


def test_names_and_chips_come_back_with_a_card_changed_meanwhile(client):
    pots = client.get(f"{NIGHT}&c4=5&f4=on&p4=")
    hand = go(client, go(client, pots, "showdown"), "hand")

    back = go(client, hand, "pots", cards="Ah4sQcQd")

    before = pots.context["form"].state
    assert back.context["form"].state == before | {"p2": "Ah4sQcQd"}


def test_a_player_added_at_the_showdown_keeps_the_others_chips(client):
    showdown = go(client, client.get(NIGHT), "showdown")
    wider = go(client, showdown, "", add="")

    state = go(client, wider, "pots", p3="JsJdTsTd").context["form"].state

    assert (state["c3"], state["p4"]) == ("80", "JsJdTsTd")


def test_a_player_removed_at_the_showdown_leaves_nobody_their_chips(client):
    showdown = go(client, client.get(f"{NIGHT}&p4=JsJdTsTd"), "showdown")
    fewer = go(client, showdown, "", remove="p1")

    state = go(client, fewer, "pots").context["form"].state

    assert (state["p1"], state["c1"], state["c2"]) == ("As3dKh9c", "", "")


def test_an_example_gives_way_to_the_next_pages_own(client):
    page = go(client, client.get("/poker/?game=omaha&hole=5"), "pots")

    assert page.redirect_chain == [("/poker/pots/?game=omaha&hole=5", 302)]
