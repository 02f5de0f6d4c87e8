"""Required sign-in, hidden rooms, and wrong values of their settings."""

import os
import re
import subprocess
import sys
from importlib import reload

import pytest
from django.urls import clear_url_caches

from cardsite import environment, urls
from tests.factories.players import GuestFactory
from tests.site.world import filled, routes

WAY_IN = re.compile(
    r"/(ping|register|ready|faces.svg|metrics|join/|card/|sign-out/"
    r"|manifest.webmanifest|service-worker.js|offline"
    r"|classes/pulse/<str:token>"  # Its signed address is its credential.
    r"|account/((sign-|reset/).*)?)$"
)
OWN_DATA = re.compile("/api/v1/me|/account/delete/")
ROOM_ROUTES = {
    "guess": "/guess/|/api/v1/(rounds|stacks|drills)",
    "sort": "(/api/v1)?/sort",
    "poker": "(/api/v1)?/poker",
    "trumps": "(/api/v1)?/trumps|/(cards|next-card|buy-card|battle)$",
}
OPEN_TOOL = ("/api/v1/poker/hand", {"cards": "AS KS QS JS 10S"})


def is_turned_away(response):
    if response.status_code == 302:
        return response.url.startswith("/account/sign-in/")
    return response.status_code == 401 or '"errorCode": 2,' in response.text


@pytest.mark.parametrize("is_guest", [False, True])
def test_required_sign_in_guards_all_but_the_way_in(
    client, settings, world, is_guest
):
    settings.SIGN_IN = "required"
    if is_guest:
        client.force_login(GuestFactory())
    for route in routes():
        url = filled(route, world)
        if WAY_IN.match(route):
            assert not is_turned_away(client.get(url)), route
        elif not (is_guest and OWN_DATA.match(route)):
            assert is_turned_away(client.get(url)), route
            assert is_turned_away(client.post(url)), route


def test_an_account_uses_the_open_tools(api, signed_in, settings):
    settings.SIGN_IN = "required"
    signed_in.handler.enforce_csrf_checks = True
    for caller in (api, signed_in):
        assert caller.post(*OPEN_TOOL).status_code == 200
        assert caller.get("/api/schema").status_code == 200
    assert signed_in.get("/sort/").status_code == 200


def test_a_guest_can_still_take_and_delete_their_data(client, settings, db):
    client.post("/trumps/start/")
    settings.SIGN_IN = "required"
    assert client.get("/api/v1/me/export").status_code == 200
    assert client.post("/account/delete/", {"sure": 1}).url == "/account/"


def test_signing_in_leads_back_to_the_page(client, settings, db):
    settings.SIGN_IN = "required"
    assert client.get("/sort/?n=3").url.endswith("?next=/sort/%3Fn%3D3")


@pytest.fixture
def hide(settings):
    def set_hidden(*rooms):
        settings.HIDDEN_ROOMS = set(rooms)
        reload(urls)
        clear_url_caches()

    yield set_hidden
    set_hidden()


@pytest.mark.parametrize("room", ROOM_ROUTES)
def test_a_hidden_room_goes_and_its_data_stays(signed_in, world, hide, room):
    exported = signed_in.get("/api/v1/me/export").getvalue()
    hide(room)
    for route in routes():
        url = filled(route, world)
        if re.match(ROOM_ROUTES[room], route):
            assert signed_in.post(url).status_code == 404, route
    assert signed_in.get("/api/v1/me/export").getvalue() == exported
    paths = signed_in.get("/api/schema").text
    for key, pattern in ROOM_ROUTES.items():
        listed = re.search(rf"(?m)^  ({pattern})", paths)
        assert bool(listed) == (key != room)


@pytest.mark.sweep
@pytest.mark.parametrize("room", ROOM_ROUTES)
def test_no_page_leads_to_a_hidden_room(signed_in, world, hide, room):
    hide(room)
    assert signed_in.get(f"/docs/{room}/").status_code == 404
    assert "Three card rooms" in signed_in.get("/").text
    starts = ["/", "/docs/", "/docs/api/", "/docs/running/", "/account/"]
    pages = "".join(signed_in.get(url).text for url in starts)
    for link in set(re.findall(r'<a [^>]*href="(/[^"#]*)', pages)):
        assert signed_in.get(link, follow=True).status_code == 200, link


def test_the_contents_do_not_name_a_hidden_room(client, db, hide):
    hide("poker", "guess")
    assert not re.search("Poker|Guess|equity", client.get("/docs/").text)


def test_the_api_guide_does_not_teach_a_hidden_room(client, db, hide):
    hide("trumps")
    guide = client.get("/docs/api/").text.partition("<article")[2]
    assert not re.search("Trumps|/trumps|battle|tournament", guide)


def test_the_way_in_outlives_every_room(api, admin_client, world, hide):
    hide(*ROOM_ROUTES)
    assert {api.get(url).status_code for url in ["/ping", "/profile"]} == {200}
    pack = f"/admin/trumps/storedpack/{world['pack_id']}/change/"
    assert {admin_client.get(url).status_code for url in ["/", pack]} == {200}


def test_a_setting_is_read_as_people_type_it(monkeypatch):
    monkeypatch.setenv("ROOMS", " Poker, sort,")
    monkeypatch.setenv("MODE", "")
    assert environment.some_of("ROOMS", "poker", "sort") == {"poker", "sort"}
    assert environment.one_of("MODE", "open", "closed") == "open"


@pytest.mark.parametrize(
    "name", ["SIGN_UP", "SIGN_IN", "PUBLIC_NAMES", "HIDDEN_ROOMS"]
)
def test_a_wrong_value_stops_the_start(name):
    done = subprocess.run(
        [sys.executable, "-c", "import cardsite.settings"],
        env=os.environ | {f"CARDSITE_{name}": "yes"},
        capture_output=True,
        text=True,
    )
    assert done.returncode == 1
    assert done.stderr.startswith(f"CARDSITE_{name} cannot be 'yes'. It takes")
