"""Requests by which htmx swaps a part of a page."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django_htmx.http import HttpResponseClientRedirect


def is_swap(request: HttpRequest) -> bool:
    return "HX-Request" in request.headers


def load_page(request: HttpRequest, url: str) -> HttpResponse:
    """A redirect that loads a whole page, even in answer to a swap."""
    if is_swap(request):
        return HttpResponseClientRedirect(url)
    return redirect(url)
