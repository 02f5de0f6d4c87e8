from base64 import b64encode

from django.contrib import admin
from django.db.models import QuerySet
from django.http import HttpRequest
from django.utils.html import format_html

from cardsite.pages.admin import ReadOnlyAdmin
from trumps.models.pictures import Photo, Picture


@admin.register(Picture)
class PictureAdmin(ReadOnlyAdmin):
    """To remove a picture, delete the packs that are listed with it."""

    list_display = ["__str__", "size", "created"]
    list_filter = ["created"]
    search_fields = ["key", "packs__name", "packs__player__username"]
    fields = ["key", "shown", "photo", "x", "y", "zoom", "packs", "created"]
    ordering = ["-created"]

    def get_queryset(self, request: HttpRequest) -> QuerySet[Picture]:
        return Picture.objects.defer("webp")

    def shown(self, picture: Picture) -> str:
        """It is inline, since its address is closed even to an admin."""
        data = b64encode(picture.webp).decode()
        return format_html(
            '<img src="data:image/webp;base64,{}" alt="">', data
        )


@admin.register(Photo)
class PhotoAdmin(ReadOnlyAdmin):
    list_display = ["__str__", "size"]
    list_filter = ["pictures__packs__shared"]
    search_fields = ["key", "pictures__packs__player__username"]
    fields = ["key", "size"]
    ordering = ["-size"]

    def get_queryset(self, request: HttpRequest) -> QuerySet[Photo]:
        return Photo.objects.defer("jpeg")
