from django.contrib import admin

from cardsite.classes.models.live import LiveQuiz, LiveSeat
from cardsite.classes.services.live import running
from cardsite.pages.admin import ReadOnlyAdmin
from cardsite.pages.admin_actions import row_action


@admin.register(LiveQuiz)
class LiveQuizAdmin(ReadOnlyAdmin):
    list_display = ["title", "school_class", "is_running", "step", "created"]
    list_select_related = ["school_class"]
    list_filter = ["is_running", "activity", "created"]
    search_fields = ["title", "school_class__name"]
    ordering = ["-created"]
    # Staff may be pupils too, so the answers stay out of sight.
    exclude = ["plan", "seed", "questions"]
    actions = ["finish"]

    @row_action(
        "Finish",
        "These quizzes end, and their results join their classes’ grids.",
        permission="act",
    )
    def finish(self, quiz: LiveQuiz) -> str:
        running.finish(quiz.pk)
        return f"{quiz} is finished."


@admin.register(LiveSeat)
class LiveSeatAdmin(ReadOnlyAdmin):
    list_display = ["membership", "quiz", "created"]
    list_select_related = ["membership", "quiz"]
    list_filter = ["created"]
    search_fields = ["membership__name", "quiz__title"]
    ordering = ["-created"]
