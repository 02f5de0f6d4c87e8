from typing import Any

from django.conf import settings
from django.contrib import admin, messages
from django.db.models import Count, QuerySet
from django.http import HttpRequest

from cardsite.classes.models.roster import Membership, SchoolClass
from cardsite.classes.services import joining
from cardsite.pages.admin import ReadOnlyInline
from cardsite.pages.admin_actions import row_action


class MembershipInline(ReadOnlyInline):
    model = Membership
    fields = ["player", "created"]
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

    def save_model(self, request: HttpRequest, *arguments: Any) -> None:
        super().save_model(request, *arguments)
        if settings.SIGN_UP != "class":
            unused = "Codes are taken only while CARDSITE_SIGN_UP is “class”."
            messages.warning(request, unused)

    @admin.display(ordering="pupils")
    def pupils(self, row: Any) -> int:
        return int(row.pupils)

    @row_action(
        "Close the code",
        "Nobody more can join these classes. Their pupils stay.",
    )
    def close_code(self, school_class: SchoolClass) -> str:
        joining.close_code(school_class)
        return f"{school_class} is closed to new pupils."

    @row_action(
        "Renew the code",
        "These classes open with new codes, and their old ones stop working.",
        state="join_code",
    )
    def renew_code(self, school_class: SchoolClass) -> str:
        joining.renew_code(school_class)
        return f"The code of {school_class} is {school_class.join_code}."
