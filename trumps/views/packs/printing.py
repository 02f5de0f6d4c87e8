"""A pack laid out on sheets of paper, with backs for two-sided printing."""

from uuid import UUID

from django import forms
from django.core.paginator import Paginator
from django.db.models import TextChoices
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_safe

from cardsite.players.sessions import current_player
from trumps.services.packs import library
from trumps.services.pictures.viewing import Size
from trumps.views.trading_cards import Face, PackFaces

# Whole sheets at either size, and no more photos than a phone can print.
CARDS_PER_BATCH = 120


class CardSize(TextChoices):
    STANDARD = "standard", "62 × 100 mm"
    LARGE = "large", "90 × 125 mm"


class Sides(TextChoices):
    BOTH = "both", "Fronts and backs"
    FRONTS = "fronts", "Fronts only"


CARDS_PER_SHEET: dict[str, int] = {CardSize.STANDARD: 6, CardSize.LARGE: 4}


class PrintForm(forms.Form):
    size = forms.ChoiceField(
        label="Card size", choices=CardSize, widget=forms.RadioSelect
    )
    sides = forms.ChoiceField(choices=Sides, widget=forms.RadioSelect)


@require_safe
def print_pack(request: HttpRequest, pack_id: UUID) -> HttpResponse:
    stored = library.usable_pack(current_player(request), pack_id)
    faces, chosen = PackFaces(stored.pack, Size.PRINT), _choices(request)
    batches = Paginator(faces.pack.cards, CARDS_PER_BATCH)
    page = batches.get_page(request.GET.get("page"))
    context = {
        "stored": stored,
        "form": PrintForm(initial=chosen),
        "page": page,
        "sheets": _sheets(list(map(faces.face, page)), chosen["size"]),
        "size": chosen["size"],
        "has_backs": chosen["sides"] == Sides.BOTH,
    }
    return render(request, "trumps/packs/print.html", context)


def _choices(request: HttpRequest) -> dict[str, str]:
    """What the address chooses, and the usual for anything else."""
    form = PrintForm(request.GET)
    form.full_clean()
    return {"size": CardSize.STANDARD, "sides": Sides.BOTH} | form.cleaned_data


def _sheets(faces: list[Face], size: str) -> list[list[Face]]:
    count = CARDS_PER_SHEET[size]
    return [faces[n : n + count] for n in range(0, len(faces), count)]
