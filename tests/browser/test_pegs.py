"""The peg grid, the workbench and stories in a memorise round."""

import pytest
from playwright.sync_api import expect

from game.models.stacks import Stack
from tests.browser.using import SMALL_PHONE, sign_in
from tests.factories.guess import RoundFactory, StackFactory

GRID = "/guess/stacks/mnemonica/pegs/"
BENCH = "/guess/stacks/mnemonica/workbench/"
OUTBOX_IS_OPEN = """async () => {
  const site = document.querySelector("script[src$='/site.js']").src;
  await (await import(new URL("outbox/outbox.js", site))).ready;
}"""
SAVED = "Your pegs are saved."


@pytest.fixture
def phone(open_page, signed_in, live_server):
    page = open_page(**SMALL_PHONE)
    sign_in(page, signed_in, live_server.url)
    return page


def word(page, card="4 of Clubs"):
    return page.get_by_label(f"Word for the {card}")


def saved_words():
    cards = Stack.objects.get().pegs["cards"]
    return {code: peg["word"] for code, peg in cards.items()}


def test_a_visitors_pegs_are_saved_as_they_are_typed(page):
    page.goto(GRID)
    page.get_by_role("button", name="Write my pegs").click()
    word(page).click()
    page.keyboard.type("sailor\nhen")
    expect(page.get_by_text(SAVED)).to_be_visible()
    assert saved_words() == {"4C": "sailor", "2H": "hen"}


@pytest.mark.sweep
def test_a_peg_outlasts_a_lost_line_and_a_closed_tab(phone):
    phone.context.route("**/api/v1/**", lambda route: route.abort())
    phone.goto(GRID)
    phone.evaluate(OUTBOX_IS_OPEN)
    word(phone).fill("sailor")
    with phone.expect_event("close"):
        phone.close(run_before_unload=True)
    later = phone.context.new_page()
    later.goto(GRID)
    expect(word(later)).to_have_value("sailor")
    later.context.unroute("**/api/v1/**")
    expect(later.get_by_text(SAVED)).to_be_visible()
    assert saved_words() == {"4C": "sailor"}


@pytest.mark.sweep
def test_two_tabs_keep_each_others_pegs(phone):
    other = phone.context.new_page()
    for page in (phone, other):
        page.goto(GRID)
    for page, card in [(phone, "4 of Clubs"), (other, "2 of Hearts")]:
        word(page, card).fill(card[0])
        expect(page.get_by_text(SAVED)).to_be_visible()
    assert saved_words() == {"4C": "4", "2H": "2"}


def test_the_workbench_moves_the_cards_and_back_returns(open_page):
    page = open_page(reduced_motion="no-preference")
    page.goto(BENCH)
    second = page.locator(".spread .card").nth(1)
    page.get_by_role("button", name="Out-faro").click()
    expect(second).to_have_attribute("aria-label", "2 of Clubs")
    page.get_by_label("Times").fill("47")
    page.get_by_role("button", name="Out-faro").click()
    expect(page.locator("#main").get_by_text("back in order")).to_be_visible()
    assert second.evaluate("card => card.getAnimations().length") == 1
    page.go_back()
    expect(second).to_have_attribute("aria-label", "2 of Clubs")


@pytest.mark.sweep
def test_faros_that_were_found_take_the_card_there(phone, audit):
    phone.goto(BENCH)
    phone.get_by_label("Card", exact=True).fill("AS")
    phone.get_by_label("To position").fill("20")
    phone.get_by_role("button", name="Find faros").click()
    phone.get_by_role("button", name="Do it").click()
    twentieth = phone.locator(".spread .marked")
    expect(twentieth.locator("+ span")).to_have_text("20")
    expect(twentieth).to_be_in_viewport()
    audit(phone, dark=True)


@pytest.mark.sweep
def test_a_memorise_round_turns_through_its_stories(phone, player, audit):
    cards = {"2H": {"person": "Ann"}, "3H": {"action": "juggles"}}
    StackFactory(player=player, pegs={"cards": cards})
    details = {"kind": "memorise", "codes": "4H 5H 2H 3H", "group_size": 2}
    phone.goto(f"/guess/rounds/{RoundFactory(player=player, **details).pk}/")
    story = phone.get_by_text("Ann juggles")
    expect(story).to_be_hidden()
    phone.get_by_role("button", name="Next").click()
    expect(story).to_be_in_viewport()
    phone.reload()
    expect(story).to_be_in_viewport()
    audit(phone, dark=True)
