"""A real Chromium against a live server, watched for anything untoward."""

import os
import re
import shutil

import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

# The shell opens a page in a fraction of the time that a whole browser takes.
BROWSERS = ["chromium-headless-shell", "chromium", "chromium-browser"]
BROWSERS += ["google-chrome", "chrome"]
PHONE = {"width": 360, "height": 740}
# Logged for each refusal or lost connection, even one that a page handles.
HANDLED = re.compile(
    r"(status of|Error Code) (40[0349]|413|50[03])|net::ERR_"
    r"|htmx:(afterRequest|send|timeout)"
)
# Text that is still fading in has less contrast than it comes to rest with.
AUDIT_AT_REST = """async (options) => {
    for (const animation of document.getAnimations()) {
        const { endTime } = animation.effect.getComputedTiming();
        if (Number.isFinite(endTime)) animation.finish();
    }
    return (await axe.run(options)).violations;
}"""
PATIENCE = 15_000  # Milliseconds. Other tests may be filling the cores.
expect.set_options(timeout=PATIENCE)


@pytest.fixture(scope="session")
def browser_type_launch_args(browser_type_launch_args):
    found = filter(None, map(shutil.which, BROWSERS))
    path = os.environ.get("CARDSITE_CHROMIUM") or next(found, None)
    if path is None:
        stop = pytest.fail if os.environ.get("CI") else pytest.skip
        stop("no Chromium on PATH or in CARDSITE_CHROMIUM")
    return {**browser_type_launch_args, "executable_path": path}


@pytest.fixture
def open_page(new_context, live_server):
    """Opens a page in a browser of its own, as another person would.

    A script error, a CSP error or a request to another host fails the test.
    """
    faults = []

    def open_page(**options):
        # A service worker would answer requests that a test means to hold.
        usual = {"reduced_motion": "reduce", "service_workers": "block"}
        options = usual | options
        page = new_context(base_url=live_server.url, **options).new_page()
        page.set_default_timeout(PATIENCE)
        watch(page, live_server.url, faults)
        return page

    yield open_page
    assert faults == []


@pytest.fixture
def page(open_page):
    return open_page()


@pytest.fixture
def audit():
    """Checks the page as it stands: axe, one h1, and a fit at 360 px."""

    def audit(page, dark=False):
        assert_accessible(page)
        assert page.locator("h1").count() == 1
        assert_fits_a_phone(page)
        if dark:
            set_scheme(page, "dark")
            assert_accessible(page, runOnly=["color-contrast"])
            set_scheme(page, "light")

    return audit


def set_scheme(page, scheme):
    page.emulate_media(color_scheme=scheme)
    # A script that follows the scheme hears of it with the next frame.
    page.evaluate("new Promise(requestAnimationFrame)")


def assert_accessible(page, **options):
    # Only violations come back: passing nodes cost more than axe itself.
    if not page.evaluate("'axe' in window"):
        page.evaluate(Axe().axe_script)
    options = {"resultTypes": ["violations"], **options}
    found = [
        f"{node['html']} {node['failureSummary']}"
        for violation in page.evaluate(AUDIT_AT_REST, options)
        for node in violation["nodes"]
    ]
    assert found == [], page.url


def assert_fits_a_phone(page):
    size = page.viewport_size
    page.set_viewport_size(PHONE)
    width = page.evaluate("document.documentElement.scrollWidth")
    assert width <= PHONE["width"], f"{page.url} scrolls sideways"
    page.set_viewport_size(size)


def watch(page, origin, faults):
    def logged(message):
        if message.type == "error" and not HANDLED.search(message.text):
            faults.append(message.text)

    def answered(response):
        if response.status >= 400 and "/static/" in response.url:
            faults.append(f"{response.url} is missing")

    def requested(request):
        ours = (origin, origin.replace("localhost", "127.0.0.1"))
        if not request.url.startswith((*ours, "data:", "blob:")):
            faults.append(f"a request to {request.url}")

    page.on("console", logged)
    page.on("pageerror", lambda error: faults.append(str(error)))
    page.on("request", requested)
    page.on("response", answered)
