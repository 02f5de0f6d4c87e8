from trumps.models import (
    battles,
    invitations,
    matches,
    packs,
    pictures,
    ratings,
    tournaments,
)

__all__ = [
    "battles",
    "invitations",
    "matches",
    "packs",
    "pictures",
    "ratings",
    "tournaments",
]
