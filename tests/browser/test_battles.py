from playwright.sync_api import expect

from cardsite.players.models import Player
from tests.browser.using import settled, stretch_guard
from trumps.models.battles import Battle, HeroCard, HeroDeck
from trumps.services import decks


def test_a_guest_wins_a_battle_and_buys_cards(page, audit, opponent):
    opponent(strength=0)
    page.goto("/trumps/")
    audit(page)
    page.get_by_role("button", name="Get my seven heroes").click()
    page.wait_for_selector("#battle")
    HeroCard.objects.update(strength=1)
    page.get_by_role("button", name="Strength").press("Enter")
    expect(page.locator("#announcer")).to_contain_text("You win!")
    expect(page.get_by_role("button", name="Strength")).to_be_focused()
    audit(page)

    page.get_by_role("link", name="Deck").click()
    audit(page)
    page.get_by_label("How many?").fill("3")
    page.get_by_role("button", name="Get heroes").click()
    expect(page.locator(".trading-card")).to_have_count(11)
    audit(page)

    page.get_by_role("link", name="History").click()
    expect(page.get_by_role("row").last).to_contain_text("Win")
    audit(page)


def test_battles_need_no_javascript(open_page, opponent):
    opponent(skill=30)
    page = open_page(java_script_enabled=False)
    page.goto("/trumps/")
    page.get_by_role("button", name="Get my seven heroes").click()
    page.get_by_role("button", name="Skill").click()
    expect(page.get_by_text("You lose.")).to_be_visible()


def sit_down(page):
    page.goto("/trumps/")
    page.get_by_role("button", name="Get my seven heroes").click()
    page.wait_for_selector("#battle")
    settled(page)
    return page.get_by_role("button", name="Skill")


def test_a_held_enter_or_a_second_one_fights_no_unseen_card(page):
    stretch_guard(page)
    sit_down(page).focus()
    page.keyboard.down("Enter")
    expect(page.get_by_label("Result")).to_be_visible()
    page.keyboard.down("Enter")
    page.keyboard.up("Enter")
    page.keyboard.press("Enter")
    settled(page)
    assert Battle.objects.count() == 1


def test_a_pick_whose_reply_is_lost_survives_a_reload_and_acts_once(page):
    skill = sit_down(page)
    page.route("**/battles/new/", lambda route: route.abort())
    skill.click()
    expect(page.locator("#waiting")).to_contain_text("1 answer waiting")
    page.reload()
    expect(page.locator("#battle form[aria-busy]")).to_be_visible()

    def lose_reply(route):
        route.fetch()
        route.abort()

    page.route("**/battles/new/", lose_reply, times=1)
    page.wait_for_event("requestfailed", lambda _: Battle.objects.exists())
    page.unroute("**/battles/new/")
    expect(page.get_by_label("Result")).to_be_visible()
    expect(page.locator(".tray")).to_have_text("")
    assert Battle.objects.count() == 1


def test_a_stale_table_says_so_and_replays_no_result(page):
    skill = sit_down(page)
    skill.click()
    settled(page)
    decks.buy(Player.objects.get(), 1)
    skill.click()
    expect(page.get_by_text("played nothing")).to_be_in_viewport()
    expect(page.get_by_label("Result")).to_have_count(0)


def test_a_tap_that_is_not_allowed_says_why(page):
    skill = sit_down(page)
    body = "<p data-refusal='forbidden'>Only a pupil plays.</p>"
    page.route("**/new/", lambda it: it.fulfill(status=403, body=body))
    skill.click()
    expect(page.get_by_text("Only a pupil plays.")).to_be_in_viewport()


def test_a_tap_after_the_session_ended_says_so(page):
    skill = sit_down(page)
    page.context.clear_cookies(name="sessionid")
    skill.click()
    expect(page.get_by_text("has ended")).to_be_in_viewport()
    assert (Player.objects.count(), Battle.objects.count()) == (1, 0)


def test_hints_lead_to_the_store_once_the_deck_is_empty(page):
    sit_down(page)
    HeroDeck.objects.update(size=0)
    page.get_by_role("button", name="Show each stat").click()
    expect(page.get_by_text("Your deck is empty.")).to_be_visible()
