"""Every field of every route and form, given values that are not its kind."""

import json
from urllib.parse import urlencode

import pytest
from django.db import transaction
from drf_spectacular.generators import SchemaGenerator
from webtest import TestResponse as Page

from tests.site.world import filled, pages

TEXTS = ["", "\0", "-1", "9" * 5000, "1e999", "nan", "²", "[[" * 50]
VALUES = [
    *TEXTS, None, True, 10**40, 1e308, "\ud800", [], [None], [[1]],
    ["\ud800"], {"\ud800": {}}, [{"name": "\0"}],
]  # fmt: skip
BODIES = [
    b"\xff", b"[" * 100_000, b'{"a":' * 900 + b"1" + b"}" * 900,
    b"1" * 5000, b"--x\r\n\r\n--x--",
]  # fmt: skip
CONTENT_TYPES = [
    "application/json",
    "application/x-www-form-urlencoded",
    "application/x-www-form-urlencoded; charset=hex",
    "multipart/form-data",
    "multipart/form-data; boundary=x",
]
FORM = CONTENT_TYPES[1]


def send(client, method, url, body="", content_type="application/json"):
    """Checks the answer, then undoes the request for the next one's sake."""
    with transaction.atomic():
        response = client.generic(method, url, body, content_type)
        transaction.set_rollback(True)
    assert response.status_code < 500, (method, url, body[:200])


@pytest.fixture(scope="module")
def schema():
    return SchemaGenerator().get_schema(public=True)


def operations(schema, world):
    for path, methods in schema["paths"].items():
        for method, operation in methods.items():
            yield method.upper(), path.format(**world), operation


def example_and_fields(schema, operation):
    body = operation["requestBody"]["content"]["application/json"]
    name = body["schema"]["$ref"].rpartition("/")[2]
    example = next(iter(body["examples"].values()))["value"]
    return example, schema["components"]["schemas"][name]["properties"]


@pytest.mark.sweep
def test_no_value_of_any_api_field_is_a_fault(api, world, schema):
    for method, url, operation in operations(schema, world):
        if "requestBody" in operation:
            example, fields = example_and_fields(schema, operation)
            for body in spoiled(example, fields, VALUES):
                send(api, method, url, json.dumps(body))


def test_no_value_of_any_api_query_is_a_fault(api, world, schema):
    for method, url, operation in operations(schema, world):
        parameters = operation.get("parameters", [])
        names = [p["name"] for p in parameters if p["in"] == "query"]
        good = {"algorithm": "merge"} if "algorithm" in names else {}
        for query in spoiled(good, names, TEXTS):
            send(api, method, f"{url}?{urlencode(query)}")


@pytest.mark.parametrize(
    "url", ["/battle", "/api/v1/stacks", "/guess/", "/account/sign-in/"]
)
def test_no_body_is_a_fault(api, url):
    for content_type in CONTENT_TYPES:
        for body in BODIES:
            send(api, "POST", url, body, content_type)


@pytest.mark.sweep
def test_no_value_of_any_form_field_is_a_fault(signed_in, world):
    fields = {
        (form.method.upper(), form.action or url, name): as_sent(form)
        for url, form in forms_of(signed_in, world)
        for name in form.fields.keys() - {None, "csrfmiddlewaretoken"}
    }
    assert len(fields) > 100
    for (method, url, name), good in fields.items():
        for form in map(urlencode, spoiled(good, [name], TEXTS)):
            if method == "GET":
                send(signed_in, method, f"{url}?{form}")
            else:
                send(signed_in, method, url, form, FORM)


def spoiled(good, names, values):
    return [good | {name: value} for name in names for value in values]


def forms_of(client, world):
    for url in [filled(route, world) for route in pages()]:
        page = client.get(url)
        if "html" in page.get("Content-Type", ""):
            for form in Page(page.text).forms.values():
                yield url, form


def as_sent(form):
    """A form that posts needs its button, to say what was asked for."""
    button = form.html.find("button", attrs={"name": True})
    pressed = button["name"] if button and form.method == "post" else None
    fields = form.submit_fields(pressed, index=0)
    return {name: value for name, value in fields if isinstance(value, str)}
