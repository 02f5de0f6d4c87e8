from django.contrib import admin
from django.db.models import QuerySet
from django.http import HttpRequest

from cardsite.classes.models.work import Assignment, Attempt
from cardsite.classes.services import assignments
from cardsite.classes.services.results import scored
from cardsite.pages.admin import ReadOnlyAdmin
from cardsite.pages.admin_actions import row_action


@admin.register(Assignment)
class AssignmentAdmin(ReadOnlyAdmin):
    list_display = ["title", "school_class", "activity", "due", "created"]
    list_select_related = ["school_class"]
    list_filter = ["activity", "same_cards", "created"]
    search_fields = ["title", "school_class__name"]
    ordering = ["-created"]
    # Staff may be pupils too, so the answers stay out of sight.
    exclude = ["plan", "seed"]
    readonly_fields = ["description"]
    actions = ["delete_with_work"]

    @row_action(
        "Delete with the work done",
        "These assignments go, with every attempt at them.",
        permission="act",
    )
    def delete_with_work(self, assignment: Assignment) -> str:
        assignments.delete_assignment(assignment)
        return f"{assignment} is deleted."


@admin.register(Attempt)
class AttemptAdmin(ReadOnlyAdmin):
    list_display = ["__str__", "membership", "score", "out_of", "created"]
    list_select_related = ["assignment", "membership"]
    list_filter = ["assignment__activity", "created"]
    search_fields = ["assignment__title", "membership__name"]
    ordering = ["-created"]
    readonly_fields = ["score"]

    def get_queryset(self, request: HttpRequest) -> QuerySet[Attempt]:
        return scored(Attempt.objects.all())

    @admin.display(ordering="score")
    def score(self, attempt: Attempt) -> int:
        return attempt.score
