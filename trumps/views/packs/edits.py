"""Editing a pack: its name and stats, and one card at a time."""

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
from cardsite.refusals import NotFound
from trumps.models.packs import StoredPack
from trumps.rules.packs import pack as rules
from trumps.rules.packs.pack import Pack, PackCard, Stat
from trumps.services.packs import library
from trumps.views.packs.browsing import CARDS_PER_PAGE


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
    def __init__(self, data: Any, stored: StoredPack) -> None:
        super().__init__(data, stored, stored.name)
        self.initial["name"] = stored.name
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
        return replace(pack, name=self.cleaned_data["name"])


class CardForm(EditForm):
    def __init__(self, data: Any, stored: StoredPack, index: int) -> None:
        super().__init__(data, stored, stored.cards[index : index + 1])
        self.index = index
        self.keys = [f"value{n}" for n in range(len(stored.stats))]
        for key, stat in zip(self.keys, stored.pack.stats, strict=True):
            label = f"{stat.label} ({stat.unit})" if stat.unit else stat.label
            self.fields[key] = forms.FloatField(label=label, required=False)
        for card in stored.cards[index : index + 1]:
            self.initial["name"] = card["name"]
            self.initial.update(zip(self.keys, card["values"], strict=True))

    @property
    def removes(self) -> bool:
        return "remove" in self.data

    def clean(self) -> None:
        if self.removes:  # What the boxes hold no longer matters.
            for key in ["name", *self.keys]:
                self.errors.pop(key, None)

    def still_applies(self) -> bool:
        """A removal, or a second card of one name, may be a repeat."""
        names = [card["name"] for card in self.stored.cards]
        is_new = self.index == len(names)
        adds_twin = is_new and self.cleaned_data.get("name") in names
        return super().still_applies() and not (self.removes or adds_twin)

    def change(self, pack: Pack) -> Pack:
        if self.removes:
            return pack.with_card(self.index, None)
        typed = (self.cleaned_data[key] for key in self.keys)
        values = tuple(None if v is None else rules.as_value(v) for v in typed)
        card = PackCard(self.cleaned_data["name"], values)
        return pack.with_card(self.index, card)

    def outcome(self) -> str:
        if self.removes:
            return f"“{self.initial.get('name', '')}” is removed."
        return f"“{self.cleaned_data['name']}” is saved."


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


def edit_card(
    request: HttpRequest, pack_id: UUID, number: int | None = None
) -> HttpResponse:
    """Edit a card or, without a number, add one."""
    stored = library.own_pack(current_player(request), pack_id)
    index = _index_of(stored, number)
    form = CardForm(request.POST or None, stored, index)
    if form.is_valid():
        with refusals_on(form):
            form.save()
            messages.success(request, form.outcome())
            return _back_to_card(stored, index)
    context = {"stored": stored, "form": form, "number": number}
    return render(request, "trumps/packs/card.html", context)


def _index_of(stored: StoredPack, number: int | None) -> int:
    if number is None:
        return stored.size
    if not 1 <= number <= stored.size:
        raise NotFound("This pack has no such card.")
    return number - 1


def _back_to_card(stored: StoredPack, index: int) -> HttpResponse:
    page = index // CARDS_PER_PAGE + 1
    url = stored.get_absolute_url()
    return redirect(f"{url}?page={page}#card-{index + 1}")
