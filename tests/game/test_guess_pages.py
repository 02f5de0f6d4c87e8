import re
from datetime import timedelta
from html import unescape

import pytest
from pytest_django.asserts import assertContains, assertNotContains

from cardsite.players.models import Player
from game.models.drills import DrillAnswer, DrillItem
from game.models.rounds import StoredRound
from game.models.stacks import Stack
from game.services.drills import local_now
from game.services.pegs import change_pegs
from tests.factories.guess import (
    DrillAnswerFactory,
    DrillItemFactory,
    GuessFactory,
    RoundFactory,
    StackFactory,
)
from tests.site.admin_actions import confirm

pytestmark = pytest.mark.django_db
ARONSON = "/guess/stacks/aronson/"


@pytest.mark.parametrize("path", ["", "drill/?practice=on", "progress/"])
def test_looking_at_a_published_stack_stores_nothing(client, path):
    assert client.get(ARONSON + path).status_code == 200
    assert Player.objects.count() == Stack.objects.count() == 0


def test_a_copy_is_edited_thirteen_cards_to_a_line(client):
    assertContains(client.get("/guess/stacks/new/?copy=aronson"), "2D\nKD")


def test_a_mistyped_deck_is_kept_beside_its_error(client):
    page = client.post("/guess/", {"start": "typed", "cards": "AS 1X"})
    assertContains(page, 'value="AS 1X"')
    assertContains(page, "“1X” is not a card")
    assert not StoredRound.objects.exists()


def test_the_lobby_offers_the_sizes_and_the_stack_last_chosen(client):
    client.post("/guess/", {"start": "memorise", "size": 26})
    client.post("/guess/", {"start": "recital", "stack": "redford"})
    client.post("/guess/", {"start": "typed", "cards": "AS 2S"})
    forms = client.get("/guess/").context
    assert forms["memorise"]["size"].value() == 26
    assert forms["blind"]["size"].value() == 52
    assert forms["recital"]["stack"].value() == "redford"


def test_the_lobby_leads_to_the_next_step_in_learning(signed_in, player):
    assertContains(signed_in.get("/guess/"), "Learn a stack")
    DrillItemFactory(player=player)
    assertContains(signed_in.get("/guess/"), "1 due today")
    DrillItem.objects.update(due_on="2999-01-01")
    assertContains(signed_in.get("/guess/"), "Go on learning")


def test_a_double_click_is_one_guess(signed_in, player):
    url = f"/guess/rounds/{RoundFactory(player=player).pk}/"
    for _ in range(2):
        page = signed_in.post(url, {"guess": "3H", "position": 1}, follow=True)
    assertContains(page, "1 of 1")
    assertContains(page, "Correct!")
    assertNotContains(page, "did not count")
    page = signed_in.post(url, {"guess": "4C", "position": 1}, follow=True)
    assertContains(page, "That guess did not count")


def test_a_form_from_a_stale_tab_counts_unless_it_is_a_repeat(signed_in):
    for question in ["next_card:JS", "next_card:JS", "next_card:KC"]:
        reply = {"question": question, "response": "KC", "turn": 0}
        signed_in.post(f"{ARONSON}drill/", reply)
    assert sorted(a.prompt for a in DrillAnswer.objects.all()) == ["JS", "KC"]


def test_an_outsider_gets_no_kit_since_their_log_could_not_be_sent(
    client, settings
):
    assert "kit" in client.get(f"{ARONSON}drill/").context
    settings.SIGN_UP = "closed"
    page = client.get(f"{ARONSON}drill/")
    assertNotContains(page, "<noscript>")
    assertContains(page, "Learn these first")


def test_stop_and_the_drill_tab_keep_the_kinds_and_the_range(signed_in):
    choice = "?kinds=next_card&amp;last=13"
    signed_in.post(f"{ARONSON}learn/", {"last": 4})
    drill = signed_in.get(f"{ARONSON}drill/{unescape(choice)}")
    assertContains(drill, f'{ARONSON}progress/{choice}">Stop')
    progress = signed_in.get(f"{ARONSON}progress/{unescape(choice)}")
    assertContains(progress, f'{ARONSON}drill/{choice}" aria-current')


def test_pegs_are_taught_hinted_and_asked_without_scripts(signed_in, player):
    change_pegs(player, "aronson", [(1, "word", "<tie>"), (2, "word", "Noah")])
    url = f"{ARONSON}drill/"
    assertContains(signed_in.get(url), '<small class="peg">&lt;tie&gt;')
    miss = {"question": "card_to_position:JS", "response": "2", "turn": 0}
    assertContains(signed_in.post(url, miss, follow=True), "1 is “&lt;tie")
    asked = signed_in.get(f"{url}?kinds=peg_recall")
    assertContains(asked, 'value="2" class="button">Noah')


def test_a_bad_range_to_recite_stays_on_its_stacks_page(client):
    page = client.post(ARONSON, {"stack": "aronson", "first": 20, "last": 5})
    assertContains(page, "Position 20 comes after 5.")
    assertContains(page, ">Aronson</h1>")


@pytest.mark.parametrize("details", [{"dealt": True}, {"kind": "stack"}])
def test_a_rounds_page_gives_no_card_away(signed_in, player, details):
    def faces(codes):
        stored = RoundFactory(player=player, codes=codes, **details)
        page = signed_in.get(f"/guess/rounds/{stored.pk}/").text
        return re.findall(r"\b\w+ of [CDHS]\w+", page)

    assert faces("3H 4C") == faces("KS 9D")


def test_memorising_takes_only_plain_forms(client):
    study = client.post(
        "/guess/", {"start": "memorise", "size": 1}, follow=True
    )
    url, stored = study.request["PATH_INFO"], StoredRound.objects.get()
    assertContains(study, str(stored.cards[0]))
    client.post(f"{url}recall/")
    page = client.post(
        url, {"guess": stored.codes, "position": 1}, follow=True
    )
    assertContains(page, "1 of 1: a personal best")


def test_nothing_recalled_is_not_called_a_best(signed_in, player):
    stored = RoundFactory(
        player=player, kind="memorise", study_seconds=1, codes="3H"
    )
    url = f"/guess/rounds/{stored.pk}/"
    page = signed_in.post(url, {"guess": "4C", "position": 1}, follow=True)
    assertContains(page, "You got 0 of 1")
    assertNotContains(page, " best")


def test_a_double_click_is_one_lesson(client):
    for _ in range(2):
        client.post(f"{ARONSON}learn/", {"last": 4})
    assert DrillItem.objects.count() == 14


def test_a_stack_can_be_learned_a_quarter_at_a_time(client):
    assertContains(client.get(f"{ARONSON}drill/"), "?first=40&amp;last=52")
    page = client.get(f"{ARONSON}drill/?first=1&last=13")
    assertContains(page, "Test me on all 13")


@pytest.mark.parametrize("zone", ["Pacific/Kiritimati", "Pacific/Pago_Pago"])
def test_a_pause_sums_up_the_players_own_day(signed_in, player, zone):
    player.time_zone = zone
    player.save()
    stack, today = StackFactory(player=player), local_now(player).date()
    DrillItemFactory(stack=stack, due_on=today + timedelta(days=1))
    DrillAnswerFactory(player=player, stack=stack, day=today)
    url = f"/guess/stacks/{stack.key}/drill/?kinds=position_to_card"
    page = signed_in.get(url)
    assertContains(page, "met 1 of 6 cards. Your next review is tomorrow.")
    assertContains(page, "Answers today")
    assertContains(page, "0.9&nbsp;s")
    assertContains(signed_in.get("/guess/drills/"), "Tomorrow")


@pytest.mark.parametrize(("timed", "shown"), [(None, "1.5"), (800, "0.8")])
def test_the_time_to_name_a_card_leaves_out_the_study_and_the_line(
    signed_in, player, timed, shown
):
    stored = RoundFactory(
        player=player, kind="memorise", study_seconds=20, guessed=1, codes="3H"
    )
    stored.finished_at = stored.created + timedelta(seconds=21.5)
    stored.save()
    GuessFactory(round=stored, milliseconds=timed)
    assertContains(
        signed_in.get(f"/guess/rounds/{stored.pk}/"), f"<dd>{shown} s"
    )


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
    stack = DrillItemFactory().stack
    confirm(admin_client, "/admin/game/stack/", action, stack)
    assert (DrillItem.objects.count(), Stack.objects.count()) == (
        0,
        stacks_left,
    )
