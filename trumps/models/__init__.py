from trumps.models import (
    battles,
    invitations,
    matches,
    packs,
    pictures,
    ratings,
    rounds,
    tournaments,
)

__all__ = [
    "battles",
    "invitations",
    "matches",
    "packs",
    "pictures",
    "ratings",
    "rounds",
    "tournaments",
]
