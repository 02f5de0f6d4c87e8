from trumps.models import battles, matches, packs

__all__ = ["battles", "matches", "packs"]
