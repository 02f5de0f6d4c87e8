"""The teacher's register of a class."""

from uuid import UUID

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_safe

from cardsite.classes.services import access
from cardsite.players.sessions import current_player


@require_safe
def register(request: HttpRequest, class_id: UUID) -> HttpResponse:
    school_class = access.taught_class(current_player(request), class_id)
    pupils = access.pupils_of(school_class)
    context = {"school_class": school_class, "pupils": pupils}
    return render(request, "classes/pupils.html", context)
