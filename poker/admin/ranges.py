from django.contrib import admin

from cardsite.pages.admin import ReadOnlyAdmin
from poker.models.ranges import LinkedRange, SavedRange


@admin.register(SavedRange)
class SavedRangeAdmin(ReadOnlyAdmin):
    list_display = ["name", "player", "created"]
    list_select_related = ["player"]
    list_filter = ["created"]
    search_fields = ["name", "player__username", "player__nickname"]
    ordering = ["-created"]


@admin.register(LinkedRange)
class LinkedRangeAdmin(ReadOnlyAdmin):
    list_display = ["key", "last_used"]
    list_filter = ["last_used"]
    search_fields = ["key"]
    ordering = ["-last_used"]
