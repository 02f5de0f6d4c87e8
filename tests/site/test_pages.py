"""What holds for every page."""

import gzip
import re
from urllib.parse import urljoin

import pytest
from django.conf import settings

from cardsite.players.models import Player
from tests.site.world import filled, pages

ROOMS = ["/", "/guess/", "/sort/", "/poker/", "/trumps/"]
# A static file, the card faces, or a module that a script imports.
NEEDS = re.compile(r'"(/static/[^"]+|/faces[^"#]+|\.\.?/[\w/-]+\.js)')
GZIP = {"accept-encoding": "gzip"}


def test_looking_never_makes_a_player(client, world):
    before = Player.objects.count()
    for route in pages():
        assert client.get(filled(route, world)).status_code < 500
    assert Player.objects.count() == before


def test_pages_have_a_strict_policy_and_are_private(signed_in):
    for room in ROOMS:
        response = signed_in.get(room)
        policy = response["Content-Security-Policy"]
        assert "default-src 'self'" in policy
        assert "unsafe" not in policy
        assert "private" in response["Cache-Control"]


def test_every_form_needs_its_csrf_token(signed_in, world):
    signed_in.handler.enforce_csrf_checks = True
    for route in pages():
        assert signed_in.post(filled(route, world)).status_code == 403, route


@pytest.mark.parametrize(
    ("url", "headers", "status"),
    [("/nowhere/", {}, 404), ("/", {"host": "unknown.test"}, 400)],
)
def test_error_pages_belong_to_the_site(client, db, url, headers, status):
    response = client.get(url, headers=headers)
    assert response.status_code == status
    assert "Back to the rooms" in response.text


@pytest.mark.parametrize("room", ROOMS)
def test_a_first_visit_to_a_room_is_under_150_kb(client, db, room):
    waiting, sizes = [room], {}
    while waiting:
        url = waiting.pop()
        response = client.get(url, headers=GZIP, follow=True)
        sizes[url] = len(body := response.getvalue())
        if response.get("Content-Encoding"):
            body = gzip.decompress(body)
        links = NEEDS.findall(body.decode("latin-1"))  # It may be a picture.
        needed = {urljoin(url, link) for link in links}
        waiting += needed - {*sizes, *waiting}
    assert len(sizes) > 15
    assert sum(sizes.values()) < 150_000


def test_text_assets_are_compressed_and_kept(client, db):
    page = client.get("/").text
    assets = re.findall(r'"(/static/[^"]+\.(?:css|js)|/faces[^"#]+)', page)
    assert len(set(assets)) > 10
    for url in set(assets):
        response = client.get(url, headers=GZIP)
        assert response["Content-Encoding"] == "gzip", url
        assert "max-age=31536000" in response["Cache-Control"], url


@pytest.mark.parametrize(
    "source", sorted(settings.DOCS_DIR.glob("*.md")), ids=lambda p: p.name
)
def test_the_manual_is_served_with_working_links(client, db, source):
    html = client.get(f"/docs/{source.stem}/").text
    assert "<h1" in html
    for url, anchor in re.findall(r'href="(/docs/[\w-]+/)#?([\w-]*)', html):
        target = client.get(url)
        assert target.status_code == 200, url
        assert not anchor or f'id="{anchor}"' in target.text, (url, anchor)
