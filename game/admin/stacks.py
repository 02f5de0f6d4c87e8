from django.contrib import admin
from django.urls import reverse
from django.utils.html import format_html

from cardsite.pages.admin import ReadOnlyAdmin
from cardsite.pages.admin_actions import row_action
from game.models.stacks import Stack
from game.services import drills, stacks


@admin.register(Stack)
class StackAdmin(ReadOnlyAdmin):
    list_display = ["name", "player", "size", "schedule", "created"]
    list_select_related = ["player"]
    list_filter = ["published", "created"]
    search_fields = ["name", "player__username", "player__nickname"]
    fields = [
        "name",
        "player",
        "published",
        "codes",
        "pegs",
        "schedule",
        "created",
    ]
    ordering = ["-created"]
    actions = ["clear_schedules", "delete_stacks"]

    def schedule(self, stack: Stack) -> str:
        url = reverse(
            "admin:game_drillitem_changelist", query={"stack": stack.pk}
        )
        return format_html('<a href="{}">Questions</a>', url)

    @row_action(
        "Clear the schedule",
        "Their owners will have to learn these stacks from the start.",
        permission="act",
    )
    def clear_schedules(self, stack: Stack) -> str:
        drills.clear_schedule(stack.player, stack.key)
        return f"{stack} has no schedule now."

    @row_action(
        "Delete, keeping history",
        "These stacks and their schedules go for good. Past answers stay.",
        permission="act",
    )
    def delete_stacks(self, stack: Stack) -> str:
        stacks.delete_stack(stack.player, stack.key)
        return f"{stack} is deleted."
