"""The site in another site's frame, and under a prefix behind nginx."""

import threading
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer

import pytest
from playwright.sync_api import expect

from tests.browser.conftest import PATIENCE, watch
from tests.live.proxy import PREFIX, behind_nginx

ROOT = f"{PREFIX}/"
# What a browser does to a frame when it blocks third-party cookies.
DENY_STORAGE = """if (self !== top) {
  const deny = () => { throw new DOMException("Denied", "SecurityError") };
  for (const name of ["localStorage", "sessionStorage"]) {
    Object.defineProperty(window, name, { get: deny });
  }
  indexedDB.open = deny;
}"""


@pytest.fixture
def school(tmp_path):
    """The origin of another site, which serves the files of `tmp_path`."""
    handler = partial(SimpleHTTPRequestHandler, directory=tmp_path)
    (tmp_path / "favicon.ico").touch()
    with ThreadingHTTPServer(("127.0.0.1", 0), handler) as server:
        threading.Thread(target=server.serve_forever, args=[0.01]).start()
        yield f"http://127.0.0.1:{server.server_port}"
        server.shutdown()


@pytest.fixture
def lesson(new_context, live_server, settings, school, tmp_path):
    """The school's page, with the snippet that the lab gave its teacher."""
    settings.EMBED_ORIGINS = [school]
    page = new_context(reduced_motion="reduce").new_page()
    page.set_default_timeout(PATIENCE)
    page.add_init_script(DENY_STORAGE)
    page.goto(f"{live_server.url}/sort/?cards=7C+3D+9H&algorithm=insertion")
    snippet = page.get_by_label("Embed in a lesson").input_value()
    (tmp_path / "index.html").write_text(snippet)
    page.context.clear_cookies()
    return page


def test_the_lab_works_in_a_listed_sites_frame(lesson, school):
    errors = []
    lesson.on("pageerror", errors.append)
    lesson.goto(school)
    lab = lesson.frame_locator("iframe")
    expect(lab.locator(".sort-bar")).to_have_count(3)
    expect(lab.locator(".masthead")).to_be_hidden()
    lab.get_by_role("button", name="To the end").click()
    expect(lab.locator("[data-count=swaps]")).to_have_text("1")
    lab.get_by_role("link", name="Predict").click()
    lab.get_by_role("button", name="Compare 7♣ and 3♦").click()
    expect(lab.locator("#score")).to_contain_text("Score 1 of 1")
    assert lesson.context.cookies() == []
    with lesson.context.expect_page() as opened:
        lab.get_by_role("link", name="Reach other devices").click()
    expect(opened.value.locator("h1")).to_have_text("Running a site")
    assert errors == []


def test_a_site_that_is_not_listed_gets_no_frame(lesson, school, settings):
    settings.EMBED_ORIGINS = ["https://learn.example.com"]
    with lesson.expect_console_message(lambda m: "frame-ancestors" in m.text):
        lesson.goto(school)
    expect(lesson.frame_locator("iframe").locator("main")).to_have_count(0)


@pytest.mark.sweep
def test_no_script_reaches_outside_the_prefix(new_context, tmp_path):
    # No worker is installed from a certificate that is merely ignored.
    context = new_context(ignore_https_errors=True, service_workers="block")
    page, faults = context.new_page(), []
    with behind_nginx(tmp_path) as site:
        watch(page, f"{site.url}/", faults)
        cookie = {"name": "sessionid", "value": site.session}
        context.add_cookies([cookie | {"domain": "127.0.0.1", "path": ROOT}])
        for url in drawn_pages(site):
            page.goto(url)
        play_a_battle(page, site)
        try_the_reference(page, site)
    assert faults == []
    paths = {cookie["name"]: cookie["path"] for cookie in context.cookies()}
    assert paths == dict.fromkeys(paths, ROOT)
    assert "time_zone" in paths


def drawn_pages(site):
    with site.visitor(cookies={"sessionid": site.session}) as http:
        for url in [it for it in site.pages() if it.endswith("/")]:
            answer = http.get(url)
            if answer.status_code == 200 and "<html" in answer.text:
                yield url


def play_a_battle(page, site):
    page.goto(f"{site.url}/trumps/")
    with page.expect_response(lambda it: it.request.method == "POST") as sent:
        page.get_by_role("button", name="Strength").click()
    assert sent.value.status < 400


def try_the_reference(page, site):
    page.goto(f"{site.url}/api/docs")
    page.get_by_text("Classic Top Trumps").click()
    page.get_by_text("Register, and get seven cards").click()
    page.get_by_role("button", name="Execute").click()
    answers = page.locator(".live-responses-table")
    expect(answers).to_contain_text("playerID")
