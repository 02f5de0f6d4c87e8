from cardsite.site.admin import limits, players

__all__ = ["limits", "players"]
