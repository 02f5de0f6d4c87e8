"""Adding and editing a pack's cards, one at a time."""

from typing import Any
from uuid import UUID

from django import forms
from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.urls import reverse

from cardsite.pages.forms import refusals_on
from cardsite.pages.swaps import load_page
from cardsite.players.rate_limits import UPLOADS
from cardsite.players.sessions import current_player
from trumps.models.packs import StoredPack
from trumps.rules.packs import pack as rules
from trumps.rules.packs.pack import Pack, PackCard
from trumps.services.packs import library
from trumps.services.pictures.storage import store_picture
from trumps.views.packs.browsing import card_url
from trumps.views.packs.edits import EditForm
from trumps.views.packs.pictures import PictureForm
from trumps.views.packs.values import ValueField


class CardForm(EditForm):
    note = forms.CharField(
        label="A line of text",
        max_length=rules.MAX_NOTE_LENGTH,
        required=False,
    )

    def __init__(
        self, data: Any, files: Any, stored: StoredPack, index: int
    ) -> None:
        super().__init__(data, stored, stored.cards[index : index + 1])
        self.index = index
        self.keys = [f"value{n}" for n in range(len(stored.stats))]
        pack = stored.pack
        for n, key in enumerate(self.keys):
            self.fields[key] = ValueField(pack, n, index)
        picture_key = ""
        for card in pack.cards[index : index + 1]:
            self.initial.update(name=card.name, note=card.note)
            picture_key = card.picture
        self.picture = PictureForm(data, files, picture_key)

    @property
    def removes(self) -> bool:
        return "remove" in self.data

    def is_valid(self) -> bool:
        return super().is_valid() and self.picture.is_valid()

    def clean(self) -> None:
        if self.removes:  # What the boxes hold no longer matters.
            for key in ["name", "note", *self.keys]:
                self.errors.pop(key, None)

    def still_applies(self) -> bool:
        """A removal, or a second card of one name, may be a repeat."""
        names = [card["name"] for card in self.stored.cards]
        is_new = self.index == len(names)
        adds_twin = is_new and self.cleaned_data.get("name") in names
        return super().still_applies() and not (self.removes or adds_twin)

    def save(self) -> None:
        # Decoding is slow, so it comes before the edit's transaction.
        self.photo = None if self.removes else self.picture.new_photo()
        super().save()

    def change(self, pack: Pack) -> Pack:
        if self.removes:
            return pack.with_card(self.index, None)
        data, photo = self.cleaned_data, self.photo
        card = PackCard(
            data["name"],
            tuple(data[key].value for key in self.keys),
            note=data["note"],
            picture=store_picture(photo) if photo else self.picture.kept_key,
            shown=tuple(data[key].shown for key in self.keys),
        )
        return pack.with_card(self.index, card)

    def outcome(self) -> str:
        if self.removes:
            return f"“{self.initial.get('name', '')}” is removed."
        return f"“{self.cleaned_data['name']}” is saved."


def edit_card(
    request: HttpRequest, pack_id: UUID, number: int | None = None
) -> HttpResponse:
    """Edit a card or, without a number, add one."""
    stored = library.own_pack(current_player(request), pack_id)
    index = _index_of(stored, number)
    form = CardForm(request.POST or None, request.FILES or None, stored, index)
    if form.is_valid():
        with refusals_on(form):
            if request.FILES:
                UPLOADS.enforce(request)
            form.save()
            messages.success(request, form.outcome())
            return _go_on(request, stored, index)
    context = {"stored": stored, "form": form, "number": number}
    return render(request, "trumps/packs/card.html", context)


def _index_of(stored: StoredPack, number: int | None) -> int:
    if number is None:
        return stored.size
    stored.pack.card_at(number - 1)  # Refuses a number with no card.
    return number - 1


def _go_on(
    request: HttpRequest, stored: StoredPack, index: int
) -> HttpResponse:
    """Load the form for another card, or this card on its pack's page."""
    stored.refresh_from_db(fields=["size"])
    is_adding = "another" in request.POST
    next_card = reverse("packs:new_card", args=[stored.pk])
    url = next_card if is_adding else card_url(stored, index)
    return load_page(request, url)
