from django.contrib import admin
from django.db.models import QuerySet
from django.http import HttpRequest
from django.urls import reverse
from django.utils.html import format_html

from cardsite.pages.admin import ReadOnlyAdmin, ReadOnlyInline
from cardsite.pages.admin_actions import row_action
from trumps.models.invitations import Invitation
from trumps.models.matches import Match, MatchRecord, Seat
from trumps.models.rounds import MatchRound
from trumps.services.matches import lobby, moves

BY_PLAYER = ["player__username", "player__nickname"]


class SeatInline(ReadOnlyInline):
    model = Seat
    fields = ["player", "bot", "is_open", "resigned", "outcome"]

    def get_queryset(self, request: HttpRequest) -> QuerySet[Seat]:
        return Seat.objects.select_related("player")


@admin.register(Match)
class MatchAdmin(ReadOnlyAdmin):
    """Shows no face-down card, since admins play too."""

    list_display = ["__str__", "players", "status", "rounds_played", "created"]
    list_filter = ["status", "rated", "created"]
    search_fields = ["id", "pack_name", *(f"seats__{f}" for f in BY_PLAYER)]
    fields = [
        "pack_name",
        "status",
        "rounds_played",
        "pile_sizes",
        "round_limit",
        "turn_seconds",
        "deadline",
        "rated",
        "why_unrated",
        "previous",
        "pairing",
        "device_owner",
        "created",
    ]
    ordering = ["-created"]
    inlines = [SeatInline]
    actions = ["play_out", "cancel"]

    def get_queryset(self, request: HttpRequest) -> QuerySet[Match]:
        return Match.objects.prefetch_related("seats__player")

    def players(self, match: Match) -> str:
        return ", ".join(map(str, match.seats.all()))

    def rounds_played(self, match: Match) -> str:
        played = match.table_data["rounds_played"] if match.table_data else 0
        query = {"match": match.pk}
        url = reverse("admin:trumps_matchround_changelist", query=query)
        return format_html('<a href="{}">{}</a>', url, played)

    def pile_sizes(self, match: Match) -> str:
        if (state := match.load_state()) is None:
            return "Not dealt yet"
        sizes = ", ".join(str(len(pile)) for pile in state.piles)
        return f"{sizes}; {len(state.pot)} in the pot"

    @row_action(
        "Let bots finish",
        "Bots will play every turn that is left, and the results will count.",
        permission="act",
    )
    def play_out(self, match: Match) -> str:
        moves.play_out(match.pk)
        return f"{match} is finished."

    @row_action(
        "Cancel before the deal",
        "These matches will be deleted, and their invitations stop working.",
        permission="act",
    )
    def cancel(self, match: Match) -> str:
        lobby.cancel(match.pk)
        return f"{match} is cancelled."


@admin.register(Invitation)
class InvitationAdmin(ReadOnlyAdmin):
    list_display = ["match", "listed_until", "challenged", "declined"]
    list_select_related = ["match", "challenged"]
    list_filter = ["declined", "created"]
    search_fields = ["code", "match__pack_name"]
    ordering = ["-created"]


@admin.register(Seat)
class SeatAdmin(ReadOnlyAdmin):
    list_display = ["__str__", "match", "number", "outcome", "created"]
    list_filter = ["outcome", "resigned", "bot", "is_open"]
    search_fields = [*BY_PLAYER, "match__pack_name"]
    ordering = ["-created"]

    def get_queryset(self, request: HttpRequest) -> QuerySet[Seat]:
        seats = Seat.objects.select_related("match", "player")
        return seats.defer("match__table_data")


@admin.register(MatchRound)
class MatchRoundAdmin(ReadOnlyAdmin):
    list_display = ["__str__", "match", "picker", "winner", "pot", "timed_out"]
    list_filter = ["timed_out"]
    search_fields = ["match__id", "match__pack_name"]
    readonly_fields = ["shown"]
    ordering = ["match", "number"]

    def get_queryset(self, request: HttpRequest) -> QuerySet[MatchRound]:
        unsealed = MatchRound.objects.filter(match__sealed=False)
        rounds = unsealed.select_related("match")
        return rounds.defer("match__table_data")

    def shown(self, row: MatchRound) -> str:
        pack = row.match.pack
        cards = (pack.cards[place] for _, place in row.cards)
        values = ", ".join(f"{c.name} {c.values[row.stat]}" for c in cards)
        return f"{pack.stats[row.stat].name}: {values}"


@admin.register(MatchRecord)
class MatchRecordAdmin(ReadOnlyAdmin):
    list_display = ["player", "wins", "losses", "draws", "best_streak"]
    list_select_related = ["player"]
    list_filter = ["player__last_seen"]
    search_fields = BY_PLAYER
    ordering = ["-wins"]
