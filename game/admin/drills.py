from django.contrib import admin

from cardsite.pages.admin import ReadOnlyAdmin
from game.models.drills import DrillAnswer, DrillItem


@admin.register(DrillItem)
class DrillItemAdmin(ReadOnlyAdmin):
    list_display = [
        "__str__",
        "kind",
        "stack",
        "stack__player",
        "state",
        "due_on",
        "active",
    ]
    list_select_related = ["stack__player"]
    list_filter = ["kind", "state", "active", "due_on"]
    search_fields = [
        "stack__name",
        "stack__player__username",
        "stack__player__nickname",
    ]
    ordering = ["due_on", "id"]


@admin.register(DrillAnswer)
class DrillAnswerAdmin(ReadOnlyAdmin):
    list_display = [
        "__str__",
        "player",
        "stack_name",
        "response",
        "rating",
        "milliseconds",
        "created",
    ]
    list_select_related = ["player"]
    list_filter = ["kind", "rating", "practice", "created"]
    search_fields = ["stack_name", "player__username", "player__nickname"]
    ordering = ["-id"]
