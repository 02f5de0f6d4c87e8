from trumps.admin import battles, matches, packs

__all__ = ["battles", "matches", "packs"]
