from django.urls import path

from trumps.api import packs as api
from trumps.views import pack_edits, pack_imports, packs

app_name = "packs"
urlpatterns = [
    path("", packs.shelf, name="shelf"),
    path("new/", pack_imports.upload, name="upload"),
    path("new/<uuid:draft_id>/", pack_imports.preview, name="preview"),
    path("<uuid:pack_id>/", packs.detail, name="detail"),
    path("<uuid:pack_id>/export/", packs.export, name="export"),
    path("<uuid:pack_id>/share/", packs.share, name="share"),
    path("<uuid:pack_id>/copy/", packs.copy, name="copy"),
    path("<uuid:pack_id>/delete/", packs.delete, name="delete"),
    path("<uuid:pack_id>/edit/", pack_edits.edit, name="edit"),
    path("<uuid:pack_id>/cards/new/", pack_edits.edit_card, name="new_card"),
    path(
        "<uuid:pack_id>/cards/<int:number>/", pack_edits.edit_card, name="card"
    ),
]
api_urlpatterns = [
    path("trumps/packs", api.Packs.as_view()),
    path("trumps/packs/preview", api.PackPreviews.as_view()),
    path("trumps/packs/<uuid:pack_id>", api.OnePack.as_view()),
    path("trumps/packs/<uuid:pack_id>/copies", api.PackCopies.as_view()),
    path("trumps/packs/<uuid:pack_id>/balance", api.PackBalance.as_view()),
    path("trumps/packs/<uuid:pack_id>/export", api.PackExport.as_view()),
]
