"""The OpenAPI document, as YAML or JSON."""

from collections.abc import Iterable
from typing import Any

from drf_spectacular.views import SpectacularAPIView
from rest_framework.exceptions import NotAcceptable
from rest_framework.negotiation import DefaultContentNegotiation
from rest_framework.renderers import BaseRenderer
from rest_framework.request import Request

from cardsite.refusals import Refusal


class AskedOrFirst(DefaultContentNegotiation):
    """Follows `format`, then `Accept`, and never refuses an `Accept`."""

    def select_renderer(
        self,
        request: Request,
        renderers: Iterable[BaseRenderer],
        format_suffix: str | None = None,
    ) -> Any:
        asked = request.query_params.get("format", "").lower()
        fitting = [one for one in renderers if asked in {"", one.format}]
        if not fitting:
            raise Refusal("The format is json or yaml.")
        try:
            return super().select_renderer(request, fitting, asked)
        except NotAcceptable:
            return fitting[0], fitting[0].media_type


class DocumentView(SpectacularAPIView):
    content_negotiation_class = AskedOrFirst
