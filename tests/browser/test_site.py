"""What holds in a browser for every page, and the site's own pages."""

import pytest
from django.templatetags.static import static
from playwright.sync_api import expect

from tests.browser.conftest import (
    assert_accessible,
    assert_fits_a_phone,
    set_scheme,
)
from tests.browser.using import sign_in
from tests.docs.blocks import from_guide
from tests.factories.players import PASSWORD
from tests.site.world import filled, pages


@pytest.mark.sweep
def test_every_page_passes_the_audit_in_light_and_dark(
    page, audit, signed_in, world, live_server
):
    sign_in(page, signed_in, live_server.url)
    for url in drawn_pages(signed_in, world):
        page.goto(url)
        audit(page, dark=True)


def drawn_pages(client, world):
    for url in [filled(route, world) for route in pages()]:
        answer = client.get(url)
        is_html = "html" in answer.get("Content-Type", "")
        if answer.status_code == 200 and is_html and "<html" in answer.text:
            yield url


def test_the_reference_can_be_tried(page, audit):
    page.goto("/api/docs")
    page.get_by_text("Classic Top Trumps").click()
    page.get_by_text("Register, and get seven cards").wait_for()
    audit(page, dark=True)
    page.get_by_text("Register, and get seven cards").click()
    expect(page.get_by_label("Request content type")).to_have_text(
        "application/json"
    )
    page.get_by_role("button", name="Execute").click()
    expect(page.locator(".live-responses-table")).to_contain_text("playerID")
    for scheme in ("dark", "light"):
        set_scheme(page, scheme)
        assert_accessible(page, runOnly=["color-contrast"])
    assert_fits_a_phone(page)
    page.get_by_role("button", name="Authorize").first.click()
    expect(page.locator(".auth-container")).to_contain_text(["playerid"])
    expect(page.locator(".auth-container")).to_have_count(1)


def test_the_javascript_quick_start_works_from_another_origin(
    page, live_server
):
    # Another name for the test server, at a page that has no policy.
    page.goto(
        live_server.url.replace("localhost", "127.0.0.1")
        + static("img/icon.svg")
    )
    code = from_guide("js", live_server.url)
    outcome = page.evaluate(f"async () => {{ {code}; return battle.outcome }}")
    assert outcome in {"win", "draw", "loss"}


def test_the_browser_and_the_api_play_the_same_deck(page, audit):
    page.goto("/")
    page.get_by_role("link", name="Top Trumps").last.click()
    page.get_by_role("button", name="Get my seven heroes").click()
    top = page.locator(".trading-name").inner_text()
    page.goto("/account/sign-up/")
    audit(page)
    page.get_by_label("Username").fill("Zoë")
    page.get_by_label("Birthdate").fill("1990-01-01")
    page.get_by_label("Email").fill("z@example.com")
    page.get_by_label("Password").fill(PASSWORD)
    page.get_by_role("button", name="Sign up").click()

    page.get_by_role("link", name="Get a new playerID").click()
    page.get_by_label("Current password").fill(PASSWORD)
    page.get_by_role("button", name="Make a new playerID").click()
    page.get_by_role("button", name="Copy the playerID").click()
    expect(page.get_by_role("button", name="Copied")).to_be_visible()
    audit(page)
    headers = {"playerid": page.locator("#player-id").inner_text()}
    assert (
        page.request.get("/next-card", headers=headers).json()["name"] == top
    )
