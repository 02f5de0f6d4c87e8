from typing import Any

from django.core.exceptions import ValidationError
from django.db.models import QuerySet
from rest_framework.exceptions import NotFound
from rest_framework.pagination import CursorPagination
from rest_framework.request import Request
from rest_framework.views import APIView

from cardsite.refusals import Refusal


class NewestFirst(CursorPagination):
    """Pages by cursor, so that the last page costs what the first does."""

    ordering = "-created"
    page_size = 20
    page_size_query_param = "page_size"
    max_page_size = 100

    def paginate_queryset(
        self,
        queryset: QuerySet[Any],
        request: Request,
        view: APIView | None = None,
    ) -> list[Any] | None:
        try:
            return super().paginate_queryset(queryset, request, view)
        except (NotFound, ValidationError, ValueError, OverflowError) as error:
            raise Refusal(
                "That cursor is not one of ours. Start from the first page.",
                "cursor",
            ) from error

    def get_paginated_response_schema(
        self, schema: dict[str, Any]
    ) -> dict[str, Any]:
        """A page's schema, less DRF's example links to another site."""
        page = super().get_paginated_response_schema(schema)
        for link in ("next", "previous"):
            page["properties"][link]["example"] = None
        return page


class HighestNumberFirst(NewestFirst):
    ordering = "-number"
