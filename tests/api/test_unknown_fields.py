import json
from pathlib import Path

import pytest
import yaml
from django.db import transaction
from drf_spectacular.generators import SchemaGenerator
from rest_framework import serializers
from rest_framework.parsers import JSONParser
from rest_framework.request import Request
from rest_framework.test import APIRequestFactory

from cardsite.api.unknown_fields import UnknownFields, refuse_unknown_fields

RELEASED = Path(__file__).parents[1] / "releases/1.0/api.yaml"
RANGES = "/api/v1/poker/ranges"
RANGE = {"name": "Pairs", "range": "22+"}


def refuses_a_stray_field(api, method, url):
    query = "?stray=1" if method == "GET" else ""
    with transaction.atomic():
        response = api.generic(
            method, url + query, json.dumps({"stray": 1}), "application/json"
        )
        transaction.set_rollback(True)
    return response.status_code == 400 and "stray" in response.text


def test_each_new_route_and_no_released_one_refuses_an_unknown_field(
    api, world
):
    released = yaml.load(RELEASED.read_text(), yaml.CSafeLoader)
    paths = SchemaGenerator().get_schema(public=True)["paths"]
    refusing = {
        f"{method} {path}": refuses_a_stray_field(
            api, method, path.format(**world)
        )
        for path, methods in paths.items()
        for method in map(str.upper, methods)
    }
    assert refusing == {route: route not in released for route in refusing}
    assert refusing[f"POST {RANGES}"]


@pytest.mark.parametrize("format", ["json", "multipart"])
def test_the_refusal_names_the_field_and_nothing_is_made(api, format):
    problem = api.post(RANGES, RANGE | {"seed": 1}, format=format).json()
    assert (problem["code"], list(problem["errors"])) == (
        "unknown_field",
        ["seed"],
    )
    assert "Use: name, range." in problem["detail"]
    assert api.get(RANGES, {"page_size": 5}).json()["results"] == []


def test_a_change_takes_nothing_in_its_query(api):
    assert "name" in api.post(f"{RANGES}?name=x", RANGE).json()["errors"]


def test_a_stranger_is_asked_for_a_player_id_first(anonymous):
    assert anonymous.post(RANGES, {"seed": 1}).status_code == 401


def test_a_flood_of_unknown_fields_gets_a_short_answer(api):
    body = {f"{n}{'x' * 500}": 1 for n in range(1000)}
    assert len(api.post(RANGES, body).content) < 5000


def test_a_field_within_a_list_is_named_by_its_path():
    class Move(serializers.Serializer):
        stat = serializers.CharField()

    class Moves(serializers.Serializer):
        moves = Move(many=True)

    body = {"moves": [{"stat": "Mass"}, {"stat": "Mass", "seed": 1}]}
    sent = APIRequestFactory().post("/", body)
    with pytest.raises(UnknownFields) as refused:
        refuse_unknown_fields(Request(sent, [JSONParser()]), Moves)
    assert list(refused.value.errors) == ["moves.1.seed"]
