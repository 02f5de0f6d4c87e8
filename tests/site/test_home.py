"""The home page shows a returning player what waits for them."""

from datetime import date

import pytest
from bs4 import BeautifulSoup

from game.models.drills import DrillItem
from tests.factories.classes import SchoolClassFactory


def links_under(client, heading):
    page = BeautifulSoup(client.get("/").text, "html.parser")
    links = page.select(f"[aria-labelledby={heading}] .button")
    return [(link.get_text(strip=True), link["href"]) for link in links]


@pytest.fixture
def waiting(signed_in, world):
    DrillItem.objects.update(due_on=date(2020, 1, 1))
    return lambda: [t for t, _ in links_under(signed_in, "waiting-for-you")]


def test_a_turn_comes_first_then_challenges_and_questions(waiting):
    expected = ["Your pick in 1 match", "1 challenge", "1 drill question due"]
    assert waiting() == expected


def test_nothing_waits_in_a_hidden_room(waiting, settings):
    settings.HIDDEN_ROOMS = {"trumps"}
    assert waiting() == ["1 drill question due"]


def test_a_newcomer_is_shown_the_way_to_teach(signed_in):
    page = signed_in.get("/").text
    assert "Teach a class" in page
    assert "Waiting for you" not in page


def test_a_teacher_is_shown_their_own_classes(signed_in, player):
    mine = SchoolClassFactory(teacher=player, name="7B")
    SchoolClassFactory(name="8C")
    links = links_under(signed_in, "your-classes")
    assert links == [("7B", f"/classes/{mine.pk}/")]


@pytest.mark.parametrize("room", ["guess", "sort", "poker", "trumps"])
def test_a_room_is_marked_and_has_at_most_five_tabs(signed_in, room):
    page = BeautifulSoup(signed_in.get(f"/{room}/").text, "html.parser")
    (marked,) = page.select("[aria-label=Rooms] [aria-current=page]")
    assert marked["href"].startswith(f"/{room}/")
    assert 1 < len(page.select_one("main .tabs").select("a")) <= 5
