"""Bodies in, JSON out."""

import json
from collections.abc import Iterable, Mapping
from typing import IO, Any

from rest_framework.metadata import BaseMetadata
from rest_framework.negotiation import DefaultContentNegotiation
from rest_framework.parsers import BaseParser, FormParser
from rest_framework.renderers import BaseRenderer
from rest_framework.request import Request

from cardsite.refusals import UnreadableBody


class JSONObjectParser(BaseParser):
    """Reads a JSON object. No route takes any other JSON value."""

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
            raise UnreadableBody(f"The body is not JSON: {error}.") from error
        if not isinstance(body, dict):
            raise UnreadableBody("Send a JSON object, with named fields.")
        return body


class StrictFormParser(FormParser):
    """Reads a form, and refuses the JSON that `curl -d` labels as one."""

    def parse(self, *arguments: Any, **options: Any) -> Any:
        form = super().parse(*arguments, **options)
        if any(name.lstrip().startswith("{") for name in form):
            raise UnreadableBody(
                "Send JSON with Content-Type: application/json."
            )
        return form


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


class AllowOnly(BaseMetadata):
    """Answers OPTIONS with the `Allow` header, and no body."""

    def determine_metadata(self, request: Request, view: Any) -> Any:
        return None
