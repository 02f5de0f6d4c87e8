"""Listing, saving, changing and deleting a player's ranges."""

from urllib.parse import urlencode
from uuid import UUID

from django import forms
from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils.http import url_has_allowed_host_and_scheme
from django.views.decorators.http import require_POST, require_safe

from cardsite.pages.forms import refusals_on, shows_and_takes_form
from cardsite.players.sessions import current_player, player_or_guest
from poker.models.ranges import NAME_LENGTH
from poker.services import saved_ranges
from poker.views.ranges.form import shortened


class SavedRangeForm(forms.Form):
    name = forms.CharField(max_length=NAME_LENGTH)
    range = forms.CharField(
        widget=forms.Textarea({"rows": 5, "spellcheck": "false"}),
        help_text="Type it, or paste it from Flopzilla, Equilab, GTO+ or "
        "PioSolver.",
    )

    @property
    def name_and_text(self) -> tuple[str, str]:
        return self.cleaned_data["name"], self.cleaned_data["range"]


@shows_and_takes_form
def saved_list(request: HttpRequest) -> HttpResponse:
    form = SavedRangeForm(request.POST or None)
    if form.is_valid():
        with refusals_on(form):
            name, text = form.name_and_text
            saved_ranges.check_range(text)  # Before a guest is made for it.
            saved_ranges.save_range(player_or_guest(request), name, text)
            messages.success(request, f"{name} is saved.")
            return redirect(_way_back(request) or "poker:saved_ranges")
    ranges = saved_ranges.ranges_of(current_player(request)).defer("text")
    context = {"form": form, "ranges": ranges, "next": _way_back(request)}
    if form.has_error("name"):
        name = form.data.get("name", "").strip()
        context["namesake"] = next((r for r in ranges if r.name == name), None)
    return render(request, "poker/ranges/saved.html", context)


@shows_and_takes_form
def edit_range(request: HttpRequest, range_id: UUID) -> HttpResponse:
    saved = saved_ranges.find_range(current_player(request), range_id)
    initial = {"name": saved.name, "range": saved.text}
    form = SavedRangeForm(request.POST or None, initial=initial)
    if form.is_valid():
        with refusals_on(form):
            name, text = form.name_and_text
            saved_ranges.change_range(saved.player, range_id, name, text)
            messages.success(request, f"{name} is saved.")
            return redirect(_way_back(request) or "poker:saved_ranges")
    context = {"form": form, "saved": saved}
    return render(request, "poker/ranges/edit.html", context)


@require_safe
def study_range(request: HttpRequest, range_id: UUID) -> HttpResponse:
    saved = saved_ranges.find_range(current_player(request), range_id)
    query = urlencode(shortened(request, {"range": _one_line(saved.text)}))
    return redirect(f"{reverse('poker:ranges')}?{query}")


@require_POST
def delete_range(request: HttpRequest, range_id: UUID) -> HttpResponse:
    saved = saved_ranges.find_range(current_player(request), range_id)
    saved_ranges.delete_range(saved.player, range_id)
    messages.success(request, f"{saved.name} is deleted.")
    return redirect("poker:saved_ranges")


def _one_line(text: str) -> str:
    """A text box drops line breaks, which would run two tokens together."""
    return ", ".join(text.splitlines())


def _way_back(request: HttpRequest) -> str:
    """The address of the tool that a range is being saved from, if any."""
    wanted = request.POST.get("next", "")
    is_local = url_has_allowed_host_and_scheme(wanted, None)
    return wanted if is_local and wanted.startswith("/") else ""
