"""Making a pack: the upload, then the preview with its corrections."""

from contextlib import suppress
from typing import Any
from uuid import UUID

from django import forms
from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse

from cardsite.admission import heavy
from cardsite.pages.forms import refusals_on
from cardsite.pages.swaps import load_page
from cardsite.players.rate_limits import UPLOADS
from cardsite.players.sessions import current_player, player_or_guest
from cardsite.refusals import NotFound, Refusal
from trumps.models.packs import PackDraft, StoredPack
from trumps.rules.importing import Preview
from trumps.rules.importing.remarks import remarks_on
from trumps.rules.pictures.albums import Album
from trumps.services.packs import imports, library
from trumps.views.packs.corrections import CorrectionsForm
from trumps.views.packs.preview_rows import PreviewRows
from trumps.views.trading_cards import PackFaces

CARDS_SHOWN = 12
EXAMPLE = """Name,Top speed (km/h),Mass (kg),Sleep (hours) (lower wins)
Cheetah,110,50,12
Ostrich,70,110,8
Elephant,25,5000,2
Sloth,0.3,5,10
Horse,70,500,3
Koala,30,10,20"""


class UploadForm(forms.Form):
    file = forms.FileField(
        label="A spreadsheet",
        required=False,
        help_text="CSV, TSV, Excel or OpenDocument, up to 5 MB without its "
        "pictures. Or a zip of a sheet and pictures.",
        widget=forms.FileInput(
            {"accept": ".csv,.tsv,.txt,.xlsx,.xls,.ods,.zip"}
        ),
    )
    text = forms.CharField(
        label="Or paste its cells",
        required=False,
        strip=False,
        widget=forms.Textarea({"rows": 8, "placeholder": EXAMPLE}),
    )


def upload(request: HttpRequest) -> HttpResponse:
    form = UploadForm(initial={"text": request.GET.get("example") and EXAMPLE})
    if request.method == "POST":
        form = UploadForm(request.POST, request.FILES)
    if form.is_valid():
        with refusals_on(form, "file" if request.FILES else "text"):
            return _start_draft(request, **form.cleaned_data)
    return render(request, "trumps/packs/upload.html", {"form": form})


@heavy
def preview(request: HttpRequest, draft_id: UUID) -> HttpResponse:
    player = current_player(request)
    with suppress(NotFound):  # Saved already: a double click, or Back.
        return redirect(library.own_pack(player, draft_id))
    draft = imports.own_draft(player, draft_id)
    form = CorrectionsForm(request.POST or draft.corrections, draft)
    form.read()
    album = Album(**draft.album)
    if request.POST:
        imports.keep_corrections(draft, form.entries)
    if "save" in request.POST and (stored := _save(request, draft, form)):
        messages.success(request, "Your pack is ready to play.")
        return redirect(stored)
    context = _sample_cards(form.preview, album, draft.name)
    context |= {
        "form": form,
        "rows": PreviewRows(form.preview),
        "remarks": [*remarks_on(form.preview), *album.warnings(form.preview)],
    }
    return render(request, "trumps/packs/preview.html", context)


@heavy
def _start_draft(request: HttpRequest, file: Any, text: str) -> HttpResponse:
    UPLOADS.enforce(request)
    source = imports.read_source(file, text)
    imports.require_readable(source.table)
    name = imports.name_from(file)
    draft = imports.start_draft(player_or_guest(request), name, source)
    return load_page(request, reverse("packs:preview", args=[draft.pk]))


def _save(
    request: HttpRequest, draft: PackDraft, form: CorrectionsForm
) -> StoredPack | None:
    if not form.is_valid():
        return None
    try:
        pack = form.preview.pack(form.cleaned_data["name"])
    except Refusal:
        return None  # The preview shows it where it belongs.
    try:
        pack = Album(**draft.album).put_on(pack, form.preview)
        return imports.finish_draft(draft, pack)
    except Refusal as refusal:
        messages.error(request, str(refusal))
        return None


def _sample_cards(preview: Preview, album: Album, name: str) -> dict[str, Any]:
    try:
        pack = album.put_on(preview.draft(name), preview)
    except Refusal as refusal:
        return {"problem": str(refusal)}
    faces = list(map(PackFaces(pack).face, pack.cards[:CARDS_SHOWN]))
    return {"pack": pack, "faces": faces}
