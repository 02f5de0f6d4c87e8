from cardsite.classes.admin import live, roster, work

__all__ = ["live", "roster", "work"]
