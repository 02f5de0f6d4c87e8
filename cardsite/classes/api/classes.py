"""The routes for classes, their codes and their teachers."""

from typing import Any
from uuid import UUID

from django.db.models import QuerySet
from drf_spectacular.utils import (
    extend_schema,
    extend_schema_field,
    extend_schema_view,
)
from rest_framework import serializers
from rest_framework.decorators import action
from rest_framework.mixins import ListModelMixin, RetrieveModelMixin
from rest_framework.request import Request
from rest_framework.response import Response

from cardsite.admission import heavy
from cardsite.api.idempotency import idempotent
from cardsite.api.schema import documented
from cardsite.api.views import PlayerViewSet, takes
from cardsite.classes.models.roster import SchoolClass
from cardsite.classes.services import access, classes, codes, deletion, joining
from cardsite.players import sessions

TEACHER = {"id": "5b0e7c1a-3f52-4d86-9a41-c7d2e8f60b13", "username": "example"}
TAUGHT = {
    "id": "0d9f4a62-81c3-4e57-b2a8-6f1e5c7d3b90",
    "name": "7B",
    "role": "teacher",
    "join_code": "BK7M-X2QD",
    "is_open": True,
    "teachers": [TEACHER],
    "created": "2026-12-25T12:00:00Z",
}
JOINED = TAUGHT | {"role": "pupil", "join_code": None, "teachers": []}


class TeacherSerializer(serializers.Serializer[Any]):
    id = serializers.UUIDField(read_only=True)
    username = serializers.CharField()


class ClassSerializer(serializers.ModelSerializer[SchoolClass]):
    role = serializers.SerializerMethodField(help_text="teacher or pupil.")
    join_code = serializers.SerializerMethodField(help_text="A teacher's.")
    teachers = serializers.SerializerMethodField(help_text="A teacher's.")

    class Meta:
        model = SchoolClass
        fields = list(TAUGHT)

    def get_role(self, school_class: SchoolClass) -> str:
        return "teacher" if self._teaches(school_class) else "pupil"

    def get_join_code(self, school_class: SchoolClass) -> str | None:
        return school_class.join_code if self._teaches(school_class) else None

    @extend_schema_field(TeacherSerializer(many=True))
    def get_teachers(self, school_class: SchoolClass) -> Any:
        if not self._teaches(school_class):
            return []
        return TeacherSerializer(school_class.teachers, many=True).data

    def _teaches(self, school_class: SchoolClass) -> bool:
        return self.context["request"].user in school_class.teachers.all()


class ClassNameSerializer(serializers.Serializer[Any]):
    name = serializers.CharField(help_text="Up to 80 characters.")


class JoinClassSerializer(serializers.Serializer[Any]):
    code = serializers.CharField(max_length=40, help_text="In any case.")
    name = serializers.CharField(help_text="What the class knows you by.")

    def validate(self, attrs: dict[str, str]) -> dict[str, Any]:
        found = codes.class_with_code(self.context["request"], attrs["code"])
        return {"school_class": found, "name": attrs["name"]}


@extend_schema(tags=["Classes"])
@extend_schema_view(
    list=documented(
        "List your classes",
        answer=TAUGHT,
        description="Those that you teach or are in, newest first.",
    ),
    retrieve=documented(
        "Get a class",
        answer=TAUGHT,
        description="A pupil is shown neither its code nor its teachers.",
    ),
)
class ClassViewSet(ListModelMixin, RetrieveModelMixin, PlayerViewSet):
    serializer_class = ClassSerializer
    lookup_url_kwarg = "class_id"

    def get_queryset(self) -> QuerySet[SchoolClass]:
        return access.classes_of(self.player).prefetch_related("teachers")

    def respond_with_code(self, school_class: SchoolClass) -> Response:
        codes.note_shown(self.request, school_class)
        return self.respond(school_class)

    @documented("Make a class", {"name": "7B"}, TAUGHT)
    @takes(ClassNameSerializer)
    @idempotent
    def create(self, request: Request, body: dict[str, str]) -> Response:
        """You teach it, and its code is open."""
        made = classes.create_class(self.player, body["name"])
        return self.respond_with_code(made)

    @documented("Join a class", {"code": "BK7M-X2QD", "name": "Sam"}, JOINED)
    @action(["POST"], detail=False)
    # This comes first, or a refusal would undo the count of wrong codes.
    @takes(JoinClassSerializer)
    @idempotent
    def join(self, request: Request, body: dict[str, Any]) -> Response:
        """Joining again changes nothing. An account never gets a card."""
        place = joining.join(self.player, **body)
        sessions.bind_to_pupil(request, self.player)
        return self.respond(place.school_class)

    @documented("Rename a class", {"name": "7B"}, TAUGHT)
    @takes(ClassNameSerializer)
    @idempotent
    def partial_update(
        self, request: Request, body: dict[str, str], class_id: UUID
    ) -> Response:
        """Its code and its cards stay as they are."""
        school_class = access.taught_class(self.player, class_id)
        classes.rename_class(school_class, body["name"])
        return self.respond(school_class)

    @documented("Delete a class", responses={204: None})
    @heavy
    def destroy(self, request: Request, class_id: UUID) -> Response:
        """Its pupils go with all of their data. Accounts only leave it."""
        deletion.delete_class(access.taught_class(self.player, class_id))
        return Response(status=204)

    @documented("Close a class's code", answer=TAUGHT | {"is_open": False})
    @action(["POST"], detail=True, url_path="code/close")
    @idempotent
    def close_code(self, request: Request, class_id: UUID) -> Response:
        """Nobody more can join. Its pupils stay, and their cards work."""
        school_class = access.taught_class(self.player, class_id)
        codes.close_code(school_class)
        return self.respond(school_class)

    @documented("Renew a class's code", answer=TAUGHT)
    @action(["POST"], detail=True, url_path="code/renew")
    @idempotent
    def renew_code(self, request: Request, class_id: UUID) -> Response:
        """The class opens with a new code, and the old one stops working."""
        school_class = access.taught_class(self.player, class_id)
        codes.renew_code(school_class)
        return self.respond_with_code(school_class)


@extend_schema(tags=["Classes"])
class TeacherViewSet(PlayerViewSet):
    serializer_class = TeacherSerializer
    lookup_url_kwarg = "teacher_id"

    @documented("Add a teacher", {"username": "example"}, TEACHER)
    @takes(TeacherSerializer)
    @idempotent
    def create(
        self, request: Request, body: dict[str, str], class_id: UUID
    ) -> Response:
        """They can then do all that you can."""
        school_class = access.taught_class(self.player, class_id)
        return self.respond(classes.add_teacher(school_class, **body))

    @documented("Remove a teacher", responses={204: None})
    @idempotent
    def destroy(
        self, request: Request, class_id: UUID, teacher_id: UUID
    ) -> Response:
        """It may be you. The last one gets 409 `last_teacher`."""
        school_class = access.taught_class(self.player, class_id)
        classes.remove_teacher(school_class, teacher_id)
        return Response(status=204)
