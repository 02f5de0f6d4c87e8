"""A page of a long list, by cursor: the same paging as the API's."""

from dataclasses import dataclass
from typing import Any

from django.db.models import QuerySet
from django.http import HttpRequest
from rest_framework.request import Request

from cardsite.api.paging import NewestFirst


@dataclass(frozen=True)
class Page:
    rows: list[Any]
    previous: str | None
    next: str | None


def page_of(
    request: HttpRequest,
    rows: QuerySet[Any],
    ordering: str = "-created",
    size: int = NewestFirst.page_size,
) -> Page:
    """The page asked for. site/pager.html draws its links."""
    pager = NewestFirst()
    pager.ordering, pager.page_size = ordering, size
    found = pager.paginate_queryset(rows, Request(request)) or []
    return Page(found, pager.get_previous_link(), pager.get_next_link())
