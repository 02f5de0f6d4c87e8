from django.contrib import admin, messages
from django.db.models import QuerySet
from django.http import HttpRequest
from django.template.loader import render_to_string

from cardsite.pages.admin import ReadOnlyAdmin
from trumps.models.packs import PackDraft, StoredPack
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
        context = {"pack": stored.pack}
        return render_to_string("trumps/packs/admin_table.html", context)

    def has_remove_permission(self, request: HttpRequest) -> bool:
        return admin.ModelAdmin.has_delete_permission(self, request)

    @admin.action(description="Stop sharing", permissions=["act"])
    def stop_sharing(
        self, request: HttpRequest, chosen: QuerySet[StoredPack]
    ) -> None:
        for stored in chosen.filter(shared=True):
            library.share_pack(stored.player, stored.pk, shared=False)
            messages.success(request, f"{stored} is private.")

    @admin.action(description="Delete for good", permissions=["remove"])
    def delete_packs(
        self, request: HttpRequest, chosen: QuerySet[StoredPack]
    ) -> None:
        for stored in chosen:
            if stored.shipped:
                messages.error(request, f"{stored} comes with the site.")
            else:
                library.delete_pack(stored.player, stored.pk)
                messages.success(request, f"{stored} is deleted.")


@admin.register(PackDraft)
class PackDraftAdmin(ReadOnlyAdmin):
    list_display = ["name", "player", "sheet", "created"]
    list_select_related = ["player"]
    list_filter = ["created"]
    search_fields = BY_NAME_OR_OWNER
    ordering = ["-created"]

    def get_queryset(self, request: HttpRequest) -> QuerySet[PackDraft]:
        return super().get_queryset(request).defer("rows")
