from trumps.models import (
    battles,
    matches,
    packs,
    pictures,
    ratings,
    tournaments,
)

__all__ = ["battles", "matches", "packs", "pictures", "ratings", "tournaments"]
