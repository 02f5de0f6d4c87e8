from playwright.sync_api import expect

from tests.browser.using import seen
from tests.factories.matches import LADDER, run_out_the_clock, stack_piles
from tests.factories.packs import StoredPackFactory
from trumps.models.matches import Match


def start_match(page, seat, rounds):
    pack = StoredPackFactory(contents=LADDER, shared=True)
    page.goto(f"/trumps/matches/?pack={pack.pk}")
    page.get_by_label("Seat 2").select_option(seat)
    page.get_by_label("Round limit").fill(str(rounds))
    page.get_by_role("button", name="Start the match").click()
    page.wait_for_selector("#match")


def pick(page, stat):
    seen(page)
    page.get_by_role("button", name=stat).press("Enter")


def expect_table(pages, piles, pot):
    for page in pages:
        expect(page.locator(".pile-size")).to_have_text(list(map(str, piles)))
        expect(page.locator("#pot")).to_have_text(str(pot))


def test_two_guests_play_a_match_in_two_browsers(open_page, audit):
    host, guest = both = open_page(), open_page()
    start_match(host, "A friend", rounds=4)
    audit(host)
    guest.goto(host.get_by_label("Send them this link").input_value())
    audit(guest)
    guest.get_by_label("Your name at the table").fill("Sam")
    guest.get_by_role("button", name="Take a seat").click()
    expect_table(both, [5, 5], pot=0)
    match_id = Match.objects.get().pk
    stack_piles(match_id, [[9, 0, 1, 2, 3], [4, 5, 6, 7, 8]])

    pick(host, "Wheels")
    expect_table(both, [4, 4], pot=2)
    pick(host, "Height")
    expect_table(both, [3, 7], pot=0)
    expect(host.locator("#announcer")).to_contain_text("Sam takes it, and 2")
    expect(guest).to_have_title("Your pick · Ladder · Cardsite")
    expect(guest.get_by_role("button", name="Height")).to_be_focused()
    audit(guest)

    run_out_the_clock(match_id)
    expect(host.get_by_label("Last reveal")).to_contain_text("Time ran out")
    expect_table(both, [2, 8], pot=0)
    pick(guest, "Height")
    expect(guest.get_by_label("Result")).to_contain_text("You win the match!")
    expect(host.get_by_label("Result")).to_contain_text("Sam wins with 9")

    host.get_by_role("button", name="Rematch").click()
    guest.get_by_role("button", name="Join the rematch").click()
    expect_table(both, [5, 5], pot=0)


def test_a_match_rides_out_a_lost_connection_and_ends_on_the_leaderboard(
    page, audit
):
    start_match(page, "Easy bot", rounds=9)
    page.context.set_offline(True)
    expect(page.get_by_role("alert")).to_contain_text("connection is lost")
    page.context.set_offline(False)
    expect(page.locator("#trouble")).to_be_empty()
    pick(page, "Wheels")
    expect(page.locator("#pot")).to_have_text("2")
    second_click = {"detail": 2}
    page.get_by_role("button", name="Wheels").dispatch_event(
        "click", second_click
    )
    page.once("dialog", lambda dialog: dialog.accept())
    page.get_by_role("button", name="Resign").click()
    expect(page.get_by_label("Result")).to_contain_text("You resigned.")
    assert Match.objects.get().rounds.count() == 1
    audit(page)

    for link in ("All rounds", "Matches", "Leaderboard"):
        page.get_by_role("link", name=link, exact=True).click()
        audit(page)
    expect(page.locator("tr.you")).to_contain_text("you")


def test_a_run_of_bot_picks_is_replayed_before_the_result(open_page):
    page = open_page(reduced_motion="no-preference")
    start_match(page, "Normal bot", rounds=9)
    stack_piles(Match.objects.get().pk, [[0, 1, 2, 3, 4], [5, 6, 7, 8, 9]])
    pick(page, "Height")
    shown = page.locator("#later .round-number:visible")
    expect(shown).to_have_text(["Round 2"])
    expect(page.get_by_label("Result")).to_be_hidden()
    expect(shown).to_have_text(["Round 3"])
    seen(page)
    page.keyboard.press("Enter")  # Skip has the focus.
    expect(page.get_by_label("Result")).to_contain_text("You lose the match")
    expect(shown).to_have_count(4)
    expect(page.get_by_role("link", name="New match")).to_be_focused()
