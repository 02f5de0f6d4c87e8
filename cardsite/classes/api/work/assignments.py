"""The routes that set, change and start assignments."""

from typing import Any
from uuid import UUID

from django.db.models import QuerySet
from drf_spectacular.utils import extend_schema, extend_schema_view
from rest_framework.decorators import action
from rest_framework.mixins import ListModelMixin, RetrieveModelMixin
from rest_framework.request import Request
from rest_framework.response import Response

from cardsite.api.idempotency import idempotent
from cardsite.api.schema import documented
from cardsite.api.views import PlayerView, PlayerViewSet, takes
from cardsite.classes.api.work import examples, requests, responses
from cardsite.classes.models.work import Assignment
from cardsite.classes.services import access, assignments, attempts, results

TAGS = ["Classes: set work"]


def _serializer_for(is_teacher: bool) -> type[responses.AssignmentSerializer]:
    if is_teacher:
        return responses.TeachersAssignmentSerializer
    return responses.AssignmentSerializer


@extend_schema(tags=TAGS)
class ClassAssignmentsView(ListModelMixin, PlayerView):
    is_teacher = True

    def check_permissions(self, request: Request) -> None:
        """Another's class is a 404, whatever the body."""
        super().check_permissions(request)
        class_id = self.kwargs["class_id"]
        self.is_teacher = access.teaches(self.player, class_id)
        if request.method == "POST" or self.is_teacher:
            self.school_class = access.taught_class(self.player, class_id)
        else:
            access.own_membership(self.player, class_id)

    def get_serializer_class(self) -> Any:
        return _serializer_for(self.is_teacher)

    def get_queryset(self) -> QuerySet[Assignment]:
        rows = assignments.assignments_seen_by(self.player)
        return rows.filter(school_class=self.kwargs["class_id"])

    @documented("List a class’s assignments", answer=examples.ASSIGNMENT)
    def get(self, request: Request, class_id: UUID) -> Response:
        """For its teachers and pupils. Newest first."""
        return self.list(request)

    @documented(
        "Set an assignment",
        examples.NEW_ASSIGNMENT,
        examples.ASSIGNMENT,
        responses={201: responses.TeachersAssignmentSerializer},
    )
    @idempotent
    @takes(requests.NewAssignmentSerializer)
    def post(
        self, request: Request, body: dict[str, Any], class_id: UUID
    ) -> Response:
        """For a teacher. 409 is `too_many_assignments`."""
        activity = assignments.find_activity(body["activity"])
        given = body.get("settings", {})
        body["settings"] = requests.read_settings(activity, given)
        with requests.naming_settings(activity):
            made = assignments.set_assignment(
                self.player, self.school_class, **body
            )
        return Response(self.get_serializer(made).data, 201)


@extend_schema(tags=TAGS)
@extend_schema_view(
    list=documented(
        "List your work that is due",
        answer=examples.PUPILS_ASSIGNMENT,
        description="What you can start, or have yet to finish, in every "
        "class. Newest first.",
    ),
    retrieve=documented(
        "Get an assignment",
        answer=examples.ASSIGNMENT,
        description="For its class’s teachers and pupils.",
    ),
)
class AssignmentViewSet(ListModelMixin, RetrieveModelMixin, PlayerViewSet):
    lookup_url_kwarg = "assignment_id"
    is_teacher = True

    def check_permissions(self, request: Request) -> None:
        """Another's assignment is a 404, whatever the body."""
        super().check_permissions(request)
        self.is_teacher = False
        # A deletion that is retried has no row left, only its stored answer.
        if self.detail and self.action != "destroy":
            self.assignment = self._find(self.kwargs["assignment_id"])
            class_id = self.assignment.school_class_id
            self.is_teacher = access.teaches(self.player, class_id)

    def _find(self, id_: UUID) -> Assignment:
        if self.action == "retrieve":
            rows = assignments.assignments_seen_by(self.player)
        else:
            rows = assignments.assignments_set_by(self.player)
        return assignments.find_assignment(rows, id_)

    def get_object(self) -> Assignment:
        return self.assignment

    def get_queryset(self) -> QuerySet[Assignment]:
        return attempts.work_due(self.player)

    def get_serializer_class(self) -> Any:
        return self.serializer_class or _serializer_for(self.is_teacher)

    @documented("Delete an assignment", responses={204: None})
    @idempotent
    def destroy(self, request: Request, assignment_id: UUID) -> Response:
        """For a teacher. The work done for it goes too."""
        assignments.delete_assignment(self._find(assignment_id))
        return Response(status=204)

    @documented("Change an assignment", {"attempts": 2}, examples.ASSIGNMENT)
    @idempotent
    @takes(requests.AssignmentChangeSerializer)
    def partial_update(
        self, request: Request, body: dict[str, Any], assignment_id: UUID
    ) -> Response:
        """For a teacher. `settings` are replaced whole. Once a pupil has
        begun, a change to them or to `same_cards` is 409 `already_begun`."""
        row = self.assignment
        if "settings" in body:
            body["settings"] = requests.read_settings(
                row.kind, body["settings"]
            )
        with requests.naming_settings(row.kind):
            changed = assignments.change_assignment(self.player, row, **body)
        return self.respond(changed)

    @documented("Try an assignment", answer=examples.WORK)
    @action(
        ["POST"],
        detail=True,
        creates=True,
        serializer_class=responses.WorkSerializer,
    )
    @idempotent
    def trials(self, request: Request, assignment_id: UUID) -> Response:
        """For a teacher: what a pupil is dealt first. It is in no result."""
        work = attempts.start_trial(self.player, self.assignment)
        return self.respond({f"{self.assignment.activity}_id": work.pk})

    @documented("Get the most missed", answer={"misses": [examples.MISS]})
    @action(detail=True, serializer_class=responses.MissesSerializer)
    def misses(self, request: Request, assignment_id: UUID) -> Response:
        """For a teacher: up to ten questions, from first attempts."""
        return self.respond({"misses": results.misses_in(self.assignment)})
