from cardsite.classes.admin import roster, work

__all__ = ["roster", "work"]
