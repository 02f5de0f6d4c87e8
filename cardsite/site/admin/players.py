"""Players in the admin. It is here because deleting one spans the rooms."""

from typing import Any

from django.contrib import admin, messages
from django.contrib.auth.admin import UserAdmin
from django.db.models import QuerySet
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.template.response import TemplateResponse
from django.urls import reverse
from django.utils.html import format_html

from cardsite.players import services
from cardsite.players.models import Player
from cardsite.site.admin.forms import AddForm, ChangeForm
from cardsite.site.services.deletion import delete_player, delete_players


class KindFilter(admin.EmptyFieldListFilter):
    def choices(self, changelist: Any) -> Any:
        labels = ["All", "Guests", "Accounts"]
        choices = zip(super().choices(changelist), labels, strict=True)
        return [choice | {"display": label} for choice, label in choices]


@admin.register(Player)
class PlayerAdmin(UserAdmin[Any]):
    form = ChangeForm
    add_form = AddForm
    list_display = ["name", "kind", "email", "is_active", "last_seen"]
    list_filter = [
        ("username", KindFilter),
        "is_staff",
        "is_active",
        "last_seen",
    ]
    search_fields = ["username", "username_key", "nickname", "email"]
    ordering = ["-created"]
    readonly_fields = ["player_id", "deck", "created", "last_seen"]
    fieldsets = [
        (None, {"fields": ["username", "nickname", "password", "player_id"]}),
        ("Details", {"fields": ["birthdate", "email", "time_zone", "deck"]}),
        (
            "Access",
            {"fields": ["is_active", "is_staff", "is_superuser", "groups"]},
        ),
        ("Dates", {"fields": ["created", "last_seen"]}),
    ]
    actions = ["issue_player_id"]

    def kind(self, player: Player) -> str:
        if player.is_guest:
            return "Guest"
        return "Staff" if player.is_staff else "Account"

    @admin.display(description="playerID")
    def player_id(self, player: Player) -> str:
        state = "Has one" if player.player_id_hash else "None"
        url = reverse(
            "admin:players_player_changelist", query={"id": player.pk}
        )
        link = '{}. Issue a new one <a href="{}">from the list</a>.'
        return format_html(link, state, url)

    @admin.display(description="Hero deck")
    def deck(self, player: Player) -> str:
        url = reverse(
            "admin:trumps_herocard_changelist", query={"deck": player.pk}
        )
        return format_html('<a href="{}">Their cards, top first</a>', url)

    @admin.action(description="Issue a new playerID", permissions=["change"])
    def issue_player_id(
        self, request: HttpRequest, chosen: QuerySet[Player]
    ) -> HttpResponse:
        """Ask, then replace the IDs that the form names, and so act once."""
        accounts = list(chosen.exclude(username=None))
        confirmed = request.POST.getlist("replaces")
        issued = [
            (player, self._issue(request, player))
            for player in accounts
            if player.player_id_mark in confirmed
        ]
        context = self.admin_site.each_context(request)
        context |= {
            "title": "New playerIDs",
            "issued": issued,
            "accounts": accounts,
        }
        return TemplateResponse(request, "admin/player_ids.html", context)

    def _issue(self, request: HttpRequest, player: Player) -> str:
        self.log_change(request, player, "Issued a new playerID.")
        return services.issue_player_id(player)

    def user_change_password(
        self, request: HttpRequest, id: str, form_url: str = ""
    ) -> HttpResponse:
        """Refuse a guest a password, which would end their only session."""
        player = self.get_object(request, id)
        if player and player.is_guest:
            messages.error(request, "Give this guest a username first.")
            return redirect("admin:players_player_change", id)
        return super().user_change_password(request, id, form_url)

    def get_deleted_objects(self, objs: Any, request: HttpRequest) -> Any:
        """List what goes with a player, their read-only history included."""
        _, counts, _, protected = super().get_deleted_objects(objs, request)
        return [str(player) for player in objs], counts, set(), protected

    def delete_model(self, request: HttpRequest, obj: Player) -> None:
        delete_player(obj)

    def delete_queryset(
        self, request: HttpRequest, queryset: QuerySet[Player]
    ) -> None:
        delete_players(queryset)
