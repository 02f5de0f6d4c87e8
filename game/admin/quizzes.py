from django.contrib import admin

from cardsite.pages.admin import ReadOnlyAdmin
from game.models.quizzes import Prediction, SetDrill


@admin.register(Prediction, SetDrill)
class QuizAdmin(ReadOnlyAdmin):
    list_display = [
        "__str__",
        "player",
        "answered",
        "number_correct",
        "created",
    ]
    list_select_related = ["player"]
    list_filter = [("finished_at", admin.EmptyFieldListFilter), "created"]
    search_fields = ["player__username", "player__nickname"]
    ordering = ["-created"]
    # Staff play too, so the answers stay out of sight.
    exclude = ["questions"]
