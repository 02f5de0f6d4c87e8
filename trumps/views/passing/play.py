"""A pass-and-play game's table. No address shows a card: only a POST does."""

from contextlib import suppress
from typing import Any
from uuid import UUID

from django import forms
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_POST, require_safe

from cardsite.pages.idempotency import idempotent_form
from cardsite.pages.paging import page_of
from cardsite.players.sessions import current_player
from cardsite.refusals import Conflict, Refusal
from trumps.services.matches import passing
from trumps.views.matches.play import (
    ROUNDS_A_PAGE,
    conflicts_as_warnings,
    seated_player,
)
from trumps.views.matches.scene import TableScene
from trumps.views.passing.forms import CoverForm, SeatForm, SeatMoveForm
from trumps.views.trading_cards import Face


class PassedScene(TableScene):
    _view: passing.PassedView

    @property
    def lifted_face(self) -> Face | None:
        card = self._view.card
        return self._faces.face(card) if card else None


@require_safe
@never_cache
def table(request: HttpRequest, game_id: UUID) -> HttpResponse:
    view = passing.covered_view(current_player(request), game_id)
    return _draw(request, view)


@require_POST
@never_cache
def lift_cover(request: HttpRequest, game_id: UUID) -> HttpResponse:
    cover = _sent(CoverForm(request.POST))
    with conflicts_as_warnings(request):
        view = passing.lift_cover(seated_player(request), game_id, **cover)
        return _draw(request, view)
    return redirect("passing:table", game_id)


@require_POST
@idempotent_form
def move(request: HttpRequest, game_id: UUID) -> HttpResponse:
    pick = _sent(SeatMoveForm(request.POST))
    with conflicts_as_warnings(request):
        passing.play_move(seated_player(request), game_id, **pick)
    return redirect("passing:table", game_id)


@require_POST
@idempotent_form
def drop_out(request: HttpRequest, game_id: UUID) -> HttpResponse:
    leaver = _sent(SeatForm(request.POST))
    with suppress(Conflict):  # They are out already, as the table will show.
        passing.drop_out(seated_player(request), game_id, **leaver)
    return redirect("passing:table", game_id)


@require_safe
def rounds(request: HttpRequest, game_id: UUID) -> HttpResponse:
    view = passing.covered_view(current_player(request), game_id)
    page = page_of(request, view.rounds, "number", ROUNDS_A_PAGE)
    context = {"view": view, "page": page, "rounds": view.show(page.rows)}
    return render(request, "trumps/passing/rounds.html", context)


def _sent(form: forms.Form) -> dict[str, Any]:
    if not form.is_valid():
        raise Refusal("Go back to the table, and use one of its buttons.")
    return form.cleaned_data


def _draw(request: HttpRequest, view: passing.PassedView) -> HttpResponse:
    context = {"view": view, "scene": PassedScene(view)}
    return render(request, "trumps/passing/table.html", context)
