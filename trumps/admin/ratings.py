from django.contrib import admin

from cardsite.pages.admin import ReadOnlyAdmin
from cardsite.pages.admin_actions import row_action
from trumps.admin.matches import BY_PLAYER
from trumps.models.ratings import RatedGame, Rating
from trumps.services.ratings.updates import list_as_program


@admin.register(Rating)
class RatingAdmin(ReadOnlyAdmin):
    list_display = ["player", "value", "deviation", "games", "is_program"]
    list_select_related = ["player"]
    list_filter = ["is_program"]
    search_fields = BY_PLAYER
    ordering = ["-floor"]
    actions = ["change_list"]

    @row_action(
        "Move to the other list",
        "People will be listed with the programs, and programs with people.",
        permission="act",
        state="is_program",
    )
    def change_list(self, rating: Rating) -> str:
        list_as_program(rating.player, not rating.is_program)
        return f"{rating.player} is now on the other list."


@admin.register(RatedGame)
class RatedGameAdmin(ReadOnlyAdmin):
    list_display = ["__str__", "rival", "outcome", "change", "created"]
    list_select_related = ["player", "rival"]
    list_filter = ["outcome", "created"]
    search_fields = BY_PLAYER
    ordering = ["-created"]
