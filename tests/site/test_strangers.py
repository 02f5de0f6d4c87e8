import pytest
from django.apps import apps
from django.urls import resolve

from tests.factories.players import PlayerFactory
from tests.site.world import filled, routes

WITH_IDS = [r for r in routes() if "<uuid:" in r or "<slug:key>" in r]
METHODS = ["get", "post", "put", "patch", "delete"]
# A match's id is its invitation, so a stranger is told that it has begun;
# and a second click on Leave or Delete, which finds nothing, is sent back.
ENDINGS = ("join", "join/", "leave/", "<uuid:game_id>/delete/")
INVITATIONS = [route for route in WITH_IDS if route.endswith(ENDINGS)]
GOOD_BODY = {
    "guess": "4C", "position": 2, "stat": "Height", "round": 1, "count": 1,
    "question": "position_to_card:1", "response": "4C", "milliseconds": 9,
    "name": "Mine now", "text": "AS KD", "shared": True, "bot": "easy",
    "username": "nobody", "steps": "reverse", "card": "4C",
    "version": 1, "seat": 1,
}  # fmt: skip


def everything():
    rooms = map(apps.get_app_config, ["game", "poker", "trumps"])
    models = [model for room in rooms for model in room.get_models()]
    return {
        model: list(model.objects.order_by("pk").values()) for model in models
    }


@pytest.mark.parametrize("signs_in", [True, False])
def test_a_stranger_finds_nothing_and_changes_nothing(client, world, signs_in):
    if signs_in:
        client.force_login(PlayerFactory())
    before = everything()
    for route in sorted(set(WITH_IDS) - set(INVITATIONS)):
        statuses = {
            method: call(client, method, filled(route, world)).status_code
            for method in METHODS
        }
        assert set(statuses.values()) <= {401, 404, 405}, (route, statuses)
        assert set(statuses.values()) != {405}, route
    assert everything() == before


def test_the_same_ids_open_for_their_owner(signed_in, world):
    for route in WITH_IDS:
        status = signed_in.get(filled(route, world)).status_code
        assert status in {200, 302, 405}, route


def test_a_stranger_cannot_join_a_match_in_play(client, world):
    client.force_login(PlayerFactory())
    before = everything()
    for route in INVITATIONS:
        assert "Rung" not in client.post(filled(route, world)).text
    assert everything() == before


def call(client, method, url):
    send = getattr(client, method)
    if "/api/" not in url:
        return send(url, GOOD_BODY)
    known = GOOD_BODY.keys() & fields_taken(method, url)
    body = {name: GOOD_BODY[name] for name in known}
    return send(url, body, content_type="application/json")


def fields_taken(method, url):
    view = resolve(url).func
    name = getattr(view, "actions", {}).get(method, method)
    handler = getattr(view.cls, name, None)
    serializer = getattr(handler, "input_serializer", None)
    return set(serializer().fields) if serializer else set()
