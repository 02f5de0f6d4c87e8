"""Players in the admin. It is here because deleting one spans the rooms."""

from typing import Any

from django import forms
from django.contrib import admin
from django.contrib.auth.admin import UserAdmin
from django.contrib.auth.forms import AdminUserCreationForm, UserChangeForm
from django.db.models import QuerySet
from django.http import HttpRequest, HttpResponse
from django.template.response import TemplateResponse
from django.urls import reverse
from django.utils.html import format_html

from cardsite.pages.admin import ReadOnlyAdmin
from cardsite.pages.forms import refusals_on
from cardsite.players import details, services
from cardsite.players.models import Player, RetryKey, Usage
from cardsite.site.services.removal import delete_player, delete_players


class ChecksDetails(forms.ModelForm[Player]):
    """Holds an admin's edits to the rules that players meet."""

    def clean(self) -> dict[str, Any] | None:
        with refusals_on(self):
            if username := self.cleaned_data.get("username"):
                services.name_account(self.instance, username)
            if birthdate := self.cleaned_data.get("birthdate"):
                details.read_birthdate(birthdate)
            if time_zone := self.cleaned_data.get("time_zone"):
                details.read_time_zone(time_zone)
        return super().clean()


class AddForm(ChecksDetails, AdminUserCreationForm):
    pass


class ChangeForm(ChecksDetails, UserChangeForm[Player]):
    pass


@admin.register(Player)
class PlayerAdmin(UserAdmin[Any]):
    form = ChangeForm
    add_form = AddForm
    list_display = ["name", "email", "is_staff", "created", "last_seen"]
    list_filter = [
        ("username", admin.EmptyFieldListFilter),
        "is_staff",
        "is_active",
        "last_seen",
    ]
    search_fields = ["username", "username_key", "nickname", "email"]
    ordering = ["-created"]
    readonly_fields = ["deck", "created", "last_seen"]
    fieldsets = [
        (None, {"fields": ["username", "nickname", "password", "deck"]}),
        ("Details", {"fields": ["birthdate", "email", "time_zone"]}),
        (
            "Access",
            {"fields": ["is_active", "is_staff", "is_superuser", "groups"]},
        ),
        ("Dates", {"fields": ["created", "last_seen"]}),
    ]
    actions = ["issue_player_id"]

    def get_readonly_fields(
        self, request: HttpRequest, obj: Player | None = None
    ) -> list[str]:
        fixed = ["username"] if obj and obj.is_guest else []
        return [*self.readonly_fields, *fixed]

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
        accounts = chosen.exclude(username=None)
        issued = [(p, services.issue_player_id(p)) for p in accounts]
        for player in accounts:
            self.log_change(request, player, "Issued a new playerID.")
        context = self.admin_site.each_context(request)
        context |= {"title": "New playerIDs", "issued": issued}
        return TemplateResponse(request, "admin/player_ids.html", context)

    def get_deleted_objects(self, objs: Any, request: HttpRequest) -> Any:
        """History is read-only, but it goes with its player."""
        _, counts, _, protected = super().get_deleted_objects(objs, request)
        return [str(player) for player in objs], counts, set(), protected

    def delete_model(self, request: HttpRequest, obj: Player) -> None:
        delete_player(obj)

    def delete_queryset(
        self, request: HttpRequest, queryset: QuerySet[Player]
    ) -> None:
        delete_players(queryset)


@admin.register(RetryKey)
class RetryKeyAdmin(ReadOnlyAdmin):
    list_display = ["key", "player", "status", "created"]
    list_select_related = ["player"]
    list_filter = ["created"]
    search_fields = ["key", "player__username"]
    exclude = ["fingerprint"]


@admin.register(Usage)
class UsageAdmin(ReadOnlyAdmin):
    list_display = ["key", "used", "expires"]
    list_filter = ["expires"]
    search_fields = ["key"]
