"""The poker tools lose nothing, and show only what is true, in view."""

import pytest
from playwright.sync_api import expect

from tests.browser.poker_table import expect_boxes, press, shown, tap
from tests.browser.using import SMALL_PHONE, settled, slow_line

pytestmark = pytest.mark.sweep

HEADS_UP = "/poker/showdown/?board=2c7d9hJs3s&p1=AhAd&p2=KhKd"
FLOP = "/poker/equity/?p1=AhKh&p2=QsQd&board=2h7h9c"


@pytest.fixture
def phone(open_page):
    return open_page(**SMALL_PHONE)


def test_a_flop_tapped_after_ranges_goes_to_the_board(page):
    page.goto("/poker/equity/?p1=AA&p2=KK&p3=&board=")
    page.locator("#id_p3").fill("QQ")
    tap(page, "2D 7C 9H")
    expect_boxes(page, p1="AA", p2="KK", p3="QQ", board="2D 7C 9H")


def test_the_turn_follows_the_last_hand_and_is_taken_back_in_order(page):
    page.goto("/poker/showdown/?board=2c7d9h&p1=&p2=")
    page.locator("#id_p1").focus()
    tap(page, "AH AD KH KD 3S")
    expect_boxes(page, p2="KH KD", board="2c7d9h 3S")
    press(page, "Take back")
    press(page, "Take back")
    expect_boxes(page, p2="KH", board="2c7d9h")


def test_a_full_box_starts_again_only_if_chosen_and_with_undo(page):
    page.goto("/poker/showdown/?board=2c+7d+9h+Js+3s&p1=Ah+Ad&p2=Kh+Kd")
    tap(page, "4C")
    expect_boxes(page, board="2c 7d 9h Js 3s", p2="Kh Kd")
    expect(page.locator("#notices")).to_contain_text("Every box is full")
    page.locator("#id_board").focus()
    tap(page, "4C")
    expect_boxes(page, board="4C")
    press(page, "Undo")
    expect_boxes(page, board="2c 7d 9h Js 3s")


def test_take_back_takes_one_card_of_a_run(page):
    page.goto("/poker/?cards=AhKhQhJh9h")
    press(page, "Take back")
    expect_boxes(page, cards="AhKhQhJh")


def test_hands_of_five_are_tapped_in_without_a_board(page):
    page.goto("/poker/showdown/?board=&p1=2c3c4c5c7d&p2=&p3=")
    page.locator("#id_p2").focus()
    tap(page, "AH AD KH KD 3S 9S")
    expect_boxes(page, board="", p2="AH AD KH KD 3S", p3="9S")


@pytest.mark.parametrize("button", ["Clear", "Remove Player 3", "Deal"])
def test_a_button_that_wipes_a_table_offers_undo(page, button):
    page.goto(f"{HEADS_UP}&p3=")
    page.locator("#id_p3").fill("QhQd")
    page.get_by_role("button", name=button).or_(
        page.get_by_role("link", name=button)
    ).click()
    press(page, "Undo")
    expect_boxes(page, p1="AhAd", p3="QhQd")


@pytest.mark.parametrize(
    ("address", "box", "cards", "old", "new"),
    [
        ("/poker/", "cards", "AsAhAd2c2d", "five high", "aces full"),
        (HEADS_UP, "p2", "JhJd", "Player 1 wins", "Player 2 wins"),
    ],
)
def test_offline_a_verdict_goes_and_the_new_one_follows(
    page, address, box, cards, old, new
):
    page.goto(address)
    page.context.set_offline(True)
    page.locator(f"#id_{box}").fill(cards)
    expect(shown(page, old)).to_have_count(0)
    expect(page.locator("#link")).to_be_hidden()
    page.context.set_offline(False)
    expect(shown(page, new).first).to_be_visible()


def test_figures_go_during_a_long_job_and_after_wrong_input(page):
    page.goto(FLOP)
    with slow_line(page, "GET"):
        page.locator("#id_p2").fill("JsJd")
        expect(shown(page, "Counted over")).to_have_count(0)
        expect(shown(page, "54.14%")).to_have_count(0)
    expect(shown(page, "How often")).to_have_count(1)
    page.locator("#id_p1").fill("KK+, AKx")
    expect(page.locator("#id_p1_error")).to_be_visible()
    expect(shown(page, "How often")).to_have_count(0)


@pytest.mark.parametrize("calculates", [True, False])
def test_back_returns_to_the_street_before(page, calculates):
    page.goto("/poker/equity/?p1=AhKh&p2=QsQd&board=")
    for board, deals in [
        ("2h 7h 9c", "990 deals"),
        ("2h 7h 9c 3s", "44 deals"),
    ]:
        page.locator("#id_board").fill(board)
        expect(shown(page, deals)).to_have_count(1)
        if calculates:
            press(page, "Calculate")
            settled(page)
    page.go_back()
    expect_boxes(page, board="2h 7h 9c")
    expect(shown(page, "990 deals")).to_have_count(1)


@pytest.mark.parametrize(
    ("address", "button", "message"),
    [
        ("equity/?p1=AA&p2=AA&p3=KK&p4=", "Calculate", "no legal deal"),
        ("showdown/?board=2c7d9h&p1=AhAd&p2=Kh&p3=", "Settle", "1 card"),
        ("showdown/?board=2c7d9h&p1=AhAd&p2=&p3=", "Settle", "two or more"),
    ],
)
def test_a_refusal_is_in_view_on_a_phone(phone, address, button, message):
    phone.goto(f"/poker/{address}")
    if button == "Calculate":
        phone.locator("#id_p4").fill("AA")
    press(phone, button)
    error = phone.locator(".error, .errorlist").filter(has_text=message)
    expect(error.first).to_be_in_viewport(ratio=0.99)


def test_an_error_outlasts_the_update_that_typing_had_begun(page):
    page.goto("/poker/")
    asked = []
    page.on("request", lambda r: r.resource_type == "xhr" and asked.append(r))
    with page.expect_response(lambda _: len(asked) == 2):
        page.locator("#id_cards").evaluate(
            """box => {
              box.value = "KS KH";
              box.dispatchEvent(new Event("input", { bubbles: true }));
              box.form.requestSubmit(box.form.querySelector(".primary"));
            }"""
        )
    settled(page)
    expect(page.locator("#id_cards_error")).to_be_visible()


def test_a_box_stays_put_while_the_felt_above_it_changes(phone):
    phone.goto(HEADS_UP)
    box = phone.locator("#id_p2")
    box.evaluate("box => box.scrollIntoView({block: 'center'})")
    box.focus()
    before = box.bounding_box()["y"]
    box.press("End")
    box.press("x")
    expect(phone.locator("#id_p2_error")).to_be_visible()
    assert box.bounding_box()["y"] == pytest.approx(before, abs=1)


def test_a_heat_map_can_be_read_on_a_phone(open_page):
    phone = open_page(viewport={"width": 360, "height": 720})
    phone.goto("/poker/equity/")
    sizes = phone.locator(".heat-map td").evaluate_all(
        """cells => cells.map(cell => [
          parseFloat(getComputedStyle(cell).fontSize),
          cell.scrollWidth - cell.clientWidth])"""
    )
    assert min(size for size, _ in sizes) >= 11
    assert max(overflow for _, overflow in sizes) <= 0


def test_a_submit_overtaken_by_the_last_key_still_shows_its_error(open_page):
    page = open_page(**SMALL_PHONE)
    page.clock.install()
    page.goto("/poker/pots/")
    with slow_line(page, "GET"):
        with page.expect_request("**/pots/?*"):
            page.locator("#id_c3").fill("1200")
        page.get_by_role("button", name="Pay out").evaluate("""button => {
            const box = document.getElementById("id_c1");
            box.value = "fifty";
            box.dispatchEvent(new Event("input", { bubbles: true }));
            button.focus();
            button.scrollIntoView();
            button.click();
        }""")
        page.clock.fast_forward(1000)
    expect(page.locator("#id_c1_error")).to_be_in_viewport(ratio=0.99)
