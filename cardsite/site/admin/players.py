"""Players in the admin. It is here because deleting one spans the rooms."""

from typing import Any

from django.contrib import admin, messages
from django.contrib.auth.admin import UserAdmin
from django.db.models import QuerySet
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.urls import reverse
from django.utils.html import format_html

from cardsite.classes.models.roster import Membership
from cardsite.classes.services.deletion import classes_only_of
from cardsite.classes.services.pupils import rename_pupil
from cardsite.pages.admin_actions import row_action
from cardsite.players import nicknames, services
from cardsite.players.admins import require_another_admin
from cardsite.players.models import Player
from cardsite.refusals import Conflict
from cardsite.site.admin.forms import AddForm, ChangeForm, PasswordForm
from cardsite.site.services.deletion import delete_player, delete_players


class KindFilter(admin.EmptyFieldListFilter):
    def __init__(self, *args: Any, **options: Any) -> None:
        super().__init__(*args, **options)
        self.title = "kind"

    def choices(self, changelist: Any) -> Any:
        labels = ["All", "Guests", "Accounts"]
        choices = zip(super().choices(changelist), labels, strict=True)
        return [choice | {"display": label} for choice, label in choices]


@admin.register(Player)
class PlayerAdmin(UserAdmin[Any]):
    form = ChangeForm
    add_form = AddForm
    change_password_form = PasswordForm
    list_display = [
        "name",
        "public_name",
        "kind",
        "email",
        "is_active",
        "last_seen",
    ]
    list_filter = [
        ("username", KindFilter),
        "is_pupil",
        "is_staff",
        "is_active",
        "last_seen",
    ]
    search_fields = ["username", "username_key", "nickname", "email"]
    search_help_text = "A name, an email, or the nickname that others see."
    filter_horizontal = []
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

    def get_search_results(
        self, request: HttpRequest, queryset: Any, search_term: str
    ) -> Any:
        """A complaint names a player by a nickname that no column holds."""
        found, _ = super().get_search_results(request, queryset, search_term)
        ids = queryset.values_list("pk", flat=True)
        known_as = nicknames.ids_named(search_term, ids)
        return found | queryset.filter(pk__in=known_as), False

    def save_model(
        self, request: HttpRequest, obj: Player, form: Any, change: bool
    ) -> None:
        super().save_model(request, obj, form, change)
        if obj.is_pupil and "nickname" in form.changed_data:
            for place in Membership.objects.filter(player=obj):
                rename_pupil(place, obj.nickname)

    def kind(self, player: Player) -> str:
        if player.is_guest:
            return "Pupil" if player.is_pupil else "Guest"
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

    @admin.display(description="Others see")
    def public_name(self, player: Player) -> str:
        return player.public_name

    @row_action(
        "Issue a new playerID",
        "These players’ present playerIDs will stop working, and the "
        "browsers that used them will be signed out.",
        state="player_id_mark",
        report="admin/player_ids.html",
    )
    def issue_player_id(self, player: Player) -> str:
        if player.is_guest:
            raise Conflict("A guest has no playerID. Give them a username.")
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
        players = Player.objects.filter(pk__in=[player.pk for player in objs])
        classes = [f"{c}, with its pupils" for c in classes_only_of(players)]
        return [*map(str, objs), *classes], counts, set(), protected

    def log_deletions(self, request: HttpRequest, queryset: Any) -> Any:
        """Django logs first, so a deletion that cannot be is refused here."""
        require_another_admin([player.pk for player in queryset])
        return super().log_deletions(request, queryset)

    def delete_model(self, request: HttpRequest, obj: Player) -> None:
        delete_player(obj)

    def delete_queryset(
        self, request: HttpRequest, queryset: QuerySet[Player]
    ) -> None:
        delete_players(queryset)
