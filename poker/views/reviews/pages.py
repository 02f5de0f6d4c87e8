"""One review: its winnings, its list of hands, and what to do with it."""

from typing import Any
from uuid import UUID

from django.contrib import messages
from django.http import HttpRequest, HttpResponse, HttpResponseBase
from django.shortcuts import redirect, render
from django.views.decorators.http import require_POST, require_safe

from cardsite.admission import heavy
from cardsite.api.downloads import csv_download, text_download
from cardsite.pages.paging import page_of
from cardsite.players.sessions import current_player
from poker.models.reviews import Review
from poker.services.reviews import exports, library
from poker.views.reviews.chart import chart_of, unit_key

SKIPPED_SHOWN = 5  # Until the player asks for all of them.


def selection_key(request: HttpRequest) -> str:
    asked = request.GET.get("show", "")
    return asked if asked in library.SELECTIONS else "all"


@require_safe
def review_page(request: HttpRequest, review_id: UUID) -> HttpResponse:
    review = library.own_review(current_player(request), review_id)
    selection = library.SELECTIONS[show := selection_key(request)]
    hands = library.hands_of(review, selection)
    most_skipped = None if "skipped" in request.GET else SKIPPED_SHOWN
    context = {
        "review": review,
        "skipped": review.skipped[:most_skipped],
        "show": show,
        "selections": library.SELECTIONS,
        "page": page_of(request, hands, selection.ordering),
        **_winnings(review, request.GET.get("unit", "")),
    }
    return render(request, "poker/reviews/review.html", context)


def _winnings(review: Review, asked: str) -> dict[str, Any]:
    if not (by_key := {unit_key(each.unit): each for each in review.winnings}):
        return {}
    series = by_key.get(asked, review.winnings[0])
    return {"units": by_key, "series": series, "chart": chart_of(series)}


@require_safe
def export(request: HttpRequest, review_id: UUID) -> HttpResponseBase:
    review = library.own_review(current_player(request), review_id)
    return csv_download(exports.file_name(review), exports.figure_rows(review))


@require_safe
def history(request: HttpRequest, review_id: UUID) -> HttpResponseBase:
    review = library.own_review(current_player(request), review_id)
    return text_download(exports.file_name(review), exports.hand_texts(review))


@require_POST
@heavy
def delete(request: HttpRequest, review_id: UUID) -> HttpResponse:
    library.delete_review(current_player(request), review_id)
    messages.success(request, "The review is deleted.")
    return redirect("poker:reviews")
