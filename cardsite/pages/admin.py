"""Bases for the admin's pages."""

from typing import Any

from django.contrib import admin
from django.http import HttpRequest


class ReadOnly:
    """Denies edits of rows that only services write. Actions still work."""

    def has_add_permission(
        self, request: HttpRequest, obj: Any = None
    ) -> bool:
        return False

    def has_change_permission(
        self, request: HttpRequest, obj: Any = None
    ) -> bool:
        return False

    def has_delete_permission(
        self, request: HttpRequest, obj: Any = None
    ) -> bool:
        return False


class ReadOnlyAdmin(ReadOnly, admin.ModelAdmin[Any]):
    """A list to read. Its actions take `permission="act"`."""

    show_full_result_count = False

    def has_act_permission(self, request: HttpRequest) -> bool:
        return admin.ModelAdmin.has_change_permission(self, request)


class ReadOnlyInline(ReadOnly, admin.TabularInline[Any, Any]):
    extra = 0
