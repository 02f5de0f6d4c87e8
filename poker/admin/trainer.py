from django.contrib import admin

from cardsite.pages.admin import ReadOnlyAdmin, ReadOnlyInline
from poker.models.trainer import Question, Workout

MARKS = ["position", "case", "response", "solution", "correct", "seconds"]


class QuestionInline(ReadOnlyInline):
    model = Question
    fields = [*MARKS]
    show_change_link = True


@admin.register(Workout)
class WorkoutAdmin(ReadOnlyAdmin):
    list_display = [
        "player",
        "drill",
        "case",
        "answered",
        "number_correct",
        "created",
    ]
    list_select_related = ["player"]
    list_filter = ["drill", "game", "case", "created"]
    search_fields = ["player__username", "player__nickname"]
    ordering = ["-created"]
    exclude = ["seed"]  # Staff play too, and it foretells every deal.
    inlines = [QuestionInline]


@admin.register(Question)
class QuestionAdmin(ReadOnlyAdmin):
    list_display = ["__str__", "workout", *MARKS]
    list_select_related = ["workout__player"]
    list_filter = ["workout__drill", "case", "correct", "asked"]
    search_fields = ["workout__player__username", "workout__player__nickname"]
    ordering = ["-pk"]
