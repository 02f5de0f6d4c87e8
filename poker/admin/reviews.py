from django.contrib import admin
from django.db.models import QuerySet
from django.http import HttpRequest

from cardsite.pages.admin import ReadOnlyAdmin
from poker.models.reviews import Review, ReviewedHand


@admin.register(Review)
class ReviewAdmin(ReadOnlyAdmin):
    list_display = ["name", "player", "hand_count", "size", "created"]
    list_select_related = ["player"]
    list_filter = ["is_whole", "created"]
    search_fields = ["name", "player__username", "player__nickname"]
    ordering = ["-created"]
    exclude = ["ticket", "totals"]
    view_on_site = False  # Only its player can open it there.

    def get_queryset(self, request: HttpRequest) -> QuerySet[Review]:
        return super().get_queryset(request).defer("skipped", "totals")


@admin.register(ReviewedHand)
class ReviewedHandAdmin(ReadOnlyAdmin):
    list_display = ["__str__", "game", "stakes", "played", "agrees"]
    list_filter = ["game", "agrees", "is_all_in", "is_showdown"]
    search_fields = [
        "=site_id",
        "review__player__username",
        "review__player__nickname",
    ]
    ordering = ["-pk"]
    view_on_site = False
