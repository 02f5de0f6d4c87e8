"""A field that a route does not know is refused, so it cannot mislead."""

from collections.abc import Collection, Iterator, Mapping
from itertools import islice
from typing import Any

from django.utils.text import Truncator
from rest_framework.permissions import SAFE_METHODS
from rest_framework.request import Request
from rest_framework.serializers import BaseSerializer, Serializer

from cardsite.api.paging import NewestFirst
from cardsite.refusals import Refusal, quoted

PAGING = [NewestFirst.cursor_query_param, NewestFirst.page_size_query_param]
MOST_NAMED = 10
LONGEST_NAME = 80


class UnknownFields(Refusal):
    code = "unknown_field"

    def __init__(self, errors: dict[str, list[str]]) -> None:
        super().__init__(" ".join(texts[0] for texts in errors.values()))
        self.errors = errors


def refuse_unknown_fields(
    request: Request, serializer: type[BaseSerializer[Any]] | None
) -> None:
    """Hold a request to `serializer`: a GET's query, or else the body."""
    reader = serializer(context={"request": request}) if serializer else None
    fields = dict(getattr(reader, "fields", {}))
    if request.method in SAFE_METHODS:
        found = _unknown(request.query_params, fields, also=PAGING)
    else:
        _refuse(_in_query_of_a_change(request))
        found = _unknown(request.data, fields, also=["csrfmiddlewaretoken"])
    _refuse(found)


def refuse_unknown_within(
    name: str, data: Mapping[str, Any], reader: Serializer[Any]
) -> None:
    """The same for a field whose serializer is known only once it is read."""
    _refuse(_unknown_within(data, reader, f"{name}."))


def _refuse(found: Iterator[tuple[str, str]]) -> None:
    errors = {
        Truncator(name).chars(LONGEST_NAME): [message]
        for name, message in islice(found, MOST_NAMED)
    }
    if errors:
        raise UnknownFields(errors)


def _in_query_of_a_change(request: Request) -> Iterator[tuple[str, str]]:
    for name in request.query_params:
        yield name, f"{quoted(name)} is in the query, which is not read here."


def _unknown(
    data: Mapping[str, Any],
    fields: Mapping[str, Any],
    path: str = "",
    also: Collection[str] = (),
) -> Iterator[tuple[str, str]]:
    """Each unknown field's path, such as `moves.0.seed`, and its message."""
    for name, value in data.items():
        if name in fields:
            yield from _unknown_within(value, fields[name], f"{path}{name}.")
        elif name not in also:
            yield path + name, _message(path + name, fields)


def _unknown_within(
    value: Any, field: Any, path: str
) -> Iterator[tuple[str, str]]:
    if isinstance(field, Serializer) and isinstance(value, Mapping):
        yield from _unknown(value, field.fields, path)
    elif hasattr(field, "child") and isinstance(value, list):
        for index, item in enumerate(value):
            yield from _unknown_within(item, field.child, f"{path}{index}.")
    elif hasattr(field, "child") and isinstance(value, Mapping):
        for key, item in value.items():
            yield from _unknown_within(item, field.child, f"{path}{key}.")


def _message(name: str, known: Collection[str]) -> str:
    if not known:
        return f"There is no field {quoted(name)}. This route takes none."
    return f"There is no field {quoted(name)}. Use: {', '.join(known)}."
