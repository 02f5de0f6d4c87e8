"""The routes for attempts, and for what a class has scored."""

from typing import Any
from uuid import UUID

from django.db.models import QuerySet
from django.http import HttpResponseBase
from drf_spectacular.utils import extend_schema
from rest_framework.mixins import ListModelMixin
from rest_framework.request import Request
from rest_framework.response import Response

from cardsite.api.downloads import CSV_RESPONSE, csv_download
from cardsite.api.idempotency import idempotent
from cardsite.api.schema import documented
from cardsite.api.views import PlayerView, takes
from cardsite.classes.api.work import examples, requests, responses
from cardsite.classes.models.work import Attempt
from cardsite.classes.services import access, assignments, attempts, results

TAGS = ["Classes: results"]


@extend_schema(tags=TAGS)
class AttemptsView(ListModelMixin, PlayerView):
    serializer_class = responses.MarkedAttemptSerializer

    def check_permissions(self, request: Request) -> None:
        super().check_permissions(request)
        seen = assignments.assignments_seen_by(self.player)
        id_ = self.kwargs["assignment_id"]
        self.assignment = assignments.find_assignment(seen, id_)

    def get_queryset(self) -> QuerySet[Attempt]:
        rows = attempts.attempts_seen_by(self.player, self.assignment)
        if self.pupil:
            return rows.filter(membership__public_id=self.pupil)
        return rows

    @documented("List attempts", answer=examples.MARKED_ATTEMPT)
    @takes(requests.AttemptsQuerySerializer)
    def get(
        self, request: Request, query: dict[str, Any], assignment_id: UUID
    ) -> Response:
        """Newest first, with the answers given so far. A teacher gets every
        pupil's, and a pupil their own."""
        self.pupil: UUID | None = query.get("pupil")
        return self.list(request)

    @documented(
        "Start an attempt",
        answer=examples.ATTEMPT,
        responses=dict.fromkeys([200, 201], responses.AttemptSerializer),
    )
    @idempotent
    def post(self, request: Request, assignment_id: UUID) -> Response:
        """For a pupil, who plays it by its room's own routes. An unfinished
        one is given again, with 200. 409 is `past_due` or
        `no_attempts_left`."""
        attempt, is_new = attempts.start_attempt(self.player, self.assignment)
        data = responses.AttemptSerializer(attempt).data
        return Response(data, 201 if is_new else 200)


@extend_schema(tags=TAGS)
class ResultsView(PlayerView):
    serializer_class = responses.ClassResultsSerializer

    @documented("Get a class’s results", answer=examples.RESULTS)
    def get(self, request: Request, class_id: UUID) -> Response:
        """For a teacher: each pupil's best attempt at each assignment."""
        school_class = access.taught_class(self.player, class_id)
        return self.respond(results.whole_grid(school_class))


@extend_schema(tags=TAGS)
class ResultsExportView(PlayerView):
    @documented("Export a class’s results", responses=CSV_RESPONSE)
    def get(self, request: Request, class_id: UUID) -> HttpResponseBase:
        """A row for each pupil, and four columns for each assignment."""
        school_class = access.taught_class(self.player, class_id)
        return csv_download(*results.results_csv(school_class))
