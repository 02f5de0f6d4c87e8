"""Painting ranges on the equity page's grid."""

import re

from playwright.sync_api import expect

from tests.browser.poker_table import expect_boxes, press
from tests.browser.using import SMALL_PHONE, centre_of, settled, slow_line

TABLE = "/poker/equity/?p1=AA&p2=KK&board=2h7h9c"


def cell(page, name):
    return page.locator(".range-grid").get_by_text(name)


def expect_painted(page, *names):
    painted = page.locator(".range-grid [aria-pressed=true]")
    expect(painted).to_have_text(list(names))


def open_table(page, address=TABLE):
    page.goto(address)
    expect_painted(page, "AA")


def swipe(page, start, right=0, down=0):
    x, y = centre_of(start)
    touch = page.context.new_cdp_session(page)
    for step in range(9):
        point = {"x": x + right * step / 8, "y": y + down * step / 8}
        kind = "touchMove" if step else "touchStart"
        touch.send(
            "Input.dispatchTouchEvent", {"type": kind, "touchPoints": [point]}
        )
    touch.send(
        "Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []}
    )


def test_strokes_on_a_slow_line_go_to_the_player_chosen(page):
    open_table(page)
    with slow_line(page):
        cell(page, "QQ").click()
        page.get_by_label("Range of").select_option(label="Player 2")
    expect_boxes(page, p1="AA, QQ")
    cell(page, "JJ").click()
    expect_boxes(page, p1="AA, QQ", p2="KK, JJ")
    expect_painted(page, "KK", "JJ")


def test_a_quick_drag_paints_every_cell_that_it_crosses(page):
    open_table(page)
    cell(page, "AKs").drag_to(cell(page, "A2s"))
    expect_boxes(page, p1="AA, A2s+")


def test_a_finger_scrolls_up_and_down_and_paints_across(open_page):
    phone = open_page(**SMALL_PHONE)
    open_table(phone)
    cell(phone, "QQ").evaluate("c => c.scrollIntoView({block: 'center'})")
    width = cell(phone, "AKs").bounding_box()["width"]
    swipe(phone, cell(phone, "AKs"), right=2 * width)
    expect_boxes(phone, p1="AA, AJs+")
    cell(phone, "KK").tap()
    expect_boxes(phone, p1="KK+, AJs+")
    top = phone.evaluate("scrollY")
    swipe(phone, cell(phone, "QQ"), down=120)
    phone.wait_for_function("top => scrollY < top", arg=top)
    expect_painted(phone, "AA", "AKs", "AQs", "AJs", "KK")


def test_a_stroke_made_offline_is_kept(page):
    open_table(page)
    page.context.set_offline(True)
    cell(page, "KK").click()
    expect(page.locator("#trouble")).to_contain_text("connection is lost")
    expect_painted(page, "AA", "KK")
    page.context.set_offline(False)
    expect_boxes(page, p1="KK+")


def test_a_stroke_beside_a_typo_is_kept(page):
    open_table(page)
    page.locator("#id_p1").fill("AKx")
    expect_painted(page)
    cell(page, "QQ").click()
    settled(page)
    expect_boxes(page, p1="AKx, QQ")
    expect_painted(page, "QQ")


def test_the_slider_offers_to_undo_a_range_that_it_replaces(page):
    open_table(page)
    page.get_by_label("Top percent").fill("3.5")
    expect(page).to_have_url(re.compile("p1=3.5%25"))
    press(page, "Undo")
    expect_painted(page, "AA")


def test_after_back_the_grid_shows_the_player_that_it_names(page):
    open_table(page, f"{TABLE}&p3=QQ")
    seat = page.get_by_label("Range of")
    seat.select_option(label="Player 3")
    page.goto("/poker/trainer/")
    page.go_back()
    settled(page)
    expect_painted(page, page.locator(f"#{seat.input_value()}").input_value())
