import pytest
from playwright.sync_api import expect

from tests.browser.using import SMALL_PHONE, seen, sign_in
from tests.factories.classes import MembershipFactory
from tests.factories.players import PlayerFactory
from tests.factories.tournaments import (
    game_of,
    pick,
    play_game,
    settle,
    started,
    tournament_of,
)
from trumps.services.tournaments import organising

pytestmark = [pytest.mark.sweep, pytest.mark.django_db(transaction=True)]


@pytest.fixture
def page_of(open_page, client, live_server):
    def page_of(player, **options):
        page = open_page(**options)
        client.cookies.clear()
        client.force_login(player, "django.contrib.auth.backends.ModelBackend")
        sign_in(page, client, live_server.url)
        return page

    return page_of


def test_from_one_link_a_guest_is_taken_through_every_game(
    open_page, page_of, audit
):
    tournament = tournament_of(rival := PlayerFactory(), round_limit=1)
    projector = page_of(tournament.organiser)
    projector.goto(f"{tournament.get_absolute_url()}projector/")
    guest = open_page(**SMALL_PHONE)
    guest.goto(tournament.get_absolute_url())
    guest.get_by_label("Your name in the standings").fill("Sam")
    guest.get_by_role("button", name="Enter").click()
    expect(projector.get_by_text("Sam")).to_be_visible()
    audit(projector, dark=True)
    audit(guest, dark=True)
    projector.get_by_role("button", name="Start").click()
    for game in (1, 2):
        expect(guest.get_by_text(f"game {game} of 2")).to_be_visible()
        if (match := game_of(rival)).seats.get(player=rival).has_turn:
            pick(match)
        else:
            guest.get_by_role("button", name="Height").click()
        expect(guest.locator("#onward")).to_be_visible()
    expect(projector.locator(".tournament-winner")).to_be_visible()
    audit(projector)


def test_a_pupil_is_called_from_the_class_page_and_from_watching(page_of):
    pupil = (place := MembershipFactory()).player
    others = PlayerFactory.create_batch(3)
    tournament = tournament_of(
        pupil, *others, school_class=place.school_class, return_game="none"
    )
    page = page_of(pupil)
    page.goto(f"/classes/{place.school_class_id}/")
    expect(page.get_by_role("link", name="Friday cup")).to_be_visible()
    organising.start(tournament)
    expect(page.get_by_text("round 1", exact=False).first).to_be_visible()
    expect(page.locator("#match")).to_be_visible()
    play_game(own := game_of(pupil))
    page.get_by_role("link", name="Go on").click()
    page.get_by_role("link", name="Watch").click()
    [busy, *_] = (p for p in others if not own.seats.filter(player=p))
    pick(game_of(busy))
    expect(page.locator(".revealed figure")).to_have_count(2)
    play_game(game_of(busy))
    expect(page.locator(".tournament-line")).to_contain_text("round 2")


def test_a_replay_steps_plays_and_keeps_its_place(page, audit):
    tournament = settle(started("hard", "hard", round_limit=3))
    page.goto(tournament.get_absolute_url())
    audit(page, dark=True)
    page.get_by_role("link", name="Replay").click()
    page.get_by_role("link", name="Next round").click()
    expect(page.get_by_text("Round 2 of 3")).to_be_visible()
    page.reload()
    audit(page, dark=True)
    seen(page)
    page.get_by_label("Round 2 of 3").press("Home")
    expect(page.get_by_label("Round 1 of 3")).to_be_focused()
    page.get_by_role("link", name="Play", exact=True).click()
    expect(page.get_by_text("Round 3 of 3")).to_be_visible()
    expect(page.get_by_role("link", name="Again")).to_be_visible()
