from trumps.admin import battles, matches, packs, ratings

__all__ = ["battles", "matches", "packs", "ratings"]
