from django.urls import path

from trumps.api.packs import views as api
from trumps.views.packs import browsing, edits, imports

app_name = "packs"
urlpatterns = [
    path("", browsing.shelf, name="shelf"),
    path("new/", imports.upload, name="upload"),
    path("new/<uuid:draft_id>/", imports.preview, name="preview"),
    path("<uuid:pack_id>/", browsing.detail, name="detail"),
    path("<uuid:pack_id>/export/", browsing.export, name="export"),
    path("<uuid:pack_id>/share/", browsing.share, name="share"),
    path("<uuid:pack_id>/copy/", browsing.copy, name="copy"),
    path("<uuid:pack_id>/delete/", browsing.delete, name="delete"),
    path("<uuid:pack_id>/edit/", edits.edit, name="edit"),
    path("<uuid:pack_id>/cards/new/", edits.edit_card, name="new_card"),
    path("<uuid:pack_id>/cards/<int:number>/", edits.edit_card, name="card"),
]
api_urlpatterns = [
    path("trumps/packs", api.Packs.as_view()),
    path("trumps/packs/preview", api.PackPreviews.as_view()),
    path("trumps/packs/<uuid:pack_id>", api.OnePack.as_view()),
    path("trumps/packs/<uuid:pack_id>/copies", api.PackCopies.as_view()),
    path("trumps/packs/<uuid:pack_id>/balance", api.PackBalance.as_view()),
    path("trumps/packs/<uuid:pack_id>/export", api.PackExport.as_view()),
]
