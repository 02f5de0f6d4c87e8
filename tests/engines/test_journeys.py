"""A journey in each room, through what most differs between engines."""

import pytest
from selenium.webdriver import Keys

from game.models.rounds import StoredGuess, StoredRound
from tests.engines.line import refusing_posts
from tests.factories.matches import LADDER, stack_piles
from tests.factories.players import PlayerFactory
from trumps.models.battles import Battle, HeroCard
from trumps.services.matches import lobby, moves

pytestmark = pytest.mark.engines

CARDS_AS_DRAWN = """
return [...document.querySelectorAll(".sort-card svg")]
  .map((card) => [card.getBoundingClientRect().x, card.ariaLabel])
  .sort(([one], [other]) => one - other)
  .map(([, name]) => name);
"""
NOTE_SLIDES = """
addEventListener("transitionend", ({ target, propertyName }) => {
  window.slid ||= target.matches(".sort-card") && propertyName == "transform";
});
"""


def pick_cards(phone, codes):
    for code in codes.split():
        phone.tap(f"card-picker [data-rank='{code[:-1]}']")
        phone.tap(f"card-picker [data-suit='{code[-1]}']")


def test_a_script_error_is_heard_through_a_page_load(phone):
    phone.open("/")
    # The site's own script throws, on a Copy button with nothing to copy.
    phone.run("document.getElementById('four-colour').dataset.copy = 'none'")
    phone.tap("#four-colour")
    phone.open("/")
    assert len(phone.faults()) == 1


def test_guess(phone):
    phone.open("/guess/")
    phone.tap("#main .felt [name=start]")
    phone.find("#round")
    first, *rest = StoredRound.objects.get().codes.split()
    phone.double_tap(f"[name=guess][value='{first}']", "#turned svg")
    phone.settle()
    assert StoredGuess.objects.count() == 1
    phone.press("".join(rest).lower())
    phone.expect_text("#main", "You got 5 of 5")

    phone.open("/guess/stacks/mnemonica/")
    phone.tap("[name=start][value=recital]")
    phone.find("#question h2")
    phone.settle()
    refusing_posts.set()
    pick_cards(phone, "4C 2H")
    phone.expect_text("#waiting", "2 answers waiting")
    phone.driver.refresh()
    phone.expect_text("#waiting", "2 answers waiting")
    refusing_posts.clear()
    phone.settle()
    phone.expect_text("#score", "2 of 2")
    assert StoredGuess.objects.count() == 7


def test_sort(phone):
    phone.open("/sort/?cards=2C+AS")
    phone.tap("#clear")
    phone.expect_value("#id_cards", "")
    phone.tap("#notices button")
    phone.expect_value("#id_cards", "2C AS")
    pick_cards(phone, "7H 3D")
    phone.expect_value("#id_cards", "2C AS 7H 3D")
    phone.tap("#choices .primary")
    phone.find(".sort-card:nth-child(4 of .sort-card)")

    phone.run(NOTE_SLIDES)
    phone.tap("[data-do=toggle]")
    phone.until(lambda: phone.run("return window.slid"), "no card slid")
    phone.find("[data-speed]").send_keys(Keys.END)
    phone.tap("[data-do=last]")
    phone.expect_text(".sort-narration", "are sorted")
    in_order = ["2 of Clubs", "3 of Diamonds", "7 of Hearts", "Ace of Spades"]
    phone.until(lambda: phone.run(CARDS_AS_DRAWN) == in_order)


def test_poker(phone):
    phone.open("/poker/equity/?p1=AA&p2=KK&board=2h7h9c")
    phone.find("[data-hand=AA][aria-pressed=true]")
    start, end = phone.centre("[data-hand=AKs]"), phone.find("[data-hand=AJs]")
    top = start.rect["y"] - phone.run("return scrollY")
    phone.gesture().drag_and_drop(start, end).perform()
    phone.expect_value("#id_p1", "AA, AJs+")
    phone.until(lambda: "AJs" in phone.driver.current_url)
    phone.settle()
    moved = start.rect["y"] - phone.run("return scrollY") - top
    assert abs(moved) < 2

    phone.tap("#id_board")
    phone.press(Keys.HOME + "Kd")
    phone.until(lambda: "KD" in phone.driver.current_url.upper())
    phone.settle()
    phone.press("3s")  # The swap has kept the focus and the caret.
    phone.expect_value("#id_board", "Kd3s2h7h9c")
    phone.find("#range-top").send_keys(Keys.ARROW_RIGHT)
    phone.expect_value("#id_p1", "2%")
    phone.tap("#notices button")
    phone.find("[data-hand=AJs][aria-pressed=true]")
    phone.settle()
    phone.expect_value("#id_p1", "AA, AJs+")


def test_battles(phone, opponent):
    strength = "#battle button[value=strength]"
    opponent(strength=0)
    phone.open("/trumps/")
    phone.tap("#main form .primary")
    phone.find("#battle")
    HeroCard.objects.update(strength=1)
    phone.double_tap(strength, redrawn="[aria-label=Result]")
    phone.settle()
    assert Battle.objects.count() == 1

    phone.open("/trumps/")
    refusing_posts.set()
    phone.tap(strength)
    phone.expect_text("#waiting", "Nothing is lost")
    phone.driver.refresh()
    phone.expect_text("#waiting", "1 answer waiting")
    refusing_posts.clear()
    phone.expect_text("[aria-label=Result]", "You win!")
    phone.settle()
    assert Battle.objects.count() == 2

    phone.open("/trumps/")
    phone.run("arguments[0].focus()", phone.centre("#hints"))
    top = phone.run("return scrollY")
    phone.press(Keys.ENTER)
    phone.expect_focus("#hints[aria-pressed=true]")
    assert phone.run("return scrollY") == top > 0


def test_match(phone):
    host = PlayerFactory()
    match_id = lobby.create(host, LADDER, open_seats=1)
    phone.open(f"/trumps/matches/{match_id}/join/")
    phone.tap("#main form .primary")
    phone.find("#match")
    stack_piles(match_id, [[0, 1, 2, 3, 4], [5, 6, 7, 8, 9]])
    moves.play_move(host, match_id, "Height", round=1)
    phone.find("[data-your-turn]")  # Only the poll can have brought it.
    phone.tap("#stat-3")  # Every card ties on Wheels.
    phone.expect_text("#pot", "2")

    for answer in ["dismiss", "accept"]:
        phone.settle()
        assert not phone.all("[data-finished]")
        phone.tap("#resign")
        getattr(phone.question(), answer)()
    phone.expect_text("[aria-label=Result]", "You resigned.")
