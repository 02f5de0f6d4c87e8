from django.urls import path

from cardsite.api.views import viewset_urls
from trumps.api.packs.views import PackViewSet
from trumps.api.pictures import views as picture_api
from trumps.views.packs import (
    browsing,
    cards,
    edits,
    imports,
    pictures,
    printing,
    starting,
)

app_name = "packs"
urlpatterns = [
    path("", browsing.shelf, name="shelf"),
    path("new/", imports.upload, name="upload"),
    path("start/", starting.start, name="start"),
    path("new/<uuid:draft_id>/", imports.preview, name="preview"),
    path("<uuid:pack_id>/", browsing.detail, name="detail"),
    path("<uuid:pack_id>/print/", printing.print_pack, name="print"),
    path("<uuid:pack_id>/export/", browsing.export, name="export"),
    path("<uuid:pack_id>/export/zip/", browsing.export_zip, name="zip"),
    path("<uuid:pack_id>/share/", browsing.share, name="share"),
    path("<uuid:pack_id>/copy/", browsing.copy, name="copy"),
    path("<uuid:pack_id>/delete/", browsing.delete, name="delete"),
    path("<uuid:pack_id>/edit/", edits.edit, name="edit"),
    path("<uuid:pack_id>/cards/new/", cards.edit_card, name="new_card"),
    path("<uuid:pack_id>/cards/<int:number>/", cards.edit_card, name="card"),
    path("<uuid:pack_id>/pictures/", pictures.add_many, name="pictures"),
]
api_urlpatterns = [
    *viewset_urls("trumps/packs", PackViewSet),
    path(
        "trumps/packs/<uuid:pack_id>/cards/<int:index>/picture",
        picture_api.CardPictureView.as_view(),
    ),
    path(
        "trumps/packs/<uuid:pack_id>/pictures",
        picture_api.PackPicturesView.as_view(),
        name="pack_pictures",
    ),
    path(
        "trumps/pictures/<slug:picture_key>",
        picture_api.PictureView.as_view(),
        name="picture",
    ),
]
