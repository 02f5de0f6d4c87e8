"""Starting a pack from nothing: its name and its stats."""

from typing import Any
from uuid import UUID, uuid4, uuid5

from django import forms
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render

from cardsite.pages.forms import refusals_on, shows_and_takes_form
from cardsite.players.models import Player
from cardsite.players.rate_limits import UPLOADS
from cardsite.players.sessions import player_or_guest
from trumps.rules.packs.pack import MAX_NAME_LENGTH, MAX_STATS, Stat
from trumps.services.packs import library
from trumps.views.packs.edits import StatForm

STATS_SHOWN = 4
EXAMPLES = [("Height", "cm"), ("Top speed", "km/h"), ("Cuddliness", "")]


class NewPackForm(forms.Form):
    name = forms.CharField(
        label="Pack name",
        max_length=MAX_NAME_LENGTH,
        widget=forms.TextInput({"placeholder": "Our pets"}),
    )
    ticket = forms.UUIDField(widget=forms.HiddenInput, initial=uuid4)

    def __init__(self, data: Any) -> None:
        super().__init__(data)
        self.stat_forms = [_stat_form(data, n) for n in range(MAX_STATS)]
        self.first_stats = self.stat_forms[:STATS_SHOWN]
        self.more_stats = self.stat_forms[STATS_SHOWN:]
        for form, (name, unit) in zip(self.stat_forms, EXAMPLES, strict=False):
            form.fields["name"].widget.attrs["placeholder"] = name
            form.fields["unit"].widget.attrs["placeholder"] = unit

    @property
    def has_more_stats(self) -> bool:
        return self.is_bound and any(f.has_changed() for f in self.more_stats)

    def is_valid(self) -> bool:
        forms = self.stat_forms
        return super().is_valid() and all(form.is_valid() for form in forms)

    def clean(self) -> None:
        if not any(form.has_changed() for form in self.stat_forms):
            raise forms.ValidationError("Name at least one stat.")

    def stats(self) -> list[Stat]:
        return [stat for form in self.stat_forms if (stat := form.stat())]

    def pack_id(self, player: Player) -> UUID:
        """The same for a repeat of this form, so that it makes one pack."""
        typed = [player.pk, self.cleaned_data["name"], self.stats()]
        return uuid5(self.cleaned_data["ticket"], repr(typed))


@shows_and_takes_form
def start(request: HttpRequest) -> HttpResponse:
    form = NewPackForm(request.POST or None)
    if form.is_valid():
        with refusals_on(form):
            UPLOADS.enforce(request)
            player, name = player_or_guest(request), form.cleaned_data["name"]
            stats, pack_id = form.stats(), form.pack_id(player)
            library.start_pack(player, name, stats, pack_id)
            return redirect("packs:new_card", pack_id)
    return render(request, "trumps/packs/start.html", {"form": form})


def _stat_form(data: Any, index: int) -> StatForm:
    form = StatForm(
        data,
        prefix=f"stat{index}",
        empty_permitted=True,
        use_required_attribute=False,
    )
    form.fields["name"].label = f"Stat {index + 1}"
    return form
