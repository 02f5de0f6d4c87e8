"""Idempotency keys, rate limit counters and lock-outs in the admin."""

from axes.admin import AccessAttemptAdmin
from axes.models import AccessAttempt
from django.contrib import admin

from cardsite.pages.admin import ReadOnlyAdmin
from cardsite.players.models import IdempotencyKey, RateLimitCounter

admin.site.register(AccessAttempt, AccessAttemptAdmin)


@admin.register(IdempotencyKey)
class IdempotencyKeyAdmin(ReadOnlyAdmin):
    list_display = ["key", "player", "status", "created"]
    list_select_related = ["player"]
    list_filter = ["created"]
    search_fields = ["key", "player__username"]
    exclude = ["fingerprint"]


@admin.register(RateLimitCounter)
class RateLimitCounterAdmin(ReadOnlyAdmin):
    list_display = ["key", "used", "expires"]
    list_filter = ["expires"]
    search_fields = ["key"]
