"""The shelf of packs, a pack's page, and what its buttons do."""

from collections import Counter
from collections.abc import Iterable
from typing import Any
from uuid import UUID

from django.contrib import messages
from django.core.paginator import Paginator
from django.http import HttpRequest, HttpResponse, HttpResponseBase
from django.shortcuts import redirect, render
from django.views.decorators.http import require_POST, require_safe

from cardsite.api.downloads import csv_download, zip_download
from cardsite.pages.paging import page_of
from cardsite.players.rate_limits import UPLOADS
from cardsite.players.sessions import current_player, player_or_guest
from cardsite.refusals import quoted
from trumps.models.packs import StoredPack
from trumps.models.pictures import picture_url
from trumps.rules.packs.pack import Pack
from trumps.rules.pictures.file_names import folded
from trumps.services.packs import library
from trumps.services.pictures.transfer import pack_zip
from trumps.views.trading_cards import PackFaces

# A pack of the usual size is one page. A larger one has smaller pages, so
# that it is never the slower to load.
LARGEST_ON_ONE_PAGE = 36
CARDS_PER_PAGE = 24


@require_safe
def shelf(request: HttpRequest) -> HttpResponse:
    playable = library.with_covers(current_player(request))
    page = page_of(request, playable.exclude(library.IS_SHIPPED))
    context = {
        "page": page,
        "own": _boxes(page.rows),
        "shipped": _boxes(library.with_covers(None)),
    }
    return render(request, "trumps/packs/shelf.html", context)


@require_safe
def detail(request: HttpRequest, pack_id: UUID) -> HttpResponse:
    player = current_player(request)
    stored = library.usable_pack(player, pack_id)
    if typed := request.GET.get("find"):
        return _find_card(request, stored, typed)
    context = _balance_context(stored.pack, request.GET.get("page")) | {
        "stored": stored,
        "is_own": player is not None and stored.player_id == player.pk,
        "link": request.build_absolute_uri(stored.get_absolute_url()),
    }
    return render(request, "trumps/packs/detail.html", context)


@require_safe
def export(request: HttpRequest, pack_id: UUID) -> HttpResponseBase:
    return csv_download(*library.pack_csv(current_player(request), pack_id))


@require_safe
def export_zip(request: HttpRequest, pack_id: UUID) -> HttpResponseBase:
    return zip_download(*pack_zip(current_player(request), pack_id))


@require_POST
def share(request: HttpRequest, pack_id: UUID) -> HttpResponse:
    shared = request.POST.get("shared") == "on"
    library.share_pack(current_player(request), pack_id, shared)
    return redirect("packs:detail", pack_id)


@require_POST
def copy(request: HttpRequest, pack_id: UUID) -> HttpResponse:
    UPLOADS.enforce(request)
    stored = library.copy_pack(player_or_guest(request), pack_id)
    messages.success(request, "This copy is yours to edit.")
    return redirect(stored)


@require_POST
def delete(request: HttpRequest, pack_id: UUID) -> HttpResponse:
    library.delete_pack(current_player(request), pack_id)
    messages.success(request, "The pack is deleted.")
    return redirect("packs:shelf")


def card_url(stored: StoredPack, index: int) -> str:
    page = index // _per_page(stored.size) + 1
    return f"{stored.get_absolute_url()}?page={page}#card-{index + 1}"


def _boxes(packs: Iterable[Any]) -> list[tuple[StoredPack, str]]:
    """Each pack of `with_covers`, and the address of any cover."""
    return [(pack, pack.cover and picture_url(pack.cover)) for pack in packs]


def _per_page(size: int) -> int:
    is_one_page = size <= LARGEST_ON_ONE_PAGE
    return LARGEST_ON_ONE_PAGE if is_one_page else CARDS_PER_PAGE


def _find_card(
    request: HttpRequest, stored: StoredPack, typed: str
) -> HttpResponse:
    """Go to the card of that name, or else the first whose name has it."""
    names, sought = [folded(c["name"]) for c in stored.cards], folded(typed)
    if found := [name for name in names if sought in name]:
        best = sought if sought in found else found[0]
        return redirect(card_url(stored, names.index(best)))
    messages.warning(request, f"No card is named {quoted(typed)}.")
    return redirect(stored)


def _balance_context(pack: Pack, page_number: str | None) -> dict[str, Any]:
    cards = library.balance_of(pack)
    page = Paginator(cards, _per_page(len(cards))).get_page(page_number)
    faces, numbered = PackFaces(pack), enumerate(page, page.start_index())
    best = Counter(card.best.stat for card in cards)
    return {
        "page": page,
        "slots": [(n, faces.face(c.card), c) for n, c in numbered],
        "best_for": [(stat, best[stat]) for stat in pack.stats],
        "cannot_lose": [card for card in cards if card.cannot_lose],
        "cannot_win": [card for card in cards if card.cannot_win],
    }
