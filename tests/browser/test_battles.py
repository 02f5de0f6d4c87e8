from playwright.sync_api import expect

from trumps.models.battles import HeroCard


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

    page.get_by_role("link", name="Store").click()
    audit(page)
    page.get_by_label("How many cards?").fill("3")
    page.get_by_role("button", name="Buy").click()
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


def test_a_lost_connection_says_so(page):
    page.goto("/trumps/")
    page.get_by_role("button", name="Get my seven heroes").click()
    page.wait_for_load_state()
    page.context.set_offline(True)
    page.get_by_role("button", name="Skill").click()
    expect(page.get_by_role("alert")).to_contain_text("connection is lost")
