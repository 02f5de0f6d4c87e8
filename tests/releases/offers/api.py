"""What the API offers, read from its OpenAPI document.

Component names are left out: only what travels is promised.
"""

import re
from collections import defaultdict

from django.test import Client

from tests.releases.snapshots import LIMITS, alternatives, parse

CODE = re.compile(r"`(\w+)`")
CLASSIC_CODE = re.compile(r"\*\*(\d+)\*\*")


def describe():
    document = parse(Client().get("/api/schema").text)
    paths = _inlined(document["paths"], document["components"]["schemas"])
    operations = {
        f"{method.upper()} {path}": operation
        for path, methods in paths.items()
        for method, operation in methods.items()
    }
    return {
        "credentials": _credentials(document),
        "errors": _errors(operations.values()),
        **{name: _operation(found) for name, found in operations.items()},
    }


def _inlined(part, components):
    if isinstance(part, list):
        return [_inlined(item, components) for item in part]
    if not isinstance(part, dict):
        return part
    if "$ref" in part:
        name = part["$ref"].rpartition("/")[2]
        return _inlined(components[name], components)
    whole = {key: _inlined(value, components) for key, value in part.items()}
    for base in whole.pop("allOf", []):
        whole = base | whole
    return whole


def _credentials(document):
    schemes = document["components"]["securitySchemes"]
    return {key: f"{it['in']} {it['name']}" for key, it in schemes.items()}


def _errors(operations):
    """The codes of each status, and the keys of each kind of error."""
    codes, bodies = defaultdict(set), {}
    for operation in operations:
        for status, answer in operation["responses"].items():
            if status >= "400":
                listed = answer["description"].partition("`code`:")[2]
                codes[int(status)].update(CODE.findall(listed))
                bodies |= _bodies(answer)
    return {status: sorted(codes[status]) for status in sorted(codes)} | bodies


def _operation(operation):
    answers = operation["responses"]
    described = {
        "operationId": operation["operationId"],
        "credentials": _accepted(operation.get("security", [])),
        **_inputs(operation),
        "statuses": sorted(map(int, answers)),
        "errorCodes": _classic_codes(answers),
        **{int(it): _bodies(answers[it]) for it in answers if it < "400"},
    }
    return {key: it for key, it in described.items() if it not in ({}, [])}


def _accepted(security):
    return [name for way in security or [{}] for name in way or ["none"]]


def _classic_codes(answers):
    return [
        f"{code} as {status}"
        for status, answer in answers.items()
        for code in CLASSIC_CODE.findall(answer["description"])
    ]


def _inputs(operation):
    parameters = {
        f"{it['in']} {it['name']}": it
        for it in operation.get("parameters", [])
    }
    content = operation.get("requestBody", {}).get("content", {})
    schemas = [kind["schema"] for kind in content.values()]
    body = schemas[0] if schemas else {}
    required = [name for name, it in parameters.items() if it.get("required")]
    return {
        "requires": alternatives([*required, *body.get("required", [])]),
        **{name: _input(it["schema"]) for name, it in parameters.items()},
        "body as": [kind.partition("/")[2] for kind in content],
        "body": _input(body).get("keys", {}),
    }


def _input(schema):
    """What may be sent: its types and choices may grow, but not its needs."""
    described = {it: schema[it] for it in LIMITS if it in schema}
    for option in [schema, *schema.get("oneOf", [])]:
        described |= _input_parts(option)
    if "default" in schema:
        described["default"] = str(schema["default"])
    return {"is": _types(schema), **described}


def _input_parts(schema):
    if "enum" in schema:
        yield "choices", schema["enum"]
    if keys := schema.get("properties"):
        yield "requires", alternatives(schema.get("required", []))
        yield "keys", {key: _input(value) for key, value in keys.items()}
    for part in ["items", "additionalProperties"]:
        if isinstance(schema.get(part), dict):
            yield "each", _input(schema[part])


def _types(schema):
    options = schema.get("oneOf", [])
    names = [name for option in options for name in _types(option)]
    names = names or [schema.get("type", "any")]
    return sorted({*names, *["null"] * schema.get("nullable", False)})


def _bodies(answer):
    return {
        kind: dict(_output("body", content.get("schema", {})))
        for kind, content in answer.get("content", {}).items()
    }


def _output(name, schema, is_certain=True):
    """What comes back: `name` has its types, and `name.` has its keys."""
    yield name, alternatives(_types(schema) + ["absent"] * (not is_certain))
    for option in [schema, *schema.get("oneOf", [])]:
        yield from _output_parts(name, option)


def _output_parts(name, schema):
    if "enum" in schema:
        yield f"{name} choices", schema["enum"]
    if "properties" in schema:
        yield f"{name}.", dict(_output_keys(schema))
    if "items" in schema:
        yield from _output(f"{name}[]", schema["items"])
    if isinstance(schema.get("additionalProperties"), dict):
        yield from _output(f"{name}.*", schema["additionalProperties"])


def _output_keys(schema):
    for key, value in schema["properties"].items():
        yield from _output(key, value, key in schema.get("required", []))
