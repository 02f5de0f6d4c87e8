"""The Sort room, used as teachers and pupils use it."""

import re
from urllib.parse import urlencode

import pytest
from playwright.sync_api import expect

from cardsite.cards import FULL_DECK, format_cards
from tests.browser.using import SMALL_PHONE, seen, stretch_guard

pytestmark = pytest.mark.sweep

TENS = "10C 10D 10H 10S " * 4
ROOM_BESIDE_A_CARD = """(cards) => Math.min(...cards.map((card) =>
  card.parentNode.clientWidth - card.getBoundingClientRect().width))"""


@pytest.fixture
def phone(open_page):
    return open_page(**SMALL_PHONE)


def visit(page, room="", fragment="", **query):
    page.goto(f"/sort/{room}?{urlencode(query, doseq=True)}{fragment}")


def button(page, name):
    return page.get_by_role("button", name=name, exact=True)


def send(page, name):
    with page.expect_navigation():
        button(page, name).click()


def tab(page, name):
    with page.expect_navigation():
        page.locator(".tabs").get_by_text(name).click()


def open_option(page, right=True):
    """The right answer to the question on show, or a wrong one."""
    options = page.locator(".sort-options [aria-disabled=false]:visible")
    expect(options.first).to_be_visible()
    answer = page.evaluate("""() => {
      const at = Number(document.querySelector("[data-position]").textContent);
      const all = JSON.parse(document.getElementById("questions").textContent);
      return all.find(({ after }) => after === at).answer;
    }""")
    return options.nth(answer if right else int(not answer))


def test_a_score_outlives_the_skip_link_and_the_address_typed_again(page):
    visit(page, "predict/")
    open_option(page, right=False).click()
    page.get_by_text("Skip to the table").press("Enter")
    page.reload()
    expect(page.locator("#score")).to_contain_text("Score 0 of 1")
    visit(page, "predict/", algorithm="bubble")
    expect(page.locator("#score")).to_contain_text("Score 0 of 0")
    page.goto("/sort/predict/")
    expect(page.locator("#score")).to_contain_text("Score 0 of 1")


def test_starting_a_quiz_again_asks_first(page):
    visit(page, "predict/")
    open_option(page, right=False).click()
    page.once("dialog", lambda question: question.dismiss())
    page.get_by_text("Start again").click()
    expect(page.locator("#score")).to_contain_text("Score 0 of 1")
    page.once("dialog", lambda question: question.accept())
    page.get_by_text("Start again").click()
    expect(page.locator("#score")).to_contain_text("Score 0 of 0")


def test_a_quiz_opened_midway_counts_only_what_it_will_ask(page):
    visit(page, "predict/", cards="7C 3D 9H 2S", step=12)
    expect(page.locator("#score")).to_have_text("Score 0 of 0 · 1 to go")
    button(page, "To the end").click()
    open_option(page, right=False).click()
    expect(page.locator("#feedback")).to_contain_text("Incorrect")
    button(page, "To the end").click()
    expect(page.locator("#score")).to_contain_text("Finished, with 5 skipped")
    expect(page.locator("#feedback")).to_be_empty()


def test_growth_hides_a_chart_that_a_dropped_line_has_outdated(page):
    visit(page, "growth/")
    page.context.set_offline(True)
    page.get_by_label("Operations", exact=True).check()
    expect(page.locator(".is-tall")).to_be_hidden()
    page.context.set_offline(False)
    expect(page.locator("#averages")).to_contain_text("operations")
    expect(page.locator(".is-tall")).to_be_visible()


def test_a_double_tap_on_a_fast_quiz_answers_one_question(phone):
    visit(phone, "predict/", "#player")
    phone.get_by_label("Speed").fill("9")
    open_option(phone).evaluate("""async (option) => {
      option.click();
      for (let n = 0; n < 4; n++) await new Promise(requestAnimationFrame);
      option.click();
    }""")
    expect(phone.locator("#score")).to_contain_text("Score 1 of 1")
    expect(phone.locator("[data-position]")).to_have_text("2")


@pytest.mark.parametrize("name", ["insertion", "merge", "heap", "radix"])
def test_a_phone_shows_the_cards_the_question_and_the_verdict(phone, name):
    visit(phone, "predict/", "#player", algorithm=name)
    open_option(phone, right=False).tap()
    for part in ".sort-cards", "#feedback", "[data-do=toggle]":
        expect(phone.locator(part)).to_be_in_viewport(ratio=0.95)


@pytest.mark.parametrize("room", ["", "predict/"])
def test_a_shared_link_names_the_sort_and_the_order(phone, room):
    visit(phone, room, "#player", algorithm="merge")
    for words in "Merge sort", "2 to ace, then ♣":
        expect(phone.locator("#player").get_by_text(words)).to_be_in_viewport()


def test_a_worksheet_for_other_ticks_cannot_be_printed(page):
    visit(page, "worksheet/")
    page.get_by_label("Bubble").check()
    expect(button(page, "Print")).to_be_hidden()
    send(page, "Update")
    expect(button(page, "Print")).to_be_visible()


def test_a_double_click_on_play_plays(page):
    stretch_guard(page)
    visit(page)
    button(page, "Play").dblclick()
    expect(button(page, "Pause")).to_be_visible()


def test_copy_during_play_takes_the_step_on_show(page):
    visit(page, cards=format_cards(FULL_DECK[::-1]))
    button(page, "Play").click()
    expect(page.locator("[data-position]")).not_to_have_text("0")
    button(page, "Copy").click()
    expect(button(page, "Play")).to_be_visible()
    step = page.locator("[data-position]").inner_text()
    expect(page.locator("#link")).to_have_value(re.compile(f"step={step}#"))
    expect(button(page, "Copied")).to_be_visible()


def test_space_plays_after_a_click_on_full_screen(page):
    visit(page)
    button(page, "Full screen").click()
    expect(page.locator(":fullscreen#player")).to_be_visible()
    page.keyboard.press("Space")
    expect(button(page, "Pause")).to_be_visible()
    expect(page.locator(":fullscreen#player")).to_be_visible()


@pytest.mark.parametrize("slider", ["[data-scrubber]", "[data-speed]"])
@pytest.mark.parametrize("touch", ["click", "focus"])
def test_a_clicker_steps_on_after_a_slider_was_used(page, slider, touch):
    visit(page)
    getattr(page.locator(slider), touch)()
    step = int(page.locator("[data-position]").inner_text())
    pace = page.locator("[data-pace]").inner_text()
    page.keyboard.press("PageDown")
    expect(page.locator("[data-position]")).to_have_text(str(step + 1))
    expect(page.locator("[data-pace]")).to_have_text(pace)


def test_a_deal_keeps_the_order_the_ticks_and_the_speed(page):
    visit(page, "race/")
    page.get_by_label("Speed").fill("0")
    page.get_by_label("Rank alone").check()
    page.get_by_label("Heap").check()
    send(page, "Shuffled")
    expect(page.get_by_label("Rank alone")).to_be_checked()
    expect(page.locator(".sort-lane")).to_have_count(3)
    expect(page.locator("[data-pace]")).to_have_text("0.5 a second")


def test_a_link_takes_along_what_is_chosen_but_not_yet_sent(page):
    visit(page)
    page.get_by_label("Rank alone").check()
    page.get_by_label("Or type").fill("7C 3D")
    tab(page, "Theory")
    tab(page, "Lab")
    expect(page.locator("h1")).to_have_text("Insertion sort, by rank")
    expect(page.get_by_label("Or type")).to_have_value("7C 3D")


def test_enter_does_what_its_box_is_for(page):
    visit(page)
    for box, text, cards in ("Or type", "7C 3D", 2), ("Cards to deal", "5", 5):
        seen(page)
        page.get_by_label(box).fill(text)
        page.get_by_label(box).press("Enter")
        expect(page.locator(".sort-card")).to_have_count(cards)


def test_clearing_the_cards_can_be_undone(page):
    visit(page, cards="7C 3D")
    button(page, "Clear").click()
    button(page, "Undo").click()
    expect(page.get_by_label("Or type")).to_have_value("7C 3D")


@pytest.mark.parametrize(("key", "offers"), [("no", 0), ("off", 1)])
def test_a_key_that_is_left_out_stays_out(page, key, offers):
    visit(page, "worksheet/", key=key)
    for name in "Update", "Shuffled", "Use these cards":
        send(page, name)
    tab(page, "Theory")
    tab(page, "Worksheet")
    expect(page.locator(".sort-sheet")).to_have_count(1)
    expect(page.get_by_text("Add the key")).to_have_count(offers)


@pytest.mark.parametrize("paper", ["A4", "Letter"])
def test_the_usual_worksheet_and_its_key_print_on_a_page_each(page, paper):
    visit(page, "worksheet/")
    assert len(re.findall(rb"/Type /Page\b", page.pdf(format=paper))) == 2


def test_the_tens_of_a_full_key_stand_clear_of_its_lines(page):
    page.set_viewport_size({"width": 703, "height": 1000})  # A4's print area.
    page.emulate_media(media="print")
    visit(page, "worksheet/", cards=TENS)
    cards = page.locator(".sort-key td > span")
    assert cards.evaluate_all(ROOM_BESIDE_A_CARD) >= 5
