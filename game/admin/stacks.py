from django.contrib import admin, messages
from django.db.models import QuerySet
from django.http import HttpRequest
from django.urls import reverse
from django.utils.html import format_html

from cardsite.pages.admin import ReadOnlyAdmin
from game.models.stacks import Stack
from game.services import drills, stacks


@admin.register(Stack)
class StackAdmin(ReadOnlyAdmin):
    list_display = ["name", "player", "size", "schedule", "created"]
    list_select_related = ["player"]
    list_filter = ["published", "created"]
    search_fields = ["name", "player__username", "player__nickname"]
    fields = ["name", "player", "published", "codes", "schedule", "created"]
    ordering = ["-created"]
    actions = ["clear_schedules", "delete_stacks"]

    def schedule(self, stack: Stack) -> str:
        url = reverse(
            "admin:game_drillitem_changelist", query={"stack": stack.pk}
        )
        return format_html('<a href="{}">Questions</a>', url)

    @admin.action(description="Clear the schedule", permissions=["act"])
    def clear_schedules(
        self, request: HttpRequest, chosen: QuerySet[Stack]
    ) -> None:
        for stack in chosen:
            drills.clear_schedule(stack.player, stack.key)
            messages.success(request, f"{stack} has no schedule now.")

    @admin.action(description="Delete, keeping history", permissions=["act"])
    def delete_stacks(
        self, request: HttpRequest, chosen: QuerySet[Stack]
    ) -> None:
        for stack in chosen:
            try:
                stacks.delete_stack(stack.player, stack.key)
                messages.success(request, f"{stack} is deleted.")
            except stacks.StackIsPublished:
                messages.error(request, f"{stack} is a published stack.")
