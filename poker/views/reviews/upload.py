"""The Review tab: a form for new hands, and the player's reviews."""

from typing import Any
from uuid import UUID, uuid4

from django import forms
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_safe

from cardsite.admission import heavy
from cardsite.pages.forms import refusals_on, shows_and_takes_form
from cardsite.pages.paging import page_of
from cardsite.pages.swaps import load_page
from cardsite.players.rate_limits import UPLOADS
from cardsite.players.sessions import current_player, player_or_guest
from poker.models.reviews import Review
from poker.rules.history.example import EXAMPLE
from poker.rules.history.uploads import MOST_HANDS, MOST_SENT_BYTES
from poker.services.reviews import imports, library
from poker.views.variants import variant_in

PASTE_BOX = {
    "rows": 5,
    "spellcheck": "false",
    "wrap": "off",
    "placeholder": "PokerStars Hand #…",
}


class FilesInput(forms.FileInput):
    allow_multiple_selected = True


class TicketForm(forms.Form):
    """A ticket names an upload, even one by a visitor with no session yet."""

    ticket = forms.UUIDField(
        required=False, initial=uuid4, widget=forms.HiddenInput
    )


class HandsForm(TicketForm):
    file = forms.Field(
        label="Choose files",
        required=False,
        help_text="Text files or a zip: up to "
        f"{MOST_SENT_BYTES // 2**20} MB and {MOST_HANDS:,} hands.",
        widget=FilesInput({"accept": ".txt,.zip,text/plain"}),
    )
    text = forms.CharField(
        label="Or paste hands",
        required=False,
        strip=False,
        widget=forms.Textarea(PASTE_BOX),
    )


@shows_and_takes_form
def reviews_page(request: HttpRequest) -> HttpResponse:
    form = HandsForm()
    if request.method == "POST":
        form = HandsForm(request.POST, request.FILES)
    if form.is_valid():
        with refusals_on(form, "file" if request.FILES else "text"):
            review = _import(request, **form.cleaned_data)
            return load_page(request, _first_page(review))
    page = page_of(request, library.review_summaries(current_player(request)))
    context = {"form": form, "page": page, "variant": variant_in(request.GET)}
    return render(request, "poker/reviews/upload.html", context)


@require_safe
def progress(request: HttpRequest) -> HttpResponse:
    form, draft = TicketForm(request.GET), None
    if form.is_valid() and (ticket := form.cleaned_data["ticket"]):
        draft = library.imports_under_way().filter(ticket=ticket).last()
    if not draft:
        return HttpResponse(status=204)
    return render(request, "poker/reviews/progress.html", {"draft": draft})


@heavy
def _import(
    request: HttpRequest, file: Any, text: str, ticket: UUID | None
) -> Review:
    UPLOADS.enforce(request)
    if "example" in request.POST:
        upload = imports.read_upload([], EXAMPLE)._replace(name="An example")
    else:
        upload = imports.read_upload(file or [], text)
    with imports.drafted(player_or_guest(request), upload, ticket) as draft:
        return imports.publish(draft)


def _first_page(review: Review) -> str:
    """A lone hand opens in its replay."""
    is_alone = review.found == review.hand_count == 1
    return (review.hands.get() if is_alone else review).get_absolute_url()
