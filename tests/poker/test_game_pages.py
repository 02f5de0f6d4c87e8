"""Every game on the hand, showdown and equity pages."""

import re
from html import unescape

import pytest

from poker.views.variants import VARIANTS

pytestmark = pytest.mark.django_db
TOOLS = ["/poker/", "/poker/showdown/", "/poker/equity/"]
DEALS = ["/poker/deal/", "/poker/showdown/deal/"]


@pytest.mark.parametrize("variant", VARIANTS.values(), ids=VARIANTS)
@pytest.mark.parametrize("path", TOOLS + DEALS)
def test_each_game_opens_and_deals_a_sound_table(client, path, variant):
    page = client.get(path, variant.query, follow=True)

    assert page.context["form"].variant == variant
    assert "data-answered" in page.text
    assert f'/poker/trainer/{variant.search}"' in unescape(page.text)


@pytest.mark.parametrize(
    ("url", "text"),
    [
        ("/poker/?game=omaha", "One heart in the hand makes no flush"),
        ("/poker/?game=omaha", "K♥ and Q♠ play from the hand."),
        ("/poker/?game=omaha_hilo", "Low: 8-5-3-2-A"),
        ("/poker/?game=omaha_hilo", "3♠ and A♥ play from the hand."),
        ("/poker/?game=short_deck", "Straight, nine high"),
        ("/poker/?game=short_deck&cards=2c6c7c8c9c", "not in this game"),
        ("/poker/?game=short_deck", 'aria-label="5" disabled'),
        ("/poker/showdown/?game=omaha_hilo", "Player 1 is quartered"),
        ("/poker/showdown/?game=omaha_hilo", "Player 2 has the best high."),
        ("/poker/showdown/?game=short_deck", "a flush beats a full house"),
        ("/poker/equity/?game=omaha", "outs</strong> (ringed)"),
        (
            "/poker/equity/?game=omaha_hilo&hole=5",
            "Scoops 36.84% · high 36.84% · low 79.35%",
        ),
        (
            "/poker/equity/?game=omaha&p1=AA**&p2=KsKd7h6h&board=2c3d9hJs4s",
            "combinations",
        ),
    ],
)
def test_a_page_shows_what_is_particular_to_its_game(client, url, text):
    assert text in client.get(url).text


def test_short_deck_has_its_own_ladder_and_grid(client):
    ladder = client.get("/poker/?game=short_deck").text
    grid = client.get("/poker/equity/?game=short_deck").text

    assert re.search(r"Flush\s.*Full house\s", ladder, re.DOTALL)
    assert grid.count("data-hand=") == 81


def test_a_link_with_no_hole_takes_its_size_from_the_first_hand(client):
    page = client.get("/poker/equity/?game=omaha&p1=AsKsQdJd9c&p2=")

    assert page.context["form"].variant.hole_size == 5


def test_random_is_as_wide_as_the_variant_chosen(client):
    job = "game=omaha&hole=5&p1=random&p2=AsKsQdJd8d&board=2c3c4c5d9h"

    assert "data-answered" in client.get(f"/poker/equity/?{job}").text


def test_a_table_goes_along_to_another_game_but_an_example_does_not(client):
    example = client.get("/poker/showdown/").context["form"].query

    def switched(query):
        return client.get(f"/poker/showdown/?{query}&switch=omaha-5").url

    assert switched(example) == "/poker/showdown/?game=omaha&hole=5"
    assert switched("p1=As").endswith("?game=omaha&hole=5&board=&p1=As&p2=")


def test_six_cards_each_seat_only_seven(client):
    table = "game=omaha&hole=6&p9="
    page = client.get(f"/poker/showdown/deal/?{table}", follow=True)

    assert len(page.context["form"].seats) == 7
    assert "Add a player" not in page.text


def test_an_unknown_game_is_refused_by_name(client):
    page = client.get("/poker/?game=stud")

    assert page.status_code == 400
    assert "“stud” is not one of" in page.text


@pytest.mark.parametrize(
    "address",
    [
        "/poker/?cards=AsKsQdJd",
        "/poker/showdown/?p1=AsKsQdJd&p2=AhKhQhJh",
        "/poker/equity/?p1=AsKsQdJd&p2=AhKhQhJh",
        "/poker/pots/?p1=AsKsQdJd&p2=AhKhQhJh&c1=5&c2=5",
    ],
)
def test_four_cards_get_no_result_in_a_game_of_five(client, address):
    page = client.get(f"{address}&board=2c3c4c5d9h&game=omaha&hole=5")

    assert "That is 4 cards, and this game deals 5." in page.text
    assert "data-answered" not in page.text


@pytest.mark.parametrize("tab", ["ranges", "reviews"])
def test_the_game_stays_chosen_through_a_tab_that_has_none(client, tab):
    there = client.get("/poker/equity/?game=short_deck").text
    back = client.get(f"/poker/{tab}/?game=short_deck").text

    assert f'"/poker/{tab}/?game=short_deck"' in there
    assert '"/poker/equity/?game=short_deck"' in back


def test_the_game_stays_chosen_through_a_workout(client):
    start = {"drill": "winner", "game": "omaha"}
    page = client.post("/poker/trainer/new/", start, follow=True)

    assert '"/poker/equity/?game=omaha"' in page.text


def test_start_plays_the_chosen_game_where_a_drill_has_it(client):
    drills = client.get("/poker/trainer/?game=omaha").context["drills"]

    games = [first.code for _, first, _ in drills]

    assert games == ["omaha", "omaha", "holdem", "omaha_hilo"]
