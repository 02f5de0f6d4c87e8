"""The routes for a player's saved ranges."""

from typing import Any
from uuid import UUID

from django.db.models import QuerySet
from drf_spectacular.utils import extend_schema, extend_schema_view
from rest_framework import serializers
from rest_framework.mixins import ListModelMixin, RetrieveModelMixin
from rest_framework.request import Request
from rest_framework.response import Response

from cardsite.api.idempotency import idempotent
from cardsite.api.paging import NewestFirst
from cardsite.api.schema import documented
from cardsite.api.views import PlayerViewSet, takes
from poker.api.ranges.study import TAGS
from poker.models.ranges import NAME_LENGTH, SavedRange
from poker.services import saved_ranges

NEW = {"name": "Cut-off open", "range": "22+, A2s+, KTs+, ATo+"}
SAVED = {
    "id": "0b6f1c52-7d0e-4b8a-9a55-3c1f0e2d7a41",
    **NEW,
    "created": "2026-03-01T12:00:00Z",
}


class SavedRangeSerializer(serializers.Serializer[Any]):
    id = serializers.UUIDField()
    name = serializers.CharField()
    range = serializers.CharField(source="text", help_text="As it was given.")
    created = serializers.DateTimeField()


class NewSavedRangeSerializer(serializers.Serializer[Any]):
    name = serializers.CharField(max_length=NAME_LENGTH)
    range = serializers.CharField(source="text")


class SavedRangeChangeSerializer(serializers.Serializer[Any]):
    name = serializers.CharField(max_length=NAME_LENGTH, required=False)
    range = serializers.CharField(source="text", required=False)


class ByName(NewestFirst):
    ordering = "sort_name"


@extend_schema(tags=TAGS)
@extend_schema_view(
    list=documented(
        "List your saved ranges", answer=SAVED, description="By name."
    ),
    retrieve=documented(
        "Get a saved range",
        answer=SAVED,
        description="Its `range` goes wherever a range is taken.",
    ),
)
class SavedRangeViewSet(ListModelMixin, RetrieveModelMixin, PlayerViewSet):
    serializer_class = SavedRangeSerializer
    pagination_class = ByName
    lookup_url_kwarg = "range_id"

    def get_queryset(self) -> QuerySet[SavedRange]:
        return saved_ranges.ranges_of(self.player)

    def get_object(self) -> SavedRange:
        return saved_ranges.find_range(self.player, self.kwargs["range_id"])

    @documented("Save a range", NEW, SAVED)
    @idempotent
    @takes(NewSavedRangeSerializer)
    def create(self, request: Request, body: dict[str, Any]) -> Response:
        """A name that you already use is 409 `range_name_taken`."""
        return self.respond(saved_ranges.save_range(self.player, **body))

    @documented("Change a saved range", {"name": NEW["name"]}, SAVED)
    @idempotent
    @takes(SavedRangeChangeSerializer)
    def partial_update(
        self, request: Request, body: dict[str, Any], range_id: UUID
    ) -> Response:
        """Whatever you leave out is kept."""
        changed = saved_ranges.change_range(self.player, range_id, **body)
        return self.respond(changed)

    @documented("Delete a saved range", responses={204: None})
    @idempotent
    def destroy(self, request: Request, range_id: UUID) -> Response:
        """Links that used it keep working."""
        saved_ranges.delete_range(self.player, range_id)
        return Response(status=204)
