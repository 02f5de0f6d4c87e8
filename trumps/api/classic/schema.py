"""The classic routes in the OpenAPI document.

The views answer with plain data, for speed; a test holds them to this.
"""

from collections.abc import Callable
from typing import Any

from drf_spectacular.utils import (
    OpenApiResponse,
    inline_serializer,
)
from rest_framework.serializers import (
    CharField,
    ChoiceField,
    DateField,
    EmailField,
    IntegerField,
    UUIDField,
)

from cardsite.api.schema import documented
from cardsite.api.views import Handler
from cardsite.players.details import NAME_LENGTH
from trumps.api.battles.examples import DAREDEVIL, TIGRA
from trumps.api.battles.serializers import HeroSerializer
from trumps.rules import Outcome
from trumps.rules.battle import Field

CAUSES = {
    1: "the username is taken",
    2: "`playerid` is missing or unknown",
    3: "the deck is empty",
    4: "bad or missing username",
    5: "bad or missing birthdate",
    6: "bad or missing email",
    7: "bad or missing `field`",
    8: "the deck is full",
    9: "the body or the `Idempotency-Key` cannot be read",
    11: "the body is over 1 MB",
    12: "too many new players from this address; see `Retry-After`",
    13: "the database is unavailable; see `Retry-After`",
    14: "the `Idempotency-Key` was used for another request",
    15: "sign-up is closed on this site, or needs a class code",
}
STATUSES = {11: 413, 12: 429, 13: 503, 14: 409, 15: 403}
ERROR = inline_serializer(
    "ClassicError", {"errorCode": IntegerField(), "message": CharField()}
)
PROFILE = inline_serializer(
    "Profile",
    {
        "username": CharField(
            max_length=NAME_LENGTH,
            help_text="In any script; unique whatever its case.",
        ),
        "birthdate": DateField(help_text="A real date in the past."),
        "email": EmailField(),
    },
)
DETAILS = {
    "username": "example",
    "birthdate": "1990-01-01",
    "email": "me@example.com",
}


def _refusals(codes: list[int]) -> dict[int, OpenApiResponse]:
    causes: dict[int, list[str]] = {}
    for code in codes:
        status = STATUSES.get(code, 400)
        causes.setdefault(status, []).append(f"**{code}**: {CAUSES[code]}")
    return {
        status: OpenApiResponse(ERROR, f"`errorCode` {'; '.join(texts)}.")
        for status, texts in causes.items()
    }


def _route(
    summary: str, serializer: Any, codes: list[int], **options: Any
) -> Callable[[Handler], Handler]:
    responses = {200: serializer, **_refusals(codes)}
    tags = ["Classic Top Trumps"]
    return documented(summary, tags=tags, responses=responses, **options)


ping = _route(
    "Check that the server is up",
    inline_serializer("Ping", {"status": CharField()}),
    [],
    answer={"status": "OK"},
)
register = _route(
    "Register, and get seven cards",
    inline_serializer(
        "Registration",
        {
            "playerID": UUIDField(help_text="Your credential, shown once."),
            "cards": HeroSerializer(many=True),
        },
    ),
    [1, 4, 5, 6, 9, 11, 12, 13, 15],
    body=DETAILS,
    answer={
        "playerID": "6f1c2d3e-7a8b-4c9d-8e0f-1a2b3c4d5e6f",
        "cards": [TIGRA, DAREDEVIL],
    },
    request=PROFILE,
)
profile = _route(
    "Read your details",
    inline_serializer(
        "PlayerProfile",
        {
            "username": CharField(),
            "birthdate": DateField(
                allow_null=True, help_text="An admin may have given none."
            ),
            "email": CharField(),
        },
    ),
    [2, 13],
    answer=DETAILS,
)
cards = _route(
    "List your deck, top first",
    HeroSerializer(many=True),
    [2, 13],
    answer=TIGRA,
)
next_card = _route(
    "Look at your top card", HeroSerializer, [2, 3, 13], answer=TIGRA
)
buy_card = _route(
    "Buy a card, free, onto the top of your deck",
    HeroSerializer,
    [2, 8, 9, 11, 13, 14],
    answer=DAREDEVIL,
)
battle = _route(
    "Play your top card against the computer",
    inline_serializer(
        "BattleResult",
        {
            "outcome": ChoiceField(list(Outcome)),
            "card": HeroSerializer(),
            "opponentCard": HeroSerializer(),
        },
    ),
    [2, 3, 7, 9, 11, 13, 14],
    body={"field": "strength"},
    answer={"outcome": "win", "card": TIGRA, "opponentCard": DAREDEVIL},
    request=inline_serializer(
        "Challenge", {"field": ChoiceField(list(Field))}
    ),
)
