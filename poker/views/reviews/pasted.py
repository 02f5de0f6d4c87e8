"""A hand history that was pasted where cards belong."""

from collections.abc import Callable
from functools import wraps

from django.http import HttpRequest, HttpResponse
from django.urls import reverse

from cardsite.pages.swaps import load_page
from poker.rules.history.header import OPENING

View = Callable[[HttpRequest], HttpResponse]


def leads_to_review(view: View) -> View:
    """Send a page's visitor to Review if a box holds a hand history.

    A box drops the line breaks, so only pasted-history.js can bring it along.
    """

    @wraps(view)
    def handle(request: HttpRequest) -> HttpResponse:
        if not any(OPENING.search(str(text)) for text in request.GET.values()):
            return view(request)
        url = reverse("poker:reviews", query={"pasted": 1})
        return load_page(request, url)

    return handle
