"""Every field of every route and form, given values that are not its kind."""

import json
from html.parser import HTMLParser
from urllib.parse import urlencode

import pytest
from django.db import transaction
from drf_spectacular.generators import SchemaGenerator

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
        for query in spoiled({"algorithm": "merge"}, names, TEXTS):
            send(api, method, f"{url}?{urlencode(query)}")


@pytest.mark.parametrize(
    "url", ["/battle", "/api/v1/stacks", "/guess/", "/account/sign-in/"]
)
def test_no_body_is_a_fault(api, url):
    for content_type in CONTENT_TYPES:
        for body in BODIES:
            send(api, "POST", url, body, content_type)


def test_no_value_of_any_form_field_is_a_fault(signed_in, world):
    found = forms_of(signed_in, world)
    assert len(found) > 20
    for (method, url, names), fields in found.items():
        for form in spoiled(fields, names, TEXTS):
            if method == "GET":
                send(signed_in, method, f"{url}?{urlencode(form)}")
            else:
                send(signed_in, method, url, urlencode(form), FORM)


def spoiled(good, names, values):
    return [good | {name: value} for name in names for value in values]


def forms_of(client, world):
    parser = Forms()
    for route in pages():
        parser.url = filled(route, world)
        page = client.get(parser.url)
        if "html" in page.get("Content-Type", ""):
            parser.feed(page.text)
    return {
        (method, url, tuple(fields)): fields
        for method, url, fields in parser.forms
        if url != "/account/sign-out/"
    }


class Forms(HTMLParser):
    def __init__(self):
        super().__init__()
        self.forms = []

    def handle_starttag(self, tag, attributes):
        attributes = dict(attributes)
        name = attributes.get("name", "csrfmiddlewaretoken")
        if tag == "form":
            method = attributes.get("method", "get").upper()
            self.forms.append(
                (method, attributes.get("action") or self.url, {})
            )
        elif tag != "meta" and name != "csrfmiddlewaretoken":
            self.forms[-1][2].setdefault(name, attributes.get("value") or "")
        elif tag == "option" and not self.forms[-1][2].get(self.last, True):
            self.forms[-1][2][self.last] = attributes.get("value")
        self.last = name if tag == "select" else getattr(self, "last", None)
