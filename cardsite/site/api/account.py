"""A player's own account. No credential is ever stored for a replay."""

from typing import Any

from django.http import HttpResponseBase
from drf_spectacular.types import OpenApiTypes
from drf_spectacular.utils import extend_schema
from rest_framework.permissions import IsAuthenticated
from rest_framework.request import Request
from rest_framework.response import Response

from cardsite.admission import heavy_work
from cardsite.api.downloads import json_download
from cardsite.api.idempotency import idempotent
from cardsite.api.schema import documented
from cardsite.api.views import PlayerView, takes
from cardsite.players import services
from cardsite.site.api import serializers
from cardsite.site.api.export import export
from cardsite.site.services.deletion import delete_player

ME = {
    "name": "example",
    "public_name": "example",
    "username": "example",
    "birthdate": "1990-01-01",
    "email": "me@example.com",
    "time_zone": "Europe/Madrid",
    "has_password": False,
    "created": "2026-12-25T12:00:00Z",
}


@extend_schema(tags=["Account"])
class AccountView(PlayerView):
    """A route under /me. A guest's own data stays theirs under any policy."""

    permission_classes = (IsAuthenticated,)


class MeView(AccountView):
    serializer_class = serializers.MeSerializer

    @documented("Read your account", answer=ME)
    def get(self, request: Request) -> Response:
        """Your details, and whether you have a password."""
        return self.respond(self.player)

    @documented("Change your details", {"time_zone": "Europe/Madrid"}, ME)
    # This comes first, or a refusal would undo the count of wrong passwords.
    @takes(serializers.DetailsSerializer)
    @idempotent
    def patch(self, request: Request, changes: dict[str, str]) -> Response:
        """Send only what changes. `email` needs your password, if any."""
        services.update_details(self.player, **changes)
        return self.respond(self.player)


class PasswordView(AccountView):
    @documented(
        "Set or change your password",
        {"password": "seven of diamonds"},
        responses={204: None},
    )
    @takes(serializers.NewPasswordSerializer)
    def post(self, request: Request, body: dict[str, str]) -> Response:
        """It signs your browsers out. Your playerID keeps working."""
        services.change_password(self.player, body["password"])
        return Response(status=204)


class PlayerIdView(AccountView):
    serializer_class = serializers.PlayerIdSerializer
    creates = True

    @documented(
        "Replace your playerID",
        {"current_password": "seven of diamonds"},
        {"player_id": "6f1c2d3e-7a8b-4c9d-8e0f-1a2b3c4d5e6f"},
    )
    @takes(serializers.ConfirmationSerializer)
    def post(self, request: Request, body: Any) -> Response:
        """The old one stops working, and the sessions that it opened end."""
        player_id = services.issue_player_id(self.player)
        return self.respond({"player_id": player_id})


class ExportView(AccountView):
    @documented(
        "Download your data",
        answer={"account": ME, "heroes": {"deck": [], "battles": []}},
        responses=OpenApiTypes.OBJECT,
    )
    def get(self, request: Request) -> HttpResponseBase:
        """A key for each room, with things as their own routes give them."""
        return json_download("cardsite", export(self.player))


class DeletionView(AccountView):
    @documented(
        "Delete your account",
        {"current_password": "seven of diamonds"},
        responses={204: None},
    )
    @takes(serializers.ConfirmationSerializer)
    def post(self, request: Request, body: Any) -> Response:
        """For good. Your seats in others' matches stay, without your name."""
        with heavy_work():
            delete_player(self.player)
        return Response(status=204)
