"""A card's picture as part of its form, and many pictures at once."""

from dataclasses import asdict, replace
from typing import Any
from uuid import UUID

from django import forms
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render

from cardsite.pages.forms import refusals_on, shows_and_takes_form
from cardsite.players.rate_limits import UPLOADS
from cardsite.players.sessions import current_player
from trumps.models.pictures import Picture, picture_url
from trumps.rules.pictures.crops import MAX_ZOOM, MIN_ZOOM, Crop, CroppedPhoto
from trumps.services.packs import library
from trumps.services.pictures import uploads
from trumps.services.pictures.viewing import Size

NAMES_LISTED = 30
# Some systems do not count HEIC among images.
ACCEPT = "image/*,.heic,.heif"


def slider(
    label: str, low: float, high: float, first: float
) -> forms.FloatField:
    options = {"type": "range", "step": "any", "data-first": first}
    return forms.FloatField(
        label=label,
        min_value=low,
        max_value=high,
        required=False,
        widget=forms.NumberInput(options),
    )


class PictureForm(forms.Form):
    """A new file, a new crop of the old one, or no picture any more."""

    file = forms.FileField(
        required=False, widget=forms.FileInput({"accept": ACCEPT})
    )
    zoom = slider("Zoom", MIN_ZOOM, MAX_ZOOM, Crop.zoom)
    x = slider("Across", 0, 1, Crop.x)
    y = slider("Down", 0, 1, Crop.y)
    no_picture = forms.BooleanField(label="Remove the picture", required=False)

    def __init__(self, data: Any, files: Any, key: str) -> None:
        self.key = key
        self.picture = Picture.objects.defer("webp").filter(pk=key).first()
        self.crop = self.picture.crop if self.picture else Crop()
        super().__init__(data, files, initial=asdict(self.crop))

    @property
    def url(self) -> str:
        return self.key and picture_url(self.key)

    @property
    def whole_url(self) -> str:
        return picture_url(self.key, Size.WHOLE) if self.picture else ""

    @property
    def kept_key(self) -> str:
        """The card's picture, unless `new_photo` gives it another."""
        return "" if self.cleaned_data["no_picture"] else self.key

    def new_photo(self) -> CroppedPhoto | None:
        data = self.cleaned_data
        moved = {k: data[k] for k in self.initial if data[k] is not None}
        crop = replace(self.crop, **moved)
        if data["no_picture"]:
            return None
        if data["file"]:
            return uploads.prepare(data["file"], crop)
        if self.picture and crop != self.crop:
            return uploads.recrop(self.picture, crop)
        return None


@shows_and_takes_form
def add_many(request: HttpRequest, pack_id: UUID) -> HttpResponse:
    """Without scripts, the files come here. With them, to the API."""
    stored = library.own_pack(current_player(request), pack_id)
    form = forms.Form(request.POST if request.method == "POST" else None)
    placement = None
    if form.is_valid():
        with refusals_on(form):
            UPLOADS.enforce(request)
            files = uploads.prepare_each(request.FILES.getlist("files"))
            placement = uploads.place_by_name(stored, files)
            stored.refresh_from_db()
    bare = [card["name"] for card in stored.cards if "picture" not in card]
    context = {
        "stored": stored,
        "form": form,
        "placement": placement,
        "accept": ACCEPT,
        "bare": bare[:NAMES_LISTED],
        "more_bare": max(0, len(bare) - NAMES_LISTED),
    }
    return render(request, "trumps/packs/pictures.html", context)
