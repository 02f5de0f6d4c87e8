from trumps.admin import battles, matches, packs, pictures, ratings

__all__ = ["battles", "matches", "packs", "pictures", "ratings"]
