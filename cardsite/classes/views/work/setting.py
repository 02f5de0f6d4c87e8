"""The pages on which a teacher sets, changes, tries and deletes work."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any
from uuid import UUID

from django.contrib import messages
from django.forms import model_to_dict
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.http import require_POST, require_safe

from cardsite.activities import Activity, Settings, SettingsForm
from cardsite.classes.activities import offered_activities
from cardsite.classes.models.work import Assignment
from cardsite.classes.services import access, assignments, attempts, results
from cardsite.classes.views.activity_settings import checked_settings
from cardsite.classes.views.work import forms
from cardsite.pages.forms import refusals_on, shows_and_takes_form
from cardsite.pages.paging import page_of
from cardsite.players.sessions import current_player, player_or_guest
from cardsite.refusals import Refusal

PAST_DUE = "Its due time has passed, so no pupil can start it."
TRIAL = "This is a trial. It is in none of the class’s results."


def taught_assignment(
    request: HttpRequest, class_id: UUID, assignment_id: UUID
) -> Assignment:
    rows = assignments.assignments_set_by(current_player(request))
    in_class = rows.filter(school_class=class_id)
    return assignments.find_assignment(in_class, assignment_id)


@require_safe
def work_list(request: HttpRequest, class_id: UUID) -> HttpResponse:
    school_class = access.taught_class(current_player(request), class_id)
    page = page_of(request, school_class.assignments.all())
    context = {
        "school_class": school_class,
        "activities": offered_activities().values(),
        "page": page,
        "columns": results.grid_of(school_class, page.rows).columns,
    }
    return render(request, "classes/work/list.html", context)


@shows_and_takes_form
def set_work(request: HttpRequest, class_id: UUID) -> HttpResponse:
    school_class = access.taught_class(current_player(request), class_id)
    usual = next(iter(offered_activities()), "")
    activity = assignments.find_activity(request.GET.get("activity", usual))
    form = forms.NewAssignmentForm(request.POST or None)
    options = _settings_form(request, activity, {})
    if all([form.is_valid(), options.is_valid()]):
        teacher, details = player_or_guest(request), form.cleaned_data
        with _refusals_on(form, options):
            settings = checked_settings(activity, options.settings())
            made = assignments.set_assignment(
                teacher, school_class, activity.key, settings, **details
            )
            return _saved(request, made, f"{made} is set.")
    context = {"school_class": school_class, "activity": activity}
    context |= {"form": form, "options": options}
    return render(request, "classes/work/form.html", context)


@shows_and_takes_form
def edit_work(request: HttpRequest, **ids: UUID) -> HttpResponse:
    row = taught_assignment(request, **ids)
    form, options = _edit_forms(request, row)
    if all([form.is_valid(), not options or options.is_valid()]):
        changes, teacher = form.cleaned_data, player_or_guest(request)
        with _refusals_on(form, options):
            if options:
                given = checked_settings(row.kind, options.settings())
                changes = changes | {"settings": given}
            changed = assignments.change_assignment(teacher, row, **changes)
            return _saved(request, changed, "Your changes are saved.")
    context = {"school_class": row.school_class, "activity": row.kind}
    context |= {"assignment": row, "form": form, "options": options}
    return render(request, "classes/work/form.html", context)


@require_POST
def delete_work(request: HttpRequest, **ids: UUID) -> HttpResponse:
    row = taught_assignment(request, **ids)
    assignments.delete_assignment(row)
    messages.success(request, f"{row} is deleted.")
    return redirect("classes:work", row.school_class_id)


@require_POST
def try_work(request: HttpRequest, **ids: UUID) -> HttpResponse:
    row = taught_assignment(request, **ids)
    work = attempts.start_trial(player_or_guest(request), row)
    messages.info(request, TRIAL)
    return redirect(row.kind.page, work.pk)


def _settings_form(
    request: HttpRequest, activity: Activity[Any], plan: Settings
) -> SettingsForm:
    options = activity.form(request.POST or None, use_required_attribute=False)
    options.show(player_or_guest(request), plan)
    return options


def _edit_forms(
    request: HttpRequest, row: Assignment
) -> tuple[forms.AssignmentForm, SettingsForm | None]:
    """A form is read as it was drawn, though a pupil may have begun since."""
    data, stored = request.POST or None, model_to_dict(row)
    shows_settings = (
        "same_cards" in data if data else not row.attempts.exists()
    )
    if shows_settings:
        options = _settings_form(request, row.kind, row.plan)
        return forms.UnbegunForm(data, initial=stored), options
    return forms.AssignmentForm(data, initial=stored), None


@contextmanager
def _refusals_on(
    form: forms.AssignmentForm, options: SettingsForm | None
) -> Iterator[None]:
    """Show a refusal on whichever form has the field that it names."""
    try:
        yield
    except Refusal as refusal:
        holder = (
            options if options and refusal.field in options.fields else form
        )
        with refusals_on(holder):
            raise


def _saved(request: HttpRequest, row: Assignment, news: str) -> HttpResponse:
    if row.is_past_due:
        messages.warning(request, f"{news} {PAST_DUE}")
    else:
        messages.success(request, news)
    return redirect("classes:assignment", row.school_class_id, row.pk)
