"""A class's name and teachers, and deleting it."""

from uuid import UUID

from django.contrib import messages
from django.forms import Form
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.http import require_POST

from cardsite.admission import heavy_work
from cardsite.classes.models.roster import SchoolClass
from cardsite.classes.services import access, classes, deletion
from cardsite.classes.views import roster_forms as forms
from cardsite.pages.forms import refusals_on, shows_and_takes_form
from cardsite.players.sessions import current_player


@shows_and_takes_form
def overview(request: HttpRequest, class_id: UUID) -> HttpResponse:
    school_class = access.taught_class(current_player(request), class_id)
    initial = {"name": school_class.name}
    form = forms.ClassForm(request.POST or None, initial=initial)
    if form.is_valid():
        with refusals_on(form):
            classes.rename_class(school_class, form.cleaned_data["name"])
            return _done(request, class_id, "The class is renamed.")
    return _draw(request, school_class, name_form=form)


@require_POST
def add_teacher(request: HttpRequest, class_id: UUID) -> HttpResponse:
    school_class = access.taught_class(current_player(request), class_id)
    form = forms.TeacherForm(request.POST)
    if form.is_valid():
        with refusals_on(form):
            added = classes.add_teacher(school_class, **form.cleaned_data)
            return _done(request, class_id, f"{added} now teaches the class.")
    return _draw(request, school_class, teacher_form=form)


@require_POST
def remove_teacher(
    request: HttpRequest, class_id: UUID, teacher_id: UUID
) -> HttpResponse:
    school_class = access.taught_class(current_player(request), class_id)
    teacher = classes.remove_teacher(school_class, teacher_id)
    if teacher != request.user:
        return _done(request, class_id, f"{teacher} no longer teaches it.")
    messages.success(request, f"You no longer teach {school_class}.")
    return redirect("classes:index")


@require_POST
def delete(request: HttpRequest, class_id: UUID) -> HttpResponse:
    school_class = access.taught_class(current_player(request), class_id)
    form = forms.DeletionForm(request.POST)
    if not form.is_valid():
        return _draw(request, school_class, deletion_form=form)
    with heavy_work():
        deletion.delete_class(school_class)
    messages.success(request, f"{school_class} is deleted, with its pupils.")
    return redirect("classes:index")


def _draw(
    request: HttpRequest, school_class: SchoolClass, **sent: Form
) -> HttpResponse:
    context = {
        "school_class": school_class,
        "teachers": school_class.teachers.order_by("username_key"),
        "name_form": forms.ClassForm(initial={"name": school_class.name}),
        "teacher_form": forms.TeacherForm(),
        "deletion_form": forms.DeletionForm(),
    }
    return render(request, "classes/settings.html", context | sent)


def _done(request: HttpRequest, class_id: UUID, message: str) -> HttpResponse:
    messages.success(request, message)
    return redirect("classes:settings", class_id)
