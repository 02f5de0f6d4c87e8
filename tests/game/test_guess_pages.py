import re

import pytest
from pytest_django.asserts import assertContains

from cardsite.players.models import Player
from game.models.drills import DrillAnswer, DrillItem
from game.models.rounds import StoredRound
from game.models.stacks import Stack
from tests.factories.guess import DrillItemFactory, RoundFactory, StackFactory

pytestmark = pytest.mark.django_db
ARONSON = "/guess/stacks/aronson/"


@pytest.mark.parametrize(
    "url",
    [
        "/guess/",
        "/guess/rounds/",
        "/guess/stacks/",
        "/guess/stacks/new/?copy=aronson",
        "/guess/drills/",
        "/guess/drills/answers/",
        ARONSON,
        f"{ARONSON}drill/?practice=on",
        f"{ARONSON}progress/",
        f"{ARONSON}export/",
    ],
)
def test_looking_around_stores_nothing(client, url):
    assert client.get(url).status_code == 200
    assert Player.objects.count() == Stack.objects.count() == 0


def test_a_mistyped_deck_is_kept_beside_its_error(client):
    page = client.post("/guess/", {"start": "typed", "cards": "AS 1X"})
    assertContains(page, 'value="AS 1X"')
    assertContains(page, "“1X” is not a card")
    assert not StoredRound.objects.exists()


def test_a_double_click_is_one_guess(signed_in, player):
    url = f"/guess/rounds/{RoundFactory(player=player).pk}/"
    for _ in range(2):
        page = signed_in.post(url, {"guess": "3H", "position": 1}, follow=True)
    assertContains(page, "1 of 1")
    assertContains(page, "Correct!")


@pytest.mark.parametrize("details", [{"dealt": True}, {"kind": "stack"}])
def test_a_rounds_page_gives_no_card_away(signed_in, player, details):
    def faces(codes):
        stored = RoundFactory(player=player, codes=codes, **details)
        page = signed_in.get(f"/guess/rounds/{stored.pk}/").text
        return re.findall(r"\b\w+ of [CDHS]\w+", page)

    assert faces("3H 4C") == faces("KS 9D")


def test_a_double_click_is_one_lesson(client):
    for _ in range(2):
        client.post(f"{ARONSON}learn/", {"last": 4})
    assert DrillItem.objects.count() == 14


def test_a_mistyped_answer_keeps_its_question(signed_in):
    signed_in.post(f"{ARONSON}learn/", {"last": 4})
    reply = {"question": "card_to_position:KC", "response": "two", "turn": 0}
    page = signed_in.post(f"{ARONSON}drill/", reply)
    assertContains(page, "“two” is not a position")
    assertContains(page, "At which position is the King of Clubs?")
    assert not DrillAnswer.objects.exists()


def test_a_range_outside_the_stack_is_explained(signed_in, player):
    key = StackFactory(player=player).key
    page = signed_in.get(f"/guess/stacks/{key}/drill/?last=9")
    assertContains(page, "This stack has positions 1 to 6.")


@pytest.mark.parametrize(
    ("action", "stacks_left"), [("clear_schedules", 1), ("delete_stacks", 0)]
)
def test_an_admin_can_clear_or_delete_a_stack(
    admin_client, action, stacks_left
):
    body = {"action": action, "_selected_action": DrillItemFactory().stack_id}
    admin_client.post("/admin/game/stack/", body)
    assert (DrillItem.objects.count(), Stack.objects.count()) == (
        0,
        stacks_left,
    )
