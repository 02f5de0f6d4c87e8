"""A teacher's routes for the pupils of a class.

An answer that holds a card is never stored for a replay.
"""

from typing import Any
from uuid import UUID

from django.db.models import QuerySet
from drf_spectacular.utils import extend_schema, extend_schema_view
from rest_framework import serializers
from rest_framework.decorators import action
from rest_framework.mixins import ListModelMixin, RetrieveModelMixin
from rest_framework.request import Request
from rest_framework.response import Response

from cardsite.admission import heavy
from cardsite.api.idempotency import idempotent
from cardsite.api.paging import NewestFirst
from cardsite.api.schema import documented
from cardsite.api.views import PlayerViewSet, Serializer, takes
from cardsite.classes.models.roster import Membership
from cardsite.classes.name_lists import Layout, NameList, read_name_list
from cardsite.classes.services import access, deletion, pupils
from cardsite.refusals import blamed_on

PUPIL = {
    "id": "9c2b6e14-7d08-4a3f-8e55-1b4a0f9d6c27",
    "name": "Sam",
    "joined": "2026-12-25T12:00:00Z",
}
WITH_CARD = PUPIL | {"card": "T4QH-9WZC-M2KD"}
ADDED = {"added": [PUPIL], "present": ["Ann"], "numbered": [], "skipped": []}


class ByName(NewestFirst):
    ordering = "name_key"


class PupilSerializer(serializers.Serializer[Membership]):
    id = serializers.UUIDField(source="public_id", read_only=True)
    name = serializers.CharField(help_text="No two in a class are alike.")
    joined = serializers.DateTimeField(source="created", read_only=True)


class PupilWithCardSerializer(PupilSerializer):
    card = serializers.CharField(
        allow_null=True,
        help_text="It signs the pupil in. Null for an account.",
    )


class NameListSerializer(serializers.Serializer[Any]):
    text = serializers.CharField(
        trim_whitespace=False,
        help_text="Names, one to a line, or the cells of a spreadsheet.",
    )
    layout = serializers.ChoiceField(
        [layout.value for layout in Layout],
        required=False,
        help_text="What several names on one line are, if no heading says.",
    )

    def validate(self, attrs: dict[str, str]) -> NameList:
        layout = Layout(attrs["layout"]) if "layout" in attrs else None
        with blamed_on("text"):
            return read_name_list(attrs["text"], layout)


class AdditionsSerializer(serializers.Serializer[pupils.Additions]):
    added = PupilSerializer(many=True)
    present = serializers.ListField(
        child=serializers.CharField(), help_text="Names that it had already."
    )
    numbered = serializers.ListField(
        child=serializers.CharField(), help_text="Repeats, such as Sam 2."
    )
    skipped = serializers.ListField(
        child=serializers.CharField(), help_text="Lines that hold no name."
    )


@extend_schema(tags=["Classes"])
@extend_schema_view(
    list=documented(
        "List a class's pupils",
        answer=WITH_CARD,
        description="By name, with the codes of their sign-in cards.",
    ),
    retrieve=documented(
        "Get a pupil",
        answer=WITH_CARD,
        description="With the code of their sign-in card.",
    ),
)
class PupilViewSet(ListModelMixin, RetrieveModelMixin, PlayerViewSet):
    pagination_class = ByName
    lookup_url_kwarg = "pupil_id"

    def get_queryset(self) -> QuerySet[Membership]:
        return access.pupils_of(
            access.taught_class(self.player, **self.kwargs)
        )

    def get_object(self) -> Membership:
        return access.taught_pupil(self.player, **self.kwargs)

    def get_serializer_class(self) -> Serializer:
        by_action: dict[str, Serializer] = {
            "create": AdditionsSerializer,
            "partial_update": PupilSerializer,
            "reset": PupilSerializer,
        }
        return by_action.get(self.action, PupilWithCardSerializer)

    @documented("Add pupils from a list", {"text": "Ann\nSam"}, ADDED)
    @heavy
    @takes(NameListSerializer)  # Slow, so outside the transaction.
    @idempotent
    def create(
        self, request: Request, listed: NameList, class_id: UUID
    ) -> Response:
        """Without `layout`, a line such as `Lee, Ann` is 400 `ambiguous`."""
        school_class = access.taught_class(self.player, class_id)
        return self.respond(pupils.add_pupils(request, school_class, listed))

    @documented("Rename a pupil", {"name": "Sam"}, PUPIL)
    @takes(PupilSerializer)
    @idempotent
    def partial_update(
        self, request: Request, body: dict[str, str], **ids: UUID
    ) -> Response:
        """An account is renamed only within the class."""
        place = self.get_object()
        pupils.rename_pupil(place, body["name"])
        return self.respond(place)

    @documented("Remove a pupil", responses={204: None})
    @idempotent
    def destroy(self, request: Request, **ids: UUID) -> Response:
        """A pupil goes with all of their data. An account only leaves."""
        deletion.remove_pupil(self.get_object())
        return Response(status=204)

    @documented("Reset a pupil", answer=PUPIL)
    @action(["POST"], detail=True)
    @idempotent
    def reset(self, request: Request, **ids: UUID) -> Response:
        """They are signed out, and keep their work. Get them for the card."""
        place = self.get_object()
        pupils.reset_pupil(place)
        return self.respond(place)
