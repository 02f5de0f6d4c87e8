"""What HTTP itself promises a caller."""

import json

import pytest
import yaml
from django.templatetags.static import static
from drf_spectacular.generators import SchemaGenerator

from tests.site.world import filled, routes

GZIP = {"accept-encoding": "gzip"}


@pytest.fixture
def document(monkeypatch):
    """A short OpenAPI document, since the real one is slow to make."""
    short = {"openapi": "3.0.3"}
    monkeypatch.setattr(SchemaGenerator, "get_schema", lambda *_, **__: short)
    return short


@pytest.mark.parametrize(
    ("query", "accept", "is_json"),
    [
        ("", "*/*", False),
        ("", "text/html", False),
        ("", "application/json", True),
        ("?format=json", "*/*", True),
        ("?format=JSON", "text/html", True),
        ("?format=yaml", "application/json", False),
    ],
)
def test_the_document_comes_as_asked(
    anonymous, document, query, accept, is_json
):
    answer = anonymous.get(f"/api/schema{query}", headers={"accept": accept})
    assert ("json" in answer["Content-Type"]) == is_json
    assert answer.text.startswith("{") == is_json
    assert (json.loads if is_json else yaml.safe_load)(answer.text) == document


def test_an_unknown_format_is_refused(anonymous):
    answer = anonymous.get("/api/schema?format=xml")
    assert answer.status_code == 400
    assert "json or yaml" in answer.json()["detail"]


def test_no_route_both_refuses_options_and_allows_it(api, world):
    for route in routes():
        answer = api.options(filled(route, world))
        if "OPTIONS" in answer.get("Allow", ""):
            assert answer.status_code == 200, route
    assert api.options("/ping")["Allow"] == "GET, HEAD, OPTIONS"


@pytest.mark.parametrize(
    ("condition", "status"),
    [("{}", 304), ("W/{}", 304), ('"a", {}', 304), ("*", 304), ('"a"', 200)],
)
def test_etags_are_compared_weakly(api, world, condition, status):
    match = f"/api/v1/trumps/matches/{world['match_id']}"
    for path in [match, static("css/base.css")]:
        etag = api.head(path)["ETag"].removeprefix("W/")
        headers = {"if-none-match": condition.format(etag)}
        assert api.head(path, headers=headers).status_code == status, path


def test_a_star_does_not_find_another_players_match(stranger, world):
    match = f"/api/v1/trumps/matches/{world['match_id']}"
    answer = stranger.get(match, headers={"if-none-match": "*"})
    assert answer.status_code == 404


def test_a_range_is_sent_plain_and_the_whole_compressed(client, db):
    path = static("css/base.css")
    part = client.get(path, headers=GZIP | {"range": "bytes=5-404"})
    assert (part.status_code, part.get("Content-Encoding")) == (206, None)
    assert part.getvalue() == client.get(path).getvalue()[5:405]
    assert client.head(path, headers=GZIP)["Content-Encoding"] == "gzip"
