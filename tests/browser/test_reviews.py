from playwright.sync_api import expect

from tests.browser.using import SMALL_PHONE, slow_line
from tests.poker.histories import all_in

PASTE = """(box, text) => {
  const clipboardData = new DataTransfer();
  clipboardData.setData("text", text);
  box.dispatchEvent(
    new ClipboardEvent("paste", { clipboardData, bubbles: true }),
  );
}"""


def test_a_history_pasted_into_a_card_box_is_replayed(open_page, audit):
    page = open_page(**SMALL_PHONE)
    page.goto("/poker/showdown/")
    page.locator("[data-cards]").first.evaluate(PASTE, all_in())
    expect(page.get_by_label("Or paste hands")).to_have_value(all_in())
    page.get_by_role("button", name="Review").click()
    expect(page.locator("#ruling")).to_contain_text("Ann wins")
    audit(page, dark=True)
    page.locator("#flop-0").get_by_role("link").click()
    expect(page.locator("#id_board")).to_have_value("2C 7D 9H")


def test_the_example_shows_progress_and_is_filtered(page, audit):
    page.goto("/poker/reviews/")
    with slow_line(page):
        page.route("**/progress?*", lambda route: route.fulfill(body="1 of 3"))
        page.get_by_role("button", name="Try an example").click()
        expect(page.locator("#import-progress")).to_have_text("1 of 3")
    expect(page.locator(".hand-list li")).to_have_count(3)
    page.get_by_role("link", name="All-ins").click()
    expect(page.locator(".hand-list li")).to_have_count(2)
    audit(page, dark=True)
