from django.urls import path

from cardsite.api.views import viewset_urls
from trumps.api.packs.views import PackViewSet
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
api_urlpatterns = viewset_urls("trumps/packs", PackViewSet)
