from django.contrib import admin

from cardsite.pages.admin import ReadOnlyAdmin, ReadOnlyInline
from game.models.rounds import StoredGuess, StoredRound


class GuessInline(ReadOnlyInline):
    model = StoredGuess
    fields = ["position", "response", "card", "correct"]


@admin.register(StoredRound)
class RoundAdmin(ReadOnlyAdmin):
    list_display = [
        "__str__",
        "player",
        "guessed",
        "number_correct",
        "study_seconds",
        "created",
    ]
    list_select_related = ["player"]
    list_filter = [
        "kind",
        ("finished_at", admin.EmptyFieldListFilter),
        "created",
    ]
    search_fields = ["player__username", "player__nickname", "stack_name"]
    ordering = ["-created"]
    # Staff play too, so the cards still face down stay out of sight.
    exclude = ["codes"]
    inlines = [GuessInline]


@admin.register(StoredGuess)
class GuessAdmin(ReadOnlyAdmin):
    list_display = ["__str__", "round__player", "round", "position", "correct"]
    list_select_related = ["round__player"]
    list_filter = ["correct", "round__kind"]
    search_fields = [
        "round__player__username",
        "round__player__nickname",
        "=card",
    ]
    ordering = ["-id"]
