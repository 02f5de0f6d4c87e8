"""The teacher's register of a class, each pupil's page, and their cards."""

from typing import Any
from uuid import UUID

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.template.loader import render_to_string
from django.urls import reverse
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_POST, require_safe

from cardsite.admission import heavy
from cardsite.classes.models.roster import Membership, SchoolClass
from cardsite.classes.name_lists import NameList, UnclearLayout, read_name_list
from cardsite.classes.services import access, codes, deletion, pupils
from cardsite.classes.views.roster_forms import NameListForm, PupilForm
from cardsite.pages.forms import refusals_on, shows_and_takes_form
from cardsite.players.sessions import current_player


@shows_and_takes_form
def register(request: HttpRequest, class_id: UUID) -> HttpResponse:
    school_class = access.taught_class(current_player(request), class_id)
    form = NameListForm(request.POST or None)
    context: dict[str, Any] = {"school_class": school_class, "form": form}
    if form.is_valid():
        with refusals_on(form):
            listed = _read_list(form)
            if listed.is_as_typed(form.cleaned_data["text"]):
                return _add_pupils(request, school_class, listed)
            # No rule tells every title from a name, so the teacher checks.
            tidied = NameListForm.holding(listed.names)
            context |= {"form": tidied, "listed": listed}
    codes.note_shown(request, school_class)
    context["pupils"] = access.pupils_of(school_class)
    return render(request, "classes/pupils.html", context)


@never_cache
@shows_and_takes_form
def pupil(
    request: HttpRequest, class_id: UUID, pupil_id: UUID
) -> HttpResponse:
    place = access.taught_pupil(current_player(request), class_id, pupil_id)
    form = PupilForm(request.POST or None, initial={"name": place.name})
    if form.is_valid():
        with refusals_on(form):
            pupils.rename_pupil(place, form.cleaned_data["name"])
            messages.success(request, f"The pupil is now {place.name}.")
            return redirect("classes:pupils", class_id)
    context = {
        "school_class": place.school_class,
        "pupil": place,
        "form": form,
    }
    return render(request, "classes/pupil.html", context)


@require_POST
def reset(
    request: HttpRequest, class_id: UUID, pupil_id: UUID
) -> HttpResponse:
    place = access.taught_pupil(current_player(request), class_id, pupil_id)
    pupils.reset_pupil(place)
    messages.success(request, f"{place} is signed out, and has a new card.")
    return redirect("classes:pupil", class_id, pupil_id)


@require_POST
def remove(
    request: HttpRequest, class_id: UUID, pupil_id: UUID
) -> HttpResponse:
    place = access.taught_pupil(current_player(request), class_id, pupil_id)
    deletion.remove_pupil(place)
    messages.success(request, f"{place} is removed from the class.")
    return redirect("classes:pupils", class_id)


@never_cache
@require_safe
def cards(request: HttpRequest, class_id: UUID) -> HttpResponse:
    school_class = access.taught_class(current_player(request), class_id)
    places = list(access.pupils_of(school_class))
    return _draw_cards(request, school_class, places)


@never_cache
@require_safe
def card(request: HttpRequest, class_id: UUID, pupil_id: UUID) -> HttpResponse:
    place = access.taught_pupil(current_player(request), class_id, pupil_id)
    return _draw_cards(request, place.school_class, [place])


@heavy
def _read_list(form: NameListForm) -> NameList:
    try:
        return read_name_list(**form.cleaned_data)
    except UnclearLayout as doubt:
        form.ask_for_layout(doubt.parts)
        raise


def _add_pupils(
    request: HttpRequest, school_class: SchoolClass, listed: NameList
) -> HttpResponse:
    added = pupils.add_pupils(request, school_class, listed)
    report = render_to_string("classes/added.txt", vars(added))
    messages.success(request, " ".join(report.split()))
    return redirect("classes:pupils", school_class.pk)


@heavy
def _draw_cards(
    request: HttpRequest, school_class: SchoolClass, places: list[Membership]
) -> HttpResponse:
    context = {
        "school_class": school_class,
        "pupils": [place for place in places if place.card],
        "accounts": [place.name for place in places if not place.card],
        "address": request.build_absolute_uri(reverse("classes:card_sign_in")),
    }
    return render(request, "classes/cards.html", context)
