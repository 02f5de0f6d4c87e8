"""The trainer on a phone, with a real server that is really stopped."""

import shutil
import sqlite3
from contextlib import closing
from datetime import UTC, datetime, timedelta
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.browser.conftest import PATIENCE
from tests.browser.training import answer_rightly, press, right_keys
from tests.browser.using import SMALL_PHONE, settled
from tests.live.nodes import Node, eventually

pytestmark = pytest.mark.sweep

PROJECT = Path(__file__).parents[2]
SOURCES = [
    "cardsite",
    "game",
    "poker",
    "trumps",
    "templates",
    "static",
    "docs",
]
# Another name for the same server, which browsers trust less than localhost.
PLAIN_HOST = "cards.test"
AS_LOOPBACK = [
    f"--host-resolver-rules=MAP {PLAIN_HOST} 127.0.0.1",
    "--no-proxy-server",
]
FEW = "drill/?kinds=position_to_card"
LEFT_ON_DEVICE = """async () => {
  const site = document.querySelector("script[src$='/site.js']").src;
  await (await import(new URL("offline/device.js", site))).tidied;
  const done = (request) =>
    new Promise((ok) => { request.onsuccess = () => ok(request.result) });
  const counts = {};
  for (const { name } of await indexedDB.databases()) {
    const base = await done(indexedDB.open(name));
    const [table] = base.objectStoreNames;
    const rows = base.transaction(table).objectStore(table);
    counts[table] = await done(rows.count());
  }
  return counts;
}"""


class Site(Node):
    """A site under a prefix, which keeps its address when it is restarted."""

    def __init__(self, folder):
        hosts = f"127.0.0.1, {PLAIN_HOST}"
        settings = {"CARDSITE_URL_PREFIX": "/cards"}
        super().__init__(folder, CARDSITE_ALLOWED_HOSTS=hosts, **settings)
        self.http.base_url = self.root = f"{self.url}/cards/"
        self.project = PROJECT

    def command(self):
        python, _, *rest = super().command()
        return [python, str(self.project / "manage.py"), *rest]

    def resume(self):
        if not hasattr(self, "process") or self.process.poll() is not None:
            self.start().wait()

    def end_sessions(self):
        with closing(sqlite3.connect(self.folder / "cardsite.sqlite3")) as db:
            db.execute("UPDATE django_session SET expire_date = '2000-01-01'")
            db.commit()


class Magician:
    """An account with a stack of its own, and its view of the API."""

    def __init__(self, site):
        self.site, self.headers = site, site.register()
        made = self.call(
            "POST", "stacks", name="Opener", text="4C QH 9D AS 7H 2S"
        )
        self.api = f"stacks/{made['id']}"
        self.stack = f"guess/{self.api}/"

    def call(self, method, path, **body):
        return self.site.http.request(
            method, f"/api/v1/{path}", json=body or None, headers=self.headers
        ).json()

    def answers(self):
        return self.call("GET", "drills/answers?page_size=100")["results"]

    def sign_in(self, page):
        page.goto("account/sign-in/player-id/")
        page.locator("[name=player_id]").fill(self.headers["playerid"])
        press(page, "Sign in")
        expect(page.get_by_text("Welcome,")).to_be_visible()

    def take_along(self, page, path=""):
        self.sign_in(page)
        open_and_keep(page, self.stack + path)
        return page


@pytest.fixture(scope="module")
def running(tmp_path_factory):
    site = Site(tmp_path_factory.mktemp("site"))
    yield site
    site.kill()


@pytest.fixture
def site(running):
    running.resume()
    return running


@pytest.fixture
def ann(site):
    return Magician(site)


@pytest.fixture
def switch_on(browser_type, browser_type_launch_args, site, tmp_path):
    """Starts a phone's browser afresh, with its storage but no cache."""
    phones, faults = {}, []

    def switch_on(name="phone", root=site.root):
        if name in phones:
            phones[name].close()
        phones[name] = phone = browser_type.launch_persistent_context(
            tmp_path / name,
            **browser_type_launch_args | SMALL_PHONE,
            args=AS_LOOPBACK,
            base_url=root,
            reduced_motion="reduce",
        )
        phone.set_default_timeout(4 * PATIENCE)
        phone.on("weberror", lambda fault: faults.append(fault.error))
        phone.on(
            "console", lambda it: "Policy" in it.text and faults.append(it)
        )
        [page] = phone.pages
        phone.new_cdp_session(page).send("Network.clearBrowserCache")
        return page

    yield switch_on
    for phone in phones.values():
        phone.close()
    assert faults == []


def open_and_keep(page, address):
    page.goto(address)
    page.get_by_text("This stack is on this device").wait_for()


def learn_with_no_server(page, site, answers):
    site.kill()
    press(page, "Test me on these")
    answer_rightly(page, answers)
    expect(page.locator("#waiting")).to_contain_text(f"{answers} answers")
    expect(page.locator("#waiting")).to_contain_text("Nothing is lost")


def test_a_cold_start_gives_lessons_drills_and_recitals(
    site, ann, switch_on, audit
):
    ann.take_along(switch_on())
    site.kill()
    page = switch_on()
    page.goto("poker/")
    expect(page.get_by_role("heading", level=1)).to_contain_text("the network")
    audit(page, dark=True)
    page.goto("")
    page.get_by_role("link", name="Opener").click()
    face = page.locator("#lesson use").first
    eventually(lambda: face.evaluate("(face) => face.getBBox().width"))
    press(page, "Test me on these 4")
    page.keyboard.press("?")
    expect(page.locator("#outcome")).to_contain_text("Incorrect.")
    answer_rightly(page, 10)
    page.evaluate(LEFT_ON_DEVICE)  # A read waits for the writes before it.

    page = switch_on()
    page.goto(f"{ann.stack}drill/")
    expect(page.locator("#due")).to_have_text("18 to go")
    answer_rightly(page, 18)
    expect(page.get_by_text("met 4 of 6 cards")).to_be_visible()
    page.get_by_text("Recite it").click()
    page.get_by_label("Backwards").check()
    press(page, "Start the recital")
    page.keyboard.type("2s7has")
    expect(page.locator("#waiting")).to_contain_text("32 answers")
    page.evaluate(LEFT_ON_DEVICE)

    page = switch_on()
    page.goto(ann.stack)
    press(page, "Go on with your recital")
    page.keyboard.type("9dkd4c")
    expect(page.get_by_text("You got 5 of 6")).to_be_visible()
    site.resume()
    settled(page)
    assert [one["correct"] for one in ann.answers()] == [True] * 28 + [False]
    [recital] = ann.call("GET", "rounds")["results"]
    assert (recital["number_correct"], recital["backwards"]) == (5, True)
    [due] = ann.call("GET", f"{ann.api}/drill")["questions"]
    assert due["id"] == "previous_card:9D"


def test_reviews_come_due_on_later_days_with_no_network(site, ann, switch_on):
    page = ann.take_along(switch_on(), FEW)
    learn_with_no_server(page, site, 8)
    for days, heading in [
        (1, "4 to go"),
        (2, "Nothing more"),
        (30, "4 to go"),
    ]:
        page.clock.set_fixed_time(datetime.now(UTC) + timedelta(days=days))
        page.goto(ann.stack)
        expect(page.locator("#pause-heading")).to_contain_text(heading)
        if days == 1:
            press(page, "Go on")
            answer_rightly(page, 4)
            expect(page.locator("#waiting")).to_contain_text("12 answers")


def test_a_visitor_trains_and_becomes_a_guest_later(site, switch_on):
    page = switch_on()
    open_and_keep(page, "guess/stacks/mnemonica/")
    site.kill()
    page.get_by_label("To position").fill("2")
    press(page, "Recite")
    page.locator("#question h2").wait_for()
    page.keyboard.type("4c2h")
    expect(page.get_by_text("You got 2 of 2")).to_be_visible()
    expect(page.locator("#waiting")).to_contain_text("Nothing is lost")
    site.resume()
    page = switch_on()
    page.goto("")
    eventually(lambda: page.evaluate(LEFT_ON_DEVICE)["answers"] == 0)
    page.goto("guess/rounds/")
    expect(page.get_by_role("row", name="Mnemonica")).to_contain_text("2 of 2")


def test_a_reply_that_is_lost_doubles_nothing(site, ann, switch_on):
    page = ann.take_along(switch_on(), FEW)
    learn_with_no_server(page, site, 8)
    page.route("**/batch", lambda route: route.abort())
    site.resume()
    page.route("**/batch", lambda route: (route.fetch(), route.abort()))
    eventually(lambda: page.title() and ann.answers())
    page = switch_on()
    page.goto("poker/")
    eventually(lambda: page.evaluate(LEFT_ON_DEVICE)["answers"] == 0)
    assert len(ann.answers()) == 8


def test_two_devices_and_an_edit_lose_nothing(site, ann, switch_on):
    phone, tablet = (ann.take_along(switch_on(name), FEW) for name in "ab")
    learn_with_no_server(phone, site, 8)
    press(tablet, "Test me on these")
    tablet.keyboard.press("?")
    for page in (phone, tablet):
        page.route("**/batch", lambda route: route.abort())
    site.resume()
    ann.call("PATCH", ann.api, text="QH 4C 9D AS 7H 2S")
    answer_rightly(tablet, 8)
    for page in (tablet, phone):
        page.unroute("**/batch")
        settled(page)
    marks = [one["correct"] for one in ann.answers()]
    assert marks == [True] * 8 + [False] + [True] * 8
    expect(phone.locator("#lesson svg").first).to_have_accessible_name(
        "Queen of Hearts"
    )
    assert ann.call("GET", "drills")["due"] == 0


def test_a_wrong_clock_moves_no_answer_from_its_day(site, ann, switch_on):
    page, start = switch_on(), datetime.now(UTC)
    page.clock.set_system_time(start + timedelta(days=200))
    ann.take_along(page, FEW)
    learn_with_no_server(page, site, 3)
    page.clock.set_system_time(datetime(2001, 1, 1, tzinfo=UTC))
    answer_rightly(page, 3)
    page.clock.set_system_time(datetime(2090, 1, 1, tzinfo=UTC))
    answer_rightly(page, 2)
    site.resume()
    settled(page)
    times = [datetime.fromisoformat(one["created"]) for one in ann.answers()]
    assert len(times) == 8
    assert start < min(times) < max(times) < datetime.now(UTC)
    assert ann.call("GET", "drills")["due"] == 0


def test_a_log_outlasts_its_session_and_another_players(site, ann, switch_on):
    bob, page = Magician(site), ann.take_along(switch_on(), FEW)
    learn_with_no_server(page, site, 3)
    site.end_sessions()
    site.resume()
    page.get_by_text("until you are signed in again").wait_for()
    answer_rightly(page, 2)
    expect(page.locator("#waiting")).to_contain_text("5 answers")

    bob.sign_in(page)
    assert page.evaluate(LEFT_ON_DEVICE) == {"answers": 6, "stacks": 0}
    press(page, "Sign out")
    page.wait_for_url(site.root)
    assert (ann.answers(), bob.answers()) == ([], [])
    ann.sign_in(page)
    eventually(lambda: len(ann.answers()) == 5)


def test_signing_out_asks_first_and_clears_the_device(site, ann, switch_on):
    page = ann.take_along(switch_on(), FEW)
    page.context.route("**/batch", lambda route: route.abort())
    press(page, "Test me on these")
    answer_rightly(page, 1)
    other, asked = page.context.new_page(), []
    other.on("dialog", lambda it: (asked.append(it.message), it.accept()))
    other.goto("account/")
    expect(other.locator("#waiting")).to_contain_text("1 answer")
    press(other, "Sign out")
    other.wait_for_url(site.root)
    assert "would be lost" in asked[0]
    expect(page.get_by_role("heading", level=1)).to_have_text("Not found")
    assert other.evaluate(LEFT_ON_DEVICE) == {"answers": 0, "stacks": 0}
    site.kill()
    other.goto(ann.stack)
    expect(other.get_by_text("This page needs the network")).to_be_visible()
    expect(other.get_by_text("Opener")).to_have_count(0)


def test_on_plain_http_an_open_page_works_and_says_why(site, ann, switch_on):
    page = switch_on(root=site.root.replace("127.0.0.1", PLAIN_HOST))
    ann.sign_in(page)
    page.goto(ann.stack + FEW)
    expect(page.get_by_text("This site is on plain HTTP")).to_be_visible()
    learn_with_no_server(page, site, 3)
    page.get_by_role("button", name="Stop").click()
    press(page, "Go on")
    answer_rightly(page, 5)
    page.get_by_text("Recite it").click()
    page.get_by_label("random cut").check()
    press(page, "Start the recital")
    page.keyboard.type("kd" * 5)
    expect(page.get_by_text("You got 0 of 5")).to_be_visible()
    site.resume()
    settled(page)
    assert len(ann.answers()) == 8
    assert ann.call("GET", "rounds")["results"][0]["finished"]


def test_a_line_that_hangs_does_not_hold_up_a_cold_start(site, ann, switch_on):
    ann.call("POST", f"{ann.api}/lessons")
    ann.take_along(switch_on())
    for process in site.processes():
        process.suspend()
    try:
        page = switch_on()
        page.goto("")
        page.get_by_role("link", name="Opener").click()
        assert right_keys(page)
    finally:
        site.kill()


@pytest.fixture
def release(site, tmp_path):
    """Makes the site start again as a new release, with these settings."""
    environment = site.environment

    def release(**settings):
        site.kill()
        site.project = tmp_path / "release"
        for name in SOURCES:
            shutil.copytree(PROJECT / name, site.project / name)
        shutil.copy(PROJECT / "manage.py", site.project)
        (site.project / "static/css/new.css").write_text("/* New. */")
        site.environment = environment | settings
        site.resume()

    yield release
    site.kill()
    site.project, site.environment = PROJECT, environment


def take_new_worker(page):
    page.evaluate("""async () => {
      const worker = await navigator.serviceWorker.ready;
      await worker.update();
    }""")
    files = (
        "caches.keys().then((all) => all.filter((it) => /^files/.test(it)))"
    )
    is_done = """navigator.serviceWorker.ready.then((it) =>
      !it.installing && !it.waiting && it.active.state === "activated")"""
    eventually(
        lambda: page.evaluate(is_done) and len(page.evaluate(files)) == 1
    )


def test_a_new_release_takes_the_log_and_the_cold_start(
    site, ann, switch_on, release
):
    page = ann.take_along(switch_on(), FEW)
    old = page.locator("html").get_attribute("data-release")
    learn_with_no_server(page, site, 3)
    release(CARDSITE_SIGN_IN="required")
    page.get_by_text("The site has been updated.").wait_for()
    answer_rightly(page, 2)
    settled(page)
    assert len(ann.answers()) == 5
    take_new_worker(page)
    site.kill()
    page = switch_on()
    page.goto(ann.stack + FEW)
    expect(page.locator("#due")).to_have_text("3 to go")
    expect(page.locator("html")).not_to_have_attribute("data-release", old)


def test_hiding_the_room_takes_the_trainer_but_not_the_log(
    site, ann, switch_on, release
):
    page = ann.take_along(switch_on(), FEW)
    learn_with_no_server(page, site, 3)
    release(CARDSITE_HIDDEN_ROOMS="guess")
    with page.expect_response("**/batch") as refused:
        page.goto("")
    assert refused.value.status == 404
    expect(page.locator("#waiting")).to_contain_text("Nothing is lost")
    assert page.evaluate(LEFT_ON_DEVICE) == {"answers": 4, "stacks": 0}
    take_new_worker(page)
    site.kill()
    page.goto(ann.stack)
    expect(page.get_by_text("This page needs the network")).to_be_visible()
    expect(page.get_by_role("link", name="Guess")).to_have_count(0)
