from django.contrib import admin
from django.db.models import QuerySet
from django.http import HttpRequest
from django.template.loader import render_to_string

from cardsite.pages.admin import ReadOnlyAdmin
from cardsite.pages.admin_actions import row_action
from cardsite.players.models import Player
from cardsite.refusals import Conflict
from trumps.models.packs import PackDraft, PackSnapshot, StoredPack
from trumps.services.packs import library

BY_NAME_OR_OWNER = ["name", "player__username", "player__nickname"]


@admin.register(StoredPack)
class StoredPackAdmin(ReadOnlyAdmin):
    list_display = ["name", "owner", "size", "stat_names", "shared", "created"]
    list_select_related = ["player"]
    list_filter = ["shared", ("player", admin.EmptyFieldListFilter), "created"]
    search_fields = BY_NAME_OR_OWNER
    fields = ["name", "owner", "shared", "revision", "created", "contents"]
    ordering = ["-created"]
    actions = ["stop_sharing", "delete_packs"]
    view_on_site = False  # A private pack's page is its owner's alone.

    def get_queryset(self, request: HttpRequest) -> QuerySet[StoredPack]:
        return super().get_queryset(request).defer("cards")

    @admin.display(ordering="player__username")
    def owner(self, stored: StoredPack) -> str:
        return str(stored.player or "Shipped")

    @admin.display(description="Stats")
    def stat_names(self, stored: StoredPack) -> str:
        return ", ".join(stat["name"] for stat in stored.stats)

    def contents(self, stored: StoredPack) -> str:
        pack, places = stored.pack, range(len(stored.stats))
        rows = [(c, [pack.show(c, n) for n in places]) for c in pack.cards]
        context = {"pack": pack, "rows": rows}
        return render_to_string("trumps/packs/admin_table.html", context)

    def has_remove_permission(self, request: HttpRequest) -> bool:
        return admin.ModelAdmin.has_delete_permission(self, request)

    @row_action(
        "Stop sharing",
        "The links that their owners gave out will stop working.",
        permission="act",
    )
    def stop_sharing(self, stored: StoredPack) -> str:
        library.share_pack(_owner_of(stored), stored.pk, shared=False)
        return f"{stored} is private."

    @row_action(
        "Delete for good",
        "These packs cannot be brought back. Matches keep their cards.",
        permission="remove",
    )
    def delete_packs(self, stored: StoredPack) -> str:
        library.delete_pack(_owner_of(stored), stored.pk)
        return f"{stored} is deleted."


@admin.register(PackDraft)
class PackDraftAdmin(ReadOnlyAdmin):
    list_display = ["name", "player", "sheet", "created"]
    list_select_related = ["player"]
    list_filter = ["created"]
    search_fields = BY_NAME_OR_OWNER
    ordering = ["-created"]

    def get_queryset(self, request: HttpRequest) -> QuerySet[PackDraft]:
        return super().get_queryset(request).defer("rows", "source")


@admin.register(PackSnapshot)
class PackSnapshotAdmin(ReadOnlyAdmin):
    list_display = ["__str__", "created"]
    list_filter = ["created"]
    search_fields = ["digest", "matches__pack_name"]
    fields = ["digest", "created"]
    ordering = ["-created"]

    def get_queryset(self, request: HttpRequest) -> QuerySet[PackSnapshot]:
        return PackSnapshot.objects.defer("data")


def _owner_of(stored: StoredPack) -> Player:
    if stored.player is None:
        raise Conflict("That pack comes with the site.")
    return stored.player
