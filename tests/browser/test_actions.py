"""Every page's main action, on a phone, used as people use it."""

import re
from pathlib import Path
from types import SimpleNamespace

import pytest
from playwright.sync_api import expect

from tests.browser.actions import registered
from tests.browser.actions.account import reset_keys
from tests.browser.using import (
    SMALL_PHONE,
    centre_of,
    lower_guard,
    settled,
    sign_in,
    slow_line,
    stretch_guard,
)
from tests.site.world import filled, pages

UNREGISTERED = Path(__file__).parent / "actions" / "unregistered.txt"
# These only send the browser on, so they have no page.
FORWARDING = {
    "/classes/mine/",
    "/poker/ranges/saved/<uuid:range_id>/study/",
    "/poker/deal/",
    "/poker/showdown/deal/",
}
ACTIONS = registered()
SENDING = [action for action in ACTIONS if action.method]
MISTYPED = [action for action in ACTIONS if action.bad]
LATENCY = 2000  # Milliseconds.
OUT_OF_REACH = re.compile("connection is lost|out of reach")


def each(actions):
    def mark(test):
        cases = pytest.mark.parametrize("action", actions, ids=str)
        return pytest.mark.sweep(cases(test))

    return mark


@pytest.fixture(autouse=True)
def with_mail(settings):
    """The pages that reset a password need a site that can send mail."""
    settings.MAIL_CONFIGURED = True


@pytest.fixture
def phone(open_page):
    return open_page(**SMALL_PHONE)


@pytest.fixture
def begin(action, phone, player, client, live_server):
    """Opens the action's page and fills it in, ready for the tap."""

    def begin():
        address = action.arrange(player) or action.route
        if action.signed_in:
            player.refresh_from_db()
            backend = "django.contrib.auth.backends.ModelBackend"
            client.force_login(player, backend)
            sign_in(phone, client, live_server.url)
        phone.goto(address)
        fill(phone, action.fill)
        settled(phone)
        before = action.count and action.count()
        return SimpleNamespace(control=control(phone, action), before=before)

    return begin


def fill(page, entries):
    if callable(entries):
        return entries(page)
    for label, text in (entries or {}).items():
        page.get_by_label(label).first.fill(text)
    return None


def control(page, action):
    if callable(action.control):
        return action.control(page)
    return page.get_by_role("button", name=action.control).first


def outcome(page, action):
    found = page.locator("#main, #notices").get_by_text(action.shows)
    return found.locator("visible=true").first


def assert_done_once(page, action, start):
    expect(outcome(page, action)).to_be_in_viewport(ratio=0.99)
    settled(page)
    expect(page.locator(".error:visible, #trouble:visible")).to_have_count(0)
    assert not action.count or action.count() == start.before + 1


@each(ACTIONS)
def test_a_double_tap_acts_once(phone, action, begin):
    """The second tap comes at the worst moment: just after the redraw."""
    stretch_guard(phone)
    start = begin()
    lower_guard(phone)
    spot = centre_of(start.control)
    phone.touchscreen.tap(*spot)
    expect(outcome(phone, action)).to_be_visible()
    phone.wait_for_load_state()
    address = phone.url
    phone.touchscreen.tap(*spot)
    assert_done_once(phone, action, start)
    assert phone.url == address


@each(SENDING)
def test_tapping_again_on_a_slow_line_acts_once(phone, action, begin):
    start = begin()
    spot = centre_of(start.control)
    with slow_line(phone, action.method) as held:
        phone.touchscreen.tap(*spot)
        phone.wait_for_timeout(LATENCY)
        if action.method == "POST":
            phone.touchscreen.tap(*spot)
    assert_done_once(phone, action, start)
    assert action.method == "GET" or len(held) == 1


@each(SENDING)
def test_a_dropped_line_says_so_and_loses_nothing(phone, action, begin):
    start = begin()
    phone.context.set_offline(True)
    start.control.tap()
    warning = phone.locator(".tray").get_by_text(OUT_OF_REACH).first
    expect(warning).to_be_in_viewport()
    is_kept = phone.locator("body[data-waiting]").count()
    phone.context.set_offline(False)
    if action.method == "POST" and not is_kept:
        start.control.tap()
    elif not is_kept:
        start.control.or_(outcome(phone, action)).first.wait_for()
        if start.control.is_visible():
            start.control.tap()
    assert_done_once(phone, action, start)


@each(ACTIONS)
def test_back_repeats_nothing_and_leaves_no_form_stuck(phone, action, begin):
    start = begin()
    start.control.tap()
    assert_done_once(phone, action, start)
    if phone.evaluate("history.length") < 3:  # The action loaded no page.
        phone.goto("/")
    phone.go_back()
    settled(phone)
    expect(phone.locator("h1")).to_be_visible()
    assert not action.count or action.count() == start.before + 1


@each(MISTYPED)
def test_bad_input_gets_its_message_in_view(phone, action, begin):
    start = begin()
    entries, message = action.bad
    fill(phone, entries)
    start.control.tap()
    error = phone.locator(".error, .errorlist").filter(has_text=message)
    expect(error.first).to_be_in_viewport(ratio=0.99)
    assert not action.count or action.count() == start.before


@pytest.mark.sweep
def test_every_page_with_a_form_has_a_registered_action(
    signed_in, player, world
):
    """A page that will not open is taken to have a form."""
    ids = world | reset_keys(player)

    def may_have_form(route):
        answer = signed_in.get(filled(route, ids))
        if answer.status_code != 200:
            return answer.status_code != 405  # Which takes only a POST.
        body = answer.getvalue()
        return b"<html" in body and b"<form" in body

    covered = {action.route for action in ACTIONS}
    assert covered <= set(pages())
    excused = set(re.findall(r"/\S*", UNREGISTERED.read_text())) | FORWARDING
    assert set(filter(may_have_form, pages())) - covered == excused
