from typing import Any

from rest_framework import serializers

from cardsite.players.models import Player
from cardsite.players.sessions import confirm_password


class MeSerializer(serializers.ModelSerializer[Player]):
    name = serializers.CharField(help_text="The username, or the nickname.")
    public_name = serializers.CharField(help_text="What other players see.")
    has_password = serializers.BooleanField(source="has_usable_password")
    email = serializers.CharField(help_text="Empty if none was given.")

    class Meta:
        model = Player
        fields = [
            "name",
            "public_name",
            "username",
            "birthdate",
            "email",
            "time_zone",
            "has_password",
            "created",
        ]
        read_only_fields = fields


class ConfirmationSerializer(serializers.Serializer[Any]):
    current_password = serializers.CharField(
        default="",
        allow_blank=True,
        trim_whitespace=False,
        help_text="Needed once the account has a password.",
    )

    def validate(self, attrs: dict[str, str]) -> dict[str, str]:
        request, password = self.context["request"], attrs["current_password"]
        if self.needs_password(attrs):
            confirm_password(request._request, request.user, password)
        return {k: v for k, v in attrs.items() if k != "current_password"}

    def needs_password(self, attrs: dict[str, str]) -> bool:
        return True


class DetailsSerializer(ConfirmationSerializer):
    nickname = serializers.CharField(required=False, help_text="A guest's.")
    birthdate = serializers.CharField(
        required=False, allow_blank=True, help_text="YYYY-MM-DD, or empty."
    )
    email = serializers.CharField(required=False, allow_blank=True)
    time_zone = serializers.CharField(
        required=False, help_text="An IANA name. It decides when a day ends."
    )

    def needs_password(self, attrs: dict[str, str]) -> bool:
        return "email" in attrs


class NewPasswordSerializer(ConfirmationSerializer):
    password = serializers.CharField(trim_whitespace=False)


class PlayerIdSerializer(serializers.Serializer[Any]):
    player_id = serializers.UUIDField(help_text="Shown only this once.")
