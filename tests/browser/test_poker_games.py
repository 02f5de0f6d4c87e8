"""Other games and side pots, tapped in on a phone."""

import pytest
from playwright.sync_api import expect

from tests.browser.poker_table import expect_boxes, press, shown, tap
from tests.browser.using import SMALL_PHONE


@pytest.fixture
def phone(open_page):
    return open_page(**SMALL_PHONE)


def test_a_game_stays_chosen_and_says_how_many_cards_a_box_takes(phone):
    phone.goto("/poker/")
    phone.locator(".games summary").tap()
    press(phone, "Omaha hi-lo, 5 cards")
    for tab in ["Trainer", "Equity"]:
        phone.get_by_role("link", name=tab, exact=True).tap()
    tap(phone, "AS 2S 3D JH QD KC KD QC 10H 9H 4S 7D KS")
    expect_boxes(phone, p2="KC KD QC 10H 9H", board="4S 7D KS")
    expect(shown(phone, "60.7%")).to_be_in_viewport()


def test_short_deck_counts_only_its_own_hands(phone):
    phone.goto("/poker/equity/?game=short_deck&p1=22%2B&p2=AhKh&board=6c7c8d")
    expect(phone.locator("#range-combinations")).to_have_text("54")
    expect(phone.locator("[data-rank='5']")).to_be_disabled()


def test_a_home_games_pots_are_paid_by_taps(phone, audit):
    phone.goto("/poker/pots/")
    press(phone, "Clear")
    expect_boxes(phone, n1="")
    for box, text in {
        "n1": "Jo",
        "c1": "40",
        "n2": "Max",
        "c2": "100",
    }.items():
        phone.locator(f"#id_{box}").fill(text)
    phone.get_by_label("Folded").nth(2).check()
    phone.locator("#id_c3").fill("10")
    phone.get_by_role("button", name="Same").nth(3).tap()
    expect(shown(phone, "Side pot 1")).to_contain_text("120")
    tap(phone, "2C 7D 9H JS 3S AH AD KH KD QH QD")
    expect_boxes(phone, p1="AH AD", p3="", p4="QH QD")
    expect(phone.locator("#tapped")).to_have_text("Player 4: QH QD")
    status = phone.locator("#status")
    expect(status).to_contain_text("Jo 130 Max 120")
    expect(status).to_be_in_viewport(ratio=0.99)
    audit(phone, dark=True)
    press(phone, "Next hand")
    expect_boxes(phone, n2="Max", c2="", board="")
    press(phone, "Undo")
    expect_boxes(phone, c2="100", p4="QH QD")


def test_pots_are_paid_without_javascript(open_page):
    page = open_page(java_script_enabled=False)
    page.goto("/poker/pots/")
    page.get_by_label("Cy put in").fill("200")
    page.keyboard.press("Enter")
    expect(shown(page, "Cy takes 162.")).to_be_visible()
    expect(shown(page, "Uncalled")).to_have_count(0)
