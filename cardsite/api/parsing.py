"""Bodies in, JSON out."""

import json
from collections.abc import Iterable, Mapping
from typing import IO, Any

from rest_framework.negotiation import DefaultContentNegotiation
from rest_framework.parsers import BaseParser
from rest_framework.renderers import BaseRenderer
from rest_framework.request import Request

from cardsite.refusals import Unreadable


class JSONObjectParser(BaseParser):
    """Every route takes an object, so nothing else gets as far as a view."""

    media_type = "application/json"

    def parse(
        self,
        stream: IO[Any],
        media_type: str | None = None,
        parser_context: Mapping[str, Any] | None = None,
    ) -> dict[str, Any]:
        try:
            body = json.load(stream)
        except (ValueError, RecursionError) as error:
            raise Unreadable(f"The body is not JSON: {error}.") from error
        if not isinstance(body, dict):
            raise Unreadable("Send a JSON object, with named fields.")
        return body


class AlwaysJSON(DefaultContentNegotiation):
    """Answers JSON whatever `Accept` says."""

    def select_renderer(
        self,
        request: Request,
        renderers: Iterable[BaseRenderer],
        format_suffix: str | None = None,
    ) -> tuple[BaseRenderer, str]:
        renderer = next(iter(renderers))
        return renderer, renderer.media_type
