"""Hands a partial update the messages that its view raised."""

import json
from collections.abc import Callable

from django.contrib.messages import get_messages
from django.http import HttpRequest, HttpResponse

from cardsite.pages.swaps import is_swap

View = Callable[[HttpRequest], HttpResponse]


def messages_in_header(get_response: View) -> View:
    def middleware(request: HttpRequest) -> HttpResponse:
        response = get_response(request)
        # A redirect leaves the messages for the page that it leads to.
        is_redirect = "Location" in response or "HX-Redirect" in response
        if is_swap(request) and not is_redirect:
            _attach_messages(request, response)
        return response

    return middleware


def _attach_messages(request: HttpRequest, response: HttpResponse) -> None:
    storage = get_messages(request)
    if getattr(storage, "used", False):  # The template has drawn them.
        return
    if unseen := [{"text": str(m), "level": m.level_tag} for m in storage]:
        response["Page-Messages"] = json.dumps(unseen)
