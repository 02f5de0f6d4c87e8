"""Editing a pack: its name and its stats."""

from dataclasses import asdict, replace
from hashlib import sha256
from typing import Any
from uuid import UUID

from django import forms
from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render

from cardsite.pages.forms import refusals_on
from cardsite.players.sessions import current_player
from trumps.models.packs import StoredPack
from trumps.rules.packs import pack as rules
from trumps.rules.packs.numbers import NumberStyle
from trumps.rules.packs.pack import Pack, Stat
from trumps.services.packs import library


class EditForm(forms.Form):
    """An edit to one revision of a pack, so a stale tab overwrites nothing.

    Its `basis` is a hash of the part that it replaces. While that part
    stands, a change to the rest of the pack does not make the form stale.
    """

    name = forms.CharField(max_length=rules.MAX_NAME_LENGTH)
    revision = forms.IntegerField(widget=forms.HiddenInput)
    basis = forms.CharField(widget=forms.HiddenInput, required=False)

    def __init__(self, data: Any, stored: StoredPack, part: object) -> None:
        basis = sha256(repr([stored.stats, part]).encode()).hexdigest()
        initial = {"revision": stored.revision, "basis": basis}
        super().__init__(data, initial=initial)
        self.stored = stored

    def change(self, pack: Pack) -> Pack:
        raise NotImplementedError

    def still_applies(self) -> bool:
        return bool(self.cleaned_data["basis"] == self.initial["basis"])

    def save(self) -> None:
        stored, drawn_for = self.stored, self.cleaned_data["revision"]
        revision = stored.revision if self.still_applies() else drawn_for
        library.edit_pack(stored.player, stored.pk, self.change, revision)


class StatForm(forms.Form):
    name = forms.CharField(label="Stat", max_length=rules.MAX_NAME_LENGTH)
    unit = forms.CharField(max_length=rules.MAX_UNIT_LENGTH, required=False)
    lower_wins = forms.BooleanField(required=False)
    remove = forms.BooleanField(required=False)

    def stat(self) -> Stat | None:
        data = dict(self.cleaned_data)
        return None if data.pop("remove", True) else Stat(**data)


class PackForm(EditForm):
    number_style = forms.ChoiceField(
        label="Cards show numbers as",
        required=False,
        choices=[(style, style) for style in NumberStyle],
    )

    def __init__(self, data: Any, stored: StoredPack) -> None:
        super().__init__(data, stored, [stored.name, stored.number_style])
        self.initial.update(name=stored.name, number_style=stored.number_style)
        stats = [asdict(stat) for stat in stored.pack.stats]
        self.stats = [
            StatForm(
                data,
                prefix=f"stat{n}",
                initial=stat,
                empty_permitted=not stat,
                use_required_attribute=bool(stat),
            )
            for n, stat in enumerate([*stats, {}][: rules.MAX_STATS])
        ]
        for form in self.stats[len(stats) :]:
            form.fields["name"].label = "Add a stat"

    def is_valid(self) -> bool:
        return super().is_valid() and all(f.is_valid() for f in self.stats)

    def change(self, pack: Pack) -> Pack:
        pack = pack.with_stats([form.stat() for form in self.stats])
        data = self.cleaned_data
        style = NumberStyle(data["number_style"] or pack.number_style)
        return replace(pack, name=data["name"], number_style=style)


def edit(request: HttpRequest, pack_id: UUID) -> HttpResponse:
    stored = library.own_pack(current_player(request), pack_id)
    form = PackForm(request.POST or None, stored)
    if form.is_valid():
        with refusals_on(form):
            form.save()
            messages.success(request, "The pack is saved.")
            return redirect(stored)
    context = {"stored": stored, "form": form}
    return render(request, "trumps/packs/edit.html", context)
