import pytest
from playwright.sync_api import expect

from tests.browser.using import centre_of, lower_guard, seen, settled, sign_in
from tests.factories.matches import passed_game
from trumps.models.matches import Match

TABLET = {"viewport": {"width": 768, "height": 1024}, "has_touch": True}
HIGH_AND_LOW = [[9, 8, 7, 6, 5], [0, 1, 2, 3, 4]]


@pytest.fixture
def sit_down(open_page, signed_in, player, live_server):
    def sit_down(piles=HIGH_AND_LOW, **settings):
        page = open_page(**TABLET)
        sign_in(page, signed_in, live_server.url)
        game = passed_game(player, piles=piles, **settings)
        page.goto(f"/trumps/matches/pass-and-play/{game}/")
        return page

    return sit_down


def cover(page):
    return page.get_by_role("button", name="Show my card")


def stat(page, name):
    return page.get_by_role("button", name=name)


def lift(page):
    cover(page).tap()
    expect(stat(page, "Price")).to_be_visible()


def assert_covered(page, card):
    settled(page)
    expect(cover(page)).to_be_visible()
    assert card not in page.content()


def test_no_reload_back_or_enter_shows_a_card(sit_down):
    page = sit_down()
    lift(page)
    page.reload()
    assert_covered(page, "Rung 9")
    lift(page)
    stat(page, "Price").press("Enter")
    assert_covered(page, "Rung 1")
    seen(page)
    page.keyboard.press("Enter")
    assert_covered(page, "Rung 1")
    lift(page)
    page.get_by_role("link", name="All rounds").tap()
    page.wait_for_url("**/rounds/")
    page.go_back()
    page.wait_for_function(
        "() => performance.getEntriesByType('navigation')[0].type == 'reload'"
    )
    assert_covered(page, "Rung 1")


@pytest.mark.sweep
def test_a_late_second_tap_neither_picks_nor_lifts(sit_down):
    page = sit_down()
    expect(cover(page)).to_be_visible()
    # Animations stand still, so that a slow machine is in time.
    clock = page.context.new_cdp_session(page)
    clock.send("Animation.setPlaybackRate", {"playbackRate": 0})
    spot = centre_of(cover(page))
    lift(page)
    lower_guard(page)
    page.touchscreen.tap(*centre_of(stat(page, "Height")))
    stat(page, "Price").press("Enter")
    expect(page.locator(".match-reveal")).to_contain_text("Dad takes it")
    lower_guard(page)
    page.touchscreen.tap(*spot)
    settled(page)
    assert Match.objects.get().version == 3  # Dealt, lifted and picked.


def test_the_cover_is_audited_as_it_rests_not_as_it_fades_in(sit_down, audit):
    page = sit_down()
    page.locator(".cover-label").evaluate(
        """(label) => {
            label.parentNode.append(label);  // Its animation starts again.
            const [fade] = label.getAnimations();
            fade.pause();
            fade.currentTime = 850;
        }"""
    )
    audit(page)


@pytest.mark.sweep
def test_the_cover_returns_when_time_runs_out(sit_down):
    page = sit_down(turn_seconds=2)
    cover(page).tap()
    expect(page.locator(".match-reveal")).to_contain_text("Time ran out")
    expect(cover(page)).to_be_visible()
    expect(page.get_by_role("timer")).to_have_count(0)


@pytest.mark.sweep
def test_a_family_plays_to_a_rematch(sit_down, audit):
    page = sit_down([[9], [8, 2], [7]], names=["Mia", "Dad", "Gran"])
    page.on("dialog", lambda dialog: dialog.accept())
    audit(page, dark=True)
    page.get_by_text("Drop out, or delete").tap()
    page.get_by_role("button", name="Dad drops out").tap()
    expect(page.locator(".seats")).to_contain_text("dropped out")
    lift(page)
    audit(page, dark=True)
    stat(page, "Height").tap()
    expect(page.get_by_label("Result")).to_contain_text("Mia wins!")
    page.get_by_role("button", name="Rematch").tap()
    expect(page.get_by_label("Next turn")).to_contain_text("Dad’s turn")
