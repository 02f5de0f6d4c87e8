"""The OpenAPI document is complete, and the answers keep to it."""

import jsonschema_rs
import pytest
import schemathesis
from django.core import signals
from django.core.management import call_command
from django.db import close_old_connections
from drf_spectacular.generators import SchemaGenerator
from hypothesis import HealthCheck, Phase, given, settings
from schemathesis.specs.openapi import checks

from cardsite.players.services import issue_player_id
from cardsite.wsgi import application

CHECKS = [
    schemathesis.checks.not_a_server_error,
    checks.status_code_conformance,
    checks.content_type_conformance,
    checks.response_schema_conformance,
]
DOCUMENT = SchemaGenerator().get_schema(public=True)
OPERATIONS = [
    (path, method)
    for path, methods in DOCUMENT["paths"].items()
    for method in methods
]
KEYLESS = {
    # Their answer is a credential, or ends one.
    "post /me/password",
    "post /me/player-id",
    "post /me/deletion",
    # These store nothing.
    "post /stacks/{key}/shuffles",
    "post /stacks/{key}/faros",
    "post /trumps/packs/preview",
    "post /trumps/arena",
    # These work in several transactions, and a repeat does no harm.
    "post /trumps/turns",
    "delete /classes/{class_id}",
    "delete /trumps/tournaments/{tournament_id}",
}


def test_the_document_is_valid_and_has_no_warning(tmp_path):
    file = tmp_path / "schema.yml"
    call_command("spectacular", validate=True, fail_on_warn=True, file=file)
    assert "/battle" in file.read_text()


def test_every_operation_has_a_summary_and_examples():
    for path, method in OPERATIONS:
        operation = DOCUMENT["paths"][path][method]
        assert operation["summary"], path
        for content in json_parts(operation):
            assert content.get("examples"), (method, path)


def test_a_players_every_other_change_takes_a_retry_key():
    keyless = set()
    for path, method in OPERATIONS:
        operation = DOCUMENT["paths"][path][method]
        names = {each["name"] for each in operation.get("parameters", [])}
        is_change = method != "get" and "security" in operation
        if is_change and "Idempotency-Key" not in names:
            keyless.add(f"{method} {path.removeprefix('/api/v1')}")
    assert keyless == KEYLESS


def test_each_path_lists_its_methods_in_one_order():
    order = ["get", "post", "put", "patch", "delete"]
    for methods in DOCUMENT["paths"].values():
        assert list(methods) == sorted(methods, key=order.index)


def test_every_example_fits_its_schema():
    components = {"components": nullable(DOCUMENT["components"])}
    for path, method in OPERATIONS:
        for content in json_parts(DOCUMENT["paths"][path][method]):
            schema = nullable(content["schema"]) | components
            validator = jsonschema_rs.Draft4Validator(schema)
            for example in content["examples"].values():
                validator.validate(example["value"])


def json_parts(operation):
    answers = operation["responses"]
    parts = [answers[status] for status in answers if status < "300"]
    for part in [operation.get("requestBody", {}), *parts]:
        if content := part.get("content", {}).get("application/json"):
            yield content


def nullable(schema):
    """OpenAPI 3.0's `nullable`, as JSON Schema says it."""
    if isinstance(schema, list):
        return [nullable(item) for item in schema]
    if not isinstance(schema, dict):
        return schema
    plain = {key: nullable(value) for key, value in schema.items()}
    return (
        {"anyOf": [plain, {"type": "null"}]}
        if plain.get("nullable")
        else plain
    )


@pytest.fixture(scope="module")
def schema():
    # As Django's own test client does, to stay in the test's transaction.
    ends = [signals.request_started, signals.request_finished]
    for signal in ends:
        signal.disconnect(close_old_connections)
    yield schemathesis.openapi.from_wsgi(
        "/api/schema?format=json", application
    )
    for signal in ends:
        signal.connect(close_old_connections)


@pytest.mark.sweep
@pytest.mark.parametrize(("path", "method"), OPERATIONS)
def test_answers_keep_to_the_document(schema, world, player, path, method):
    operation = schema[path][method]
    headers = {"playerid": issue_player_id(player), "Accept-Encoding": ""}
    ids = {name: str(world[name]) for name in world if f"{{{name}}}" in path}
    cases = operation.as_strategy(path_parameters=ids, headers=headers)

    @settings(
        max_examples=4,
        phases=[Phase.generate],
        suppress_health_check=list(HealthCheck),
    )
    @given(cases)
    def check(case):
        case.call_and_validate(headers=headers, checks=CHECKS)

    if body := example_body(path, method):
        case = operation.Case(
            path_parameters=ids, body=body, media_type="application/json"
        )
        case.call_and_validate(headers=headers, checks=CHECKS)
    check()


def example_body(path, method):
    request = DOCUMENT["paths"][path][method].get("requestBody")
    if request:
        examples = request["content"]["application/json"]["examples"]
        return next(iter(examples.values()))["value"]
    return None
