"""A class's code: on the projector, closed and renewed."""

from typing import Any
from uuid import UUID

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.views.decorators.http import require_POST, require_safe

from cardsite.classes.models.roster import SchoolClass
from cardsite.classes.services import access, codes
from cardsite.pages.swaps import is_swap
from cardsite.players.sessions import current_player


@require_safe
def projector(request: HttpRequest, class_id: UUID) -> HttpResponse:
    school_class = access.taught_class(current_player(request), class_id)
    pupils = school_class.memberships.order_by("-created", "name_key")
    context = show_code(request, school_class) | {"pupils": pupils}
    return render(request, "classes/projector.html", context)


def show_code(
    request: HttpRequest, school_class: SchoolClass
) -> dict[str, Any]:
    """What a projector needs to show pupils the way in."""
    if not is_swap(request):  # The page's polls write nothing.
        codes.note_shown(request, school_class)
    address = request.build_absolute_uri(reverse("classes:join"))
    link = f"{address}?code={school_class.join_code}"
    return {"school_class": school_class, "address": address, "link": link}


@require_POST
def close(request: HttpRequest, class_id: UUID) -> HttpResponse:
    codes.close_code(access.taught_class(current_player(request), class_id))
    messages.success(request, "Nobody more can join. Cards still work.")
    return redirect("classes:pupils", class_id)


@require_POST
def renew(request: HttpRequest, class_id: UUID) -> HttpResponse:
    codes.renew_code(access.taught_class(current_player(request), class_id))
    messages.success(request, "The class has a new code.")
    return redirect("classes:pupils", class_id)
