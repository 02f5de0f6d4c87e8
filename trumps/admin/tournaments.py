from django.contrib import admin
from django.db.models import QuerySet
from django.http import HttpRequest

from cardsite.pages.admin import ReadOnlyAdmin, ReadOnlyInline
from cardsite.pages.admin_actions import row_action
from trumps.admin.matches import BY_PLAYER
from trumps.models.tournaments import Entrant, Pairing, Tournament
from trumps.services.tournaments import deletion, organising


class EntrantInline(ReadOnlyInline):
    model = Entrant
    fields = ["player", "bot", "withdrawn", "away"]

    def get_queryset(self, request: HttpRequest) -> QuerySet[Entrant]:
        return Entrant.objects.select_related("player")


@admin.register(Tournament)
class TournamentAdmin(ReadOnlyAdmin):
    list_display = [
        "name",
        "organiser",
        "format",
        "status",
        "round",
        "created",
    ]
    list_select_related = ["organiser"]
    list_filter = ["status", "format", "created"]
    search_fields = ["id", "name", "organiser__username"]
    exclude = ["snapshot", "version"]
    ordering = ["-created"]
    inlines = [EntrantInline]
    actions = ["end_tournaments", "delete_tournaments"]

    @row_action(
        "End after this round",
        "No more rounds will be paired, and the standings will be final.",
        permission="act",
    )
    def end_tournaments(self, tournament: Tournament) -> str:
        organising.end_after_this_round(tournament)
        return f"{tournament} ends after this round."

    @row_action(
        "Delete with their games",
        "These tournaments, their results and their games will be deleted.",
        permission="act",
    )
    def delete_tournaments(self, tournament: Tournament) -> str:
        deletion.delete_tournament(tournament)
        return f"{tournament} is deleted."


@admin.register(Entrant)
class EntrantAdmin(ReadOnlyAdmin):
    list_display = ["__str__", "tournament", "withdrawn", "away", "created"]
    list_select_related = ["player", "tournament"]
    list_filter = ["withdrawn", "away", "bot"]
    search_fields = [*BY_PLAYER, "tournament__name"]
    ordering = ["-created"]


@admin.register(Pairing)
class PairingAdmin(ReadOnlyAdmin):
    list_display = ["__str__", "tournament", "round", "first", "second"]
    list_select_related = ["tournament", "first__player", "second__player"]
    list_filter = ["finished"]
    search_fields = ["tournament__id", "tournament__name"]
    ordering = ["-pk"]
