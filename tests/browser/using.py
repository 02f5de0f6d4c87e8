"""Ways to use a page as people do, and to wait for it."""

from contextlib import contextmanager

from playwright.sync_api import expect

SMALL_PHONE = {"viewport": {"width": 390, "height": 720}, "has_touch": True}


def seen(page):
    """Waits until a redraw has been on show long enough to take an Enter.

    A click needs no such wait, since Playwright waits for the shield to go.
    """
    expect(page.locator("#guard")).to_have_count(0)


def settled(page):
    """Waits until the page has nothing on its way to the server."""
    idle = "body:not(.working, [data-waiting], :has([aria-busy]))"
    page.locator(idle).wait_for(state="attached")
    page.wait_for_load_state()


def sign_in(page, client, url):
    """Gives the browser the session of a Django test client."""
    session = {"name": "sessionid", "value": client.session.session_key}
    page.context.add_cookies([session | {"url": url}])


def stretch_guard(page):
    """Makes the guard last a minute, so that a slow machine is in time."""

    def stretch(route):
        source = route.fetch().text()
        longer = source.replace("MILLISECONDS = 350", "MILLISECONDS = 60000")
        assert longer != source
        route.fulfill(body=longer, content_type="text/javascript")

    page.route("**/js/guard.js", stretch)


def lower_guard(page):
    page.evaluate("document.getElementById('guard')?.remove()")


def centre_of(control):
    control.scroll_into_view_if_needed()
    box = control.bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


@contextmanager
def slow_line(page, method="POST"):
    """Holds requests until the block ends, and yields the list of them."""
    held, is_slow = [], True

    def hold(route):
        is_asset = "/static/" in route.request.url
        if is_slow and route.request.method == method and not is_asset:
            held.append(route)
        else:
            route.fallback()

    page.route("**/*", hold)
    yield held
    is_slow = False
    for route in held:
        route.fallback()
