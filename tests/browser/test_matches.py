import pytest
from playwright.sync_api import expect

from tests.browser.using import (
    centre_of,
    lower_guard,
    seen,
    settled,
    sign_in,
    stretch_guard,
)
from tests.factories.matches import (
    LADDER,
    match_between,
    run_out_the_clock,
    stack_piles,
)
from tests.factories.packs import StoredPackFactory
from tests.factories.players import PlayerFactory
from trumps.models.matches import Match
from trumps.services.matches import lobby, moves


def start_match(page, seat, rounds):
    pack = StoredPackFactory(contents=LADDER, shared=True)
    page.goto(f"/trumps/matches/?pack={pack.pk}")
    page.get_by_label("Seat 2").select_option(seat)
    page.get_by_label("Round limit").fill(str(rounds))
    page.get_by_role("button", name="Start the match").click()
    page.wait_for_selector("#match")


@pytest.fixture
def sit_at(signed_in, live_server):
    def sit_at(page, match_id):
        sign_in(page, signed_in, live_server.url)
        page.goto(f"/trumps/matches/{match_id}/")

    return sit_at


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


def test_a_double_click_on_skip_does_not_act_on_what_follows(
    open_page, player, sit_at
):
    page = open_page(reduced_motion="no-preference")
    stretch_guard(page)
    piles = [[0, 1, 2, 3, 4], [5, 6, 7, 8, 9]]
    sit_at(page, match_between(player, bots=["normal"], piles=piles))
    page.clock.install()  # The replay must not end by itself.
    page.clock.pause_at("2100-01-01")
    page.get_by_role("button", name="Height").click()
    spot = centre_of(page.get_by_role("button", name="Skip"))
    lower_guard(page)
    page.mouse.click(*spot)
    expect(page.get_by_label("Result")).to_be_visible()
    under = "([x, y]) => document.elementFromPoint(x, y).id"
    assert page.evaluate(under, list(spot)) == "guard"


def test_the_offer_of_a_rematch_goes_once_it_has_begun(page, player, sit_at):
    rival = PlayerFactory()
    match_id = match_between(player, rival)
    moves.resign(rival, match_id)
    rematch = lobby.rematch(rival, match_id)
    sit_at(page, match_id)
    expect(page.get_by_role("button", name="Join the rematch")).to_be_visible()
    lobby.start(rival, rematch, "easy")
    expect(page.get_by_label("Result")).to_contain_text("without you")
    expect(page.get_by_role("button", name="rematch")).to_have_count(0)


def test_a_table_whose_session_has_ended_says_so(page, player, sit_at):
    sit_at(page, match_between(player, bots=["easy"]))
    page.context.clear_cookies(name="sessionid")
    expect(page.get_by_text("has ended")).to_be_in_viewport()


def test_back_from_a_new_match_lists_it(page):
    start_match(page, "Easy bot", rounds=9)
    settled(page)
    page.go_back()
    expect(page.locator(".match-list")).to_contain_text("Your pick")


@pytest.mark.sweep
def test_a_poll_does_not_redraw_under_a_finger(page, sit_at, player):
    rival, piles = PlayerFactory(), [[9, 8, 7, 6, 5], [0, 1, 2, 3, 4]]
    match_id = match_between(rival, player, piles=piles)
    page.add_init_script("performance.now = () => 0")  # No press runs out.
    sit_at(page, match_id)
    page.locator("h1").hover()
    page.mouse.down()
    moves.play_move(rival, match_id, "Height", 1)
    for _ in range(2):
        page.wait_for_event("response", lambda answer: answer.status == 200)
    expect(page.get_by_label("Last reveal")).to_have_count(0)
    page.mouse.up()
    expect(page.get_by_label("Last reveal")).to_be_visible()
