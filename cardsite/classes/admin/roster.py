from typing import Any

from django.contrib import admin
from django.db.models import Count, QuerySet
from django.http import HttpRequest

from cardsite.classes.models.roster import Membership, SchoolClass
from cardsite.classes.services import codes, deletion, pupils
from cardsite.pages.admin import ReadOnlyAdmin, ReadOnlyInline
from cardsite.pages.admin_actions import row_action
from cardsite.players.models import Player


class MembershipInline(ReadOnlyInline):
    model = Membership
    fields = ["name", "player", "created"]
    verbose_name_plural = "pupils"

    def get_queryset(self, request: HttpRequest) -> QuerySet[Membership]:
        return Membership.objects.select_related("player", "school_class")


@admin.register(SchoolClass)
class SchoolClassAdmin(admin.ModelAdmin[SchoolClass]):
    list_display = ["name", "join_code", "is_open", "pupils", "created"]
    list_filter = ["is_open", "created"]
    search_fields = ["name", "join_code"]
    ordering = ["-created"]
    readonly_fields = ["join_code", "is_open", "created"]
    autocomplete_fields = ["teachers"]
    inlines = [MembershipInline]
    actions = ["close_code", "renew_code"]

    def get_queryset(self, request: HttpRequest) -> QuerySet[SchoolClass]:
        return SchoolClass.objects.annotate(pupils=Count("memberships"))

    def get_readonly_fields(
        self, request: HttpRequest, obj: Any = None
    ) -> Any:
        """A class has no code to show until it is saved."""
        return self.readonly_fields if obj else []

    def get_inlines(self, request: HttpRequest, obj: Any = None) -> Any:
        return self.inlines if obj else []

    def formfield_for_manytomany(self, *arguments: Any, **options: Any) -> Any:
        accounts = Player.objects.exclude(username=None)
        options["queryset"] = accounts  # Only they may teach.
        return super().formfield_for_manytomany(*arguments, **options)

    def get_deleted_objects(self, objs: Any, request: HttpRequest) -> Any:
        """List what goes with a class, its read-only rows included."""
        _, counts, _, protected = super().get_deleted_objects(objs, request)
        listed = [f"{row}, with its pupils’ data" for row in objs]
        return listed, counts, set(), protected

    def delete_model(self, request: HttpRequest, obj: SchoolClass) -> None:
        deletion.delete_class(obj)

    def delete_queryset(
        self, request: HttpRequest, queryset: QuerySet[SchoolClass]
    ) -> None:
        deletion.delete_classes(queryset)

    @admin.display(ordering="pupils")
    def pupils(self, row: Any) -> int:
        return int(row.pupils)

    @row_action(
        "Close the code",
        "Nobody more can join these classes. Their pupils stay.",
    )
    def close_code(self, school_class: SchoolClass) -> str:
        codes.close_code(school_class)
        return f"{school_class} is closed to new pupils."

    @row_action(
        "Renew the code",
        "These classes open with new codes, and their old ones stop working.",
        state="join_code",
    )
    def renew_code(self, school_class: SchoolClass) -> str:
        codes.renew_code(school_class)
        return f"The code of {school_class} is {school_class.join_code}."


@admin.register(Membership)
class MembershipAdmin(ReadOnlyAdmin):
    """A card is a credential, and its field is not shown."""

    list_display = ["name", "school_class", "player", "created"]
    list_select_related = ["school_class", "player"]
    list_filter = ["player__is_pupil", "created"]
    search_fields = ["name", "school_class__name", "player__username"]
    ordering = ["-created"]
    actions = ["reset_pupil", "remove_pupil"]

    def log_change(self, request: HttpRequest, obj: Any, message: Any) -> Any:
        """Log no name, which would outlast the pupil's erasure."""
        entry = super().log_change(request, obj, message)
        entry.object_repr = f"A pupil of {obj.school_class}"[:200]
        entry.save()
        return entry

    @row_action(
        "Reset the card",
        "These pupils are signed out, and their teachers get new cards.",
        permission="act",
    )
    def reset_pupil(self, place: Membership) -> str:
        pupils.reset_pupil(place)
        return f"{place} has a new card."

    @row_action(
        "Remove from the class",
        "Their work for the class is deleted. So is all else of a pupil who "
        "has no account.",
        permission="act",
    )
    def remove_pupil(self, place: Membership) -> str:
        deletion.remove_pupil(place)
        return f"{place} is removed."
