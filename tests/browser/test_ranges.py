"""Studying a range on a board, keeping it, and linking long ones."""

import re
from random import Random

from playwright.sync_api import expect

from poker.rules.ranges import Range, write_range
from poker.rules.ranges.starting_hands import HAND_OF
from tests.browser.poker_table import expect_boxes, press, shown, tap
from tests.browser.using import SMALL_PHONE

STUDY = "/poker/ranges/?range=AA,77,AKs,QJs&board=Kh7h2d"


def line(page, name):
    return page.locator(".line button", has_text=re.compile(rf"^\s*{name}"))


def expect_lit(page, *names):
    expect(page.locator(".range-grid[data-lit] .lit")).to_have_text([*names])


def test_the_breakdown_answers_a_stroke_and_lights_its_hands(page, audit):
    page.goto(STUDY)
    page.locator(".range-grid").get_by_text("KQo").click()

    expect(line(page, "Top pair")).to_contain_text("12")
    line(page, "Top pair").hover()
    expect_lit(page, "AKs", "KQo")
    page.get_by_label("Keep Set").focus()
    page.keyboard.press("Tab")
    expect_lit(page, "77")
    audit(page)


def test_ticked_lines_go_to_the_turn_and_into_equity(open_page):
    page = open_page(**SMALL_PHONE)
    page.goto(STUDY)
    line(page, "Flush draw").tap()
    expect_lit(page, "QJs")
    expect(page.locator(".lit")).to_be_in_viewport()
    page.get_by_label("Keep Overpair").check()
    page.get_by_label("Keep Flush draw").check()
    expect(page.locator("#kept")).to_contain_text("7 of 16")

    press(page, "Keep for the next street")
    expect_boxes(page, range="AA, QhJh")
    expect(page.locator("#id_board")).to_have_js_property("selectionStart", 6)
    tap(page, "3H")
    expect(page.locator("#line-flush")).to_contain_text("14.3%")
    press(page, "Use in Equity")

    expect_boxes(page, p1="AA, QhJh", p2="random", board="Kh7h2d 3H")


def test_a_stroke_does_not_take_a_pasted_weight_that_lasts(page):
    page.goto("/poker/ranges/?range=50.0:AKs&board=")
    page.locator(".range-grid").get_by_text("AA").click()

    expect_boxes(page, range="AA, AKs:0.5")


def test_single_suits_are_picked_and_copied_out(page):
    page.goto("/poker/equity/?p1=AA&p2=KK")
    press(page, "Pick suits")
    page.locator(".range-grid").get_by_text("QJs").click()
    press(page, "Q of hearts, J of hearts")
    expect_boxes(page, p1="AA, QhJh")
    page.get_by_label("Weight").select_option("0.5")
    press(page, "Q of spades, J of spades")

    page.get_by_label("Copy as").select_option("brackets")

    written = page.get_by_label("The text to copy")
    expect(written).to_have_value("AA,QhJh,[50]QsJs[/50]")


def test_a_visitor_saves_a_range_and_loads_it_into_another_box(page):
    page.goto(STUDY)
    page.get_by_label("Save as").fill("Mine")
    press(page, "Save")
    expect(page.get_by_text("Mine is saved.")).to_be_visible()
    expect_boxes(page, board="Kh7h2d")

    page.goto("/poker/equity/?p1=QQ&p2=KK")
    page.get_by_label("Range of").select_option(label="Player 2")
    press(page, "Load")

    expect_boxes(page, p1="QQ", p2="AA,77,AKs,QJs")


def test_two_full_ranges_are_run_reloaded_and_gone_back_to(page):
    rng, asked = Random(1), []
    one, other = (
        write_range(Range({combo: rng.uniform(0.1, 1) for combo in HAND_OF}))
        for _ in range(2)
    )
    page.on("request", lambda request: asked.append(request.url))
    page.goto("/poker/equity/?p1=&p2=&board=Kh7h2d3c4s")
    with page.expect_response(re.compile("p1=AA")):
        page.locator("#id_p1").fill("AA")
    page.locator("#id_p1").fill(one)
    page.locator("#id_p2").fill(other)
    expect(page).to_have_url(re.compile("p1=~.*p2=~"))
    expect(shown(page, "Equity distribution")).to_be_visible()

    press(page, "Add a player")
    expect_boxes(page, p3="")
    page.reload()
    expect_boxes(page, p1=one, p2=other, p3="")
    page.go_back()

    expect(page.locator("#id_p3")).to_have_count(0)
    expect_boxes(page, p1=one, p2=other)
    assert max(map(len, asked)) < 2_000
    assert not [url for url in asked if "csrf" in url]
