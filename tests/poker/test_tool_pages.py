"""The hand, showdown and equity pages, as a browser without scripts."""

import pytest

from cardsite.players.models import Player

pytestmark = pytest.mark.django_db


@pytest.mark.parametrize(
    ("url", "text"),
    [
        ("/poker/", "Straight, five high"),
        ("/poker/showdown/", "the queen kicker beats the jack"),
        ("/poker/equity/", "Counted over 190,080 deals"),
        ("/poker/deal/?seven", "Highest card"),
        ("/poker/showdown/deal/?p9=", "Player 9"),
        ("/poker/trainer/", "Start a drill"),
    ],
)
def test_a_tool_opens_on_an_example_and_makes_no_guest(client, url, text):
    assert text in client.get(url, follow=True).text
    assert not Player.objects.exists()


@pytest.mark.parametrize(
    ("url", "field", "message"),
    [
        ("/poker/?cards=AS+AS+2C+3C+4C", "cards", "used twice"),
        ("/poker/?cards=AS", "cards", "1 card"),
        ("/poker/showdown/?p1=AhKh&p2=Ah2d&board=3c4c5c", "p2", "used twice"),
        ("/poker/showdown/?p1=AhKh&p2=2h2d&board=<b>", "board", "not a card"),
        ("/poker/equity/?p1=AA&p2=&p3=KK", "p2", "Give a hand"),
        ("/poker/equity/?p1=AA&p2=KK&dead=2c2c", "dead", "used twice"),
        ("/poker/equity/?p1=AA&p2=AA&p3=AA", "__all__", "no legal deal"),
    ],
)
def test_an_error_stands_beside_its_box(client, url, field, message):
    page = client.get(url)

    assert list(page.context["form"].errors) == [field]
    assert message in page.text
    assert "<b>”" not in page.text


@pytest.mark.parametrize(
    "url",
    [
        "/poker/showdown/?board=2c3c&p1=&p2=",
        "/poker/showdown/?board=2c3c4c5c9d&p1=AhKh&p2=QsQd&p3=",
        "/poker/equity/?p1=AA&p2=Kh",
        "/poker/equity/?p1=AA&p2=KK&board=2c",
    ],
)
def test_a_table_still_being_tapped_in_is_no_mistake(client, url):
    form = client.get(url, headers={"HX-Request": "true"}).context["form"]

    assert form.hint
    assert not form.errors


def test_players_are_added_and_removed_with_their_text_kept(client):
    table = "/poker/equity/?p1=AA&p2=KK&p3=QQ&board=&dead=2c"

    added = client.get(f"{table}&add=").url
    removed = client.get(f"{table}&remove=p2").url

    assert added.endswith("?p1=AA&p2=KK&p3=QQ&p4=&board=&dead=2c#id_p4")
    assert removed.endswith("?p1=AA&p2=QQ&board=&dead=2c")


def test_a_seat_just_added_is_not_in_the_hand_yet(client):
    page = client.get("/poker/equity/?p1=AhKh&p2=QsQd&p3=&board=2h7h9c")

    assert "54.14%" in page.text
    assert "15 outs" in page.text
    assert page.text.count("In the lead now") == 1


def test_wins_and_ties_are_weighted_as_the_equity_is(client):
    job = "p1=AA:0.1,22&p2=KhKd&board=3c7d9hJsQs"

    assert (
        "Wins 9.09% · ties 0.00%" in client.get(f"/poker/equity/?{job}").text
    )
