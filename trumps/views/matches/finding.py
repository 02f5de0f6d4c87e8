"""The Play someone page: open tables, challenges, and a box for a code."""

from typing import Any
from uuid import UUID

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.http import require_POST

from cardsite.pages.forms import refusals_on, shows_and_takes_form
from cardsite.pages.polling import if_unchanged, stamp_of
from cardsite.players.sessions import current_player
from trumps.services.matches import invitations
from trumps.views.game_form import form_with_packs
from trumps.views.matches.forms import CodeForm, OpenTableForm
from trumps.views.matches.lobby import create_match
from trumps.views.matches.play import seated_player

MOST_SHOWN = 30


@shows_and_takes_form
def play_someone(request: HttpRequest) -> HttpResponse:
    tables = _tables(request)
    if unchanged := if_unchanged(request, tables["stamp"]):
        return unchanged
    code = CodeForm(request.POST if "code" in request.POST else None)
    form = form_with_packs(request, OpenTableForm, is_sent=not code.is_bound)
    if onward := _find_table(request, code) or create_match(request, form):
        return onward
    context = {"form": form, "code": code, **tables}
    return render(request, "trumps/matches/play_someone.html", context)


@require_POST
def decline(request: HttpRequest, match_id: UUID) -> HttpResponse:
    invitations.decline(seated_player(request), match_id)
    messages.success(request, "The challenge is declined.")
    return redirect("matches:play_someone")


def _tables(request: HttpRequest) -> dict[str, Any]:
    player = current_player(request)
    challenges, tables = (
        list(find(player).order_by("created")[:MOST_SHOWN])
        for find in (invitations.challenges_to, invitations.open_tables)
    )
    stamp = stamp_of([(row.pk, row.players) for row in challenges + tables])
    return {"challenges": challenges, "tables": tables, "stamp": stamp}


def _find_table(request: HttpRequest, form: CodeForm) -> HttpResponse | None:
    if form.is_valid():
        with refusals_on(form):
            typed = form.cleaned_data["code"]
            table = invitations.table_with_code(request, typed)
            return redirect("matches:join", table.pk)
    return None
