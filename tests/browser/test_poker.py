import re

from playwright.sync_api import expect

from tests.browser.poker_table import tap
from tests.browser.using import seen


def test_a_hand_is_read_as_it_is_tapped_in(page):
    page.goto("/poker/")
    tap(page, "KS KH 10D 10C KD")
    expect(page.locator("#announcer")).to_contain_text("kings full of tens")
    tap(page, "KD")
    expect(page.locator("#id_cards_error")).to_contain_text("used twice")


def test_a_three_way_pot_is_settled_on_a_phone_by_taps_alone(open_page):
    phone = open_page(viewport={"width": 360, "height": 640})
    phone.goto("/poker/showdown/")
    tap(phone, "9C 9D KS KD 4C 5H 5D")
    phone.get_by_role("button", name="Take back").click()
    tap(phone, "5S QH 4H AH 2C")
    expect(
        phone.locator(".dock").get_by_text("Player 3 wins.")
    ).to_be_in_viewport()
    expect(phone.locator("#pot")).to_contain_text("A third pair, the fives")
    expect(phone.locator("#link")).to_have_value(re.compile("p1=5H[+]5S"))


def test_a_pot_is_settled_without_javascript(open_page):
    page = open_page(java_script_enabled=False)
    page.goto("/poker/showdown/")
    page.get_by_role("textbox", name="Player 3").fill("Qs 4d")
    page.keyboard.press("Enter")
    expect(page.locator("#pot")).to_contain_text("Players 1 and 3 split")


def test_the_grid_the_text_and_the_bars_keep_in_step(page):
    page.goto("/poker/equity/?p1=AA&p2=JsJd&board=2h7h9c")
    text, bar = page.locator("#id_p1"), page.locator("#bar-p1")
    cell = page.locator(".range-grid").get_by_text
    expect(cell("AA")).to_have_attribute("aria-pressed", "true")

    cell("AKs").drag_to(cell("AQs"))
    expect(text).to_have_value("AA, AQs+")
    expect(bar).to_contain_text("14 combinations")
    cell("AKs").press("ArrowDown")
    page.keyboard.press("Space")
    expect(text).to_have_value("KK+, AQs+")
    page.get_by_label("Top percent").fill("3.5")
    expect(cell("88")).to_have_attribute("aria-pressed", "true")
    expect(page).to_have_url(re.compile("p1=3.5%25"))

    text.fill("QQ, AKx")
    expect(page.locator("#id_p1_error")).to_contain_text("“AKx”")
    page.get_by_label("Tap cards into").select_option(label="Player 1")
    tap(page, "AH KH")
    expect(page.locator("#breakdown")).to_contain_text("15 outs")
    expect(page.locator("#id_p1_error")).to_have_count(0)


def test_a_guest_answers_a_drill_by_keyboard(page, audit):
    page.goto("/poker/trainer/")
    page.get_by_role("button", name="Start Estimate the equity").click()
    box = page.get_by_label("Equity, in percent")
    box.fill("lots")
    box.press("Enter")
    expect(page.locator("#id_answer_error")).to_contain_text("“lots”")
    box.fill("50")
    box.press("Enter")
    expect(page.get_by_role("button", name="Next deal")).to_be_focused()
    expect(page.locator("#announcer")).to_contain_text("run-outs")
    audit(page)
    seen(page)
    page.keyboard.press("Enter")
    expect(box).to_be_focused()
