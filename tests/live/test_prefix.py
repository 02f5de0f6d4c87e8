"""Nothing leads out of CARDSITE_URL_PREFIX."""

import re
from http.cookies import SimpleCookie
from urllib.parse import urljoin, urlsplit

import httpx
import pytest
from bs4 import BeautifulSoup

from tests.docs.blocks import ROOT
from tests.live.nodes import DETAILS, eventually
from tests.live.proxy import PREFIX, behind_nginx
from trumps_client import Client

pytestmark = pytest.mark.sweep

ID = re.compile(r"[\da-f-]{32,}|(?<=/)\d+(?=/)|(?<=/stacks/)[\w-]+")
FOLLOWED = {"href", "src"}
# A path that is written out, where a name or the site's root belongs.
WRITTEN_PATH = {
    "templates/**/*.html": r"""(=|nav_link |url\()["']/[\w"']""",
    "static/**/*.js": r"""["'`]/[a-z]|(fetch|assign|replace)\(["'`]/""",
    "static/**/*.css": r"""url\(["']?/""",
    "[cgpt]*/**/views/**/*.py": r"""(redirect|Redirect|_uri)\(\s*f?"/""",
}


@pytest.fixture(scope="module")
def proxied(tmp_path_factory):
    with behind_nginx(tmp_path_factory.mktemp("proxied")) as proxied:
        yield proxied


@pytest.fixture
def http(proxied):
    """A browser that fails on any address or cookie outside the prefix."""

    def check(answer):
        answer.read()
        for address, _ in addresses(answer):
            is_ours = address.startswith(proxied.url + "/")
            is_elsewhere = urlsplit(address).hostname != "127.0.0.1"
            assert is_ours or is_elsewhere, f"{answer.url} has {address}"
        for header in answer.headers.get_list("set-cookie"):
            (cookie,) = SimpleCookie(header).values()
            assert cookie["path"] == f"{PREFIX}/", header

    with proxied.visitor(event_hooks={"response": [check]}) as http:
        yield http


def addresses(answer):
    """Each address in an answer, and whether a browser would GET it."""
    headers = ["location", "hx-redirect", "hx-push-url", "hx-replace-url"]
    found = [("href", answer.headers.get(name)) for name in headers]
    if "html" in answer.headers.get("content-type", ""):
        for tag in BeautifulSoup(answer.text, "html.parser")(True):
            found += tag.attrs.items()
    for name, value in found:
        is_path = isinstance(value, str) and re.match(r"/|https?://", value)
        if is_path or (value and name in FOLLOWED):
            yield urljoin(str(answer.url), value), name in FOLLOWED


def crawl(http, root, starts):
    """The status of each start, and of one link of each shape from there."""
    statuses, waiting = {}, list(starts)
    for url in waiting:
        shape = ID.sub("*", urlsplit(url).path)
        if url.startswith(root) and shape not in statuses:
            answer = http.get(url)
            statuses[shape] = answer.status_code
            waiting += [link for link, gets in addresses(answer) if gets]
    return statuses


def submit(http, page, **fields):
    form = BeautifulSoup(http.get(page).text, "html.parser")
    hidden = {
        it["name"]: it.get("value") for it in form("input", type="hidden")
    }
    headers = {"referer": str(http.base_url)}
    return http.post(page, data=hidden | fields, headers=headers)


def test_no_page_leads_outside_the_prefix(proxied, http):
    http.cookies["sessionid"] = proxied.session
    starts = [it for it in proxied.pages() if "/api/schema" not in it]
    statuses = crawl(http, proxied.url, starts)
    assert statuses[f"{PREFIX}/admin/players/player/*/change/"] == 200
    assert statuses[f"{PREFIX}/docs/deploying/"] == 200
    files = {code for path, code in statuses.items() if "/static/" in path}
    assert files == {200}
    assert max(statuses.values()) < 500


@pytest.mark.parametrize(
    "tag", ['<a href="/x">', '<form action="/x">', '<p hx-get="/x">']
)
def test_the_crawl_would_see_a_stray_address(proxied, http, tag):
    page = httpx.Response(200, html=tag, request=http.build_request("GET", ""))
    with pytest.raises(AssertionError, match=f"{proxied.origin}/x"):
        http.event_hooks["response"][0](page)


@pytest.mark.parametrize(("files", "written"), WRITTEN_PATH.items())
def test_no_branch_that_a_crawl_misses_writes_out_a_path(files, written):
    sources = {path: path.read_text("utf-8") for path in ROOT.glob(files)}
    assert sources
    assert [it for it in sources if re.search(written, sources[it])] == []


def test_signing_up_keeps_its_cookies_under_the_prefix(http):
    kit = {"username": "Kit", "password": "a long enough secret"}
    made = submit(http, "/account/sign-up/", **kit, **DETAILS)
    assert made.status_code == 302
    assert {"sessionid", "csrftoken", "messages"} <= set(made.cookies)
    http.cookies.set("sessionid", "of-the-site-at-the-root", "127.0.0.1")
    assert http.get("/api/v1/me").json()["username"] == "Kit"
    http.cookies.clear()
    page = "/account/sign-in/?next=/elsewhere/"
    back = submit(http, page, **kit)
    assert back.headers["location"] == f"{PREFIX}/account/"


def test_an_emailed_link_opens(proxied, http):
    submit(http, "/account/reset/", email="a@example.com")
    log = proxied.node.log
    link = eventually(lambda: re.search(r"https://\S+", log.read_text()))[0]
    assert link.startswith(f"{proxied.url}/account/reset/")
    assert "new_password1" in http.get(link, follow_redirects=True).text


def test_the_manual_and_the_document_name_the_prefix(proxied, http):
    assert f"{proxied.url}/register" in http.get("/docs/api/").text
    document = http.get("/api/schema?format=json").json()
    assert document["servers"] == [{"url": PREFIX}]
    assert "/ping" in document["paths"]
    assert f"({PREFIX}/docs/api/)" in document["info"]["description"]


def test_the_client_plays(proxied, http, monkeypatch):
    monkeypatch.setenv("SSL_CERT_FILE", str(proxied.certificate))
    with Client(proxied.url) as client:
        me = client.register("Ada", **DETAILS)
        for _ in range(2):
            assert me.buy_card() == me.battle("size").card
    headers = {"playerid": me.player_id}
    page = http.get("/api/v1/trumps/battles?page_size=1", headers=headers)
    assert page.json()["next"].startswith(f"{proxied.url}/api/v1/")


@pytest.mark.parametrize(
    ("path", "status"),
    [
        ("/cards/ready", 200),
        ("/cards", 302),
        ("/ready", 404),
        ("/cards2", 404),
    ],
)
def test_the_server_itself_answers_only_under_the_prefix(
    proxied, path, status
):
    assert httpx.get(proxied.node.url + path).status_code == status
