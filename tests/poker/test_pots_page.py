"""The pots page, as a browser without scripts."""

import re
from decimal import Decimal

import pytest
from django.core.exceptions import ValidationError
from django.utils.html import strip_tags

from poker.views.amounts import read_typed_amount
from poker.views.variants import VARIANTS

pytestmark = pytest.mark.django_db
# The board plays, so these two split whatever they put in.
TIED = {"board": "AsKsQsJsTs", "p1": "2c3d", "p2": "2d3c"}


def pots(client, **query):
    page = client.get("/poker/pots/", query)
    page.words = " ".join(strip_tags(page.text).split())
    return page


def takings(page):
    return [each["takes"] for each in page.context["bill"].totals]


def test_the_example_has_a_side_pot_an_odd_chip_and_a_return(client):
    page = pots(client)

    assert takings(page) == ["200", "163", "222", "0"]
    for text in [
        "Main pot 200 In it: Ann, Ben and Cy. Ann takes 200.",
        "Side pot 1 325 In it: Ben and Cy. Ben takes 163. Cy takes 162.",
        "Ben gets an odd chip",
        "Cy takes back 60.",
    ]:
        assert text in page.words


@pytest.mark.parametrize("variant", VARIANTS.values(), ids=VARIANTS)
def test_each_games_example_pays_out_every_chip(client, variant):
    assert sum(map(int, takings(pots(client, **variant.query)))) == 585


def test_hi_lo_names_each_half(client):
    words = pots(client, game="omaha_hilo").words

    assert "Ben takes 100 for the high. Ann takes 50 for the low." in words


@pytest.mark.parametrize(
    ("chips", "paid"),
    [
        ({"c1": "$1.50", "c2": "1,5", "c3": "0.25"}, ["1.63", "1.62", "0.00"]),
        (
            {"c1": "75", "c2": "75", "c3": "25", "unit": "25"},
            ["100", "75", "0"],
        ),
        ({"c1": "1,200", "c2": "1 200", "c3": ""}, ["1,200", "1,200", "0"]),
    ],
)
def test_a_pot_is_split_down_to_its_smallest_chip(client, chips, paid):
    assert takings(pots(client, **TIED, **chips, p3="", f3="on")) == paid


def test_the_pots_are_built_before_any_card_is_shown(client):
    page = pots(client, c1=50, c2=80, c3=90, p1="", p2="", p3="", p4="")

    assert re.search("Main pot 150 .* Side pot 1 60 .* back 10", page.words)
    assert "Who takes what" not in page.words
    assert not page.context["form"].errors


def test_a_player_left_alone_needs_no_cards(client):
    page = pots(client, c1=50, c2=20, f2="on", p1="", p2="")

    assert takings(page) == ["70", "0"]


@pytest.mark.parametrize(
    ("change", "field", "message"),
    [
        ({"c2": ""}, "c2", "Say what Player 2 put in."),
        ({"c2": "-5"}, "c2", "not an amount"),
        ({"unit": "4"}, "c1", "chips of 4"),
        ({"p2": "2c3c"}, "p2", "used twice"),
        ({"board": "AsKsQs"}, "board", "all 5"),
        ({"f1": "on", "f2": "on"}, "__all__", "must stay in"),
        ({"c1": "9" * 14}, "__all__", "whole numbers"),
        ({"n1": "x" * 41}, "n1", "at most 40"),
    ],
)
def test_an_error_stands_beside_its_box(client, change, field, message):
    page = pots(client, **TIED | {"c1": 10, "c2": 20, "go": ""} | change)

    assert list(page.context["form"].errors) == [field]
    assert message in page.words


def test_a_name_stays_text(client):
    page = pots(client, **TIED, c1=5, c2=5, n1="<i>{0}", n2="Bo")

    assert "<i>" not in page.text
    assert "&lt;i&gt;{0} takes 5." in page.text


def test_the_next_hand_keeps_the_names_and_a_removal_the_others(client):
    table = {
        "n1": "Al",
        "n2": "Bo",
        "n3": "Cy",
        "c3": "9",
        "f3": "on",
        "p3": "",
    }

    following = pots(client, **table, unit="5", next="").url
    removed = pots(client, **table, remove="p2").url

    assert re.findall(r"=(\w+)", following) == ["Al", "Bo", "Cy", "5"]
    assert "n2=Cy&c2=9&f2=on&p2=&board" in removed


@pytest.mark.parametrize(
    ("text", "amount"),
    [
        ("250", "250"),
        (".5", "0.5"),
        ("12,50 €", "12.5"),
        ("$1,234.5", "1234.5"),
        ("1.234,50", "1234.5"),
        ("1.000.000", "1000000"),
    ],
)
def test_an_amount_is_read_as_people_type_it(text, amount):
    assert read_typed_amount(text) == Decimal(amount)


@pytest.mark.parametrize("text", ["1.000", "0,125", "1e3", "$", "1,2,3", "²"])
def test_an_unclear_amount_is_refused(text):
    with pytest.raises(ValidationError):
        read_typed_amount(text)
