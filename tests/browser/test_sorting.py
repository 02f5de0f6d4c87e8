import re
from urllib.parse import urlencode

from playwright.sync_api import expect

from cardsite.cards import FULL_DECK, format_cards

REVERSED = format_cards(FULL_DECK[::-1])
PHONE = {"width": 360, "height": 740}
# Each card as it is drawn, from the top line down and from left to right.
CARDS_AS_DRAWN = """() => [...document.querySelectorAll(".sort-card")]
  .map((card) => ({
    name: card.querySelector("svg").ariaLabel,
    ...card.getBoundingClientRect().toJSON(),
  }))
  .sort((one, other) => one.y - other.y || one.x - other.x)"""

CLICK_TWICE = """async (button) => {
  button.click();
  await new Promise(requestAnimationFrame);
  await new Promise(requestAnimationFrame);
  button.click();
  return document.getElementById("feedback").textContent;
}"""


def open_lab(page, room="", **query):
    page.goto(f"/sort/{room}?{urlencode(query, doseq=True)}")
    expect(page.locator(".sort-bar").first).to_be_attached()


def press(page, name):
    page.get_by_role("button", name=name, exact=True).click()


def drawn(page):
    return [card["name"] for card in page.evaluate(CARDS_AS_DRAWN)]


def test_tapped_cards_are_stepped_through_and_the_address_follows(page):
    open_lab(page)
    for name in ["Clear", "7", "Clubs", "3", "Diamonds", "Use these cards"]:
        press(page, name)
    page.wait_for_url(re.compile(r"cards=7C\+3D"))
    press(page, "Step forward")
    page.keyboard.press("ArrowRight")
    narration = page.locator(".sort-narration")
    expect(narration).to_contain_text("7♣ is higher than 3♦")
    expect(page.locator(".sort-card[data-role=compare]")).to_have_count(2)
    expect(page.locator("[aria-current=step]")).to_contain_text("while")

    page.keyboard.press("ArrowRight")
    page.wait_for_url(re.compile("step=3"))
    page.reload()
    expect(page.locator("[data-count=swaps]")).to_have_text("1")
    assert drawn(page) == ["3 of Diamonds", "7 of Clubs"]
    press(page, "Step back")
    assert drawn(page) == ["7 of Clubs", "3 of Diamonds"]

    page.get_by_label("Algorithm", exact=True).get_by_text("Merge").click()
    expect(page.locator("h1")).to_have_text("Merge sort")
    expect(page.get_by_label("Or type")).to_have_value("7C 3D")


def test_a_copied_link_opens_a_phone_on_the_same_step(page, open_page):
    open_lab(page, algorithm="merge")
    page.locator("[data-scrubber]").fill("44")
    press(page, "Copy")
    link = page.get_by_label("Link to this step").input_value()
    phone = open_page(viewport={"width": 320, "height": 740})
    phone.goto(link)
    expect(phone.locator(".sort-narration")).to_contain_text("Put 4♠")
    expect(phone.locator("[aria-current=step]")).to_be_in_viewport()
    last = phone.get_by_role("button", name="To the end").bounding_box()
    felt = phone.locator("#player").bounding_box()
    assert last["x"] + last["width"] < felt["x"] + felt["width"]

    press(page, "To the end")
    expect(page.locator(".is-final")).to_have_count(8)
    page.locator("[data-scrubber]").fill("44")
    expect(page.locator(".is-final")).to_have_count(0)
    expect(page.locator("[data-copy]")).to_have_text("Copy")


def test_the_speed_changes_while_it_plays_on_to_the_end(page):
    open_lab(page, algorithm="heap")
    page.keyboard.press("Space")
    expect(page.get_by_role("button", name="Pause")).to_be_visible()
    page.get_by_label("Speed").fill("9")
    expect(page.locator(".sort-narration")).to_contain_text("are sorted")
    expect(page.get_by_role("button", name="Play")).to_be_visible()
    expect(page.locator("[data-count=swaps]")).to_have_text("20")
    assert drawn(page)[::7] == ["2 of Clubs", "Ace of Spades"]


def test_a_whole_deck_and_its_piles_fit_a_phone(open_page):
    page = open_page(viewport=PHONE, has_touch=True)
    for name, step, piles in [("merge", 480, 2), ("radix", 156, 13)]:
        open_lab(page, cards=REVERSED, algorithm=name)
        page.locator("[data-scrubber]").fill(str(step))
        expect(page.locator(".sort-tray")).to_have_count(piles)
        for card in page.evaluate(CARDS_AS_DRAWN):
            assert 0 <= card["left"] <= card["right"] - 20 <= 340
        page.get_by_role("button", name="To the end").tap()
        assert drawn(page) == [str(card) for card in FULL_DECK]


def test_a_race_takes_one_operation_a_tick_and_ends_in_a_table(page):
    names = ["insertion", "merge"]
    open_lab(page, "race/", cards="2C 3C 4C 5C 6C", algorithm=names, step=3)
    counts = page.locator("[data-count]")
    expect(counts).to_have_text(["3", "0", "0", "1", "0", "2"])
    expect(page.locator("#result")).to_be_hidden()
    press(page, "To the end")
    expect(page.get_by_text("Insertion sort wins, at tick 4.")).to_be_visible()
    expect(page.locator("tbody th")).to_have_text(
        ["1st Insertion", "2nd Merge"]
    )


def test_the_quiz_waits_for_each_answer_and_keeps_score(page, audit):
    open_lab(page, "predict/", cards="7C 3D 9H")
    press(page, "To the end")
    expect(page.locator("[data-position]")).to_have_text("1")
    right = page.get_by_role("button", name="Compare 7♣ and 3♦")
    assert right.evaluate(CLICK_TWICE) == "Correct!"
    expect(page.locator(".sort-narration")).to_contain_text("are compared")
    expect(page.locator("#feedback")).to_be_empty()
    expect(page.locator("#score")).to_contain_text("Score 1 of 1")
    assert "step" not in page.get_by_label("Link to this").input_value()
    press(page, "Compare 7♣ and 9♥")
    expect(page.locator("#feedback")).to_contain_text("Swap 7♣ and 3♦")
    audit(page)
    page.reload()
    expect(page.locator("#score")).to_contain_text("Score 1 of 2")


def test_growth_redraws_and_hands_the_cards_on_to_a_worksheet(page):
    open_lab(page, cards="7C 3D 9H")
    page.get_by_role("link", name="Theory").click()
    page.get_by_label("Operations", exact=True).check()
    page.wait_for_url(re.compile("measure=operations"))
    expect(page.locator(".is-tall > svg")).to_have_accessible_name(
        re.compile("operations.*Radix 208")
    )
    page.get_by_role("link", name="Worksheet").click()
    expect(page.get_by_label("Or type")).to_have_value("7C 3D 9H")
    assert len(re.findall(rb"/Type /Page\b", page.pdf())) == 2
