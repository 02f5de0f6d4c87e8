"""Refuses a request from a page that shows some other player, and lets a
page see that it was drawn by some other release."""

from django.http import HttpRequest, HttpResponse

from cardsite.api.middleware import View, is_api
from cardsite.pages.release import release
from cardsite.refusals import Conflict
from cardsite.site.errors import refuse

ENDED = "The session that opened this page has ended. Reload it to go on."


class SessionEnded(Conflict):
    code = "session_ended"


def refuse_stale_pages(get_response: View) -> View:
    def middleware(request: HttpRequest) -> HttpResponse:
        shown = _page_player(request)
        if shown and shown != str(request.user.pk):
            return refuse(request, SessionEnded(ENDED))
        response = get_response(request)
        response["Site-Release"] = release()
        return response

    return middleware


def _page_player(request: HttpRequest) -> str | None:
    """A script names the player in a header, and a plain form in a field."""
    if "Page-Player" in request.headers or is_api(request):
        return request.headers.get("Page-Player")
    return request.POST.get("page_player")
